// Package cursor moves the keyboard's place about a board, as the board is seen.
package cursor

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"pegsolitaire/model"
)

const (
	// rowHeight is how far holes may lie below the highest of their row. Holes lie one apart, so a row has an order.
	rowHeight = 0.45
	// tie keeps rounding from choosing between two holes that are as near as each other.
	tie = 1e-6
)

// Spot is a hole, and where it is seen.
type Spot struct {
	Hole model.Hole
	At   model.Point
}

// On returns the spots of a puzzle's holes.
func On(p model.Puzzle) []Spot { return Spots(p.Board.Holes().All(), p.Place) }

// Spots returns the spots of any holes.
func Spots(holes iter.Seq[model.Hole], place func(model.Hole) model.Point) (spots []Spot) {
	for h := range holes {
		spots = append(spots, Spot{h, place(h)})
	}
	return spots
}

// Cursor is the keyboard's place on a board. It shows only while keys are in use.
type Cursor struct {
	At      model.Hole
	Visible bool
	// drift is how far across the screen the cursor has strayed on its way up or down,
	// so that going down a triangle zigzags round one line.
	drift float64
}

// Centred returns a cursor on the hole nearest the middle.
func Centred(spots []Spot) Cursor {
	var middle model.Point
	for _, s := range spots {
		middle.X += s.At.X / float64(len(spots))
		middle.Y += s.At.Y / float64(len(spots))
	}
	return Cursor{At: nearest(spots, middle.Distance).Hole}
}

func nearest(spots []Spot, distance func(model.Point) float64) (best Spot) {
	least := math.Inf(1)
	for _, s := range spots {
		if d := distance(s.At); d < least-tie {
			best = s
			least = d
		}
	}
	return best
}

// Place puts the cursor on a hole, and hides it.
func (c *Cursor) Place(h model.Hole) { *c = Cursor{At: h} }

// Move goes to the next hole along the row, or to the nearest in the next row. Every hole of any board can be reached so.
func (c *Cursor) Move(spots []Spot, across, down int) {
	c.Visible = true
	rows := rowsOf(spots)
	for r, row := range rows {
		i := slices.IndexFunc(row, func(s Spot) bool { return s.Hole == c.At })
		switch {
		case i < 0:
			continue
		case down == 0:
			c.At = row[max(0, min(len(row)-1, i+across))].Hole
			c.drift = 0
		case r+down >= 0 && r+down < len(rows):
			line := row[i].At.X - c.drift
			next := nearest(rows[r+down], func(p model.Point) float64 { return math.Abs(p.X - line) })
			c.At = next.Hole
			c.drift = next.At.X - line
		}
		return
	}
}

// rowsOf sorts spots into rows from the top, each from the left.
func rowsOf(spots []Spot) (rows [][]Spot) {
	fromTop := slices.SortedFunc(slices.Values(spots), func(a, b Spot) int { return cmp.Compare(a.At.Y, b.At.Y) })
	for len(fromTop) > 0 {
		n := 1
		for n < len(fromTop) && fromTop[n].At.Y-fromTop[0].At.Y < rowHeight {
			n++
		}
		row := fromTop[:n]
		slices.SortFunc(row, func(a, b Spot) int { return cmp.Compare(a.At.X, b.At.X) })
		rows = append(rows, row)
		fromTop = fromTop[n:]
	}
	return rows
}
