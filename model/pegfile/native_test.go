package pegfile_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

func TestMain(m *testing.M) {
	// Defaults, which the command line can still override.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func TestFormatOneStaysReadable(t *testing.T) {
	data := mustRead(t, "testdata/format1.peg")
	doc, err := pegfile.Parse(data, "format1.peg", pegfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if doc.Puzzle.Name != "Three jumps in" || doc.Group != "Classic boards" || len(doc.Jumps) != 3 ||
		!bytes.Equal(pegfile.Format(doc), data) {
		t.Errorf("read as\n%s", pegfile.Format(doc))
	}
}

func TestNativeSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"# A comment\nO o .  // too\n# another\no # o": "square oo./o#o any",
		"##o##\n#o.o#":               "square #o#/o.o any",
		"  .\n o o\no o o":           "triangular .##/oo#/ooo any",
		".\no o\no o o":              "triangular .##/oo#/ooo any",
		"o o\n\no .":                 "square oo/##/o. any",
		"oo\n\noo\n\noo\n\noo\n\no.": "square oo/oo/oo/oo/o. any",
		"MOVES : A1–C1\nLattice: \"Diagonal\" # all ways\n\no o . o": "diagonal oo.o any a1-c1",
		"o o . o\nmoves:\n1. a1 to c1\n# well\n2. d1 b1\nfinish: b1": "square oo.o b1 a1-c1 d1-b1",
		"moves:\n\to\t.\no\to\to":                                    "square #o./ooo any",
	} {
		doc, err := pegfile.Parse([]byte(text), "A.PEG", pegfile.Options{})
		if got := describe(doc.Puzzle, doc.Jumps); err != nil || got != want || doc.Reading != nil {
			t.Errorf("%q: got %s, %v", text, got, err)
		}
	}
}

func TestNativeTextInAFence(t *testing.T) {
	doc := expect(t, "Try this one\n```\nfinish: c1\n\no o .\nmoves: a1-c1\n```\nGood luck", pegfile.Options{}, "square oo. c1 a1-c1")
	if doc.Reading != nil {
		t.Error("it was read as a foreign picture")
	}
}

func drawDocument(t *rapid.T) pegfile.Document {
	lattice := rapid.SampledFrom([]model.Lattice{model.Square, model.Diagonal, model.Triangular}).Draw(t, "lattice")
	side := func(name string) int { return rapid.SampledFrom([]int{1, 2, 3, 5, 9, model.MaxSide}).Draw(t, name) }
	cols, rows := side("cols"), side("rows")
	kinds := []byte(rapid.SampledFrom([]string{"ooo.", "oo.#", "o.########", "o" + strings.Repeat("#", 40), ".#", "oooF#"}).Draw(t,
		"kinds"))
	colStep := rapid.IntRange(1, 2).Draw(t, "colStep")
	rowStep := rapid.IntRange(1, 2).Draw(t, "rowStep")
	cells := []model.Cell{{Hole: model.Hole{Col: cols / 2}}}
	for row := 0; row < rows; row += rowStep {
		for col := 0; col < cols; col += colStep {
			if kind := rapid.SampledFrom(kinds).Draw(t, "cell"); kind != '#' {
				cells = append(cells, model.Cell{Hole: model.Hole{Col: col, Row: row}, Peg: kind == 'o', Finish: kind == 'F'})
			}
		}
	}
	p, err := model.NewPuzzle(lattice, cells)
	if err != nil {
		t.Fatal(err)
	}
	text := rapid.Map(rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"moves: a1-c1", "o o .", "# x", "// x", "format: 9", "3x1:PPH", "```", `"x"`, "[[1,1,0],[1,1,1]]", "SAVEFILE:41:",
	})), model.PlainText)
	p.Name, p.About = text.Draw(t, "name"), text.Draw(t, "about")
	doc := pegfile.Document{Puzzle: p, Group: text.Draw(t, "group"), Difficulty: text.Draw(t, "difficulty")}
	for game := model.NewTree(p); game.Outcome() == model.Playing && len(doc.Jumps) < 40; doc.Jumps = game.Jumps() {
		if err := game.Play(rapid.SampledFrom(p.Board.Jumps(game.Pegs())).Draw(t, "jump")); err != nil {
			t.Fatal(err)
		}
	}
	return doc
}

func TestRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		doc := drawDocument(t)
		text := pegfile.Format(doc)
		for _, name := range []string{"saved.peg", "pasted"} {
			if got, err := pegfile.Parse(text, name, pegfile.Options{}); err != nil || !reflect.DeepEqual(got, doc) {
				t.Fatalf("%s\nread back with error %v as\n%s", text, err, pegfile.Format(got))
			}
		}
		if len(doc.Jumps) == 0 {
			return
		}
		if jumps, err := pegfile.ParseMoves(text, "pasted", doc.Puzzle); err != nil || !reflect.DeepEqual(jumps, doc.Jumps) {
			t.Fatalf("%s\nits moves read back as %v, %v", text, jumps, err)
		}
	})
}

func TestChainsInAnyNotation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		doc := drawDocument(t)
		between := rapid.SampledFrom([]string{"", " ", "–", " -> ", " to ", "x"}).Draw(t, "between")
		after := rapid.SampledFrom([]string{" ", ", ", "\n"}).Draw(t, "after")
		var text strings.Builder
		for _, move := range model.Moves(doc.Jumps) {
			fmt.Fprint(&text, after, move[0].From)
			for _, j := range move {
				fmt.Fprint(&text, between, j.To)
			}
		}
		if jumps, err := pegfile.ParseMoves([]byte(text.String()), "list", doc.Puzzle); !reflect.DeepEqual(jumps, doc.Jumps) {
			t.Fatalf("%q was read as %v, %v", text.String(), jumps, err)
		}
	})
}
