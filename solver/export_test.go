package solver

import (
	"context"
	"math"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/shorten"
	"pegsolitaire/solver/internal/verdict"
)

// Shortest ends with whichever method is first. These run one method each, on a position that can be won.

// ShortestByWalk walks all the winning positions.
func (s *Solver) ShortestByWalk(ctx context.Context, pegs model.Set, l Limits) Result {
	r := s.begin(ctx, l)
	defer r.end()
	lines, err := s.core.levels(r.Meter, pegs, true).FewestMoves(func() bool { return true })
	return s.result(r, pegs, verdict.Answer{Solved: lines != nil, Lines: lines}, err)
}

// ShortestByMoves runs so many rounds of beams, and then the proof to its end.
func (s *Solver) ShortestByMoves(ctx context.Context, pegs model.Set, l Limits, rounds int) (result Result) {
	r := s.begin(ctx, l)
	defer r.end()
	shortener, best := s.core.shortener(r.Meter, pegs), &shorten.Best{Moves: pegs.Len()}
	best.Offer = func(lines []uint16) bool {
		if found := s.result(r, pegs, verdict.Answer{Solved: true, Lines: lines}, nil); found.Verdict != Solved || found.Moves() < best.Moves {
			result, best.Moves = found, found.Moves()
		}
		return true
	}
	for round := range rounds {
		shortener.Find(round, best)
	}
	shortener.Prove(math.MaxInt, best)
	result.LowerBound = shortener.Bound()
	return result
}
