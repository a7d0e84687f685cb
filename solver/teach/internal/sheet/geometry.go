package sheet

import (
	"fmt"
	"math"

	"pegsolitaire/model"
)

const (
	// cell is the distance between neighbours. The sizes in the template go with it.
	cell = 40
	// A board that is wider or taller than this is shown in close-ups, of at least closeUpSide.
	largestWhole = 8 * cell
	closeUpSide  = 6 * cell
)

type point struct{ X, Y float64 }

func (p point) plus(q point) point       { return point{p.X + q.X, p.Y + q.Y} }
func (p point) minus(q point) point      { return point{p.X - q.X, p.Y - q.Y} }
func (p point) times(f float64) point    { return point{p.X * f, p.Y * f} }
func (p point) length() float64          { return math.Hypot(p.X, p.Y) }
func (p point) sized(size float64) point { return p.times(size / p.length()) }
func (p point) turned() point            { return point{-p.Y, p.X} }
func (p point) rounded() point           { return point{math.Round(10*p.X) / 10, math.Round(10*p.Y) / 10} }
func (p point) String() string           { return fmt.Sprintf("%g %g", p.rounded().X, p.rounded().Y) }

func centre(lattice model.Lattice, h model.Hole) point {
	p := point{float64(lattice.DrawnColumn(h)) * cell / 2, float64(h.Row) * cell}
	if lattice == model.Triangular {
		p.Y *= math.Sqrt(3) / 2
	}
	return p.rounded()
}

// frame is a box round some holes' centres.
type frame struct{ left, top, right, bottom float64 }

func frameOf(lattice model.Lattice, holes model.Set) frame {
	f := frame{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
	for h := range holes.All() {
		f = f.with(centre(lattice, h))
	}
	return f
}

func (f frame) with(p point) frame {
	return frame{min(f.left, p.X), min(f.top, p.Y), max(f.right, p.X), max(f.bottom, p.Y)}
}

// closeUp returns the holes round some busy ones.
func closeUp(b model.Board, whole frame, busy model.Set) (shown model.Set) {
	f := frameOf(b.Lattice(), busy)
	f.left, f.right = widen(f.left, f.right, whole.left, whole.right)
	f.top, f.bottom = widen(f.top, f.bottom, whole.top, whole.bottom)
	for h := range b.Holes().All() {
		if f.with(centre(b.Lattice(), h)) == f {
			shown = shown.With(h)
		}
	}
	return shown
}

// widen stretches a span to closeUpSide, and slides it to lie within limits.
func widen(low, high, lowest, highest float64) (float64, float64) {
	side := max(high-low, closeUpSide)
	low = max(lowest, min(low-math.Floor((side-high+low)/2/cell)*cell, highest-side))
	return low - 1, low + side + 1
}

// tile returns the corners of the square or hexagon round a hole, and the neighbour beyond each side.
func tile(lattice model.Lattice, h model.Hole) (corners []point, neighbours []model.Hole) {
	steps := []model.Step{{Cols: 1}, {Rows: 1}, {Cols: -1}, {Rows: -1}}
	if lattice == model.Triangular {
		steps = []model.Step{{Cols: 1}, {Cols: 1, Rows: 1}, {Rows: 1}, {Cols: -1}, {Cols: -1, Rows: -1}, {Rows: -1}}
	}
	half := math.Pi / float64(len(steps))
	for i, step := range steps {
		sin, cos := math.Sincos(float64(2*i-1) * half)
		corners = append(corners, centre(lattice, h).plus(point{cos, sin}.times(cell/2/math.Cos(half))))
		neighbours = append(neighbours, h.Plus(step))
	}
	return corners, neighbours
}
