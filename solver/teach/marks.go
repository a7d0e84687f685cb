package teach

import (
	"context"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/topology"
)

// ranges returns, for each marked peg, the holes that its own jumps could ever take it to.
// A program that checks reasons knows nothing of marks, so Certify gives none of these.
func (c *lostCase) ranges(context.Context, []model.Set) (reasons []Reason) {
	if c.formal {
		return nil
	}
	for _, mark := range c.puzzle.Start.Marks() {
		r := Reason{Kind: Range, Mark: mark}
		for n, distance := range c.board.Distances(c.board.Number(mark.At)) {
			if distance != topology.Unreachable {
				r.Holes = r.Holes.With(c.board.Holes[n])
			}
		}
		reasons = append(reasons, r)
	}
	return slices.DeleteFunc(reasons, func(r Reason) bool { return len(c.left(c.finishes, r)) == len(c.finishes) })
}

// strays reports whether a reason of the kind Range is that its peg cannot get home.
func (r Reason) strays() bool { return r.Mark.Bound && !r.Holes.Has(r.Mark.Home) }

func (w Words) markedRange(p model.Puzzle, r Reason) string {
	at := p.Labels().Hole(r.Mark.At)
	switch {
	case r.strays():
		return w.T("The marked peg on %s can only ever get to the shaded holes, but it must end on %s.", at, p.Labels().Hole(r.Mark.Home))
	case p.Finish.Any():
		return w.T("The marked peg on %s must be the last one, and it can only ever get to the shaded holes.", at)
	default:
		return w.T("The marked peg on %s can only ever get to the shaded holes, and the finish has none of them.", at)
	}
}
