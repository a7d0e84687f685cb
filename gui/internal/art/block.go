package art

import (
	"image"
	"math"

	"pegsolitaire/model"
	"pegsolitaire/themes"
)

// Block is the outline round a few holes.
type Block struct {
	lattice model.Lattice
	holes   model.Set // slid to the corner, so that like blocks share a painting
	display model.Display
	strong  bool
}

// BlockOf returns the outline round some holes of a lattice, or round one hole of any board.
// Its centre is the middle of the box round the holes, as they are seen.
func BlockOf(l model.Lattice, d model.Display, holes model.Set, strong bool) Block {
	corner := model.Hole{Col: math.MaxInt, Row: math.MaxInt}
	for h := range holes.All() {
		corner = model.Hole{Col: min(corner.Col, h.Col), Row: min(corner.Row, h.Row)}
	}
	b := Block{lattice: l, display: d, strong: strong}
	for h := range holes.All() {
		b.holes = b.holes.With(h.Plus(model.Step{Cols: -corner.Col, Rows: -corner.Row}))
	}
	return b
}

// Middle returns the middle of the box round some points.
func Middle(points []Point) Point {
	low, high := bounds(points)
	return low.Plus(high).Times(0.5)
}

func (b Block) place(h model.Hole) Point { return Point(b.display.Move(b.lattice.Place(h))) }

func (b Block) places() (places []Point) {
	for h := range b.holes.All() {
		places = append(places, b.place(h))
	}
	return places
}

// Side implements Figure.
func (b Block) Side() float64 {
	low, high := bounds(b.places())
	return max(high.X-low.X, high.Y-low.Y) + 1.16
}

// bridges returns the segments that join the block's holes, about its centre.
func (b Block) bridges() (bridges [][2]Point) {
	middle := Middle(b.places())
	at := func(h model.Hole) Point { return b.place(h).Minus(middle) }
	for h := range b.holes.All() {
		bridges = append(bridges, [2]Point{at(h), at(h)})
		for i, step := range b.lattice.Steps() {
			if i%2 == 0 && b.holes.Has(h.Plus(step)) {
				bridges = append(bridges, [2]Point{at(h), at(h.Plus(step))})
			}
		}
		// A full square of four would otherwise have a hole in its middle.
		far := h.Plus(model.Step{Cols: 1, Rows: 1})
		rest := model.SetOf(far, model.Hole{Col: h.Col, Row: far.Row}, model.Hole{Col: far.Col, Row: h.Row})
		if b.holes.Has(far) && rest.Minus(b.holes).Len() == 0 {
			bridges = append(bridges, [2]Point{at(h), at(far)})
		}
	}
	return bridges
}

// Paint implements Figure.
func (b Block) Paint(look *themes.Look, pixelsPerPitch float64) *image.RGBA {
	brush := brush{pen{pixelsPerPitch}, look}
	bridges := b.bridges()
	// Rows that lie closer together leave less room between two outlines.
	room := 1.0
	if b.lattice == model.Triangular {
		room = math.Sqrt(3) / 2
	}
	return brush.square(b.Side(), func(p Point) ink {
		d := math.Inf(1)
		for _, bridge := range bridges {
			if near := p.toSegment(bridge[0], bridge[1]); near < d {
				d = near
			}
		}
		d /= room
		if !b.strong {
			outline := brush.cover(math.Abs(d-0.44) - brush.width(0.028)/2)
			return inkOf(look.Halo).faded(0.17*brush.cover(d-0.44)).with(inkOf(look.Halo), 0.85*outline)
		}
		return inkOf(look.Mark).faded(0.38*brush.cover(d-0.465)).with(brush.mark(math.Abs(d-0.465)-brush.width(0.045)/2), 1)
	})
}
