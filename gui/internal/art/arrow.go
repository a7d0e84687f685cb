package art

import (
	"image"
	"math"

	"pegsolitaire/themes"
)

// Course is the way of a jump, which bends where a board's line does. From and To are offsets from the peg that is jumped.
type Course struct{ From, To Point }

// CourseOf returns the course through three places. It is rounded, so that like jumps share a painting.
func CourseOf(from, over, to Point) Course {
	offset := func(p Point) Point {
		p = p.Minus(over).Times(1024)
		return Point{math.Round(p.X), math.Round(p.Y)}.Times(1.0 / 1024)
	}
	return Course{offset(from), offset(to)}
}

// At returns the offset that is reached as t goes from 0 to 1, along a parabola.
func (c Course) At(t float64) Point {
	middle := c.From.Length() / c.length()
	return c.From.Times((t - middle) * (t - 1) / middle).Plus(c.To.Times(t * (t - middle) / (1 - middle)))
}

func (c Course) length() float64 { return c.From.Length() + c.To.Length() }

// Arrow shows a jump, and is centred on the peg that is jumped. A Wrong one, which should not be made, is dashed.
type Arrow struct {
	Course
	Wrong bool
}

// Side implements Figure.
func (a Arrow) Side() float64 { return 2*max(a.From.Length(), a.To.Length()) + 0.4 }

// Paint implements Figure.
func (a Arrow) Paint(look *themes.Look, pixelsPerPitch float64) *image.RGBA {
	const (
		pieces, tailGap, headLength = 10, 0.45, 0.3
		period, dash                = 0.28, 0.15
	)
	b := brush{pen{pixelsPerPitch}, look}
	first, last := tailGap/a.length(), 1-headLength/a.length()
	var shaft []Point
	for i := range pieces + 1 {
		shaft = append(shaft, a.At(first+(last-first)*float64(i)/pieces))
	}
	neck := shaft[pieces]
	ahead := a.To.Minus(neck).Unit()
	aside := Point{-ahead.Y, ahead.X}.Times(0.17)
	head := []Point{neck.Plus(aside), a.To.Plus(ahead.Times(0.02)), neck.Minus(aside)}
	low, high := bounds(append(head, shaft...))
	margin := 0.1 + b.width(0)*3
	return b.square(a.Side(), func(p Point) ink {
		if p.X < low.X-margin || p.X > high.X+margin || p.Y < low.Y-margin || p.Y > high.Y+margin {
			return ink{}
		}
		toShaft := p.toLine(shaft) - 0.04
		if !a.Wrong {
			return b.mark(min(toShaft, p.toPolygon(head)) - b.width(0.01)/2)
		}
		toDash := math.Abs(math.Remainder(p.Minus(neck).Length(), period)) - dash/2
		return b.edged(alarm, white, min(max(toShaft-0.01, toDash), p.toPolygon(head)-0.01))
	})
}
