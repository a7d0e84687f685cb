package pegfile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// harmlessProse says nothing of the board or its moves, though much of it is like something that does.
var harmlessProse = []string{
	"Have fun!", "See page 12 of 14.", "Sent on 2024-05-06, at noon", "Is this one hard?", "Hi, my solution is below",
	"Each row and each column is used", "Clear the top row first", "Rows before columns, I always say", "Do not give up, you are right",
	"So it is up to me", "It took me 40-45 minutes", "Printed on A4 paper", "From my mp3 folder, version v2", "Try to leave 1 peg",
	"I got down to 3 pegs twice", "Time: 12:30", "Thanks, Ann & Bob", "The x axis and the y axis do not matter",
	"Rows first, then columns!", "It is 31 jumps in 18 moves", "With 2 pegs: not bad",
}

func withProse(t *rapid.T, lines []string, amid bool) []string {
	for _, sentence := range rapid.SliceOfNDistinct(rapid.SampledFrom(harmlessProse), 0, 2, rapid.ID).Draw(t, "prose") {
		at := oneOf(t, "end", 0, len(lines))
		if amid {
			at = rapid.IntRange(0, len(lines)).Draw(t, "at")
		}
		lines = slices.Insert(slices.Clone(lines), at, sentence)
	}
	return lines
}

// drawPosition returns a board with one vacancy, one in mid-game or one with a few pegs, on which a jump can be made.
func drawPosition(t *rapid.T) model.Puzzle {
	grid := oneOf(t, "board", englishGrid, "##ooo##/#ooooo#/ooooooo/ooooooo/ooooooo/#ooooo#/##ooo##",
		"#ooo#/ooooo/ooooo/ooooo/#ooo#", "oooooo/oooooo/oooooo/oooooo/oooooo/oooooo")
	p, jumps := drawGame(t, mustPuzzle(t, model.Square, grid, "any"))
	switch oneOf(t, "position", "start", "middle", "few") {
	case "middle":
		p.Start, _ = p.After(jumps[:len(jumps)/2])
	case "few":
		holes := slices.Collect(p.Board.Holes().All())
		p.Start.Set = model.SetOf(rapid.SliceOfN(rapid.SampledFrom(holes), 0, 5).Draw(t, "pegs")...)
		p.Start.Set = p.Start.With(jumps[0].From).With(jumps[0].Midway()).Without(jumps[0].To)
	}
	return p
}

func rowsOf(p model.Puzzle, s style) []string {
	return strings.Split(strings.TrimSuffix(s.draw(p.Board.Grid(p.Start)), "\n"), "\n")
}

// drawClearStyle returns symbols that leave no doubt which is the peg.
func drawClearStyle(t *rapid.T) style {
	s := oneOf(t, "symbols", style{peg: "o", empty: "."}, style{peg: "1", empty: "0"}, style{peg: "●", empty: "○"},
		style{peg: "*", empty: "."}, style{peg: "#", empty: "."}, style{peg: "X", empty: "_"})
	s.wall = " "
	s.between = oneOf(t, "between", "", " ")
	return s
}

// check fails if a text is read as another game than p, or is refused though it must be read.
func check(t *rapid.T, lines []string, p model.Puzzle, mustBeRead bool) {
	text := strings.Join(lines, "\n")
	doc, err := pegfile.Parse([]byte(text), "pasted", pegfile.Options{})
	got, want := describe(doc.Puzzle, doc.Jumps), describe(p, nil)
	if err == nil && got != want || err != nil && mustBeRead {
		t.Fatalf("\n%s\ngot  %s, %v\nwant %s", text, got, err, want)
	}
}

func TestACleanBoardIsReadAmidProse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPosition(t)
		s := drawClearStyle(t)
		// On a rectangle, a few pegs in a field of dots or zeros may be the outline of a board instead.
		cols, rows := p.Board.Size()
		isPlain := p.Board.Holes().Len() < cols*rows && s.peg != "#" || p.Board.Holes().Len() == p.Start.Len()+1 && s.peg != "#"
		check(t, withProse(t, rowsOf(p, s), false), p, isPlain)
	})
}

func TestAFrameIsNeverHoles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPosition(t)
		s := drawClearStyle(t)
		mark := oneOf(t, "mark", s.peg, s.peg, s.empty)
		gap := s.between + oneOf(t, "gap", "", " ", "  ")
		rows := rowsOf(p, s)
		sides := oneOf(t, "sides", true, true, false)
		for i := 0; sides && i < len(rows); i++ {
			rows[i] = mark + gap + rows[i] + gap + mark
		}
		width := len([]rune(rows[0]))
		bar := strings.Repeat(mark, width)
		if s.between != "" && oneOf(t, "spaced", true, false) {
			bar = strings.Repeat(mark+" ", (width+1)/2)
		}
		if cols, height := p.Board.Size(); p.Board.Holes().Len() == cols*height || cols == 5 && !sides {
			t.Skip("a frame that lies close round a rectangle is a larger rectangle")
		}
		check(t, slices.Concat([]string{bar}, rows, []string{bar}), p, false)
	})
}

func TestADashIsALinkOrAHoleButNotBoth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPosition(t)
		link := oneOf(t, "link", "-", "--", "---", " - ")
		s := style{wall: "#", peg: oneOf(t, "peg", "o", "X", "●"), empty: oneOf(t, "empty", "-", "-", "."), between: link}
		blank := strings.Repeat(" ", 1+len(link))
		var lines []string
		withUprights := rapid.Bool().Draw(t, "uprights")
		for i, row := range rowsOf(p, s) {
			if withUprights && i > 0 {
				lines = append(lines, blank+blank+strings.Repeat("|"+blank[1:], 3))
			}
			lines = append(lines, strings.NewReplacer("#"+link, blank, link+"#", "").Replace(row))
		}
		check(t, lines, p, s.empty == "." && p.Start.Len() == p.Board.Holes().Len()-1)
	})
}

func TestTwoBoardsAreNeverOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawClearStyle(t)
		s.wall = oneOf(t, "wall", " ", "%")
		left, right := rowsOf(drawPosition(t), s), rowsOf(drawPosition(t), s)
		lines := slices.Concat(left, []string{oneOf(t, "parting", "", "-----", "=======", "// next", "Level 2")}, right)
		if rapid.Bool().Draw(t, "side by side") {
			lines = slices.Clone(left)
			gutter := s.between + oneOf(t, "gutter", " ", "  ", "    ", "|", " | ", "\t")
			for i := range min(len(left), len(right)) {
				lines[i] += gutter + s.between + right[i]
			}
		}
		text := strings.Join(lines, "\n")
		if doc, err := pegfile.Parse([]byte(text), "pasted", pegfile.Options{}); err == nil {
			t.Fatalf("\n%s\nwas read as %s", text, describe(doc.Puzzle, nil))
		}
	})
}

func TestLettersAloneNeverInvertABoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPosition(t)
		letters := rapid.Permutation(strings.Fields("X O a v m ж")).Draw(t, "letters")
		s := style{wall: " ", peg: letters[0], empty: letters[1], between: oneOf(t, "between", "", " ")}
		check(t, withProse(t, rowsOf(p, s), false), p, p.Start.Len() == p.Board.Holes().Len()-1)
	})
}

func TestALegendIsObeyedOrAskedAbout(t *testing.T) {
	plain := []string{"%s = peg, %s = empty", "%s: marble\n%s: hole", "Key: %s is a peg and %s is an empty hole", "peg = %s\nempty = %s"}
	wordy := []string{
		"%s : a hole that starts with a marble\n%s : a hole that starts out vacant", "%s = pino\n%s = buraco",
		"%s - here sits a man\n%s - nobody here", "%s = hole (occupied)\n%s = hole (free)", "%[2]s = peg removed",
		"%[2]s marks the place where a peg is missing", "%[1]s: peg", "%[1]s is not empty",
	}
	rapid.Check(t, func(t *rapid.T) {
		p := drawPosition(t)
		s := drawClearStyle(t)
		if s.peg == "#" || rapid.Bool().Draw(t, "against the looks") {
			s.peg, s.empty = oneOf(t, "peg", ".", "0"), oneOf(t, "empty", "o", "x")
		}
		legend := oneOf(t, "legend", slices.Concat(plain, wordy)...)
		lines := withProse(t, append(rowsOf(p, s), "", fmt.Sprintf(legend, s.peg, s.empty)), false)
		check(t, lines, p, slices.Contains(plain, legend) && p.Start.Len() > 8)
	})
}

func TestProseNeverChangesAList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, jumps := drawGame(t, english(t), triangle(t))
		lines := drawList(t, p, jumps)
		clean, err := pegfile.ParseMoves([]byte(strings.Join(lines, "\n")), "list", p)
		if err != nil || !slices.Equal(clean, jumps) {
			t.Fatalf("%q is %v, but was read as %v, %v", lines, jumps, clean, err)
		}
		text := strings.Join(withProse(t, lines, true), "\n")
		got, err := pegfile.ParseMoves([]byte(text), "list", p)
		if err != nil || !slices.Equal(got, jumps) {
			t.Fatalf("\n%s\nis %v, but was read as %v, %v", text, jumps, got, err)
		}
	})
}

// drawList spells each jump on a line of its own.
func drawList(t *rapid.T, p model.Puzzle, jumps []model.Jump) (lines []string) {
	holes := slices.Collect(p.Board.Holes().All())
	// Each format takes a hole's name, its number, its column and row from 0, and the same from 1.
	format := oneOf(t, "notation", "%[1]v", "%[2]d", "(%[3]d, %[4]d)", "(%[5]d,%[6]d)", "%[5]d%[6]d", "row %[6]d, col %[5]d")
	name := func(h model.Hole) string {
		return fmt.Sprintf(format, h, slices.Index(holes, h)+1, h.Col, h.Row, h.Col+1, h.Row+1)
	}
	link := oneOf(t, "link", "-", " to ", " -> ")
	for _, j := range jumps {
		lines = append(lines, name(j.From)+link+name(j.To))
	}
	return lines
}
