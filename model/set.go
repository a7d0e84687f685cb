package model

import (
	"iter"
	"math/bits"
	"strings"
)

// spareBits is how many bits of each of a Set's rows no lattice uses. The holes of drawn boards live there.
const spareBits = 32 - MaxSide

// Set is a set of holes. The zero value is empty.
type Set struct{ rows [MaxSide]uint32 }

// SetOf returns the set of the given holes.
func SetOf(holes ...Hole) Set {
	var s Set
	for _, h := range holes {
		row, bit := h.slot()
		s.rows[row] |= bit
	}
	return s
}

// slot returns where a Set keeps h. The bit is zero for a place that no board has.
func (h Hole) slot() (row int, bit uint32) {
	if h.onLattice() {
		return h.Row, 1 << h.Col
	}
	if h.drawn() {
		return h.Col / spareBits, 1 << (MaxSide + h.Col%spareBits)
	}
	return 0, 0
}

// holeAt is the inverse of slot.
func holeAt(row, bit int) Hole {
	if bit < MaxSide {
		return Hole{bit, row}
	}
	return Hole{row*spareBits + bit - MaxSide, drawnRow}
}

// Has reports whether h is in the set.
func (s Set) Has(h Hole) bool {
	row, bit := h.slot()
	return s.rows[row]&bit != 0
}

// With returns the set with h added. A place that no board has is left out.
func (s Set) With(h Hole) Set {
	row, bit := h.slot()
	s.rows[row] |= bit
	return s
}

// Without returns the set with h removed.
func (s Set) Without(h Hole) Set {
	row, bit := h.slot()
	s.rows[row] &^= bit
	return s
}

// Minus returns the holes of s that are not in other.
func (s Set) Minus(other Set) Set {
	for i := range s.rows {
		s.rows[i] &^= other.rows[i]
	}
	return s
}

// Len returns the number of holes.
func (s Set) Len() int {
	n := 0
	for _, row := range s.rows {
		n += bits.OnesCount32(row)
	}
	return n
}

// All yields the holes in reading order.
func (s Set) All() iter.Seq[Hole] {
	return func(yield func(Hole) bool) {
		for y, row := range s.rows {
			for ; row != 0; row &= row - 1 {
				if !yield(holeAt(y, bits.TrailingZeros32(row))) {
					return
				}
			}
		}
	}
}

// String returns the holes' names, by column and then row, between spaces.
func (s Set) String() string { return strings.Join(Labels{}.Holes(s), " ") }
