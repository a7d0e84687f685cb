package art

import (
	"image"
	"math"

	"pegsolitaire/model"
	"pegsolitaire/themes"
)

// Emblem tells marked pegs apart, by a colour and by a sign. The zero value is on ordinary pegs.
type Emblem uint8

// The emblems.
const (
	Heart Emblem = iota + 1
	Moon
	Clover
	Eye
)

var emblemTints = [...]ink{
	Heart:  {0.88, 0.17, 0.14, 1},
	Moon:   {0.15, 0.62, 0.25, 1},
	Clover: {0.95, 0.52, 0.06, 1},
	Eye:    {0.8, 0.2, 0.66, 1},
}

// Emblems returns the emblem on each marked peg, and the one on each home. A peg keeps its emblem throughout
// a game, and those that may end anywhere share one.
func Emblems(pegs model.Position) (onPegs, onHomes map[model.Hole]Emblem) {
	onPegs, onHomes = map[model.Hole]Emblem{}, map[model.Hole]Emblem{}
	next := Heart
	for _, m := range pegs.Marks() {
		onPegs[m.At] = next
		if m.Bound {
			onHomes[m.Home] = next
			next++
		}
	}
	return onPegs, onHomes
}

// distance returns how far p is outside the sign, which fits a circle of a radius.
func (e Emblem) distance(p Point, radius float64) float64 {
	p = p.Times(1 / radius)
	var d float64
	switch e {
	case Heart:
		p.X = math.Abs(p.X)
		tip := []Point{{-0.82, 0.1}, {0, -0.35}, {0.82, 0.1}, {0, 0.95}}
		d = min(p.Minus(Point{0.45, -0.28}).Length()-0.53, p.toPolygon(tip))
	case Moon:
		d = max(p.Length()-0.95, 0.75-p.Minus(Point{0.55, -0.3}).Length())
	case Clover:
		p = Point{max(math.Abs(p.X), math.Abs(p.Y)), min(math.Abs(p.X), math.Abs(p.Y))}
		d = min(p.Minus(Point{X: 0.6}).Length()-0.38, p.Length()-0.4)
	default:
		d = math.Abs(p.Length()-0.68) - 0.24
	}
	return d * radius
}

// button is the emblem on a small disc of its colour.
func (b brush) button(e Emblem, p Point, radius float64) ink {
	return b.edged(emblemTints[e], white, p.Length()-radius).with(white, b.cover(e.distance(p, 0.68*radius)))
}

// MarkedPeg is a peg that may not be jumped over.
type MarkedPeg struct{ Emblem Emblem }

// Side implements Figure.
func (MarkedPeg) Side() float64 { return 1.3 }

// Paint implements Figure.
func (m MarkedPeg) Paint(look *themes.Look, pixelsPerPitch float64) *image.RGBA {
	b := brush{pen{pixelsPerPitch}, look}
	tint := emblemTints[m.Emblem]
	peg := b.peg(tint)
	return b.square(m.Side(), func(p Point) ink {
		if b.Peg == themes.Tee {
			return peg(p).with(b.button(m.Emblem, p.Minus(Point{Y: -0.38}), 0.22), 1)
		}
		return peg(p).with(b.edged(white, tint.lit(0.4), m.Emblem.distance(p.Minus(Point{Y: -0.03}), 0.18)), 1)
	})
}

// Home rings the hole where a marked peg must end. Its emblem is beside the hole, in view whatever stands there.
type Home struct{ Emblem Emblem }

// Side implements Figure.
func (Home) Side() float64 { return 1.24 }

// Paint implements Figure.
func (h Home) Paint(look *themes.Look, pixelsPerPitch float64) *image.RGBA {
	b := brush{pen{pixelsPerPitch}, look}
	return b.square(h.Side(), func(p Point) ink {
		ring := b.edged(emblemTints[h.Emblem], white, b.ring(p, 0.44, 0.06))
		return ring.with(b.button(h.Emblem, p.Minus(Point{0.37, -0.37}), 0.17), 1)
	})
}

// Piece returns the peg for a hole, with an emblem or none.
func Piece(h model.Hole, e Emblem) Figure {
	if e != 0 {
		return MarkedPeg{e}
	}
	return PegOn(h)
}
