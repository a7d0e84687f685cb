// Package bymoves finds solutions of few moves. It is a beam that goes a whole move
// at a time, and drops each position whose debt to its Merson regions is more moves
// than are left. At unlimited width it is a proof.
package bymoves

import (
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/fewest/regions"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

// Search is what all runs on one problem share. They must take turns.
type Search[B bitboard.Bits] struct {
	layout     *bitboard.Layout[B]
	start      B
	finishes   []B
	finishPegs int
	group      *bitboard.Group[B]
	regions    *regions.Regions[B]
	ledgers    []*regions.Ledger[B] // by worker
	linesFrom  [][]uint16
	edge       B
	// colours is the holes by the parities of column and row.
	colours [4]B
	// lastMover says, by colour and number of pegs, whether a finish has so many, and at least one.
	lastMover [4][]bool
	sieves    *pagoda.Sieves // by moves made
}

// New returns a search from a start that is not won. Each region must need a
// move of its own while full, and suit regions.New.
func New[B bitboard.Bits](layout *bitboard.Layout[B], start B, finishes, sealed []B) *Search[B] {
	s := &Search[B]{
		layout: layout, start: start, finishes: finishes, finishPegs: bitboard.Count(finishes[0]),
		group:   layout.Preserving([]B{start}, finishes),
		regions: regions.New(layout, sealed), linesFrom: layout.LinesFrom(), edge: layout.Edge(),
	}
	s.sieves = pagoda.NewSieves(pagoda.NewFitter(layout.Board, layout.PegsOfEach(finishes), s.group.Symmetries), layout.Bit, 64*len(start))
	for n, h := range layout.Holes {
		colour := &s.colours[h.Col%2*2+h.Row%2]
		*colour = bitboard.Xor(*colour, layout.Peg[n])
	}
	for c, colour := range s.colours {
		s.lastMover[c] = make([]bool, s.finishPegs+2)
		for _, finish := range finishes {
			pegs := bitboard.Count(bitboard.And(finish, colour))
			s.lastMover[c][pegs] = pegs > 0
		}
	}
	return s
}

// oneMoveMayWin uses the fact that a peg stays in its colour, and takes only pegs of other colours. That needs a lattice.
func (s *Search[B]) oneMoveMayWin(p B) bool {
	if s.layout.Drawn() {
		return true
	}
	for c, colour := range s.colours {
		if s.lastMover[c][min(bitboard.Count(bitboard.And(p, colour)), len(s.lastMover[c])-1)] {
			return true
		}
	}
	return false
}
