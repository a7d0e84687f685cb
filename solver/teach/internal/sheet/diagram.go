package sheet

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"pegsolitaire/model"
)

// diagram is a panel's picture. Its strings are SVG paths, in which a dot is a line of no length.
type diagram struct {
	ViewBox          string
	Pegs, Empty      string
	More             string // the holes just beyond a close-up
	Blocks, Outlines string
	Helpers          []point
	Axes, Tags       []label
	Arrows           []arrow
}

type label struct {
	point
	Text         string
	Size, Radius float64
}

type arrow struct{ Shaft, Head string }

const (
	margin = cell * 0.55
	// Arrows bow to their right, which keeps a jump and its way back apart.
	bow       = cell * 0.42
	tagRadius = 7.5
)

func draw(b model.Board, shown model.Set, panel Panel) (d diagram) {
	lattice := b.Lattice()
	f := frameOf(lattice, shown)
	for h := range b.Holes().All() {
		at := centre(lattice, h)
		switch dot := fmt.Sprintf("M%vh0", at); {
		case shown.Has(h) && panel.Pegs.Has(h):
			d.Pegs += dot
		case shown.Has(h):
			d.Empty += dot
		}
		if panel.Helpers.Has(h) {
			d.Helpers = append(d.Helpers, at)
		}
	}
	for _, block := range panel.Blocks {
		d.outline(lattice, block)
	}
	for i, j := range panel.Jumps {
		again := 0
		for _, earlier := range panel.Jumps[:i] {
			if earlier == j {
				again++
			}
		}
		d.arrow(centre(lattice, j.From), centre(lattice, j.To), i+1, again)
	}
	d.Axes = axes(lattice, shown, f)
	for _, l := range d.Axes {
		f = f.with(l.plus(point{cell / 4, cell / 4}))
	}
	d.ViewBox = fmt.Sprintf("%v %v", point{f.left - margin, f.top - margin}, point{f.right - f.left + 2*margin, f.bottom - f.top + 2*margin})
	return d
}

func (d *diagram) outline(lattice model.Lattice, block Block) {
	for h := range block.Holes.All() {
		corners, neighbours := tile(lattice, h)
		d.Blocks += "M"
		for i, corner := range corners {
			if d.Blocks += corner.String() + " "; !block.Holes.Has(neighbours[i]) {
				d.Outlines += fmt.Sprintf("M%v %v", corner, corners[(i+1)%len(corners)])
			}
		}
		if block.Number > 0 {
			at := centre(lattice, h)
			// A hole that two steps clear keeps the number of the first.
			if !slices.ContainsFunc(d.Tags, func(l label) bool { return l.point == at }) {
				d.Tags = append(d.Tags, newTag(at, block.Number, 12))
			}
		}
	}
}

func newTag(at point, number int, radius float64) label {
	text := strconv.Itoa(number)
	return label{at.rounded(), text, math.Round(radius * [...]float64{1.55, 1.25, 0.95}[len(text)-1]), radius}
}

// arrow draws a jump. One that is made again gets only another number.
func (d *diagram) arrow(from, to point, number, again int) {
	control := from.plus(to).times(0.5).plus(to.minus(from).turned().sized(2 * bow))
	start, tip := from.plus(control.minus(from).sized(4)), to.plus(control.minus(to).sized(9))
	back := control.minus(to).sized(10)
	if again == 0 {
		d.Arrows = append(d.Arrows, arrow{
			Shaft: fmt.Sprintf("M%vQ%v %v", start, control, tip.plus(back.times(0.8))),
			Head:  fmt.Sprintf("M%v %v %vz", tip, tip.plus(back).plus(back.turned().times(0.42)), tip.plus(back).minus(back.turned().times(0.42))),
		})
	}
	// The number goes on the shaft, at the first spot that is clear of the others.
	var best point
	room := -1.0
	for _, t := range []float64{0.5, 0.3, 0.68, 0.2} {
		at := start.times((1 - t) * (1 - t)).plus(control.times(2 * t * (1 - t))).plus(tip.times(t * t))
		gap := 2.1 * tagRadius
		for _, other := range d.Tags {
			gap = min(gap, at.minus(other.point).length())
		}
		if gap > room {
			best, room = at, gap
		}
	}
	d.Tags = append(d.Tags, newTag(best, number, tagRadius))
}

// axes labels the rows and columns. A slanting column has its letter just beyond its first hole.
func axes(lattice model.Lattice, shown model.Set, f frame) (labels []label) {
	const gap = cell * 0.85
	var rows, cols [model.MaxSide]bool
	for h := range shown.All() {
		at := centre(lattice, h)
		row, col := point{f.left - gap, at.Y}, point{at.X, f.top - gap}
		if lattice == model.Triangular {
			col = at.plus(centre(lattice, model.Hole{Row: -1}).sized(gap))
		}
		if !rows[h.Row] {
			rows[h.Row], labels = true, append(labels, label{point: row.rounded(), Text: strconv.Itoa(h.Row + 1)})
		}
		if !cols[h.Col] {
			cols[h.Col], labels = true, append(labels, label{point: col.rounded(), Text: h.String()[:1]})
		}
	}
	return labels
}
