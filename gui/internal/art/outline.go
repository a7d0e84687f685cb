package art

import (
	"cmp"
	"math"
	"slices"
)

const (
	rim      = 0.82 // from the outermost holes to the edge
	roundRim = 1.2  // a round board also has a gutter, well clear of the pegs and their marks
	// ShadowRoom is the margin of an outline's box round the wood.
	ShadowRoom    = 0.3
	samplesEach   = 8 // of the distance field, for each pitch
	fieldReach    = 1.6
	roundEnough   = 0.85 // the share of its circle that a shape must fill to get a round board
	longestBridge = 2.01
)

// Outline is the shape of the wood round a layout. It does not change.
type Outline struct {
	Layout
	// Min and Size give a box that holds everything, shadow included.
	Min, Size Point

	centre Point
	radius float64 // zero unless the board is round
	field  []float64
	cols   int
}

// NewOutline gives a layout that fills a circle a round board, and any other one that follows its shape.
func NewOutline(l Layout) *Outline {
	o := &Outline{Layout: l}
	points := slices.Concat(l.Holes, l.Spare, slices.Concat(l.Lines...))
	if len(points) == 0 {
		points = []Point{{}}
	}
	low, high := bounds(points)
	o.centre = low.Plus(high).Times(0.5)
	half := high.Minus(o.centre).Plus(Point{rim, rim})

	area, middle := hull(points)
	var radius float64
	for _, p := range points {
		radius = max(radius, p.Minus(middle).Length())
	}
	filled := l.Solid || float64(len(l.Holes)) > 0.9*area
	if len(l.Spare) == 0 && filled && area > roundEnough*math.Pi*radius*radius {
		o.centre = middle
		o.radius = radius + roundRim
		half = Point{o.radius, o.radius}
	}
	half = half.Plus(Point{ShadowRoom, ShadowRoom})
	o.Min = o.centre.Minus(half)
	o.Size = half.Times(2)
	if o.radius == 0 {
		o.measure()
	}
	return o
}

// hull returns the area and the centre of gravity of the convex hull.
func hull(points []Point) (area float64, centre Point) {
	points = slices.Clone(points)
	slices.SortFunc(points, func(a, b Point) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	for range 2 {
		var chain []Point
		for _, p := range points {
			for n := len(chain); n >= 2 && chain[n-1].Minus(chain[n-2]).cross(p.Minus(chain[n-2])) <= 0; n-- {
				chain = chain[:n-1]
			}
			chain = append(chain, p)
		}
		for i := 1; i < len(chain); i++ {
			slice := chain[i-1].cross(chain[i]) / 2
			area += slice
			centre = centre.Plus(chain[i-1].Plus(chain[i]).Times(slice / 3))
		}
		slices.Reverse(points)
	}
	if area <= 0 {
		return 0, points[0]
	}
	return area, centre.Times(1 / area)
}

// measure samples the distance to the nearest line, or bridge between two holes that lie
// close together. Bridges straighten staircases and span single gaps.
func (o *Outline) measure() {
	o.cols = int(o.Size.X*samplesEach) + 2
	o.field = make([]float64, o.cols*(int(o.Size.Y*samplesEach)+2))
	for i := range o.field {
		o.field[i] = fieldReach
	}
	var near []Point
	for _, a := range o.Holes {
		near = near[:0]
		for _, b := range o.Holes {
			if b.Minus(a).Length() < longestBridge {
				near = append(near, b)
			}
		}
		if surround(near, a) {
			o.bridge(a, a, rim) // deep inside, the exact distance does not matter
			continue
		}
		for _, b := range near {
			o.bridge(a, b, fieldReach)
		}
	}
	if o.Solid {
		for _, line := range o.Lines {
			for i := 1; i < len(line); i++ {
				o.bridge(line[i-1], line[i], fieldReach)
			}
		}
		o.fillEnclosed()
	}
}

// surround reports whether a hole's neighbours are as many as on a full lattice, and lie evenly round it.
func surround(near []Point, hole Point) bool {
	const onASquareLattice = 13
	var sum Point
	for _, p := range near {
		sum = sum.Plus(p.Minus(hole))
	}
	return len(near) >= onASquareLattice && sum.Length() < 0.01
}

// fillEnclosed makes wood of every sample that cannot be reached from outside without crossing a line or a bridge.
func (o *Outline) fillEnclosed() {
	const wall = 1.0 / samplesEach
	outside := make([]bool, len(o.field))
	for waiting := []int{0}; len(waiting) > 0; {
		i := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		if i >= 0 && i < len(outside) && !outside[i] && o.field[i] > wall {
			outside[i] = true
			waiting = append(waiting, i-1, i+1, i-o.cols, i+o.cols)
		}
	}
	for i := range o.field {
		if !outside[i] {
			o.field[i] = min(o.field[i], wall)
		}
	}
}

func (o *Outline) bridge(a, b Point, reach float64) {
	sample := func(v, origin float64, count int) int { return max(0, min(count-1, int((v-origin)*samplesEach))) }
	rows := len(o.field) / o.cols
	for y := sample(min(a.Y, b.Y)-reach, o.Min.Y, rows); y <= sample(max(a.Y, b.Y)+reach+0.2, o.Min.Y, rows); y++ {
		for x := sample(min(a.X, b.X)-reach, o.Min.X, o.cols); x <= sample(max(a.X, b.X)+reach+0.2, o.Min.X, o.cols); x++ {
			d := o.Min.Plus(Point{float64(x), float64(y)}.Times(1.0/samplesEach)).toSegment(a, b)
			if d < o.field[y*o.cols+x] {
				o.field[y*o.cols+x] = d
			}
		}
	}
}

// Distance returns how far p is outside the wood. It is negative inside, and
// exact only near the edge.
func (o *Outline) Distance(p Point) float64 {
	if o.radius > 0 {
		return p.Minus(o.centre).Length() - o.radius
	}
	at := p.Minus(o.Min).Times(samplesEach)
	x, y := int(at.X), int(at.Y)
	if at.X < 0 || at.Y < 0 || x+1 >= o.cols || (y+2)*o.cols > len(o.field) {
		return fieldReach - rim
	}
	fx := at.X - float64(x)
	fy := at.Y - float64(y)
	f := o.field[y*o.cols+x:]
	return (f[0]*(1-fx)+f[1]*fx)*(1-fy) + (f[o.cols]*(1-fx)+f[o.cols+1]*fx)*fy - rim
}
