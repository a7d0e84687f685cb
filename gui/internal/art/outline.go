package art

import (
	"cmp"
	"math"
	"slices"

	"pegsolitaire/model"
)

const (
	rim      = 0.82 // from the outermost holes to the edge
	roundRim = 1.2  // a round board also has a gutter, well clear of the pegs and their marks
	// ShadowRoom is the margin of an outline's box round the wood.
	ShadowRoom   = 0.3
	samplesEach  = 8 // of the distance field, for each pitch
	fieldReach   = 1.6
	roundEnough  = 0.85 // the share of its circle that a shape must fill to get a round board
	rowOfHexagon = 0.8660254037844386
)

// Centre returns where a hole lies.
func Centre(l model.Lattice, h model.Hole) Point {
	p := Point{float64(l.DrawnColumn(h)) / 2, float64(h.Row)}
	if l == model.Triangular {
		p.Y *= rowOfHexagon
	}
	return p
}

// Outline is the shape of the wood round a set of holes. It does not change.
type Outline struct {
	Lattice model.Lattice
	Holes   []model.Hole
	// Spare holds places with no hole that are to be in view all the same.
	Spare []model.Hole
	// Min and Size give a box that holds everything, shadow included.
	Min, Size Point

	centre Point
	radius float64 // zero unless the board is round
	field  []float64
	cols   int
}

// NewOutline gives holes that fill a circle a round board, and any others one
// that follows their shape.
func NewOutline(l model.Lattice, holes, spare []model.Hole) *Outline {
	o := &Outline{Lattice: l, Holes: holes, Spare: spare}
	var points []Point
	for _, h := range slices.Concat(holes, spare) {
		points = append(points, Centre(l, h))
	}
	low, high := points[0], points[0]
	for _, p := range points {
		low = Point{min(low.X, p.X), min(low.Y, p.Y)}
		high = Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	o.centre = low.Plus(high).Times(0.5)
	half := high.Minus(o.centre).Plus(Point{rim, rim})
	var radius float64
	for _, p := range points {
		radius = max(radius, p.Minus(o.centre).Length())
	}
	if area := hullArea(points); len(spare) == 0 && area > roundEnough*math.Pi*radius*radius && float64(len(holes)) > 0.9*area {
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

func hullArea(points []Point) float64 {
	points = slices.Clone(points)
	slices.SortFunc(points, func(a, b Point) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	var area float64
	for range 2 {
		var chain []Point
		for _, p := range points {
			for n := len(chain); n >= 2 && chain[n-1].Minus(chain[n-2]).cross(p.Minus(chain[n-2])) <= 0; n-- {
				chain = chain[:n-1]
			}
			chain = append(chain, p)
		}
		for i := 1; i < len(chain); i++ {
			area += chain[i-1].cross(chain[i]) / 2
		}
		slices.Reverse(points)
	}
	return math.Abs(area)
}

// measure samples the distance to the nearest bridge between two holes that lie
// close together. Bridges straighten staircases and span single gaps.
func (o *Outline) measure() {
	o.cols = int(o.Size.X*samplesEach) + 2
	o.field = make([]float64, o.cols*(int(o.Size.Y*samplesEach)+2))
	for i := range o.field {
		o.field[i] = fieldReach
	}
	present := make(map[model.Hole]bool, len(o.Holes))
	for _, h := range o.Holes {
		present[h] = true
	}
	steps := o.Lattice.Steps()
	for _, h := range o.Holes {
		a := Centre(o.Lattice, h)
		if !slices.ContainsFunc(steps, func(s model.Step) bool { return !present[h.Plus(s)] }) {
			o.bridge(a, a, rim) // deep inside, the exact distance does not matter
			continue
		}
		for i := range 25 {
			other := h.Plus(model.Step{Cols: i%5 - 2, Rows: i/5 - 2})
			if b := Centre(o.Lattice, other); present[other] && b.Minus(a).Length() < 2.01 {
				o.bridge(a, b, fieldReach)
			}
		}
	}
}

func (o *Outline) bridge(a, b Point, reach float64) {
	sample := func(v, origin float64, count int) int { return max(0, min(count-1, int((v-origin)*samplesEach))) }
	rows := len(o.field) / o.cols
	for y := sample(min(a.Y, b.Y)-reach, o.Min.Y, rows); y <= sample(max(a.Y, b.Y)+reach+0.2, o.Min.Y, rows); y++ {
		for x := sample(min(a.X, b.X)-reach, o.Min.X, o.cols); x <= sample(max(a.X, b.X)+reach+0.2, o.Min.X, o.cols); x++ {
			if d := o.Min.Plus(Point{float64(x), float64(y)}.Times(1.0/samplesEach)).toSegment(a, b); d < o.field[y*o.cols+x] {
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
