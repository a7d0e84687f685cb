// Package shorten narrows the fewest moves from both sides: beams find shorter
// solutions, and the searches by moves raise the bound.
package shorten

import (
	"math"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/beam"
	"pegsolitaire/solver/internal/bitboard"
	"pegsolitaire/solver/internal/exhaust"
	"pegsolitaire/solver/internal/merson"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/topology"
)

// Shortener narrows the fewest moves from both sides, a round at a time.
type Shortener interface {
	// Bound returns how many moves every solution is proved to need.
	Bound() int
	// Find runs a round of beams for fewer moves than best, the fewest known so far.
	Find(round int, best *Best)
	// Prove spends about so much work on raising the bound.
	Prove(work int, best *Best)
}

// Best is the fewest moves known, and takes each solution that may have fewer.
type Best struct {
	Moves int
	Offer func(lines []uint16) (taken bool)
}

// A beam that goes by moves is this many times as wide as one that goes by jumps.
const widthByMoves = 4

type shortener[B bitboard.Bits] struct {
	start    B
	finishes []B
	layout   *bitboard.Layout[B]
	meter    *meter.Meter
	disjoint []B
	bound    int
	search   *merson.Search[B] // nil if the start has too many full regions
	// proof is the attempt under way at ruling out proofLimit moves.
	proof      *merson.Run[B]
	proofLimit int
	// depthFirst takes over once a proof has been given up, since a longer one would be too.
	depthFirst *merson.DepthFirst[B]
	maxWidth   int
}

// New starts on a position that can be won, and is not yet. Its class allows only the given finishes.
func New[B bitboard.Bits](layout *bitboard.Layout[B], m *meter.Meter, pegs model.Set, finish model.Finish, finishes []model.Set) Shortener {
	regions := layout.Regions(finish)
	s := &shortener[B]{
		start: layout.Encode(pegs), finishes: layout.EncodeAll(finishes), layout: layout, meter: m,
		disjoint: layout.EncodeAll(topology.Disjoint(regions, pegs)), maxWidth: math.MaxInt,
	}
	s.bound = max(1, bitboard.CountFull(s.start, s.disjoint))
	if len(regions) > merson.MaxRegions {
		regions = slices.DeleteFunc(regions, func(region model.Set) bool { return region.Minus(pegs).Len() > 0 })
	}
	// Regions overlap, so with more disjoint ones than this the search would miss too many to prune well.
	if s.bound <= merson.MaxRegions/2 {
		s.search = merson.New(layout, s.start, s.finishes, layout.EncodeAll(regions))
	}
	return s
}

func (s *shortener[B]) Bound() int { return s.bound }

func (s *shortener[B]) Find(round int, best *Best) {
	for _, lines := range s.beamsByJumps(round) {
		best.Offer(lines)
	}
	width, _ := beam.PlanFewMoves(round, false)
	width = min(widthByMoves*width, s.maxWidth)
	for limit := best.Moves - 1; s.search != nil && limit >= s.bound; limit = min(limit, best.Moves) - 1 {
		run := s.search.Beam(s.meter, limit, width, merson.StyleFor(round))
		outcome, lines, _ := run.Continue(math.MaxInt)
		if run.OutOfMemory() {
			s.maxWidth = max(1, width/2)
		} else if width == s.maxWidth {
			s.maxWidth += 1 + width/4 // what held the memory may have let it go
		}
		if outcome == exhaust.Lost {
			s.bound = limit + 1
		}
		if outcome != exhaust.Found {
			return
		}
		best.Offer(lines)
	}
}

func (s *shortener[B]) Prove(work int, best *Best) {
	for s.search != nil && s.bound < best.Moves && work > 0 && s.meter.Err() == nil {
		before := s.meter.Positions()
		limit, outcome, lines := s.proveMore(work, best.Moves)
		work -= int(s.meter.Positions() - before)
		if outcome == exhaust.Lost {
			s.bound = max(s.bound, limit+1)
		} else if outcome == exhaust.Unfinished || !best.Offer(lines) {
			return
		}
	}
}

// proveMore works on whether limit moves can win.
func (s *shortener[B]) proveMore(work, best int) (limit int, outcome exhaust.Outcome, lines []uint16) {
	if s.depthFirst == nil {
		if s.proof == nil {
			s.proof, s.proofLimit = s.search.Proof(s.meter, s.bound), s.bound
		}
		outcome, lines, over := s.proof.Continue(work)
		if over {
			s.proof = nil
		}
		if !over || outcome != exhaust.Unfinished {
			return s.proofLimit, outcome, lines
		}
		s.depthFirst = s.search.DepthFirst(best)
	}
	outcome, lines = exhaust.First(s.meter, work/s.meter.Workers, func(n int, spend func(int) bool) (exhaust.Outcome, []uint16) {
		return s.depthFirst.Run(s.bound, n%2 == 1, s.meter, spend)
	})
	return s.bound, outcome, lines
}

// beamsByJumps runs a beam from each end, and returns the solutions that they find.
func (s *shortener[B]) beamsByJumps(round int) [][]uint16 {
	found, workers := make([][]uint16, 2), min(2, s.meter.Workers)
	meter.Together(workers, func(n int) {
		beams := beam.NewRunner(s.layout)
		defer beams.Rest(s.meter)
		for side := n; side < len(found); side += workers {
			t := beam.Between(s.layout, s.start, s.finishes, side == 1)
			t.Width, t.Style = beam.PlanFewMoves(round, t.Backward)
			t.Regions = s.disjoint
			if lines, won := beams.Run(s.meter, t, s.meter.Spend); won {
				found[side] = lines
			}
		}
	})
	return slices.DeleteFunc(found, func(lines []uint16) bool { return lines == nil })
}
