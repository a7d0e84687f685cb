package boardview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/model"
)

// A hand that slips less than this during a click has not begun a drag.
const slip = 0.25

// FreeHand takes the pointer's places themselves, as they are seen, wherever the cells lie.
type FreeHand interface {
	TapAt(model.Point)
	// DragAt hears of the points along a drag, from its first, and EndStroke of its end.
	DragAt(model.Point)
	EndStroke()
}

// pointer is what the mouse is doing.
type pointer struct {
	hovering    bool
	hovered     model.Hole
	hoverActive bool

	pressed            bool // on a cell
	origin             scene.Cell
	pressedAt, at      art.Point
	carrying, painting bool
	dropping           bool // OnDrop is being called
}

// Tapped implements fyne.Tappable.
func (v *View) Tapped(e *fyne.PointEvent) {
	v.pressed = false
	if v.pitch == 0 || v.OnTap == nil || v.kit.Echo(e) {
		return
	}
	if v.FreeHand != nil {
		v.FreeHand.TapAt(model.Point(v.pointAt(e.Position)))
	} else if c, found := v.cellAt(v.pointAt(e.Position)); found {
		v.OnTap(c.Hole)
	}
}

// MouseDown implements desktop.Mouseable. A drag's events do not say where it began.
func (v *View) MouseDown(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary && v.pitch > 0 && !v.kit.Echo(&e.PointEvent) {
		v.pressedAt = v.pointAt(e.Position)
		v.at = v.pressedAt
		v.origin, v.pressed = v.cellAt(v.at)
		v.pressed = v.pressed || v.FreeHand != nil
	}
}

// MouseUp implements desktop.Mouseable.
func (v *View) MouseUp(*desktop.MouseEvent) {}

// Dragged implements fyne.Draggable.
func (v *View) Dragged(e *fyne.DragEvent) {
	if !v.pressed {
		return
	}
	last := v.at
	v.at = v.pointAt(e.Position)
	moved := v.at.Minus(v.pressedAt).Length() > slip
	switch {
	case v.carrying:
		v.draw()
	case v.scene.Carry:
		if moved && v.origin.Peg {
			v.carrying = true
			v.OnLift(v.origin.Hole)
		}
	case v.OnPaint != nil && (moved || v.painting):
		if !v.painting {
			v.painting = true
			last = v.pressedAt
		}
		v.paintAlong(last, v.at)
	}
}

// paintAlong reports every cell between two points, which a quick hand leaves far apart.
func (v *View) paintAlong(from, to art.Point) {
	steps := int(to.Minus(from).Length()*4) + 1
	for i := range steps + 1 {
		at := from.Plus(to.Minus(from).Times(float64(i) / float64(steps)))
		if v.FreeHand != nil {
			v.FreeHand.DragAt(model.Point(at))
		} else if c, found := v.cellAt(at); found {
			v.OnPaint(c.Hole)
		}
	}
}

// DragEnd implements fyne.Draggable.
func (v *View) DragEnd() {
	p := v.pointer
	v.pressed, v.carrying, v.painting = false, false, false
	target, found := v.cellAt(p.at)
	onOrigin := found && target.Hole == p.origin.Hole
	switch {
	case p.painting && v.FreeHand != nil:
		v.FreeHand.EndStroke()
	case p.pressed && v.FreeHand != nil:
		v.FreeHand.TapAt(model.Point(p.pressedAt))
	case p.painting:
		v.OnPaintEnd()
	case p.carrying && found && !onOrigin:
		v.dropping = true
		v.OnDrop(model.Jump{From: p.origin.Hole, To: target.Hole})
		v.dropping = false
	case p.pressed && !p.carrying && onOrigin && v.OnTap != nil:
		v.OnTap(target.Hole)
	}
	v.draw()
}

// MouseIn implements desktop.Hoverable.
func (v *View) MouseIn(e *desktop.MouseEvent) { v.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (v *View) MouseMoved(e *desktop.MouseEvent) {
	if v.pitch == 0 {
		return
	}
	c, found := v.cellAt(v.pointAt(e.Position))
	v.hoverActive = c.Active
	if found != v.hovering || c.Hole != v.hovered {
		v.hovering = found
		v.hovered = c.Hole
		v.draw()
	}
}

// MouseOut implements desktop.Hoverable.
func (v *View) MouseOut() {
	v.hovering, v.hoverActive = false, false
	v.draw()
}

// Cursor implements desktop.Cursorable.
func (v *View) Cursor() desktop.Cursor {
	if v.hoverActive {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
