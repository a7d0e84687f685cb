package teach

import (
	"context"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/topology"
)

// parities returns enough of them to rule out every finish that is not in the position's class.
func (c *lostCase) parities(context.Context, []model.Set) (reasons []Reason) {
	left := c.finishes
	for _, r := range slices.Concat(c.colourings(), c.paritySets()) {
		if fewer := c.left(left, r); len(fewer) < len(left) {
			reasons, left = append(reasons, r), fewer
		}
	}
	return reasons
}

// colourings returns the ways to paint the board in slanting stripes of three
// colours so that each jump touches all three, the most telling first.
func (c *lostCase) colourings() (reasons []Reason) {
	for slant := 1; slant <= 2; slant++ {
		r := Reason{Kind: Parity}
		for _, h := range c.board.Holes {
			colour := (h.Col + slant*h.Row) % 3
			r.Colours[colour] = r.Colours[colour].With(h)
		}
		// Holes is to be a pair of colours that rules out all that a pair can.
		best, fewest := r, len(c.finishes)+1
		for range r.Colours {
			r.Holes = union(r.Colours[0], r.Colours[1])
			if left := len(c.left(c.finishes, Reason{Kind: Parity, Holes: r.Holes})); left < fewest {
				best, fewest = r, left
			}
			r.Colours = [3]model.Set{r.Colours[1], r.Colours[2], r.Colours[0]}
		}
		if best.holds(c.board) {
			reasons = append(reasons, best)
		}
	}
	slices.SortStableFunc(reasons, func(a, b Reason) int { return len(c.left(c.finishes, a)) - len(c.left(c.finishes, b)) })
	return reasons
}

// paritySets returns a set of holes for each bit of the position class, the smallest first.
// They say more than the colours on a board with narrow parts.
func (c *lostCase) paritySets() []Reason {
	span, sets := c.board.Span(nil), make([]Reason, len(c.board.Holes))
	for n, h := range c.board.Holes {
		class := span.Class(topology.ParityOf(n))
		for bit := range sets {
			if class[bit/64]>>(bit%64)&1 != 0 {
				sets[bit] = Reason{Kind: Parity, Holes: sets[bit].Holes.With(h)}
			}
		}
	}
	sets = slices.DeleteFunc(sets, func(r Reason) bool { return r.Kind != Parity })
	slices.SortStableFunc(sets, func(a, b Reason) int { return a.Holes.Len() - b.Holes.Len() })
	return sets
}
