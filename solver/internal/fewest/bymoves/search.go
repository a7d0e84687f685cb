// Package bymoves decides whether a position can be won within so many moves. It searches
// depth first, a whole move at a time, and drops each position whose debt is more than the moves left.
package bymoves

import (
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/fewest/regions"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict/exhaust"
)

// The tables last as long as the search, so they leave a quarter of the memory to the beams.
const spareDivisor = 4

// Search is the proof for one problem. It is made in instalments, by one caller.
type Search[B bitboard.Bits] struct {
	layout    *bitboard.Layout[B]
	meter     *meter.Meter
	start     B
	finishes  []B
	jumps     int
	group     *bitboard.Group[B]
	linesFrom [][]uint16
	ranges    []pegRange[B]
	// lost holds, by the moves that are left, the positions that need more.
	lost   []*exhaust.Table[B]
	movers []*mover[B] // by worker
}

// New returns a search from a start that is not won. Each region must need a
// move of its own while full, and suit regions.New.
func New[B bitboard.Bits](layout *bitboard.Layout[B], m *meter.Meter, start B, finishes, sealed []B) *Search[B] {
	s := &Search[B]{
		layout:    layout,
		meter:     m,
		start:     start,
		finishes:  finishes,
		jumps:     bitboard.Count(start) - bitboard.Count(finishes[0]),
		group:     layout.Preserving([]B{start}, finishes),
		linesFrom: layout.LinesFrom(),
		ranges:    rangesOf(layout, finishes),
	}
	followed := regions.New(layout, sealed)
	for n := range m.Workers {
		s.movers = append(s.movers, newMover(s, followed, n))
	}
	return s
}

// Within looks for a solution of up to so many moves, until it knows or has done
// about so much work. What it has proved is kept, so a later call gets further.
func (s *Search[B]) Within(moves, work int) (exhaust.Outcome, []uint16) {
	for len(s.lost) <= moves {
		s.lost = append(s.lost, &exhaust.Table[B]{Spare: s.meter.Memory / spareDivisor})
	}
	return exhaust.First(s.meter, work/len(s.movers), func(n int, spend func(int) bool) (exhaust.Outcome, []uint16) {
		return s.movers[n].run(moves, spend)
	})
}
