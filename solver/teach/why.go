package teach

import (
	"context"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/internal/board/topology"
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
//
// Marks only take games away, so a reason holds with them as without.
func Why(ctx context.Context, p model.Puzzle, l solver.Limits) []Reason {
	return newCase(p, false).argue(ctx, l)
}

// Certify is Why for a program, which checks each reason and finish by one rule.
// Three colours become one or two plain sets of holes, and a stranded peg does
// not rule out a last peg on its own hole, so more reasons may be needed.
func Certify(ctx context.Context, p model.Puzzle, l solver.Limits) []Reason {
	return newCase(p, true).argue(ctx, l)
}

// lostCase is a position with the finishes to be ruled out.
type lostCase struct {
	puzzle   model.Puzzle
	board    *topology.Board
	finishes []model.Set
	formal   bool // as for Certify
}

func newCase(p model.Puzzle, formal bool) *lostCase {
	board := topology.New(p.Board)
	return &lostCase{p, board, board.AllFinishes(p.Finish), formal}
}

// finder looks for reasons against some finishes.
type finder func(ctx context.Context, finishes []model.Set) []Reason

func (c *lostCase) argue(ctx context.Context, l solver.Limits) []Reason {
	// The reasons speak of the holes of a finish, and a stuck one has none.
	if c.puzzle.Finish.Stuck > 0 || c.puzzle.WonAt(c.puzzle.Start) {
		return nil
	}
	ctx, cancel := within(ctx, l)
	defer cancel()
	var found []Reason
	left := c.finishes
	try := func(find finder) (helped bool) {
		before := len(left)
		if before > 0 {
			found = append(found, slices.DeleteFunc(find(ctx, left), func(r Reason) bool { return !r.holds(c.board) })...)
			left = c.left(left, found...)
		}
		return len(left) < before
	}
	for _, find := range []finder{c.ranges, c.stranded(plainlyStranded), c.plainPagoda, c.parities, c.pagodas} {
		try(find)
	}
	if try(c.stranded(deeplyStranded)) {
		try(c.pagodas)
	}
	if len(left) > 0 {
		return nil
	}
	return c.fewest(found)
}

// left returns the finishes that none of the reasons rules out.
func (c *lostCase) left(finishes []model.Set, reasons ...Reason) []model.Set {
	return slices.DeleteFunc(slices.Clone(finishes), func(end model.Set) bool {
		return slices.ContainsFunc(reasons, func(r Reason) bool { return c.rulesOut(r, end) })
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

// rulesOut reports whether a reason that holds keeps the start from becoming end.
func (c *lostCase) rulesOut(r Reason, end model.Set) bool {
	pegs := c.puzzle.Start.Set
	switch r.Kind {
	case Stranded:
		// The last jump leaves a peg that is not stranded.
		return r.Holes.Minus(end).Len() > 0 || !c.formal && r.Holes == end
	case Range:
		return r.strays() || common(end, r.Holes).Len() == 0
	case Pagoda:
		return r.Weigh(end) > r.Weigh(pegs)
	default:
		return slices.ContainsFunc(r.paritySets(), func(set model.Set) bool {
			return (common(pegs, set).Len()+common(end, set).Len())%2 != 0
		})
	}
}
