// Package fewest narrows the fewest moves from both sides: beams find shorter
// solutions, and the search by waste raises the bound.
package fewest

import (
	"math"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/fewest/bymoves"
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

const (
	// Each move between the bound and the best line costs the proof tenfold. Within this
	// gap it is likely to end, and finds the best line itself, so once a walk has ended it gets several times the beams' work.
	narrowGap   = 2
	narrowShare = 6
	// With a wider gap it gets a small share, once it has had enough for the first walks.
	cheapProofWork = 3 << 20
	wideDivisor    = 6

	// A search by waste that lacks a side after this much work gains nothing by meeting.
	oneSidedWork = 16 << 20

	// Regions overlap, so with more disjoint ones than this the searches could follow too few to prune well.
	maxDisjoint = regions.MaxRegions / 2
)

type shortener[B bitboard.Bits] struct {
	layout   *bitboard.Layout[B]
	meter    *meter.Meter
	jumps    int
	bound    int
	shuttles []*shuttle.Shuttle[B] // by worker
	meets    bool                  // the shuttle's ends have met in a usual style, with no line to follow
	// These are nil if the start has too many full regions.
	byMoves  *bymoves.Search[B]
	proof    *meet.Search[B]
	maxWidth int // of a beam by moves that fits in memory
	// The proof works a level at a time, and so may have done more than it was granted.
	granted, proved int
	// exhaustible says that the search by waste has ended, and the one by moves has yet to run out of memory.
	exhaustible bool
	// The search by moves cannot pause, so it begins again once it has twice the work that was too little.
	tooLittle int
}

// New starts on a position that can be won, and is not yet. Its class allows only the given finishes.
func New[B bitboard.Bits](layout *bitboard.Layout[B], m *meter.Meter, pegs model.Set, finish model.Finish, finishes []model.Set) Shortener {
	start := layout.Encode(pegs)
	goals := layout.EncodeAll(finishes)
	all := layout.Regions(finish)
	disjoint := topology.Disjoint(all, pegs)
	s := &shortener[B]{
		layout: layout, meter: m, jumps: pegs.Len() - finish.Pegs(), maxWidth: math.MaxInt,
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
		s.byMoves = bymoves.New(layout, start, goals, sealed)
		s.proof = meet.New(layout, m, start, goals, sealed)
		s.bound = max(s.bound, s.proof.Bound())
	}
	return s
}

func (s *shortener[B]) Bound() int { return s.bound }

func (s *shortener[B]) Prove(work int, best *Best) {
	near := func() bool { return best.Moves-s.bound <= narrowGap }
	switch {
	case near() && s.proof != nil && s.proof.Sides() > 0:
		work *= narrowShare
	case !near() && s.proved > cheapProofWork:
		work /= wideDivisor
	}
	for s.granted += work; s.proof != nil && s.proved < s.granted && s.bound < best.Moves; {
		before := s.meter.Positions()
		lines, more := s.proof.Step(best.Moves)
		s.account(before, lines, best)
		s.bound = max(s.bound, s.proof.Bound())
		oneSided := s.proved > oneSidedWork && s.proof.Sides() < 2
		if !more || oneSided && near() {
			s.proof.Free()
			s.proof, s.exhaustible = nil, true
		}
	}
	hasWork := func() bool { return s.granted-s.proved > 2*s.tooLittle && s.meter.Err() == nil }
	for s.exhaustible && s.bound < best.Moves && near() && hasWork() {
		s.exhaust(best)
	}
}

// exhaust tries one more move from the start alone. It keeps no position from the middle
// of a move, so where moves are long it needs far less memory than the search by waste.
func (s *shortener[B]) exhaust(best *Best) {
	before := s.meter.Positions()
	work := s.granted - s.proved
	lines, none, fitted := s.byMoves.Exhaust(s.meter, s.bound, work)
	s.account(before, lines, best)
	s.exhaustible = fitted
	if none {
		s.bound++
	} else {
		s.tooLittle = work
	}
}

// account charges the proof with the work since before, and offers any solution that it found.
func (s *shortener[B]) account(before uint64, lines []uint16, best *Best) {
	s.proved += int(s.meter.Positions() - before)
	if lines != nil {
		best.Offer(lines)
	}
}
