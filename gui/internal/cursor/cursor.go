// Package cursor moves the keyboard's place about a board.
package cursor

import (
	"iter"
	"math"

	"pegsolitaire/model"
)

// Cursor is the keyboard's place on a board. It shows only while keys are in use.
type Cursor struct {
	At      model.Hole
	Visible bool
	// column is where across the screen the cursor would like to be, so that going
	// down a triangle zigzags round one line and does not drift.
	column int
}

// Centred returns a cursor on the hole nearest the middle.
func Centred(l model.Lattice, holes iter.Seq[model.Hole]) Cursor {
	var x, y, count int
	for h := range holes {
		x += l.DrawnColumn(h)
		y += 2 * h.Row
		count++
	}
	var c Cursor
	nearest := math.MaxInt
	for h := range holes {
		if d := abs(l.DrawnColumn(h)*count-x) + abs(2*h.Row*count-y); d < nearest {
			nearest = d
			c.Place(l, h)
		}
	}
	return c
}

func abs(n int) int { return max(n, -n) }

// Place puts the cursor on a hole, and hides it.
func (c *Cursor) Place(l model.Lattice, h model.Hole) { *c = Cursor{At: h, column: l.DrawnColumn(h)} }

// Move goes to the next hole along the row, or to the nearest in the next row.
func (c *Cursor) Move(l model.Lattice, holes iter.Seq[model.Hole], across, down int) {
	from, nearest := c.At, math.MaxInt
	for h := range holes {
		ahead := (h.Row - from.Row) * down
		if down == 0 && h.Row == from.Row {
			ahead = (h.Col - from.Col) * across
		}
		if d := 1000*ahead + abs(l.DrawnColumn(h)-c.column); ahead > 0 && d < nearest {
			c.At = h
			nearest = d
		}
	}
	c.Visible = true
	if down == 0 {
		c.column = l.DrawnColumn(c.At)
	}
}
