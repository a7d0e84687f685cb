package solver

import (
	"context"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/fewest"
	"pegsolitaire/solver/internal/verdict"
)

// The proof is offered as much work as each round of beams took. If memory keeps the
// beams narrow it gets this much, doubling every second round.
const leastProofWork = 1 << 12

// Shortest finds the solution with the fewest moves, and proves it so. If a
// limit ends it first, it returns its best solution with Optimal false.
func (s *Solver) Shortest(ctx context.Context, pegs model.Position, l Limits) Result {
	r := s.begin(ctx, l)
	defer r.end()
	result := s.judge(r, []model.Position{pegs}, nil)[0]
	if result.Verdict != Solved || result.Optimal {
		return result
	}
	best := &fewest.Best{Moves: result.Moves(), Lines: s.board.LinesOf(result.Jumps)}
	best.Offer = func(lines []uint16) {
		found := s.result(r, pegs, verdict.Answer{Solved: true, Lines: lines}, nil)
		if found.Verdict == Solved && found.Moves() < best.Moves {
			result = found
			best.Moves = found.Moves()
			best.Lines = lines
			r.bestMoves.Store(int64(best.Moves))
		}
	}
	r.bestMoves.Store(int64(best.Moves))
	bound := s.shorten(r, pegs, best)
	result.LowerBound = bound
	result.Optimal = result.Moves() == result.LowerBound
	result.Effort = r.effort()
	if !result.Optimal {
		result.Reason = limitReason(r.Err())
	}
	return result
}

// shorten offers shorter solutions until a limit ends it or none is shorter. It returns how many moves every solution needs.
func (s *Solver) shorten(r *run, pegs model.Position, best *fewest.Best) (bound int) {
	if s.isVariant(pegs) {
		return s.core.variants().Shorten(r.Meter, pegs, best)
	}
	shortener := s.core.shortener(r.Meter, pegs.Set)
	for round := 0; best.Moves > shortener.Bound() && r.Err() == nil; round++ {
		before := r.Positions()
		shortener.Find(round, best)
		shortener.Prove(max(int(r.Positions()-before), leastProofWork<<min(round/2, 16)), best)
	}
	return shortener.Bound()
}
