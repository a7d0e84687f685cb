// Package shape draws boards of regular shapes from a few numbers.
package shape

import (
	"math"
	"slices"

	"pegsolitaire/model"
)

// The least numbers that make a shape. A ring of four would have two ways from a hole to the opposite one.
const (
	FewestPoints = 5
	LeastDepth   = 2
	FewestSpokes = 5
)

// MostDepth returns the greatest depth of a star with so many points. It is below LeastDepth if there is no such star.
func MostDepth(points int) int { return min((points-1)/2, model.MaxDrawn/max(1, points)) }

// Star draws straight lines from each of its points to the one that is depth points further on, with a hole
// wherever lines meet. The points come first, clockwise from the top. It reports whether there is such a star.
func Star(points, depth int) (d model.Drawing, ok bool) {
	if depth < LeastDepth || depth > MostDepth(points) {
		return d, false
	}
	// Hole i of a layer is where lines i and i-layer meet, so the deepest layer holds the points.
	half := math.Pi / float64(points)
	for layer := depth; layer >= 1; layer-- {
		radius := 1 / math.Cos(half*float64(layer))
		for i := range points {
			d.Places = append(d.Places, polar(radius, half*float64(2*i+depth-layer)))
		}
	}
	number := func(layer, i int) int { return (depth-layer)*points + (i+points)%points + 1 }
	for i := range points {
		var line model.Run
		for layer := depth; layer >= 1; layer-- {
			line.Holes = append(line.Holes, number(layer, i))
		}
		for layer := 1; layer <= depth; layer++ {
			line.Holes = append(line.Holes, number(layer, i+layer))
		}
		d.Runs = append(d.Runs, line)
	}
	return tidied(d), true
}

// MostRings returns the most rings of a wheel with so many spokes.
func MostRings(spokes int) int { return (model.MaxDrawn - 1) / max(1, spokes) }

// Wheel draws rings that are crossed by spokes. The hub, if it has one, is hole 1, and the rings follow from the inside,
// clockwise from the top. Opposite spokes make one line through the hub. It reports whether there is such a
// wheel, which needs three holes in a row along its spokes.
func Wheel(spokes, rings int, hub bool) (d model.Drawing, ok bool) {
	if spokes < FewestSpokes || rings < 1 || rings > MostRings(spokes) {
		return d, false
	}
	if hub {
		d.Places = []model.Point{{}}
	}
	inner := max(1, 0.5/math.Sin(math.Pi/float64(spokes))) // neighbours on the first ring lie at least one apart
	outward := make([][]int, spokes)
	var circles []model.Run
	for ring := range rings {
		circle := model.Run{Ring: true}
		for spoke := range spokes {
			d.Places = append(d.Places, polar(inner+float64(ring), 2*math.Pi*float64(spoke)/float64(spokes)))
			circle.Holes = append(circle.Holes, len(d.Places))
			outward[spoke] = append(outward[spoke], len(d.Places))
		}
		circles = append(circles, circle)
	}
	d.Runs = append(spokeLines(outward, hub), circles...)
	if len(d.Runs[0].Holes) < 3 {
		return model.Drawing{}, false
	}
	return tidied(d), true
}

// spokeLines joins the holes of each spoke, which are given from the inside.
func spokeLines(outward [][]int, hub bool) (lines []model.Run) {
	across := hub && len(outward)%2 == 0
	for spoke, holes := range outward {
		if across && spoke == len(outward)/2 {
			break
		}
		line := slices.Clone(holes)
		slices.Reverse(line)
		if hub {
			line = append(line, 1)
		}
		if across {
			line = append(line, outward[spoke+len(outward)/2]...)
		}
		lines = append(lines, model.Run{Holes: line})
	}
	return lines
}

// polar returns the point at an angle clockwise from the top.
func polar(radius, angle float64) model.Point {
	sin, cos := math.Sincos(angle)
	return model.Point{X: radius * sin, Y: -radius * cos}
}

// tidied puts the closest holes one apart, and rounds the places to what a person would type.
func tidied(d model.Drawing) model.Drawing {
	least := math.Inf(1)
	for i, p := range d.Places {
		for _, q := range d.Places[:i] {
			least = min(least, p.Distance(q))
		}
	}
	for i, p := range d.Places {
		d.Places[i] = model.Point{X: math.Round(100*p.X/least)/100 + 0, Y: math.Round(100*p.Y/least)/100 + 0}
	}
	return d
}
