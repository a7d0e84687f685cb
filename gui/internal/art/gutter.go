package art

import (
	"image"
	"math"

	"pegsolitaire/themes"
)

const (
	gutterInset = 0.32 // from the edge to the gutter's middle
	gutterHalf  = 0.19
	// TakenSize is how large a marble is drawn in the gutter.
	TakenSize = 0.46
)

// HasGutter reports whether the board is a round wooden one, whose taken marbles are kept in a gutter.
func (o *Outline) HasGutter(look *themes.Look) bool {
	return o.radius > 0 && look.Grain > 0 && look.Peg == themes.Marble
}

// slot returns the angle of the nth marble's place. They gather at the bottom, on either side in turn.
func (o *Outline) slot(n int) float64 {
	apart := min(2.1*pegRadius*TakenSize/(o.radius-gutterInset), 2*math.Pi/float64(len(o.Holes)))
	return math.Pi/2 + apart*float64((n+1)/2*(1-2*(n%2)))
}

// InGutter returns where the nth marble that is taken comes to rest.
func (o *Outline) InGutter(n int) Point { return o.onGutter(o.slot(n)) }

func (o *Outline) onGutter(angle float64) Point {
	y, x := math.Sincos(angle)
	return o.centre.Plus(Point{x, y}.Times(o.radius - gutterInset))
}

// Rolling returns the place and size of the nth marble on its way from a hole,
// as t goes from 0 to 1: it hops to the gutter above its place, and rolls down.
func (o *Outline) Rolling(from Point, n int, t float64) (at Point, size float64) {
	const hop, runUp = 0.5, 0.9
	rest := o.slot(n)
	landing := rest + runUp*float64(1-2*(n%2))
	if t < hop {
		along := ramp(t, 0, hop)
		at = from.Plus(o.onGutter(landing).Minus(from).Times(along))
		return at.Minus(Point{Y: 0.5 * math.Sin(math.Pi*along)}), 1 - (1-TakenSize)*along
	}
	left := (1 - t) / (1 - hop)
	return o.onGutter(rest + (landing-rest)*left*left), TakenSize
}

// Taken is a marble in the gutter. It is small, grey and dull, so that nobody takes it for one in play.
type Taken struct{}

// Side implements Figure.
func (Taken) Side() float64 { return Sprite{Kind: Peg}.Side() * TakenSize }

// Paint implements Figure.
func (t Taken) Paint(look *themes.Look, pixelsPerPitch float64) *image.RGBA {
	const radius = pegRadius * TakenSize
	b := brush{pen{pixelsPerPitch}, look}
	stone := ink{0.66, 0.68, 0.7, 1}.with(inkOf(look.Dark), 0.3)
	return b.square(t.Side(), func(p Point) ink {
		shadow := black.faded(0.35 * ramp(p.Minus(Point{0.015, 0.03}).Length(), radius+0.04, radius-0.04))
		fromLamp := p.Times(1 / radius).Minus(Point{-0.35, -0.45}).Length()
		return shadow.with(stone.lit(1.05-0.45*ramp(fromLamp, 0.1, 1.6)), b.cover(p.Length()-radius))
	})
}
