package draft

import "pegsolitaire/model"

// toggleMark marks a peg or takes its mark off. An empty hole gets a marked peg.
func (e *Editor) toggleMark(h model.Hole) {
	marked := e.Sheet.Places[h].Marked
	if !marked && len(e.Sheet.Marks()) == model.MaxMarks {
		e.refuse(TooManyMarks)
		return
	}
	e.paint(e.Sheet.with([]model.Hole{h}, func(c *Content) { c.Peg, c.Marked = true, !marked }))
}

// pickHome takes a marked peg, and then the hole where it must end. The hole that it has already frees it again.
func (e *Editor) pickHome(h model.Hole) {
	peg, picked := e.Picked()
	if !picked {
		if e.Sheet.Places[h].Marked {
			e.picked = &h
		}
		return
	}
	was := e.Sheet.Places[peg]
	e.picked = nil
	freed := e.Sheet.with(e.Sheet.Holes(), func(c *Content) { c.Bound = c.Bound && c.Home != h })
	e.paint(freed.with([]model.Hole{peg}, func(c *Content) {
		c.Bound = !was.Bound || was.Home != h
		c.Home = h
	}))
}

// SetStuck makes the goal to get stuck with so many pegs or, given zero, to leave one anywhere.
func (e *Editor) SetStuck(pegs int) { e.setFinish(model.Finish{Stuck: pegs}) }

// setFinish takes a finish of the sheet's Puzzle.
func (e *Editor) setFinish(f model.Finish) {
	sheet := e.Sheet.with(e.Sheet.Holes(), func(c *Content) { c.Finish = false })
	sheet.Stuck = f.Stuck
	var holes []model.Hole
	for h := range f.Holes.All() {
		holes = append(holes, h.Plus(sheet.Origin()))
	}
	e.replace(sheet.with(holes, func(c *Content) { c.Finish = true }))
}
