package pegfile

import (
	"maps"
	"slices"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile/internal/moves"
	"pegsolitaire/model/pegfile/internal/plaintext"
)

const jumpsPerLine = 10

// listIndent sets the further lines of a move list under its first jump.
const listIndent = "      "

// Line is a line of play from the start.
type Line struct {
	Jumps []model.Jump
	// Remarks are by index into Jumps, and nil if there are none. Like a name, each is kept as model.PlainText makes it.
	Remarks map[int]string
	// Comments are those that the text has beside a jump, by its index. They are only read: Revise keeps a text's own.
	Comments map[int]string
}

// Note returns all that is said of a jump: its remark, and then its comment.
func Note(remark, comment string) string {
	if remark != "" && comment != "" {
		remark += " · "
	}
	return model.PlainText(remark + comment)
}

// Notes returns the Note of each jump that has one.
func (l Line) Notes() map[int]string {
	notes := map[int]string{}
	for i := range l.Jumps {
		if note := Note(l.Remarks[i], l.Comments[i]); note != "" {
			notes[i] = note
		}
	}
	return notes
}

// Lines returns the document's moves, and then its other lines.
func (doc Document) Lines() []Line { return append([]Line{doc.mainLine()}, doc.Others...) }

func (l Line) equal(other Line) bool {
	return slices.Equal(l.Jumps, other.Jumps) && maps.Equal(l.Remarks, other.Remarks)
}

// spell writes the jumps from one index up to another with their remarks, each after a space.
func (l Line) spell(from, to int, notation moves.Notation) string {
	var text strings.Builder
	for i := from; i < min(to, len(l.Jumps)); i++ {
		text.WriteString(" " + notation.Encode(l.Jumps[i].From) + "-" + notation.Encode(l.Jumps[i].To))
		if remark := model.PlainText(l.Remarks[i]); remark != "" {
			text.WriteString(" " + plaintext.Braced(remark))
		}
	}
	return text.String()
}

// String spells the line as a .peg file does: "d2-d4 {a remark} f3-d3".
func (l Line) String() string {
	return strings.TrimPrefix(l.spell(0, len(l.Jumps), moves.Names{}), " ")
}

// Spelt is String, with the holes called as a puzzle shows them.
func (l Line) Spelt(labels model.Labels) string {
	return strings.TrimPrefix(l.spell(0, len(l.Jumps), labelled{labels: labels}), " ")
}

// labelled writes holes by their labels.
type labelled struct {
	moves.Names
	labels model.Labels
}

func (l labelled) Encode(h model.Hole) string { return l.labels.Hole(h) }

// wrapped writes the jumps from an index on as lines of text, of which the first begins with opening.
func (l Line) wrapped(opening string, from int, notation moves.Notation) (lines []string) {
	for ; from < len(l.Jumps); from += jumpsPerLine {
		lines = append(lines, opening+l.spell(from, from+jumpsPerLine, notation))
		opening = listIndent
	}
	return lines
}

// legalPart returns the line as far as it can be played, and a comment that keeps the rest, if any.
func (l Line) legalPart(p model.Puzzle) (legal Line, comments []string) {
	pegs := p.Start
	for i, jump := range l.Jumps {
		after, err := p.Play(pegs, jump)
		if err != nil {
			return legal, []string{"// Not legal:" + l.spell(i, i+model.MaxSide*model.MaxSide, moves.Names{})}
		}
		pegs = after
		legal.Jumps = l.Jumps[:i+1]
		if remark := model.PlainText(l.Remarks[i]); remark != "" {
			if legal.Remarks == nil {
				legal.Remarks = map[int]string{}
			}
			legal.Remarks[i] = remark
		}
	}
	return legal, nil
}
