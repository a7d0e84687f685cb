package diagram

import (
	"fmt"
	"math"

	"pegsolitaire/model"
)

const (
	// cell is the distance between neighbours. The sizes in the template go with it.
	cell   = 40
	margin = cell * 0.55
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

func scaled(place model.Point) point { return point(place).times(cell).rounded() }

func centre(p model.Puzzle, h model.Hole) point { return scaled(p.Place(h)) }

// frame is a box round some holes' centres.
type frame struct{ left, top, right, bottom float64 }

func frameOf(p model.Puzzle, holes model.Set) frame {
	f := frame{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
	for h := range holes.All() {
		f = f.with(centre(p, h))
	}
	return f
}

func (f frame) with(p point) frame {
	return frame{min(f.left, p.X), min(f.top, p.Y), max(f.right, p.X), max(f.bottom, p.Y)}
}

// holding returns the frame grown just so far that a point is within its margin.
func (f frame) holding(p point) frame {
	return frame{min(f.left, p.X+margin), min(f.top, p.Y+margin), max(f.right, p.X-margin), max(f.bottom, p.Y-margin)}
}

func (f frame) padded() frame {
	return frame{f.left - margin, f.top - margin, f.right + margin, f.bottom + margin}
}

func (f frame) size() point { return point{f.right - f.left, f.bottom - f.top} }

// IsLarge reports whether a board is too large to be read whole in a small picture.
func IsLarge(p model.Puzzle) bool {
	size := frameOf(p, p.Board.Holes()).size()
	return max(size.X, size.Y) > largestWhole
}

// CloseUp returns the holes round some busy ones.
func CloseUp(p model.Puzzle, busy model.Set) (shown model.Set) {
	whole := frameOf(p, p.Board.Holes())
	f := frameOf(p, busy)
	f.left, f.right = widen(f.left, f.right, whole.left, whole.right)
	f.top, f.bottom = widen(f.top, f.bottom, whole.top, whole.bottom)
	for h := range p.Board.Holes().All() {
		if f.with(centre(p, h)) == f {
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
func tile(p model.Puzzle, h model.Hole) (corners []point, neighbours []model.Hole) {
	steps := []model.Step{{Cols: 1}, {Rows: 1}, {Cols: -1}, {Rows: -1}}
	if p.Board.Lattice() == model.Triangular {
		steps = []model.Step{{Cols: 1}, {Cols: 1, Rows: 1}, {Rows: 1}, {Cols: -1}, {Cols: -1, Rows: -1}, {Rows: -1}}
	}
	half := math.Pi / float64(len(steps))
	for i, step := range steps {
		sin, cos := math.Sincos(float64(2*i-1) * half)
		outward := point(p.Display.Move(model.Point{X: cos, Y: sin}))
		corners = append(corners, centre(p, h).plus(outward.times(cell/2/math.Cos(half))))
		neighbours = append(neighbours, h.Plus(step))
	}
	return corners, neighbours
}
