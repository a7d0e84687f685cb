package teach

import (
	"context"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/topology"
)

// parities returns enough of them to rule out every finish that is not in the position's class.
func (c *lostCase) parities(context.Context, []model.Set) (reasons []Reason) {
	left := c.finishes
	for _, r := range slices.Concat(c.colourings(), c.paritySets()) {
		if fewer := c.left(left, r); len(fewer) < len(left) {
			reasons = append(reasons, r)
			left = fewer
		}
	}
	return reasons
}

// colourings returns the ways to paint the board in slanting stripes of three
// colours so that each jump touches all three, the most telling first.
func (c *lostCase) colourings() (reasons []Reason) {
	for slant := 1; slant <= 2; slant++ {
		var colours [3]model.Set
		for _, h := range c.board.Holes {
			colour := (h.Col + slant*h.Row) % 3
			colours[colour] = colours[colour].With(h)
		}
		var pairs []Reason
		for range colours {
			pairs = append(pairs, Reason{Kind: Parity, Holes: union(colours[0], colours[1]), Colours: colours})
			colours = [3]model.Set{colours[1], colours[2], colours[0]}
		}
		if !pairs[0].holds(c.board) {
			continue
		}
		alone := func(r Reason) Reason { return Reason{Kind: Parity, Holes: r.Holes} }
		if c.formal {
			reasons = append(reasons, alone(pairs[0]), alone(pairs[1]), alone(pairs[2]))
		} else {
			reasons = append(reasons, slices.MinFunc(pairs, func(a, b Reason) int { return c.moreTelling(alone(a), alone(b)) }))
		}
	}
	slices.SortStableFunc(reasons, c.moreTelling)
	return reasons
}

func (c *lostCase) moreTelling(a, b Reason) int {
	return len(c.left(c.finishes, a)) - len(c.left(c.finishes, b))
}

// paritySets returns a set of holes for each bit of the position class, the smallest first.
// They say more than the colours on a board with narrow parts.
func (c *lostCase) paritySets() []Reason {
	span := c.board.Span(nil)
	sets := make([]Reason, len(c.board.Holes))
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
