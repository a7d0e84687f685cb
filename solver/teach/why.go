package teach

import (
	"context"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/internal/topology"
)

// Pegs are plainly stranded if the first search of this many positions shows it. The second is the last resort.
const (
	plainlyStranded = 300
	deeplyStranded  = 40_000
)

// Why returns reasons, the simplest first, that together rule out every finish
// from p.Start. It returns none if the game can be won, if only a search shows
// that it cannot, or if time runs out. Its work has a small budget of its own,
// so of the limits it heeds only the time.
func Why(ctx context.Context, p model.Puzzle, l solver.Limits) []Reason {
	if p.Finish.MetBy(p.Start) {
		return nil
	}
	ctx, cancel := within(ctx, l)
	defer cancel()
	c := newCase(p)
	var found []Reason
	for _, find := range []func(context.Context, []model.Set) []Reason{
		c.stranded(plainlyStranded), c.plainPagoda, c.parities, c.pagodas, c.stranded(deeplyStranded),
	} {
		for _, r := range find(ctx, c.left(c.finishes, found...)) {
			if r.holds(c.board) {
				found = append(found, r)
			}
		}
		if len(c.left(c.finishes, found...)) == 0 {
			return c.fewest(found)
		}
	}
	return nil
}

// lostCase is a position with the finishes to be ruled out.
type lostCase struct {
	puzzle   model.Puzzle
	board    *topology.Board
	finishes []model.Set
}

func newCase(p model.Puzzle) *lostCase {
	board := topology.New(p.Board)
	return &lostCase{p, board, board.AllFinishes(p.Finish)}
}

// left returns the finishes that none of the reasons rules out.
func (c *lostCase) left(finishes []model.Set, reasons ...Reason) []model.Set {
	return slices.DeleteFunc(slices.Clone(finishes), func(end model.Set) bool {
		return slices.ContainsFunc(reasons, func(r Reason) bool { return r.rulesOut(c.puzzle.Start, end) })
	})
}

// fewest drops the reasons that are not needed, the last first, and notes what the rest rule out.
func (c *lostCase) fewest(reasons []Reason) []Reason {
	if i := slices.IndexFunc(reasons, func(r Reason) bool { return len(c.left(c.finishes, r)) == 0 }); i >= 0 {
		reasons = reasons[i : i+1]
	}
	for i := len(reasons) - 1; i >= 0; i-- {
		if others := slices.Concat(reasons[:i], reasons[i+1:]); len(c.left(c.finishes, others...)) == 0 {
			reasons = others
		}
	}
	for i, r := range reasons {
		if c.puzzle.Finish.Any() {
			reasons[i].RulesOut = topology.Union(c.finishes).Minus(topology.Union(c.left(c.finishes, r)))
		}
	}
	return reasons
}
