// Package fewest narrows the fewest moves from both sides: beams find shorter
// solutions, and two proofs raise the bound.
package fewest

import (
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/fewest/bymoves"
	"pegsolitaire/solver/internal/fewest/learn"
	"pegsolitaire/solver/internal/fewest/meet"
	"pegsolitaire/solver/internal/fewest/regions"
	"pegsolitaire/solver/internal/fewest/shuttle"
	"pegsolitaire/solver/internal/meter"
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

// Best is the solution with the fewest moves known, and takes each that may have fewer.
type Best struct {
	Moves int
	Lines []uint16
	Offer func(lines []uint16)
}

// Regions overlap, so with more disjoint ones than this the searches could follow too few to prune well.
const maxDisjoint = regions.MaxRegions / 2

type shortener[B bitboard.Bits] struct {
	meter *meter.Meter
	jumps int
	bound int

	shuttles []*shuttle.Shuttle[B] // by worker
	meets    bool                  // the shuttle's ends have met in a usual style, with no line to follow

	// These are nil if the start has too many full regions. On boards so large, the learning beam seldom wins at all.
	learners []*learn.Beam[B] // by worker
	byMoves  *bymoves.Search[B]
	meeting  *meet.Search[B] // also nil once it can do no more
	// learnerLeads says that the learning beam found the best line.
	learnerLeads bool
	// The meeting works a level at a time, and so may have done more than it was granted.
	granted, walked int
	proved          int // the work of both
}

// New starts on a position that can be won, and is not yet. Its class allows only the given finishes.
func New[B bitboard.Bits](layout *bitboard.Layout[B], m *meter.Meter, pegs model.Set, finish model.Finish, finishes []model.Set) Shortener {
	start := layout.Encode(pegs)
	goals := layout.EncodeAll(finishes)
	all := layout.Regions(finish)
	disjoint := topology.Disjoint(all, pegs)
	s := &shortener[B]{
		meter: m,
		jumps: pegs.Len() - finish.Pegs(),
		bound: max(1, bitboard.CountFull(start, layout.EncodeAll(disjoint))),
	}
	if s.bound > maxDisjoint {
		all = disjoint
	} else if len(all) > regions.MaxRegions {
		all = slices.DeleteFunc(all, func(region model.Set) bool { return region.Minus(pegs).Len() > 0 })
	}
	sealed := layout.EncodeAll(all[:min(len(all), regions.MaxRegions)])
	followed := regions.New(layout, sealed)
	for range m.Workers {
		s.shuttles = append(s.shuttles, shuttle.New(layout, m, start, goals, followed))
	}
	if s.bound <= maxDisjoint {
		for range m.Workers {
			s.learners = append(s.learners, learn.New(layout, m, start, goals, followed))
		}
		s.byMoves = bymoves.New(layout, m, start, goals, sealed)
		s.meeting = meet.New(layout, m, start, goals, sealed)
		s.bound = max(s.bound, s.meeting.Bound())
	}
	return s
}

func (s *shortener[B]) Bound() int { return s.bound }
