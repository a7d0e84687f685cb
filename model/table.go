package model

import (
	"math"
	"slices"
)

// Point is a place on the table. Y grows downward.
type Point struct{ X, Y float64 }

// Distance returns how far apart two points lie.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Place returns where one of the board's holes lies on the table. The closest holes lie one apart.
func (b Board) Place(h Hole) Point {
	if b.lattice == Drawn && b.holes.Has(h) {
		return b.wiring.places[h.Col]
	}
	return b.lattice.Place(h)
}

// Stroke is the line that shows a link.
type Stroke struct {
	Link
	// Points lead from A to B. There are more than two where a ring is round.
	Points []Point
}

// Strokes returns the lines that a player needs to see where pegs may go. A whole
// lattice needs none for its rows and columns, and any other board one for each link.
func (b Board) Strokes() (strokes []Stroke) {
	if b.Regular() && b.lattice != Diagonal {
		return nil
	}
	centres := b.ringCentres()
	for _, l := range b.Links() {
		isDiagonal := b.lattice == Diagonal && l.A.Col != l.B.Col && l.A.Row != l.B.Row
		centre, isRound := centres[l]
		switch {
		case isRound:
			strokes = append(strokes, Stroke{l, arc(centre, b.Place(l.A), b.Place(l.B))})
		case isDiagonal || !b.Regular():
			strokes = append(strokes, Stroke{l, []Point{b.Place(l.A), b.Place(l.B)}})
		}
	}
	return strokes
}

// ringCentres returns the centre of each link's ring, for the rings whose holes follow each other round a circle.
func (b *Board) ringCentres() map[Link]Point {
	const tolerance = 1.04 // of the greatest radius to the least, for places that were rounded
	centres := map[Link]Point{}
	for _, run := range b.Drawing().Runs {
		if !run.Ring {
			continue
		}
		n := len(run.Holes)
		var centre Point
		for i := range n {
			p := b.Place(run.hole(i))
			centre = Point{centre.X + p.X/float64(n), centre.Y + p.Y/float64(n)}
		}
		radii := make([]float64, n)
		swept := 0.0
		for i := range n {
			radii[i] = centre.Distance(b.Place(run.hole(i)))
			swept += math.Abs(sweep(centre, b.Place(run.hole(i)), b.Place(run.hole(i+1))))
		}
		if slices.Max(radii) > tolerance*slices.Min(radii) || swept > tolerance*2*math.Pi {
			continue
		}
		for i := range n {
			centres[LinkOf(run.hole(i), run.hole(i+1))] = centre
		}
	}
	return centres
}

func bearing(centre, p Point) float64 { return math.Atan2(p.Y-centre.Y, p.X-centre.X) }

// sweep returns the angle from one point to another, the shorter way round a centre.
func sweep(centre, from, to Point) float64 {
	return math.Remainder(bearing(centre, to)-bearing(centre, from), 2*math.Pi)
}

func arc(centre, from, to Point) []Point {
	const pieces = 12
	points := []Point{from}
	for i := 1; i < pieces; i++ {
		share := float64(i) / pieces
		radius := (1-share)*centre.Distance(from) + share*centre.Distance(to)
		sin, cos := math.Sincos(bearing(centre, from) + share*sweep(centre, from, to))
		points = append(points, Point{centre.X + radius*cos, centre.Y + radius*sin})
	}
	return append(points, to)
}
