package solver

import (
	"context"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/fewest"
	"pegsolitaire/solver/internal/fewest/bymoves"
	"pegsolitaire/solver/internal/fewest/regions"
	"pegsolitaire/solver/internal/verdict"
	"pegsolitaire/solver/internal/verdict/exhaust"
)

// ShortestByProof runs no beams, on a position that can be won. It returns the
// result, and the bound after each instalment of the proof.
func (s *Solver) ShortestByProof(ctx context.Context, pegs model.Set, l Limits) (result Result, bounds []int) {
	r := s.begin(ctx, l)
	defer r.end()
	shortener := s.core.shortener(r.Meter, pegs)
	best := &fewest.Best{Moves: pegs.Len()}
	best.Offer = func(lines []uint16) {
		result = s.result(r, model.Position{Set: pegs}, verdict.Answer{Solved: true, Lines: lines}, nil)
		best.Moves = result.Moves()
	}
	for work := 1; shortener.Bound() < best.Moves && work < 1<<50; work *= 2 {
		shortener.Prove(work, best)
		bounds = append(bounds, shortener.Bound())
	}
	result.LowerBound = shortener.Bound()
	return result, bounds
}

// ShortestByBeams runs one round of beams and no proof, and returns every solution that they offer.
func (s *Solver) ShortestByBeams(ctx context.Context, pegs model.Set, l Limits) (offers []Result) {
	r := s.begin(ctx, l)
	defer r.end()
	best := &fewest.Best{Moves: pegs.Len()}
	best.Offer = func(lines []uint16) {
		offers = append(offers, s.result(r, model.Position{Set: pegs}, verdict.Answer{Solved: true, Lines: lines}, nil))
	}
	s.core.shortener(r.Meter, pegs).Find(0, best)
	return offers
}

// WithinMoves runs the exhaustive search by moves alone.
func (s *Solver) WithinMoves(ctx context.Context, pegs model.Set, l Limits, moves int) Result {
	r := s.begin(ctx, l)
	defer r.end()
	layout := bitboard.NewLayout[[11]uint64](s.board, bitboard.Packing{Words: 11, Across: 1, Down: model.MaxSide})
	finishes := layout.Finishes(layout.Span(nil), pegs, s.puzzle.Finish)
	sealed := layout.Regions(s.puzzle.Finish)
	sealed = sealed[:min(len(sealed), regions.MaxRegions)]
	search := bymoves.New(layout, r.Meter, layout.Encode(pegs), layout.EncodeAll(finishes), layout.EncodeAll(sealed))
	outcome := exhaust.Unfinished
	lines := []uint16(nil)
	// Stopping again and again must lose nothing but time.
	for work := 1; outcome == exhaust.Unfinished; work *= 2 {
		outcome, lines = search.Within(moves, work)
	}
	if outcome == exhaust.Lost {
		return Result{Verdict: Impossible}
	}
	return s.result(r, model.Position{Set: pegs}, verdict.Answer{Solved: true, Lines: lines}, nil)
}
