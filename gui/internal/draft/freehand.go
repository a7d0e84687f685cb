package draft

import "pegsolitaire/model"

// FreeHand reports whether the tool works between the holes too. It then takes TapAt and DragAt in place of Tap and Paint.
func (e *Editor) FreeHand() bool {
	return e.Tool == CutTool || e.Tool == LineTool || e.Tool == EraseTool || e.Tool == HoleTool && e.Sheet.IsDrawn()
}

// onSheet undoes the display's turn.
func (e *Editor) onSheet(seen model.Point) model.Point {
	back := e.Sheet.Display
	if !back.Flip { // a flip, however it is turned, undoes itself
		back = model.Display{}.Turned(-back.Turn)
	}
	return back.Move(seen)
}

// TapAt applies the tool to a point, as it is seen.
func (e *Editor) TapAt(seen model.Point) {
	at := e.onSheet(seen)
	reach := holeRadius
	if e.Tool == CutTool || e.Tool == EraseTool {
		reach = 0.28 // little of a link shows between two pegs
	}
	h, onHole := e.Sheet.holeNear(at, reach)
	e.Cursor.Visible = false
	e.Refusal = NotRefused
	switch {
	case onHole:
		e.Tap(h)
		return
	case e.Tool == HoleTool:
		e.addHole(at)
	case e.Tool != LineTool:
		if l, found := e.Sheet.linkNear(at); found {
			e.paintLink(l)
		}
	}
	e.EndStroke()
}

func (e *Editor) addHole(at model.Point) {
	_, taken := e.Sheet.holeNear(e.Sheet.settled(at), holeRadius)
	switch {
	case len(e.Sheet.Places) == model.MaxDrawn:
		e.Refusal = TooManyHoles
	case !taken:
		e.paint(e.Sheet.withHoleAt(at))
	}
}

// DragAt follows a drag, from its first point until EndStroke. It moves a hole, or goes along the holes that it passes.
func (e *Editor) DragAt(seen model.Point) {
	at := e.onSheet(seen)
	h, onHole := e.Sheet.holeNear(at, holeRadius)
	last := e.stroke.passed
	began := !e.stroke.dragging
	e.stroke.dragging = true
	e.Cursor.Visible = false
	switch {
	case e.Tool == HoleTool && began && onHole:
		e.stroke.passed = &h
	case e.Tool == HoleTool && last != nil:
		e.paint(e.Sheet.withHoleMoved(*last, at))
	case e.Tool == HoleTool, !onHole, last != nil && *last == h:
	case e.Tool == LineTool:
		e.stroke.passed = &h
		if line, open := e.OpenLine(); !open || line.Holes[len(line.Holes)-1] != h.Col+1 {
			e.extendLine(h)
		}
	default:
		e.stroke.passed = &h
		if last != nil && e.Sheet.linked(model.LinkOf(*last, h)) {
			e.paintLink(model.LinkOf(*last, h))
		}
	}
}
