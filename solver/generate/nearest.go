package generate

import (
	"context"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver"
)

const (
	// defaultPositions bounds a search whose limits give neither time nor positions.
	defaultPositions = 3_000_000
	// firstPerPair is a candidate's first budget for each pair of holes, which finds nearly every solution.
	firstPerPair = 16
	// lastPositions is the largest budget of one that stays undecided.
	lastPositions = 1 << 27
	// setUpPositions is charged for each candidate, since a proof may count no positions at all.
	setUpPositions = 2_000
)

// NearestFinishes offers up to most finishes in place of one that cannot be
// reached, each checked by a solution. The nearest come first: those with the
// fewest holes changed, and then the least distance. A finish of one peg is
// first offered the other holes where one peg can end. For one peg anywhere, the
// nearest keep the fewest pegs, close to the middle of the start. A stuck
// finish is offered the nearest numbers of pegs.
//
// A finish that the limits leave undecided is passed over. If l gives neither
// time nor positions, the budget is about a second on the English board.
func NearestFinishes(ctx context.Context, p model.Puzzle, most int, l solver.Limits) []model.Finish {
	if most <= 0 || len(p.Board.Jumps(p.Start)) == 0 {
		return nil
	}
	ctx, cancel := l.Share(ctx, defaultPositions)
	defer cancel()
	c := checker{puzzle: p, limits: l}
	if p.Finish.Stuck > 0 {
		return c.nearestStuck(ctx, most)
	}
	n := newNeighbourhood(p)
	// Play always finds something, so it goes first. The candidates can only come nearer.
	found := n.played(ctx, most)
	var undecided []candidate
	check := func(each candidate, positions uint64) {
		known := slices.ContainsFunc(found, func(f candidate) bool { return f.holes == each.holes })
		if known || len(found) >= most && each.compare(found[most-1]) >= 0 {
			return
		}
		switch c.verdict(ctx, model.Finish{Holes: each.holes}, positions) {
		case solver.Solved:
			at, _ := slices.BinarySearchFunc(found, each, candidate.compare)
			found = slices.Insert(found, at, each)
		case solver.Unknown:
			undecided = append(undecided, each)
		case solver.Impossible:
		}
	}
	first := uint64(firstPerPair * len(n.Holes) * len(n.Holes))
	mayComeNearer := func(changes int) bool { return len(found) < most || changes <= found[most-1].changes }
	for changes := 0; c.mayGoOn(ctx) && mayComeNearer(changes) && n.canList(changes); changes++ {
		for _, each := range n.candidates(changes) {
			check(each, first)
		}
	}
	for positions := 8 * first; len(undecided) > 0 && positions <= lastPositions && c.mayGoOn(ctx); positions *= 8 {
		again := undecided
		undecided = nil
		for _, each := range again {
			check(each, positions)
		}
	}
	var finishes []model.Finish
	for _, each := range found[:min(most, len(found))] {
		finishes = append(finishes, model.Finish{Holes: each.holes})
	}
	return finishes
}

// checker shares one set of limits among the candidates.
type checker struct {
	puzzle model.Puzzle
	limits solver.Limits
	spent  uint64
}

func (c *checker) mayGoOn(ctx context.Context) bool {
	return ctx.Err() == nil && (c.limits.Positions == 0 || c.spent < c.limits.Positions)
}

// stuckPositions is the budget for each number of pegs.
const stuckPositions = 500_000

func (c *checker) nearestStuck(ctx context.Context, most int) (finishes []model.Finish) {
	wish := c.puzzle.Finish.Stuck
	pegs := c.puzzle.Start.Len()
	for gap := 1; gap < max(wish, pegs); gap++ {
		for _, left := range []int{wish + gap, wish - gap} {
			if left < 1 || left >= pegs || len(finishes) == most {
				continue
			}
			finish := model.Finish{Stuck: left}
			verdict := c.verdict(ctx, finish, stuckPositions)
			if verdict == solver.Solved {
				finishes = append(finishes, finish)
			}
		}
	}
	return finishes
}

func (c *checker) verdict(ctx context.Context, finish model.Finish, positions uint64) solver.Verdict {
	if !c.mayGoOn(ctx) {
		return solver.Unknown
	}
	if c.limits.Positions > 0 {
		positions = min(positions, c.limits.Positions-c.spent)
	}
	p := c.puzzle
	p.Finish = finish
	r := solver.New(p).Solve(ctx, p.Start, solver.Limits{Positions: positions, Memory: c.limits.Memory, Workers: 1})
	c.spent += setUpPositions + r.Positions
	return r.Verdict
}
