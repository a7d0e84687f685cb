package pegfile

import (
	"slices"
	"strconv"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/moves"
	"pegsolitaire/model/pegfile/internal/native"
)

// Format writes a document as .peg text, which Parse reads back unchanged. What
// it could not read is mended: a text is cut at 240 KiB, a finish keeps to the
// board, the jumps from an illegal one on become a comment, and an other line
// with no jump is left out. The text says format 2 only if it needs a key of that format, or has remarks.
//
// Format never drops a line of play to save room. Thousands of them can make a text
// of more than MaxSize bytes or 10,000 lines, which Parse refuses, so a caller
// that may have so many should parse the text before it replaces a file.
func Format(doc Document) []byte {
	doc, notLegal := doc.writable()
	var lines []string
	for _, h := range doc.headers() {
		if h.value != "" {
			lines = append(lines, h.key+": "+h.value)
		}
	}
	lines = append(lines, "")
	if doc.Puzzle.Board.Lattice() == model.Drawn {
		holes, runs := native.DrawnLines(doc.Puzzle.Board.Drawing())
		lines = slices.Concat(lines, holes, runs)
	} else {
		lines = append(lines, native.Standard.Draw(doc.Puzzle)...)
	}
	play := doc.mainLine().wrapped(native.Moves+":", 0, moves.Names{})
	for _, other := range doc.Others {
		play = append(play, other.wrapped(native.Other+":", 0, moves.Names{})...)
	}
	play = append(play, notLegal...)
	if len(play) > 0 {
		lines = slices.Concat(lines, []string{""}, play)
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}

func (doc Document) mainLine() Line { return Line{doc.Jumps, doc.Remarks, doc.Comments} }

// writable returns the document that Parse will read back, and comments that keep the jumps that are not legal.
func (doc Document) writable() (_ Document, notLegal []string) {
	p := &doc.Puzzle
	onBoard := func(holes model.Set) model.Set { return holes.Minus(holes.Minus(p.Board.Holes())) }
	p.Start = p.Start.Refilled(onBoard(p.Start.Set))
	p.Display = p.Display.Turned(0)
	p.Finish.Holes = onBoard(p.Finish.Holes)
	for _, text := range []*string{&p.Name, &p.About, &doc.Group, &doc.Difficulty} {
		*text = model.PlainText(*text)
		if len(*text) >= native.MaxValue {
			*text = model.PlainText(strings.ToValidUTF8((*text)[:native.MaxValue-1], ""))
		}
	}
	main, notLegal := doc.mainLine().legalPart(*p)
	doc.Jumps, doc.Remarks = main.Jumps, main.Remarks
	var others []Line
	for _, other := range doc.Others {
		legal, comments := other.legalPart(*p)
		notLegal = append(notLegal, comments...)
		if len(legal.Jumps) > 0 {
			others = append(others, legal)
		}
	}
	doc.Others = others
	return doc, notLegal
}

// header is a key that has one value. It is left out if the value is "".
type header struct{ key, value string }

// headers lists those keys in the order in which they are written.
func (doc Document) headers() []header {
	p := doc.Puzzle
	version := "1"
	if len(doc.Others) > 0 || len(doc.Remarks) > 0 || !p.Plain() || p.Display != (model.Display{}) {
		version = "2"
	}
	only := func(wanted bool, value string) string {
		if wanted {
			return value
		}
		return ""
	}
	return []header{
		{native.Format, version},
		{native.Name, p.Name},
		{native.About, p.About},
		{native.Lattice, p.Board.Lattice().String()},
		{native.Finish, p.Finish.String()},
		{native.Marked, model.Spaced(p.Start.Marks())},
		{native.Cut, model.Spaced(p.Board.Cuts())},
		{native.Empty, only(p.Board.Lattice() == model.Drawn, p.Board.Holes().Minus(p.Start.Set).String())},
		{native.Labels, only(p.Display.Numbers, native.Numbers)},
		{native.Flip, only(p.Display.Flip, native.Yes)},
		{native.Turn, only(p.Display.Turn != 0, strconv.Itoa(p.Display.Turn))},
		{native.Group, doc.Group},
		{native.Difficulty, doc.Difficulty},
	}
}
