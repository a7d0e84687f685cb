package teach

import (
	"context"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/verdict/pagoda"
	"pegsolitaire/solver/teach/internal/weights"
)

const (
	// The work for each range of weights, and for all the linear programmes, each in its own units.
	smallWeightsWork = 2_000_000
	programmeWork    = 4_000_000
	// More pictures than this are no longer a reason that a person can see.
	mostPagodas = 8
)

// ranges are tried in turn. The first is "count the pegs on the shaded holes".
var ranges = []weights.Range{
	{Most: 1}, {Least: -1, Most: 1}, {Least: -1, Most: 2}, {Least: -2, Most: 3},
	{Least: -3, Most: 5}, {Least: -5, Most: 8}, {Least: -8, Most: 13}, {Least: -13, Most: 21},
}

// One pagoda for several finishes beats one for each, within so many of the ranges.
const sharedRanges = 4

// plainPagoda looks for shaded holes that rule out every finish at once.
func (c *lostCase) plainPagoda(ctx context.Context, _ []model.Set) []Reason {
	if small := c.smallest(ctx, c.finishes, ranges[:1]); small != nil {
		return []Reason{c.weighted(small)}
	}
	return nil
}

// pagodas rules out all of some finishes, with one pagoda if it can, or else with one after another.
func (c *lostCase) pagodas(ctx context.Context, finishes []model.Set) (reasons []Reason) {
	programme := pagoda.NewProgramme(c.board)
	work := programmeWork
	spend := func(spent int) bool {
		work -= spent
		return work > 0 && ctx.Err() == nil
	}
	pegs := c.board.Numbers(c.puzzle.Start.Set)
	surplus := make([]int, len(c.board.Holes))
	proofs := map[model.Set][]int{}
	for _, end := range finishes {
		pagoda.Surplus(surplus, pegs, c.board.Numbers(end))
		if programme.Persist(surplus, spend) != pagoda.Refuted {
			return nil
		}
		for _, weight := range programme.Proof {
			proofs[end] = append(proofs[end], int(weight))
		}
	}
	if len(finishes) > 1 {
		if small := c.smallest(ctx, finishes, ranges[:sharedRanges]); small != nil {
			return []Reason{c.weighted(small)}
		}
	}
	for ; len(finishes) > 0 && len(reasons) < mostPagodas; finishes = c.left(finishes, reasons...) {
		small := c.smallest(ctx, finishes[:1], ranges)
		if small == nil {
			small = proofs[finishes[0]]
			weights.NewProblem(c.board, c.puzzle.Start.Set, finishes[:1]).Trim(small)
		}
		reasons = append(reasons, c.weighted(small))
	}
	slices.SortStableFunc(reasons, func(a, b Reason) int { return a.heaviest() - b.heaviest() })
	return reasons
}

// smallest returns weights from the first range in which it finds some that rule out all the finishes.
func (c *lostCase) smallest(ctx context.Context, finishes []model.Set, ranges []weights.Range) []int {
	problem := weights.NewProblem(c.board, c.puzzle.Start.Set, finishes)
	for _, within := range ranges {
		if small := problem.Smallest(ctx, within, smallWeightsWork); small != nil {
			return small
		}
	}
	return nil
}

func (c *lostCase) weighted(byNumber []int) Reason {
	r := Reason{Kind: Pagoda, Weights: map[model.Hole]int{}}
	for n, weight := range byNumber {
		if h := c.board.Holes[n]; weight != 0 {
			r.Holes = r.Holes.With(h)
			r.Weights[h] = weight
		}
	}
	return r
}

// heaviest returns the largest weight, with or without its sign.
func (r Reason) heaviest() (most int) {
	for _, weight := range r.Weights {
		most = max(most, weight, -weight)
	}
	return most
}
