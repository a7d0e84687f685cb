package model

import (
	"cmp"
	"fmt"
	"strconv"
)

// MaxSide is the most columns, and the most rows, that a board can have.
const MaxSide = 26

// MaxDrawn is the most holes that a drawn board can have.
const MaxDrawn = 128

// drawnRow holds the holes of drawn boards. It lies far from every lattice, so that no step leads there.
const drawnRow = 1 << 20

// Hole is a place on a lattice, counted from zero at the top left, or else a
// hole of a drawn board. Board.Place says where either lies on the table.
type Hole struct{ Col, Row int }

// DrawnHole returns the hole of a drawn board that has a number, from 1.
func DrawnHole(number int) Hole { return Hole{Col: number - 1, Row: drawnRow} }

// String returns the hole's name, such as "d4". On a drawn board that is its number.
func (h Hole) String() string {
	switch {
	case h.onLattice():
		return string(rune('a'+h.Col)) + strconv.Itoa(h.Row+1)
	case h.drawn():
		return strconv.Itoa(h.Col + 1)
	}
	return fmt.Sprintf("(%d, %d)", h.Col, h.Row)
}

// ParseHole reads the name of a place on a lattice, in any letter case.
func ParseHole(name string) (Hole, error) {
	if len(name) >= 2 {
		row, err := strconv.ParseUint(name[1:], 10, 8)
		h := Hole{int(name[0]|0x20) - 'a', int(row) - 1}
		if err == nil && h.onLattice() {
			return h, nil
		}
	}
	return Hole{}, fmt.Errorf("%.20q is not a hole's name: use a column letter and a row number, such as d4", name)
}

// parseAnyHole reads what String writes, for a hole of any board.
func parseAnyHole(name string) (Hole, error) {
	number, err := strconv.ParseUint(name, 10, 8)
	if h := DrawnHole(int(number)); err == nil && h.drawn() {
		return h, nil
	}
	return ParseHole(name)
}

// Plus returns the place one step away.
func (h Hole) Plus(s Step) Hole { return Hole{h.Col + s.Cols, h.Row + s.Rows} }

// Compare puts holes in reading order.
func (h Hole) Compare(other Hole) int {
	return cmp.Or(cmp.Compare(h.Row, other.Row), cmp.Compare(h.Col, other.Col))
}

func (h Hole) onLattice() bool { return uint(h.Col) < MaxSide && uint(h.Row) < MaxSide }

func (h Hole) drawn() bool { return h.Row == drawnRow && uint(h.Col) < MaxDrawn }
