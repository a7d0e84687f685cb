package race

import (
	"sync/atomic"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/beam"
	"pegsolitaire/solver/internal/bitboard"
	"pegsolitaire/solver/internal/deepen"
	"pegsolitaire/solver/internal/exhaust"
	"pegsolitaire/solver/internal/meter"
)

// Shortener narrows the fewest moves from both sides, a round at a time.
type Shortener interface {
	// Bound returns how many moves every solution is proved to need.
	Bound() int
	// Round returns the solutions that it finds. best is the fewest moves known so far.
	Round(round, best int) [][]uint16
}

type shortener[B bitboard.Bits] struct {
	*question[B]
	layout  *bitboard.Layout[B]
	meter   *meter.Meter
	regions []B
	search  *deepen.Search[B]
	bound   int
}

// Shortener starts on a position that is not won, and can be in so many moves.
func (e *Engine[B]) Shortener(m *meter.Meter, pegs model.Set, moves int) Shortener {
	q := &question[B]{start: e.layout.Encode(pegs), finishes: e.layout.EncodeAll(e.Finishes(pegs)), jumps: pegs.Len() - e.finish.Pegs()}
	q.ruledOut = make([]atomic.Uint32, len(q.finishes))
	regions := e.layout.EncodeAll(e.layout.Regions(pegs, e.finish))
	return &shortener[B]{q, e.layout, m, regions, deepen.New(e.layout, q.finishes, regions, moves), max(1, bitboard.CountFull(q.start, regions))}
}

func (s *shortener[B]) Bound() int { return s.bound }

func (s *shortener[B]) Round(round, best int) [][]uint16 {
	found, workers := make([][]uint16, 2), min(2, s.meter.Workers)
	meter.Together(workers, func(n int) {
		w := &worker[B]{layout: s.layout}
		defer w.rest(s.meter)
		for side := n; side < len(found); side += workers {
			t := &task[B]{question: s.question, backward: side == 1, meter: s.meter, regions: s.regions}
			width, style := beam.PlanFewMoves(round, t.backward)
			if lines, won := w.find(t, width, style); won {
				found[side] = lines
			}
		}
	})
	width, _ := beam.PlanFewMoves(round, false)
	for ; s.bound < best; s.bound++ {
		outcome, lines := firstOutcome(s.meter, 4*width*s.jumps, func(n int, spend func(int) bool) (exhaust.Outcome, []uint16) {
			return s.search.Run(s.start, s.bound, n%2 == 1, s.meter, spend)
		})
		if outcome == exhaust.Found {
			found = append(found, lines)
		}
		if outcome != exhaust.Lost {
			break
		}
	}
	return found
}
