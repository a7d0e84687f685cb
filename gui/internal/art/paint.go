// Package art paints boards, pegs and marks, at any resolution and without Fyne.
// Lengths are in pitches: the distance between neighbouring holes.
package art

import (
	"image"
	"image/color"
	"math"
)

// Point is a place or an offset, in pitches, with y growing downward.
type Point struct{ X, Y float64 }

// Plus returns p moved by q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns the offset from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times scales p.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Length returns the distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Unit returns p's direction, one long.
func (p Point) Unit() Point { return p.Times(1 / p.Length()) }

func (p Point) dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

func (p Point) cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// toSegment returns the distance to the segment from a to b.
func (p Point) toSegment(a, b Point) float64 {
	along := b.Minus(a)
	t := clamp(p.Minus(a).dot(along) / (along.dot(along) + 1e-12))
	return p.Minus(a.Plus(along.Times(t))).Length()
}

// toLine returns the distance to the line through some points.
func (p Point) toLine(points []Point) float64 {
	distance := math.Inf(1)
	for i := 1; i < len(points); i++ {
		if d := p.toSegment(points[i-1], points[i]); d < distance {
			distance = d
		}
	}
	return distance
}

// toSquare returns the distance to the edge of a rounded square about the origin, negative inside.
func (p Point) toSquare(half, rounding float64) float64 {
	x, y := math.Abs(p.X)-half+rounding, math.Abs(p.Y)-half+rounding
	return Point{max(x, 0), max(y, 0)}.Length() + min(max(x, y), 0) - rounding
}

// toPolygon returns the distance to a polygon's edge, negative inside.
func (p Point) toPolygon(corners []Point) float64 {
	distance := math.Inf(1)
	sign := 1.0
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		distance = min(distance, p.toSegment(a, b))
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			sign = -sign
		}
	}
	return sign * distance
}

// ink is a colour with premultiplied alpha, each part from 0 to 1.
type ink struct{ r, g, b, a float64 }

var black, white = ink{a: 1}, ink{1, 1, 1, 1}

func inkOf(c color.NRGBA) ink {
	return ink{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255, 1}.faded(float64(c.A) / 255)
}

func inkAt(pixel []uint8) ink {
	return ink{float64(pixel[0]), float64(pixel[1]), float64(pixel[2]), float64(pixel[3])}.faded(1.0 / 255)
}

func (c ink) faded(k float64) ink { return ink{c.r * k, c.g * k, c.b * k, c.a * k} }

func (c ink) lit(k float64) ink { return ink{c.r * k, c.g * k, c.b * k, c.a} }

// with lays top over c, at the given opacity.
func (c ink) with(top ink, opacity float64) ink {
	rest := 1 - top.a*opacity
	return ink{c.r*rest + top.r*opacity, c.g*rest + top.g*opacity, c.b*rest + top.b*opacity, c.a*rest + top.a*opacity}
}

func (c ink) store(pixel []uint8) {
	alpha := clamp(c.a)
	pixel[3] = uint8(alpha*255 + 0.5)
	for i, part := range [3]float64{c.r, c.g, c.b} {
		if part > alpha {
			part = alpha
		} else if part < 0 {
			part = 0
		}
		pixel[i] = uint8(part*255 + 0.5)
	}
}

// clamp is written out because min and max pay for handling NaN.
func clamp(v float64) float64 {
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}

// ramp eases from 0 at from to 1 at to.
func ramp(v, from, to float64) float64 {
	t := clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

// pen knows the resolution, and so can smooth edges.
type pen struct{ pixelsPerPitch float64 }

// cover returns how much of a pixel lies inside an edge that is distance away.
func (p pen) cover(distance float64) float64 { return clamp(0.5 - distance*p.pixelsPerPitch) }

// width keeps a stroke at least a pixel wide.
func (p pen) width(pitches float64) float64 { return max(pitches, 1/p.pixelsPerPitch) }

// ring returns the distance to a stroked circle about the origin.
func (p pen) ring(at Point, radius, width float64) float64 {
	return math.Abs(at.Length()-radius) - p.width(width)/2
}

// edged fills a shape, with a thin rim round it.
func (p pen) edged(fill, rim ink, distance float64) ink {
	return rim.faded(0.9*p.cover(distance-p.width(0.018))).with(fill, p.cover(distance))
}

// square paints a square image whose centre is the origin.
func (p pen) square(side float64, shade func(Point) ink) *image.RGBA {
	n := max(2, int(math.Round(side*p.pixelsPerPitch)))
	img := image.NewRGBA(image.Rect(0, 0, n, n))
	step := side / float64(n)
	for y := range n {
		for x := range n {
			shade(Point{(float64(x)+0.5)*step - side/2, (float64(y)+0.5)*step - side/2}).store(img.Pix[img.PixOffset(x, y):])
		}
	}
	return img
}
