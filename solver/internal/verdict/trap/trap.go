// Package trap finds the fewest holes of which one holds a peg at the end of every game.
package trap

import (
	"cmp"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
)

// MostHoles is the size of the largest trap that is worth showing.
const MostHoles = 3

// widths are those of the narrow walks. They cost little, and most often meet endings that rule every trap out.
var widths = []int{2, 16, 256}

// Search walks the games from a position. One that can be won has no trap.
type Search[B bitboard.Bits] struct {
	Layout *bitboard.Layout[B]
	// Finish is the position that wins. If it has no pegs, one peg anywhere does.
	Finish B
	Meter  *meter.Meter

	start   B
	endings endings[B]
	// guess is the best trap for the endings so far, unless they, or a win, have refuted every one.
	guess   B
	refuted bool
	next    level[B]
}

// Run returns a smallest trap, if it can prove one. Of several, it is one with the most pegs of start.
func (s *Search[B]) Run(start B) (trap B, found bool) {
	s.start = start
	s.Meter.Scope(func() { found = s.prove() })
	return s.guess, found
}

func (s *Search[B]) prove() bool {
	for _, width := range widths {
		for again := true; again; {
			before := s.guess
			whole := s.walk(width)
			if whole || s.refuted || s.Meter.Err() != nil {
				return whole
			}
			again = s.guess != before
		}
	}
	return s.walk(0)
}

// walk plays on from the start, one jump at a time, keeping at most width positions if that is not zero.
// It reports whether it has seen every game, and the guess has held.
func (s *Search[B]) walk(width int) (whole bool) {
	whole = true
	positions := []B{s.start}
	for len(positions) > 0 {
		advanced := s.advance(positions)
		if !advanced {
			return false
		}
		positions = s.next.drain(positions[:0])
		if width > 0 && len(positions) > width {
			positions = s.likeliest(positions, width)
			whole = false
		}
	}
	return whole
}

// advance gathers the positions one jump on, and notes those that have none. It reports whether the walk can go on.
func (s *Search[B]) advance(positions []B) bool {
	const batch = 256
	var lines []uint16
	var children []B
	missed := false
	for parents := range slices.Chunk(positions, batch) {
		children = children[:0]
		for _, pegs := range parents {
			if s.wins(pegs) {
				s.refuted = true
				return false
			}
			lines = s.Layout.AppendJumps(lines[:0], pegs)
			for _, line := range lines {
				children = append(children, bitboard.Xor(pegs, s.Layout.Flips[line]))
			}
			if len(lines) == 0 {
				s.endings = append(s.endings, bitboard.And(pegs, s.Layout.Complement(s.Finish)))
				missed = missed || !bitboard.Meets(&pegs, &s.guess)
			}
		}
		going := s.Meter.Spend(len(children) * len(s.start))
		if going {
			going = s.next.add(children, s.Meter)
		}
		if !going {
			return false
		}
	}
	if missed {
		var found bool
		s.guess, found = s.endings.smallestTrap(s.start)
		s.refuted = !found
	}
	return !s.refuted
}

func (s *Search[B]) wins(pegs B) bool {
	var anywhere B
	if s.Finish == anywhere {
		return bitboard.Count(pegs) == 1
	}
	return pegs == s.Finish
}

// likeliest keeps the positions that seem nearest to an ending with no peg in the guess.
func (s *Search[B]) likeliest(positions []B, width int) []B {
	type ranked struct {
		pegs B
		rank uint64
	}
	all := make([]ranked, len(positions))
	for i, pegs := range positions {
		trapped := uint64(bitboard.CountShared(&pegs, &s.guess))
		lonely := uint64(s.Layout.CountLonely(pegs))
		chance := bitboard.Hash(bitboard.Xor(pegs, s.guess)) >> 32
		all[i] = ranked{pegs, (2*trapped+lonely)<<32 | chance}
	}
	slices.SortFunc(all, func(a, b ranked) int { return cmp.Compare(a.rank, b.rank) })
	for i := range width {
		positions[i] = all[i].pegs
	}
	return positions[:width]
}
