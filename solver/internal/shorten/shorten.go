// Package shorten narrows the fewest moves from both sides: beams find shorter
// solutions, and the search by waste raises the bound.
package shorten

import (
	"math"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/beam"
	"pegsolitaire/solver/internal/bitboard"
	"pegsolitaire/solver/internal/debt"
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
	// The beam by moves begins this wide, and doubles each round, since width gains it more than a change of style.
	firstWidth   = 512
	maxDoublings = 20
	// A trial may end this many moves above the best line.
	trialMoves = 2
	// Each round another style challenges the favourite, at a small part of its width.
	rivalDivisor = 8

	// Each move between the bound and the best line costs the proof tenfold. Within this
	// gap it is likely to end, and finds the best line itself, so it gets several times the beams' work.
	narrowGap   = 2
	narrowShare = 6
	// With a wider gap it gets a small share, once it has had enough for the first walks.
	cheapProofWork = 3 << 20
	wideDivisor    = 6

	// A search by waste that has only its forward half after this much work gains nothing by meeting.
	oneSidedWork = 16 << 20

	// Regions overlap, so with more disjoint ones than this the searches could follow too few to prune well.
	maxDisjoint = debt.MaxRegions / 2
)

type shortener[B bitboard.Bits] struct {
	layout   *bitboard.Layout[B]
	meter    *meter.Meter
	start    B
	finishes []B
	disjoint []B
	bound    int
	// These are nil if the start has too many full regions.
	byMoves   *merson.Search[B]
	proof     *waste.Search[B]
	maxWidth  int // of a beam by moves that fits in memory
	favourite int // the style that has done best
	// The proof works a level at a time, and so may have done more than it was granted.
	granted, proved int
	// exhaustible says that the search by waste has ended, and the one by moves has yet to run out of memory.
	exhaustible bool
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
	if len(regions) > debt.MaxRegions {
		regions = slices.DeleteFunc(regions, func(region model.Set) bool { return region.Minus(pegs).Len() > 0 })
	}
	sealed := layout.EncodeAll(regions[:min(len(regions), debt.MaxRegions)])
	s.byMoves, s.proof = merson.New(layout, s.start, s.finishes, sealed), waste.New(layout, m, s.start, s.finishes, sealed)
	s.bound = max(s.bound, s.proof.Bound())
	return s
}

func (s *shortener[B]) Bound() int { return s.bound }

func (s *shortener[B]) Find(round int, best *Best) {
	for _, lines := range s.beamsByJumps(round) {
		best.Offer(lines)
	}
	if s.byMoves == nil || best.Moves <= s.bound {
		return
	}
	width, styles := min(firstWidth<<min(round, maxDoublings), s.maxWidth), len(merson.Styles)
	if round == 0 {
		// No style suits every board, so each has a trial, with room to show how near it comes.
		limit := best.Moves + trialMoves
		for style := range styles {
			if moves, won := s.beamByMoves(style, round, width, limit, best); won {
				s.favourite, limit = style, moves-1
			}
		}
		return
	}
	s.beamByMoves(s.favourite, round, width, best.Moves-1, best)
	rival := (s.favourite + 1 + round%(styles-1)) % styles
	if _, won := s.beamByMoves(rival, round, 1+width/rivalDivisor, best.Moves-1, best); won {
		s.favourite = rival
	}
}

// beamByMoves looks for a solution of up to limit moves, and offers it.
func (s *shortener[B]) beamByMoves(style, round, width, limit int, best *Best) (moves int, won bool) {
	if limit < s.bound {
		return 0, false
	}
	seeded := merson.Styles[style]
	seeded.Seed = uint64(round)
	lines, fitted := s.byMoves.Beam(s.meter, limit, width, seeded)
	if !fitted {
		s.maxWidth = max(1, width/2)
	} else if width == s.maxWidth {
		s.maxWidth += 1 + width/4 // what held the memory may have let it go
	}
	if lines != nil {
		best.Offer(lines)
	}
	return len(model.Moves(s.layout.Jumps(lines))), lines != nil
}

func (s *shortener[B]) Prove(work int, best *Best) {
	if best.Moves-s.bound <= narrowGap {
		work *= narrowShare
	} else if s.proved > cheapProofWork {
		work /= wideDivisor
	}
	for s.granted += work; s.proof != nil && s.proved < s.granted && s.bound < best.Moves; {
		before := s.meter.Positions()
		lines, more := s.proof.Step(best.Moves)
		if s.proved += int(s.meter.Positions() - before); lines != nil {
			best.Offer(lines)
		}
		s.bound = max(s.bound, s.proof.Bound())
		if !more || s.proved > oneSidedWork && s.proof.OneSided() && best.Moves-s.bound <= narrowGap {
			s.proof.Free()
			s.proof, s.exhaustible = nil, true
		}
	}
	for s.exhaustible && s.bound < best.Moves && best.Moves-s.bound <= narrowGap {
		s.exhaust(best)
	}
}

// exhaust tries one more move from the start alone. It keeps no position from the middle
// of a move, so where moves are long it needs far less memory than the search by waste.
func (s *shortener[B]) exhaust(best *Best) {
	lines, none := s.byMoves.Exhaust(s.meter, s.bound)
	if s.exhaustible = none; none {
		s.bound++
	} else if lines != nil {
		best.Offer(lines)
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
