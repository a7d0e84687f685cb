// Package shorten narrows the fewest moves from both sides: beams find shorter
// solutions, and the search by waste raises the bound.
package shorten

import (
	"math"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/beam"
	"pegsolitaire/solver/internal/bitboard"
	"pegsolitaire/solver/internal/merson"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/topology"
	"pegsolitaire/solver/internal/waste"
)

// Shortener works on the fewest moves, a round at a time.
type Shortener interface {
	// Bound returns how many moves every solution is proved to need.
	Bound() int
	// Find runs a round of beams for fewer moves than best, the fewest known so far.
	Find(round int, best *Best)
	// Prove spends about so much work on raising the bound. It too may find fewer moves.
	Prove(work int, best *Best)
}

// Best is the fewest moves known, and takes each solution that may have fewer.
type Best struct {
	Moves int
	Offer func(lines []uint16)
}

const (
	// A beam that goes by moves is this many times as wide as one that goes by jumps, which gives them about equal time.
	widthByMoves = 4
	// Regions overlap, so with more disjoint ones than this the searches could follow too few to prune well.
	maxDisjoint = merson.MaxRegions / 2
)

type shortener[B bitboard.Bits] struct {
	layout   *bitboard.Layout[B]
	meter    *meter.Meter
	start    B
	finishes []B
	disjoint []B
	bound    int
	// These are nil if the start has too many full regions.
	byMoves  *merson.Search[B]
	proof    *waste.Search[B]
	maxWidth int // of a beam by moves that fits in memory
	ahead    int // work that the proof has done beyond what it was given
}

// New starts on a position that can be won, and is not yet. Its class allows only the given finishes.
func New[B bitboard.Bits](layout *bitboard.Layout[B], m *meter.Meter, pegs model.Set, finish model.Finish, finishes []model.Set) Shortener {
	regions := layout.Regions(finish)
	s := &shortener[B]{
		layout: layout, meter: m, start: layout.Encode(pegs), finishes: layout.EncodeAll(finishes),
		disjoint: layout.EncodeAll(topology.Disjoint(regions, pegs)), maxWidth: math.MaxInt,
	}
	if s.bound = max(1, bitboard.CountFull(s.start, s.disjoint)); s.bound > maxDisjoint {
		return s
	}
	if len(regions) > merson.MaxRegions {
		regions = slices.DeleteFunc(regions, func(region model.Set) bool { return region.Minus(pegs).Len() > 0 })
	}
	sealed := layout.EncodeAll(regions[:min(len(regions), merson.MaxRegions, waste.MaxRegions)])
	s.byMoves, s.proof = merson.New(layout, s.start, s.finishes, sealed), waste.New(layout, m, s.start, s.finishes, sealed)
	s.bound = max(s.bound, s.proof.Bound())
	return s
}

func (s *shortener[B]) Bound() int { return s.bound }

func (s *shortener[B]) Find(round int, best *Best) {
	for _, lines := range s.beamsByJumps(round) {
		best.Offer(lines)
	}
	width, _ := beam.PlanFewMoves(round, false)
	width = min(widthByMoves*width, s.maxWidth)
	for limit := best.Moves - 1; s.byMoves != nil && limit >= s.bound; limit = min(limit, best.Moves) - 1 {
		lines, fitted := s.byMoves.Beam(s.meter, limit, width, merson.StyleFor(round))
		if !fitted {
			s.maxWidth = max(1, width/2)
		} else if width == s.maxWidth {
			s.maxWidth += 1 + width/4 // what held the memory may have let it go
		}
		if lines == nil {
			return
		}
		best.Offer(lines)
	}
}

func (s *shortener[B]) Prove(work int, best *Best) {
	for s.ahead -= work; s.proof != nil && s.ahead < 0 && s.bound < best.Moves; {
		before := s.meter.Positions()
		lines, more := s.proof.Step(best.Moves)
		if s.ahead += int(s.meter.Positions() - before); lines != nil {
			best.Offer(lines)
		}
		if s.bound = max(s.bound, s.proof.Bound()); !more {
			s.proof = nil
		}
	}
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
