package draft

import (
	"slices"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// stored returns the sheet as a draft keeps it.
func (s *Sheet) stored() store.Drawing {
	d := store.Drawing{Lattice: s.Lattice.String(), Frame: s.frame, Stuck: s.Stuck}
	d.Numbers, d.Flip, d.Turn = s.Display.Numbers, s.Display.Flip, s.Display.Turn
	holes := s.Holes()
	number := func(h model.Hole) int { return slices.Index(holes, h) + 1 }
	x := store.Extras{Drawing: s.Drawing, Centre: s.centre, Unit: s.unit}
	for _, cut := range s.Cuts {
		x.Cuts = append(x.Cuts, [2]int{number(cut.A), number(cut.B)})
	}
	for _, m := range s.Marks() {
		home := 0
		if m.Bound {
			home = number(m.Home)
		}
		x.Marks = append(x.Marks, [2]int{number(m.At), home})
	}
	d.SetCells(s.cells())
	d.SetExtras(x)
	if s.IsDrawn() {
		d.Row = 0 // its holes are in no row
	}
	return d
}

func sheetFrom(d store.Drawing) Sheet {
	lattice, _ := model.ParseLattice(d.Lattice) // the store has checked both
	x, _ := d.Extras()
	s := Sheet{
		Lattice: lattice,
		Places:  map[model.Hole]Content{},
		Stuck:   max(0, d.Stuck),
		Display: model.Display{Numbers: d.Numbers, Flip: d.Flip}.Turned(d.Turn),
		Drawing: x.Drawing,
		centre:  x.Centre,
		unit:    x.Unit,
		frame:   d.Frame,
	}
	numbered := []model.Hole{{}}
	for i, c := range d.Cells() {
		if s.IsDrawn() {
			c.Hole = model.DrawnHole(i + 1)
		}
		numbered = append(numbered, c.Hole)
		s.Places[c.Hole] = Content{Hole: true, Peg: c.Peg, Finish: c.Finish}
	}
	for _, cut := range x.Cuts {
		s.Cuts = append(s.Cuts, model.LinkOf(numbered[cut[0]], numbered[cut[1]]))
	}
	for _, m := range x.Marks {
		s.mark(model.Mark{At: numbered[m[0]], Bound: m[1] > 0, Home: numbered[m[1]]})
	}
	if d.Frame == (store.Frame{}) {
		s = s.framed()
	}
	return s.tidied()
}
