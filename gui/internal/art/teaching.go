package art

import (
	"image"
	"image/color"
	"math"

	"pegsolitaire/themes"
)

// Colours are the three of the colouring argument. They differ in lightness
// too, so that they can be told apart without colour vision.
var Colours = [3]color.NRGBA{{0xFA, 0xF3, 0xDC, 0xFF}, {0xE8, 0x56, 0x2F, 0xFF}, {0x4B, 0x2A, 0x8C, 0xFF}}

var alarm = ink{0.93, 0.16, 0.13, 1}

// Shade is a patch of one of the Colours under a hole.
type Shade struct{ Colour int }

// Side implements Figure.
func (Shade) Side() float64 { return 1.04 }

// Paint implements Figure.
func (s Shade) Paint(look *themes.Look, pixelsPerPitch float64) *image.RGBA {
	b := brush{pen{pixelsPerPitch}, look}
	return b.square(s.Side(), func(p Point) ink {
		edge := p.Length() - 0.475
		patch := black.faded(0.55*b.cover(edge-b.width(0.012))).with(inkOf(Colours[s.Colour]), b.cover(edge))
		return patch.with(b.socket(p), 1)
	})
}

// Sign is a small figure that the lessons use.
type Sign uint8

// The signs.
const (
	Star       Sign = iota // on the helper peg
	HelperHome             // round the hole that the helper comes back to
	Alarm                  // round a peg that is stranded
	Leftover               // where a peg is left at best
)

// Side implements Figure.
func (Sign) Side() float64 { return 1.16 }

// Paint implements Figure.
func (s Sign) Paint(look *themes.Look, pixelsPerPitch float64) *image.RGBA {
	b := brush{pen{pixelsPerPitch}, look}
	edged := func(fill, rim ink, distance float64) ink {
		return rim.faded(0.85*b.cover(distance-b.width(0.018))).with(fill, b.cover(distance))
	}
	var star []Point
	for i := range 10 {
		y, x := math.Sincos(math.Pi * (float64(i)/5 - 0.5))
		star = append(star, Point{x, y}.Times([2]float64{0.22, 0.095}[i%2]))
	}
	return b.square(s.Side(), func(p Point) ink {
		switch s {
		case Star:
			return edged(white, black, p.toPolygon(star))
		case HelperHome:
			return edged(white, black, math.Abs(p.Length()-0.385)-b.width(0.03)/2)
		case Alarm:
			return edged(alarm, white, math.Abs(p.Length()-0.44)-b.width(0.075)/2)
		default:
			return edged(alarm, white, p.Length()-0.14)
		}
	})
}

// WrongArrow is the arrow of a jump that should not be made. It is centred on the peg that is jumped.
type WrongArrow struct{ Heading Point }

// Side implements Figure.
func (w WrongArrow) Side() float64 { return Sprite{Kind: Arrow, Heading: w.Heading}.Side() }

// Paint implements Figure.
func (w WrongArrow) Paint(look *themes.Look, pixelsPerPitch float64) *image.RGBA {
	red := *look
	red.Mark, red.Halo = color.NRGBA{0xED, 0x29, 0x21, 0xFF}, color.NRGBA{0xFF, 0xFF, 0xFF, 0xFF}
	return Sprite{Kind: Arrow, Heading: w.Heading}.Paint(&red, pixelsPerPitch)
}
