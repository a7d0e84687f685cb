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
	strong  bool
}

// BlockOf returns the outline round some holes, and where its centre goes.
func BlockOf(l model.Lattice, holes model.Set, strong bool) (Block, Point) {
	corner := model.Hole{Col: model.MaxSide, Row: model.MaxSide}
	for h := range holes.All() {
		corner = model.Hole{Col: min(corner.Col, h.Col), Row: min(corner.Row, h.Row)}
	}
	b := Block{lattice: l, strong: strong}
	for h := range holes.All() {
		b.holes = b.holes.With(h.Plus(model.Step{Cols: -corner.Col, Rows: -corner.Row}))
	}
	low, high := b.box()
	return b, low.Plus(high).Times(0.5).Plus(Centre(l, corner))
}

func (b Block) box() (low, high Point) {
	low, high = Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for h := range b.holes.All() {
		p := Centre(b.lattice, h)
		low = Point{min(low.X, p.X), min(low.Y, p.Y)}
		high = Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// Side implements Figure.
func (b Block) Side() float64 {
	low, high := b.box()
	return max(high.X-low.X, high.Y-low.Y) + 1.16
}

// bridges returns the segments that join the block's holes, about its centre.
func (b Block) bridges() (bridges [][2]Point) {
	low, high := b.box()
	at := func(h model.Hole) Point { return Centre(b.lattice, h).Minus(low.Plus(high).Times(0.5)) }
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
	return brush.square(b.Side(), func(p Point) ink {
		d := math.Inf(1)
		for _, bridge := range bridges {
			if near := p.toSegment(bridge[0], bridge[1]); near < d {
				d = near
			}
		}
		if !b.strong {
			outline := brush.cover(math.Abs(d-0.44) - brush.width(0.028)/2)
			return inkOf(look.Halo).faded(0.17*brush.cover(d-0.44)).with(inkOf(look.Halo), 0.85*outline)
		}
		return inkOf(look.Mark).faded(0.38*brush.cover(d-0.465)).with(brush.mark(math.Abs(d-0.465)-brush.width(0.045)/2), 1)
	})
}
