package teach

import (
	"context"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach/internal/planner"
)

// fewMovesPositions is the budget of the search for few moves, where there are no blocks to plan with.
const fewMovesPositions = 1_000_000

// shortenVariant returns a solved result with jumps that make fewer steps. Those are plain moves,
// unless the blocks of the plain game happen to leave the marked pegs where they belong.
func shortenVariant(ctx context.Context, p model.Puzzle, l solver.Limits, r solver.Result) solver.Result {
	// Which of several workers wins is a matter of chance.
	l.Workers = 1
	s := solver.New(p)
	steady := s.Solve(ctx, p.Start, l)
	if steady.Verdict != solver.Solved {
		r.Reason = steady.Reason
		return r
	}
	r.Jumps = steady.Jumps
	r.Positions += steady.Positions
	offer := func(jumps []model.Jump) {
		if p.WonBy(jumps) && len(Cut(p, jumps)) < len(Cut(p, r.Jumps)) {
			r.Jumps = jumps
		}
	}
	l.Positions = fewMovesPositions
	short := s.Shortest(ctx, p.Start, l)
	r.Positions += short.Positions
	offer(short.Jumps)
	if p.Board.Regular() {
		end, _ := p.After(r.Jumps) // the solver has replayed them
		plain := model.Puzzle{Board: p.Board, Start: model.Position{Set: p.Start.Set}, Finish: model.Finish{Holes: end.Set}}
		search := planner.New(ctx, plain)
		found := search.Search()
		if found {
			search.Improve()
			offer(search.Jumps())
		}
		r.Positions += search.Positions()
	}
	return r
}
