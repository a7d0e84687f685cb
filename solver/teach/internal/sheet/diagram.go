package sheet

import (
	"fmt"
	"slices"
	"strconv"

	"pegsolitaire/model"
)

// diagram is a picture. Its strings are SVG paths, in which a dot is a line of no length.
type diagram struct {
	Label, ViewBox   string
	Pegs, Empty      string
	Blocks, Outlines string
	Shafts, Heads    string
	Helpers, Corners []point
	Axes, Tags       []label
}

type label struct {
	point
	Text string
}

const margin = cell * 0.55

// draw pictures the holes that are shown, with a panel's pegs and blocks.
func draw(lattice model.Lattice, shown model.Set, panel Panel) *diagram {
	d := &diagram{Label: panel.Heading, ViewBox: frameOf(lattice, shown).viewBox()}
	for h := range shown.All() {
		at := centre(lattice, h)
		if dot := fmt.Sprintf("M%vh0", at); panel.Pegs.Has(h) {
			d.Pegs += dot
		} else {
			d.Empty += dot
		}
		if panel.Helpers.Has(h) {
			d.Helpers = append(d.Helpers, at)
		}
	}
	for _, block := range panel.Blocks {
		d.outline(lattice, block.Holes)
		for h := range block.Holes.All() {
			switch {
			case block.Corner.Has(h):
				d.Corners = append(d.Corners, centre(lattice, h))
			case block.Number > 0 && panel.Pegs.Has(h): // a tag looks like a peg, so a hole that is filled only later has none
				d.tag(centre(lattice, h), block.Number)
			}
		}
	}
	return d
}

func (f frame) viewBox() string {
	return fmt.Sprintf("%v %v", point{f.left - margin, f.top - margin}, point{f.right - f.left + 2*margin, f.bottom - f.top + 2*margin})
}

func (d *diagram) outline(lattice model.Lattice, block model.Set) {
	for h := range block.All() {
		corners, neighbours := tile(lattice, h)
		d.Blocks += "M"
		for i, corner := range corners {
			d.Blocks += corner.String() + " "
			if !block.Has(neighbours[i]) {
				d.Outlines += fmt.Sprintf("M%v %v", corner, corners[(i+1)%len(corners)])
			}
		}
	}
}

// tag numbers a hole. One that comes up twice keeps its first number.
func (d *diagram) tag(at point, number int) {
	if !slices.ContainsFunc(d.Tags, func(l label) bool { return l.point == at }) {
		d.Tags = append(d.Tags, label{at, strconv.Itoa(number)})
	}
}

func (d *diagram) arrow(lattice model.Lattice, j model.Jump) {
	from, to := centre(lattice, j.From), centre(lattice, j.To)
	back := from.minus(to).sized(cell * 0.45)
	tip := to.plus(back.times(0.3))
	wing := back.turned().times(0.5)
	d.Shafts += fmt.Sprintf("M%v %v", from, tip.plus(back))
	d.Heads += fmt.Sprintf("M%v %v %vz", tip, tip.plus(back).plus(wing), tip.plus(back).minus(wing))
}

// addAxes labels the rows and columns. A slanting column has its letter just beyond its first hole.
func (d *diagram) addAxes(lattice model.Lattice, shown model.Set) *diagram {
	const gap = cell * 0.95
	f := frameOf(lattice, shown)
	var rows, cols [model.MaxSide]bool
	for h := range shown.All() {
		at := centre(lattice, h)
		row, col := point{f.left - gap, at.Y}, point{at.X, f.top - gap}
		if lattice == model.Triangular {
			col = at.plus(centre(lattice, model.Hole{Row: -1}).sized(gap))
		}
		if !rows[h.Row] {
			rows[h.Row] = true
			d.Axes = append(d.Axes, label{row.rounded(), strconv.Itoa(h.Row + 1)})
		}
		if !cols[h.Col] {
			cols[h.Col] = true
			d.Axes = append(d.Axes, label{col.rounded(), h.String()[:1]})
		}
	}
	for _, l := range d.Axes {
		f = f.with(l.plus(point{cell / 5, cell / 5}))
	}
	d.ViewBox = f.viewBox()
	return d
}
