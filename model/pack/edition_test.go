package pack_test

import (
	"slices"
	"strings"
	"testing"

	"pegsolitaire/model/pack"
	"pegsolitaire/model/pegfile"
)

func TestAnEditionKeepsAllThatItsPartsHeld(t *testing.T) {
	const (
		played = "// for Monday\nformat: 2\nname: One\ngroup: mine\nmoves: a1-c1 {well done}\n\no o .\n"
		broken = "name: Two\nfinish: z9\n\no o .\n"
		aside  = "// harder from here\n"
		last   = "name: Three\n\n. o o"
	)
	text := "// by Ann\nname: Old\nabout: Week 1\n---\n" + played + "---\n" + broken + "---\n" + aside + "---\n" + last + "\n---\n// the end\n"
	e, err := pack.Edit([]byte(strings.ReplaceAll(text, "\n", "\r\n")), "a.pegs")
	if err != nil {
		t.Fatal(err)
	}
	if same, _ := e.Text("a.pegs"); string(same) != text {
		t.Errorf("with no change it became\n%s", same)
	}
	e.Name = "New: 2"
	renamed := e.Parts[0].Document.Puzzle
	renamed.Name = "First"
	e.Parts[0] = e.Parts[0].Revised(renamed)
	slices.Reverse(e.Parts)
	e.Parts = append(e.Parts, pack.NewPart([]byte("// new\nname: Four\n\no o ."), pegfile.Document{Puzzle: renamed}))
	data, err := e.Text("a.pegs")
	got, _ := pack.Parse(data, "a.pegs")
	if err != nil || got.Name != e.Name || got.About != "Week 1" || len(got.Puzzles) != 4 || got.Puzzles[3].Document.Puzzle != renamed {
		t.Fatalf("%v\n%s", err, data)
	}
	inOrder := aside + "---\n" + last + "\n---\n" + broken + "---\n" + strings.Replace(played, "One", "First", 1)
	for _, kept := range []string{"// by Ann", inOrder, "// new", "// the end"} {
		if !strings.Contains(string(data), kept) {
			t.Errorf("%q is not in\n%s", kept, data)
		}
	}
}
