package model

import (
	"fmt"
	"iter"
	"math/bits"
	"strconv"
	"strings"
)

// MaxSide is the most columns, and the most rows, that a board can have.
const MaxSide = 26

// Hole is a place on a board, counted from zero at the top left.
type Hole struct{ Col, Row int }

// String returns the hole's name, such as "d4".
func (h Hole) String() string {
	if !h.inRange() {
		return fmt.Sprintf("(%d, %d)", h.Col, h.Row)
	}
	return string(rune('a'+h.Col)) + strconv.Itoa(h.Row+1)
}

// ParseHole reads a hole's name in any letter case.
func ParseHole(name string) (Hole, error) {
	if len(name) >= 2 {
		row, err := strconv.ParseUint(name[1:], 10, 8)
		h := Hole{int(name[0]|0x20) - 'a', int(row) - 1}
		if err == nil && h.inRange() {
			return h, nil
		}
	}
	return Hole{}, fmt.Errorf("%.20q is not a hole's name: use a column letter and a row number, such as d4", name)
}

// Plus returns the place one step away.
func (h Hole) Plus(s Step) Hole { return Hole{h.Col + s.Cols, h.Row + s.Rows} }

func (h Hole) inRange() bool { return uint(h.Col) < MaxSide && uint(h.Row) < MaxSide }

// Set is a set of holes. The zero value is empty.
type Set struct{ rows [MaxSide]uint32 }

// SetOf returns the set of the given holes.
func SetOf(holes ...Hole) Set {
	var s Set
	for _, h := range holes {
		s = s.With(h)
	}
	return s
}

// Has reports whether h is in the set.
func (s Set) Has(h Hole) bool { return h.inRange() && s.rows[h.Row]>>h.Col&1 != 0 }

// With returns the set with h added. A place beyond MaxSide is left out.
func (s Set) With(h Hole) Set {
	if h.inRange() {
		s.rows[h.Row] |= 1 << h.Col
	}
	return s
}

// Without returns the set with h removed.
func (s Set) Without(h Hole) Set {
	if h.inRange() {
		s.rows[h.Row] &^= 1 << h.Col
	}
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
				if !yield(Hole{bits.TrailingZeros32(row), y}) {
					return
				}
			}
		}
	}
}

// String returns the holes' names, by column and then row, between spaces.
func (s Set) String() string {
	var names []string
	for col := range MaxSide {
		for row := range MaxSide {
			if h := (Hole{col, row}); s.Has(h) {
				names = append(names, h.String())
			}
		}
	}
	return strings.Join(names, " ")
}
