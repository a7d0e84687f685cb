package draft

import (
	"maps"
	"slices"

	"pegsolitaire/model"
)

// Tool is what painting changes.
type Tool uint8

// The tools.
const (
	PegTool Tool = iota
	HoleTool
	FinishTool
)

// SetTool picks the tool, and which mirrors repeat its strokes.
func (e *Editor) SetTool(t Tool, mirrorAcross, mirrorDown bool) {
	e.Tool, e.MirrorAcross, e.MirrorDown = t, mirrorAcross, mirrorDown
	e.config.Changed()
}

// Paint applies the tool to a place. The first place of a stroke decides whether it
// adds or removes. Only the hole tool makes holes.
func (e *Editor) Paint(h model.Hole) {
	if !e.Sheet.offers(h) || e.Tool != HoleTool && !e.Sheet.Places[h].Hole {
		return
	}
	if e.stroke == nil {
		e.remember(false)
		e.stroke = e.Tool.strokeFrom(e.Sheet.Places[h])
		e.TooLarge = false
	}
	visible := e.Cursor.Visible && e.Cursor.At == h
	e.Cursor.Place(h)
	e.Cursor.Visible = visible
	painted := e.Sheet.with(e.Sheet.images(h, e.MirrorAcross, e.MirrorDown), e.stroke)
	if _, err := painted.Puzzle(); err != nil && len(painted.Places) > 0 {
		e.TooLarge = true
		e.config.Changed()
	} else if !maps.Equal(painted.Places, e.Sheet.Places) {
		e.Sheet, e.Unsaved = painted, true
		e.changed()
	}
}

func (t Tool) strokeFrom(first Content) func(*Content) {
	switch t {
	case HoleTool:
		return func(c *Content) { c.Hole = !first.Hole }
	case FinishTool:
		return func(c *Content) { c.Finish = !first.Finish }
	default:
		return func(c *Content) { c.Peg = !first.Peg }
	}
}

// EndStroke makes what has been painted one step of the history.
func (e *Editor) EndStroke() {
	e.stroke = nil
	e.Sheet.makeRoom()
	e.config.Changed()
}

// Tap paints one place.
func (e *Editor) Tap(h model.Hole) {
	e.Paint(h)
	e.EndStroke()
}

// MoveCursor moves the cursor a step across or down the screen.
func (e *Editor) MoveCursor(across, down int) {
	e.Cursor.Move(e.spots(), across, down)
	e.config.Changed()
}

// Press paints the place under the cursor.
func (e *Editor) Press() {
	e.Cursor.Visible = true
	e.Tap(e.Cursor.At)
}

// Fill puts a peg in every hole, or takes them all out.
func (e *Editor) Fill(pegs bool) {
	e.replace(e.Sheet.with(slices.Collect(maps.Keys(e.Sheet.Places)), func(c *Content) { c.Peg = pegs }))
}

// SetLattice keeps every hole's column and row, and changes the lines between them.
func (e *Editor) SetLattice(l model.Lattice) {
	if l != e.Sheet.Lattice {
		e.replace(newSheet(l, e.Sheet.Places))
	}
}

func (e *Editor) replace(sheet Sheet) {
	e.remember(false)
	e.Sheet, e.Unsaved = sheet, true
	e.changed()
}
