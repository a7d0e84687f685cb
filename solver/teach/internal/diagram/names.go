package diagram

import (
	"math"
	"slices"
	"strconv"

	"pegsolitaire/model"
)

// NameHoles writes each hole's number on it if the puzzle calls them by number, and else labels the rows and columns.
// It comes before any other mark.
func (d *Diagram) NameHoles() *Diagram {
	labels := d.puzzle.Labels()
	d.numbered = labels.Numbers()
	if !d.numbered {
		d.addAxes()
		return d
	}
	for i, h := range slices.Collect(d.shown.All()) {
		d.Holes[i].Number = labels.Hole(h)
	}
	return d
}

func (d *Diagram) addAxes() {
	var rows, cols [model.MaxSide]bool
	for h := range d.shown.All() {
		if !rows[h.Row] {
			rows[h.Row] = true
			d.Axes = append(d.Axes, label{d.beyond(h, model.Hole{Col: -1}), strconv.Itoa(h.Row + 1)})
		}
		if !cols[h.Col] {
			cols[h.Col] = true
			d.Axes = append(d.Axes, label{d.beyond(h, model.Hole{Row: -1}), h.String()[:1]})
		}
	}
	for _, l := range d.Axes {
		d.frame = d.frame.holding(l.plus(point{cell * 0.35, cell * 0.35})).holding(l.minus(point{cell * 0.35, cell * 0.35}))
	}
}

// beyond returns the place for the name of a row or column that begins at first, and runs back towards a step.
// Level and upright ones line up outside the board. A slanting one has its name next to its first hole.
func (d *Diagram) beyond(first, step model.Hole) point {
	const lined, slanting = cell * 0.95, cell * 0.68
	at := centre(d.puzzle, first)
	way := centre(d.puzzle, step).sized(1)
	f := d.frame
	switch {
	case math.Abs(way.Y) < 0.01 && way.X < 0:
		at.X = f.left - lined
	case math.Abs(way.Y) < 0.01:
		at.X = f.right + lined
	case math.Abs(way.X) < 0.01 && way.Y < 0:
		at.Y = f.top - lined
	case math.Abs(way.X) < 0.01:
		at.Y = f.bottom + lined
	default:
		at = at.plus(way.times(slanting))
	}
	return at.rounded()
}
