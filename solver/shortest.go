package solver

import (
	"context"
	"errors"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
)

// Beams get this many rounds before the exact method, so that a search which is
// stopped early has a good line to give.
const roundsBeforeExact = 6

// Shortest finds the solution with the fewest moves, and proves it so. If a
// limit ends it first, it returns its best solution with Optimal false.
func (s *Solver) Shortest(ctx context.Context, pegs model.Set, l Limits) Result {
	r := s.begin(ctx, l)
	defer r.end()
	best := s.judge(r, []model.Set{pegs}, nil)[0]
	if best.Verdict != Solved {
		return best
	}
	bound := s.board.MovesNeeded(pegs, s.puzzle.Finish)
	offer := func(lines []uint16) bool {
		found := s.result(r, pegs, verdict.Answer{Solved: true, Lines: lines}, nil)
		if found.Verdict != Solved || found.Moves() > best.Moves() {
			return false
		}
		best = found
		r.bestMoves.Store(int64(best.Moves()))
		return true
	}
	r.bestMoves.Store(int64(best.Moves()))
	var limit error
	for round := 0; best.Moves() > bound && r.Err() == nil; round++ {
		if round == roundsBeforeExact {
			var lines []uint16
			r.Scope(func() { lines, limit = s.core.levels(r.Meter, pegs, true).FewestMoves() })
			if limit == nil && offer(lines) {
				bound = best.Moves()
				break
			}
			// With no time limit, beams that cannot prove anything would run for ever.
			if _, timed := r.Context().Deadline(); !timed && l.Positions == 0 {
				break
			}
		}
		for _, lines := range s.core.FewMoves(r.Meter, pegs, round) {
			offer(lines)
		}
	}
	best.LowerBound, best.Optimal, best.Effort = bound, best.Moves() == bound, r.effort()
	if !best.Optimal {
		if !errors.Is(limit, meter.ErrMemory) || errors.Is(r.Err(), context.Canceled) {
			limit = r.Err()
		}
		best.Reason = limitReason(limit)
	}
	return best
}
