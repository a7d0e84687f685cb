package teach

import (
	"fmt"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/teach/internal/purge"
)

// Words puts steps and reasons into a language. Every format is a literal and a
// whole sentence, so that a tool can collect them for translation.
type Words struct {
	// T translates a format, and fills in its values.
	T func(format string, values ...any) string
	// N words a count, which is the first value of both forms.
	N func(count int, one, other string, more ...any) string
	// Language returns the language's code, such as "pt-BR".
	Language func() string
}

// English translates nothing.
var English = Words{T: fmt.Sprintf, Language: func() string { return "en" }, N: func(count int, one, other string, more ...any) string {
	if count == 1 {
		other = one
	}
	return fmt.Sprintf(other, append([]any{count}, more...)...)
}}

// Step returns a step's heading, which has no full stop.
func (w Words) Step(p model.Puzzle, s Step) string {
	labels := p.Labels()
	from := labels.Hole(s.Jumps[0].From)
	to := labels.Hole(s.Jumps[len(s.Jumps)-1].To)
	switch {
	case s.Shape == Three:
		first, last := ends(p, s.Clears)
		return w.T("Clear a line of three, %s to %s", first, last)
	case s.Shape == Six:
		return w.six(p, s.Clears)
	case s.Shape == L:
		return w.ell(p, s.Clears)
	case len(s.Jumps) == 1:
		return w.T("Jump from %s to %s", from, to)
	case from == to:
		return w.T("Take the peg on %s on a round trip", from)
	default:
		return w.T("Jump on with one peg, from %s to %s", from, to)
	}
}

// ends names the two holes of a block that are furthest apart.
func ends(p model.Puzzle, block model.Set) (first, last string) {
	holes := slices.Collect(block.All())
	furthest := 0
	for i, g := range holes {
		for _, h := range holes[i:] {
			if far := (g.Col-h.Col)*(g.Col-h.Col) + (g.Row-h.Row)*(g.Row-h.Row); far > furthest {
				first = p.Labels().Hole(g)
				last = p.Labels().Hole(h)
				furthest = far
			}
		}
	}
	return first, last
}

func (w Words) six(p model.Puzzle, block model.Set) string {
	switch placeOf(p.Board, block).seen(p.Display) {
	case middle:
		return w.T("Clear the middle: a block of six")
	case top:
		return w.T("Clear the top: a block of six")
	case bottom:
		return w.T("Clear the bottom: a block of six")
	case left:
		return w.T("Clear the left side: a block of six")
	case right:
		return w.T("Clear the right side: a block of six")
	case topArm:
		return w.T("Clear the top arm: a block of six")
	case bottomArm:
		return w.T("Clear the bottom arm: a block of six")
	case leftArm:
		return w.T("Clear the left arm: a block of six")
	case rightArm:
		return w.T("Clear the right arm: a block of six")
	case topLeft:
		return w.T("Clear the top left: a block of six")
	case topRight:
		return w.T("Clear the top right: a block of six")
	case bottomLeft:
		return w.T("Clear the bottom left: a block of six")
	case bottomRight:
		return w.T("Clear the bottom right: a block of six")
	default:
		first, last := ends(p, block)
		return w.T("Clear a block of six, %s to %s", first, last)
	}
}

func (w Words) ell(p model.Puzzle, block model.Set) string {
	switch placeOf(p.Board, block).seen(p.Display) {
	case middle:
		return w.T("Clear an L in the middle")
	case top:
		return w.T("Clear an L at the top")
	case bottom:
		return w.T("Clear an L at the bottom")
	case left:
		return w.T("Clear an L on the left")
	case right:
		return w.T("Clear an L on the right")
	case topArm:
		return w.T("Clear an L in the top arm")
	case bottomArm:
		return w.T("Clear an L in the bottom arm")
	case leftArm:
		return w.T("Clear an L in the left arm")
	case rightArm:
		return w.T("Clear an L in the right arm")
	case topLeft:
		return w.T("Clear an L at the top left")
	case topRight:
		return w.T("Clear an L at the top right")
	case bottomLeft:
		return w.T("Clear an L at the bottom left")
	case bottomRight:
		return w.T("Clear an L at the bottom right")
	default:
		first, last := ends(p, block)
		return w.T("Clear an L, %s to %s", first, last)
	}
}

// Advice returns one short sentence on how to make a step.
func (w Words) Advice(p model.Puzzle, s Step) string {
	helper := p.Labels().Hole(s.Helper)
	switch {
	case s.Shape == Move && len(s.Jumps) == 1:
		return w.T("One jump takes the peg on %s.", p.Labels().Hole(p.Board.Over(s.Jumps[0])))
	case s.Shape == Move:
		return w.N(len(s.Jumps), "The same peg makes %d jump.", "The same peg makes %d jumps in a row.")
	case !purge.Returns(s.Jumps):
		return w.T("The helper on %s goes, and the last jump fills its hole again.", helper)
	case s.Jumps[0].From == s.Helper:
		return w.T("The helper on %s jumps out first, and back last.", helper)
	default:
		return w.T("The helper on %s jumps away in the middle of the block, and comes back with the last jump.", helper)
	}
}
