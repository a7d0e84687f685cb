package pegfile_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

func oneOf[T any](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

// drawGame plays a few jumps from a board with one vacancy.
func drawGame(t *rapid.T, boards ...model.Puzzle) (model.Puzzle, []model.Jump) {
	p := oneOf(t, "board", boards...)
	p = p.Vacated(oneOf(t, "vacancy", slices.Collect(p.Board.Holes().All())...))
	game := model.NewTree(p)
	for n := rapid.IntRange(4, 9).Draw(t, "jumps"); n > 0 && game.Outcome() == model.Playing; n-- {
		if err := game.Play(oneOf(t, "jump", p.Board.Jumps(game.Pegs())...)); err != nil {
			t.Fatal(err)
		}
	}
	return p, game.Jumps()
}

// withStrayLine puts prose before, amid or after the lines of a text.
func withStrayLine(t *rapid.T, text string) (changed, stray string) {
	lines := strings.Split(text, "\n")
	stray = oneOf(t, "stray", harmlessProse...)
	return strings.Join(slices.Insert(lines, rapid.IntRange(0, len(lines)).Draw(t, "line"), stray), "\n"), stray
}

func isReported(doc pegfile.Document, stray string) bool {
	return doc.Puzzle.Name == stray || slices.ContainsFunc(doc.Ignored, func(l pegfile.IgnoredLine) bool {
		return strings.Contains(l.Text, stray)
	})
}

func TestASpoiltBoardIsNeverAnother(t *testing.T) {
	boards := []model.Puzzle{
		english(t),
		mustPuzzle(t, model.Square, "##ooo##/#ooooo#/ooooooo/ooooooo/ooooooo/#ooooo#/##ooo##", "any"),
		mustPuzzle(t, model.Square, "ooooooo/ooooooo/ooooooo/ooooooo/ooooooo/ooooooo/ooooooo", "any"),
	}
	rapid.Check(t, func(t *rapid.T) {
		p, jumps := drawGame(t, boards...)
		pegs, _ := p.After(jumps[:oneOf(t, "played", 0, len(jumps))])
		grid := p.Board.Grid(pegs)
		s := styles[oneOf(t, "style", slices.Sorted(maps.Keys(styles))...)]
		text := s.draw(grid)
		stray := ""
		allowed := []string{grid}
		switch oneOf(t, "slip", "none", "stray line", "typo", "typo") {
		case "stray line":
			text, stray = withStrayLine(t, text)
		case "typo":
			hole := oneOf(t, "hole", slices.Collect(p.Board.Holes().All())...)
			at := hole.Row*8 + hole.Col
			s.typo = oneOf(t, "typo", strings.Fields("X O 0 o x l q 8 ? * - + = : ' #")...)
			text = s.draw(grid[:at] + "?" + grid[at+1:])
			for _, spelt := range []string{"o", ".", "#"} {
				allowed = append(allowed, grid[:at]+spelt+grid[at+1:])
			}
		}
		if s.empty == " " || s.typo == "-" && s.between == "" {
			t.Skip("a blank at the edge spells no hole, and so does the -1 that a dash makes of the next cell")
		}
		doc, err := pegfile.Parse([]byte(text), "pasted", pegfile.Options{})
		isHarmless := s.typo == "" && (stray == "" || strings.HasPrefix(text, stray) || strings.HasSuffix(text, "\n"+stray))
		if err != nil && isHarmless && pegs == p.Start {
			t.Fatalf("%s\nwas refused: %v", text, err)
		}
		isAnother := !slices.Contains(allowed, doc.Puzzle.Board.Grid(doc.Puzzle.Start)) || doc.Jumps != nil
		if err == nil && (isAnother || stray != "" && !isReported(doc, stray)) {
			t.Fatalf("%s\nwas read as %s, passing over %v", text, describe(doc.Puzzle, doc.Jumps), doc.Ignored)
		}
	})
}

func TestASpoiltListIsNeverAnother(t *testing.T) {
	boards := []model.Puzzle{english(t), triangle(t)}
	rapid.Check(t, func(t *rapid.T) {
		p, jumps := drawGame(t, boards...)
		text := strings.Join(drawList(t, p, jumps), "\n")
		stray := ""
		differences := 0
		slip := oneOf(t, "slip", "none", "stray line", "typo", "typo")
		switch slip {
		case "stray line":
			text, stray = withStrayLine(t, text)
		case "typo":
			at := rapid.IntRange(0, len(text)-1).Draw(t, "at")
			text = text[:at] + oneOf(t, "typo", strings.Split("0123456789abcdex -,.?", "")...) + text[at+1:]
			differences = 1
		}
		doc, err := pegfile.ReadMoves([]byte(text), "list", p)
		if err != nil && slip == "typo" || len(jumps) == 0 {
			return
		}
		for i := range min(len(jumps), len(doc.Jumps)) {
			if doc.Jumps[i] != jumps[i] {
				differences--
			}
		}
		if len(doc.Jumps) != len(jumps) || differences < 0 || stray != "" && !isReported(doc, stray) {
			t.Fatalf("%s\nis %v, but was read as %v, %v", text, jumps, doc.Jumps, err)
		}
	})
}

func TestWhateverIsWrittenIsRead(t *testing.T) {
	odd := rapid.Custom(func(t *rapid.T) string {
		piece := string(rapid.SliceOfN(rapid.Byte(), 0, 4).Draw(t, "bytes")) + oneOf(t, "text", "", "é ", "🔴", "\n", "\x1b[0m",
			"\u200b", "\u2800", "#")
		return strings.Repeat(piece, oneOf(t, "length", 1, 1, 1, 1, 1, 1, 1, 1, 3, 70_000))
	})
	hole := rapid.Custom(func(t *rapid.T) model.Hole {
		return model.Hole{Col: rapid.IntRange(-1, model.MaxSide).Draw(t, "col"), Row: rapid.IntRange(-1, model.MaxSide).Draw(t, "row")}
	})
	rapid.Check(t, func(t *rapid.T) {
		doc := drawDocument(t)
		legal := doc.Jumps
		*oneOf(t, "field", &doc.Puzzle.Name, &doc.Puzzle.About, &doc.Group, &doc.Difficulty) = odd.Draw(t, "odd")
		if stray := hole.Draw(t, "stray"); !doc.Puzzle.Board.Holes().Has(stray) {
			doc.Puzzle.Finish.Holes = doc.Puzzle.Finish.Holes.With(stray)
			doc.Jumps = append(slices.Clone(legal), model.Jump{From: stray, To: hole.Draw(t, "to")})
		}
		text := pegfile.Format(doc)
		got, err := pegfile.Parse(text, oneOf(t, "name", "saved.peg", "pasted"), pegfile.Options{})
		if err != nil || got.Puzzle.Board != doc.Puzzle.Board || got.Puzzle.Start != doc.Puzzle.Start ||
			!reflect.DeepEqual(got.Jumps, legal) {
			t.Fatalf("%.2000s\nread back as %v, %v", text, got.Jumps, err)
		}
		if name := model.PlainText(doc.Puzzle.Name); !strings.HasPrefix(name, got.Puzzle.Name) ||
			len(got.Puzzle.Name) < min(len(name), 245_000) {
			t.Fatalf("the name %.80q read back as %.80q", name, got.Puzzle.Name)
		}
	})
}
