package diagram

import (
	"fmt"

	"pegsolitaire/model"
)

// Arrows are some jumps, as two SVG paths.
type Arrows struct{ Shafts, Heads string }

// Arrow draws a jump.
func (d *Diagram) Arrow(j model.Jump) {
	arrow := d.ArrowOf(j)
	d.Arrows.Shafts += arrow.Shafts
	d.Arrows.Heads += arrow.Heads
}

// ArrowOf returns a jump's arrow, and makes room for it. Among numbered holes it bows, to leave the numbers in view.
func (d *Diagram) ArrowOf(j model.Jump) Arrows {
	p := d.puzzle
	from := centre(p, j.From)
	over := centre(p, p.Board.Over(j))
	to := centre(p, j.To)
	middle := from.plus(to).times(0.5)
	apex := over
	startGap := 0.0
	endGap := cell * 0.135
	if d.numbered {
		aside := to.minus(from).turned().sized(cell * 0.5)
		if bend := over.minus(middle); bend.length() > 1 {
			aside = bend.sized(cell * 0.5)
		}
		apex = over.plus(aside)
		d.frame = d.frame.holding(apex.plus(aside.times(0.3)))
		startGap, endGap = cell*0.36, cell*0.3
	}
	control := apex.times(2).minus(middle)
	start := from.plus(control.minus(from).sized(startGap))
	back := control.minus(to).sized(cell * 0.45)
	tip := to.plus(back.sized(endGap))
	base := tip.plus(back)
	wing := back.turned().times(0.5)
	control = apex.times(2).minus(start.plus(base).times(0.5))
	return Arrows{
		Shafts: fmt.Sprintf("M%vQ%v %v", start, control, base),
		Heads:  fmt.Sprintf("M%v %v %vz", tip, base.plus(wing), base.minus(wing)),
	}
}
