package pegfile_test

import (
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

func TestAReadingThatIsNoGameIsAskedAbout(t *testing.T) {
	const cross = "  OOO\n  OXO\nOOXXXOO\nOOOXOOO\nOOOXOOO\n  OOO\n  OOO\n"
	for _, c := range []struct{ text, setting, cause string }{
		{cross, "symbols", `either "O" or "X"`},
		{"...\n.o.\n...", "symbols", "won before it starts"},
		{"o....\n.....\n..o..\n.....\n.....", "symbols", "no jump can be made"},
		{"Six pegs\n" + four, "symbols", "the number of pegs is 15, but this line says 6"},
		{four + "Marbles: 3", "symbols", "this line says 3"},
		{four + "There are thirty-two pegs here", "symbols", "this line says 32"},
		{four + "'.' shows a man", "symbols", "looks like a legend"},
		{four + "(.) peg", "symbols", "looks like a legend"},
		{"   .       o\n  o o     o .\n o o o   o o o\no o o o o o o o", "lattice", "like two boards"},
		{"Level 1\n1 1 0 1\n0 0 0 0\n\nLevel 2\n0 1 1 0\n0 1 0 0\n0 1 0 0", "", "make a pack"},
		{four + "o = buraco", "symbols", "looks like a legend"},
		{four + "o: hole", "symbols", "looks like a legend"},
		{" x x\nxxxxx\nxxxxx\nxxxxx\n xxx", "symbols", "could be an empty hole or no hole"},
		{"  xx\nxxxxx\nxxxxx\nxxxxx\n xxx", "symbols", "could be an empty hole or no hole"},
		{"o-o-o\n|\\|/|\no-.-o\n|/|\\|\no-o-o", "lattice", "lines drawn between the holes"},
		{"o\n|\no-.\n| | |\no-o-o", "lattice", "lines drawn between the holes"},
		{"*******\n  ***\n***.***\n*******\n  ***", "lattice", "could be a frame"},
		{"o-o-o-o\no---o-o\no-o-o-o", "lattice", "a hole or a line between holes"},
	} {
		_, err := pegfile.Parse([]byte(c.text), "pasted", pegfile.Options{})
		if fault := refusal(t, err); fault.Setting != c.setting || !strings.Contains(fault.Cause, c.cause) {
			t.Errorf("%q: got %v, settled by %q", c.text, err, fault.Setting)
		}
	}
	xIsPeg := pegfile.Options{Meanings: map[string]pegfile.Meaning{"X": pegfile.Peg}}
	expect(t, cross, xIsPeg, "square ##...##/##.o.##/..ooo../...o.../...o.../##...##/##...## any")
	expect(t, "....\n.o..\n.  peg\no  hole", pegfile.Options{}, "square oooo/o.oo any")
	expect(t, four+"Format: row, col\n24-22", pegfile.Options{}, fourGame+"any d2-b2")
	expect(t, "15 pegs\n"+four, pegfile.Options{}, fourGame+"any")
	expect(t, "o-o-o-o\n| | | |\no---o-o\n| | | |\no-o-o--", pegfile.Options{}, "square oooo/o.oo/ooo. any")
	expect(t, "    .\n   / \\\n  o---o\n / \\ / \\\no---o---o", pegfile.Options{}, "triangular .##/oo#/ooo any")
}

func TestAListFromAnotherVacancyNamesIt(t *testing.T) {
	for _, c := range []struct {
		text    string
		from    model.Puzzle
		vacancy string
	}{
		{"1 -> 4\n9 -> 2\n7 -> 9", triangle(t), "a3"},
		{"c3-c1 {good}\nmoves: e2-c2", english(t), "c1"},
		{"(2,2)-(2,0) (4,1)-(2,1)", english(t), "c1"},
		{"c3-c1 c3-c1", english(t), ""},
	} {
		_, err := pegfile.ParseMoves([]byte(c.text), "list", c.from)
		fault := refusal(t, err)
		got := ""
		if fault.Vacancy != nil {
			got = fault.Vacancy.String()
		}
		if got != c.vacancy || got != "" && !strings.Contains(fault.Cause, "only "+got+" empty") {
			t.Errorf("%q: got %v, with the vacancy %q", c.text, err, got)
		}
	}
}

func TestAJumpInASentenceIsNeverSlippedIn(t *testing.T) {
	_, err := pegfile.ParseMoves([]byte("d2-d4\nf3-d3\nI should never have tried e1-e3"), "list", english(t))
	if fault := refusal(t, err); fault.Line != 3 || !strings.Contains(fault.Cause, "amid other words") {
		t.Errorf("got %v", err)
	}
	expectMoves(t, "Hi, Al\nd2-d4\nOK, go", english(t), "d2-d4")
	expectMoves(t, "Format: row, col\n24-44", english(t), "d2-d4")
	expectMoves(t, "My game opens d2-d4\nf3-d3", english(t), "d2-d4 f3-d3")
	expectMoves(t, "d2 down\nDo not give up\nf3 left", english(t), "d2-d4 f3-d3")
}

func TestAGameInPictures(t *testing.T) {
	const next = "\n    o\n   . o\n  . o o\n o o o o\no o o o o\n"
	expectMoves(t, fifteen+"Then:"+next, triangle(t), "a3-a1")
	for text, cause := range map[string]string{next + next: "not the position on the board", fifteen + next + next: "by one jump"} {
		_, err := pegfile.ParseMoves([]byte(text), "list", triangle(t))
		if !strings.Contains(refusal(t, err).Cause, cause) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestTwoPicturesInAPegFileAreRefused(t *testing.T) {
	for _, between := range []string{"\n", "// Another\n", "\n# Another one\n"} {
		_, err := pegfile.Parse([]byte(four+between+four), "a.peg", pegfile.Options{})
		if !strings.Contains(refusal(t, err).Cause, "make a pack") {
			t.Errorf("%q: got %v", between, err)
		}
	}
	if doc := parsePeg(t, four+"#\n"+four); doc.Puzzle.Board.Holes().Len() != 32 {
		t.Errorf("a marked row with no holes: got %s", describe(doc.Puzzle, nil))
	}
}
