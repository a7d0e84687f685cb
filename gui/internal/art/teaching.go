package art

import (
	"image"
	"image/color"
	"math"

	"pegsolitaire/themes"
)

// Colours are the three of the colouring argument. Each has a lightness and a
// shape of its own, so that they can be told apart without colour vision.
var Colours = [3]color.NRGBA{{0xFA, 0xF3, 0xDC, 0xFF}, {0xE8, 0x56, 0x2F, 0xFF}, {0x4B, 0x2A, 0x8C, 0xFF}}

var (
	alarm    = ink{0.86, 0.12, 0.1, 1}
	lozenge  = star(2, 0.58, 0.58)
	sunburst = star(8, 0.57, 0.41)
	helper   = star(5, 0.22, 0.095)
	warning  = []Point{{0, -0.23}, {0.22, 0.15}, {-0.22, 0.15}}
	pennant  = []Point{{-0.12, -0.3}, {0.29, -0.13}, {-0.12, 0.04}}
)

// star returns the corners of a star that points up.
func star(points int, outer, inner float64) (corners []Point) {
	for i := range 2 * points {
		y, x := math.Sincos(math.Pi * (float64(i)/float64(points) - 0.5))
		corners = append(corners, Point{x, y}.Times([2]float64{outer, inner}[i%2]))
	}
	return corners
}

// Shade is a patch of one of the Colours under a hole: a square, a diamond or a sunburst. None is round, as a peg is.
type Shade struct{ Colour int }

// Side implements Figure.
func (Shade) Side() float64 { return 1.24 }

// Paint implements Figure.
func (s Shade) Paint(look *themes.Look, pixelsPerPitch float64) *image.RGBA {
	b := brush{pen{pixelsPerPitch}, look}
	return b.square(s.Side(), func(p Point) ink { return s.patch(b.pen, p).with(b.socket(p), 1) })
}

// Swatch paints the patch alone, for a legend, in a square of side pixels.
func (s Shade) Swatch(side int) *image.RGBA {
	small := pen{float64(side) / s.Side()}
	return small.square(s.Side(), func(p Point) ink { return s.patch(small, p) })
}

func (s Shade) patch(with pen, p Point) ink {
	fill := inkOf(Colours[s.Colour])
	switch s.Colour {
	case 0:
		return with.edged(fill, black.faded(0.7), p.toSquare(0.43, 0.04))
	case 1:
		return with.edged(fill, black.faded(0.7), p.toPolygon(lozenge))
	default:
		// A pale edge keeps the points in view on a dark board.
		return with.edged(fill, white, p.toPolygon(sunburst))
	}
}

// Sign is a small figure that the lessons use.
type Sign uint8

// The signs.
const (
	Star           Sign = iota // on the helper peg
	HelperHome                 // round the hole that the helper comes back to
	StartingCorner             // on the corner from which a block is begun
	Alarm                      // round a peg that is stranded
	Warning                    // on that peg: a triangle with an exclamation mark
	Leftover                   // a flag where a peg is left at best
)

// Side implements Figure.
func (Sign) Side() float64 { return 1.16 }

// Paint implements Figure.
func (s Sign) Paint(look *themes.Look, pixelsPerPitch float64) *image.RGBA {
	b := brush{pen{pixelsPerPitch}, look}
	return b.square(s.Side(), func(p Point) ink {
		switch s {
		case Star:
			return b.edged(white, black, p.toPolygon(helper))
		case HelperHome:
			return b.edged(white, black, b.ring(p, 0.385, 0.03))
		case StartingCorner:
			return b.edged(white, black, p.toSquare(0.13, 0.01))
		case Alarm:
			return b.edged(alarm, white, b.ring(p, 0.44, 0.075))
		case Warning:
			bar := p.toSegment(Point{0, -0.11}, Point{0, 0.01})
			dot := p.Minus(Point{0, 0.11}).Length()
			return b.edged(white, alarm, p.toPolygon(warning)-0.025).with(black, b.cover(min(bar, dot)-b.width(0.056)/2))
		default:
			pole := p.toSegment(pennant[0], Point{pennant[0].X, 0.24}) - b.width(0.05)/2
			return b.edged(alarm, white, min(pole, p.toPolygon(pennant))-0.005)
		}
	})
}
