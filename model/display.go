package model

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Display is how a puzzle is shown. A hole keeps its name and its number however the board is turned.
type Display struct {
	Numbers bool // holes are called by their numbers
	Flip    bool // left and right change places, before the turn
	Turn    int  // degrees clockwise, from 0 to 359
}

// Turned returns the display with what is seen turned clockwise by more degrees, which may be negative.
func (d Display) Turned(degrees int) Display {
	d.Turn = (d.Turn + degrees%360 + 360) % 360
	return d
}

// Flipped returns the display with the left and right of what is seen changing places.
func (d Display) Flipped() Display {
	d.Flip = !d.Flip
	d.Turn = (360 - d.Turn) % 360
	return d
}

// Upright reports whether the board is shown as its picture is drawn.
func (d Display) Upright() bool { return d.Turn == 0 && !d.Flip }

// Move returns where a point of the table is shown. The origin stays, so it also serves for directions.
func (d Display) Move(p Point) Point {
	if d.Flip {
		p.X = -p.X
	}
	for range d.Turn / 90 { // exactly, so that rows stay level
		p = Point{-p.Y, p.X}
	}
	sin, cos := math.Sincos(float64(d.Turn%90) * math.Pi / 180)
	return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}

// Place returns where a hole is shown.
func (p Puzzle) Place(h Hole) Point { return p.Display.Move(p.Board.Place(h)) }

// Strokes returns the board's strokes where they are shown.
func (p Puzzle) Strokes() []Stroke {
	strokes := p.Board.Strokes()
	for _, stroke := range strokes {
		for i, point := range stroke.Points {
			stroke.Points[i] = p.Display.Move(point)
		}
	}
	return strokes
}

// Labels names holes in text for people. The zero value uses their names, as files and JSON do.
type Labels struct {
	numbered Board // has no holes unless numbers are shown
}

// Labels returns what the puzzle's holes are called.
func (p Puzzle) Labels() Labels {
	if p.Display.Numbers || p.Board.lattice == Drawn {
		return Labels{p.Board}
	}
	return Labels{}
}

// Numbers reports whether holes are called by their numbers, as a drawn board's always are.
func (l Labels) Numbers() bool { return l.numbered.holes != Set{} }

// Hole returns a hole's name or number.
func (l Labels) Hole(h Hole) string {
	if l.numbered.holes.Has(h) {
		return strconv.Itoa(l.numbered.Number(h))
	}
	return h.String()
}

// Jump returns a jump as "d2-d4" or "5-17".
func (l Labels) Jump(j Jump) string { return l.Hole(j.From) + "-" + l.Hole(j.To) }

// Holes returns what each of some holes is called, in the order of their names or numbers.
func (l Labels) Holes(s Set) (names []string) {
	holes := slices.Collect(s.All())
	if !l.Numbers() {
		slices.SortStableFunc(holes, func(a, b Hole) int { return a.Col - b.Col })
	}
	for _, h := range holes {
		names = append(names, l.Hole(h))
	}
	return names
}

// Mark returns a mark as "d2", or as "a4>g4" if it is bound.
func (l Labels) Mark(m Mark) string {
	if m.Bound {
		return l.Hole(m.At) + ">" + l.Hole(m.Home)
	}
	return l.Hole(m.At)
}

// Finish returns a finish as Board.ParseFinish reads it.
func (l Labels) Finish(f Finish) string {
	switch {
	case f.Stuck > 0:
		return stuckWord + " " + strconv.Itoa(f.Stuck)
	case f.Any():
		return "any"
	}
	return strings.Join(l.Holes(f.Holes), " ")
}
