package draft

import (
	"maps"
	"reflect"

	"pegsolitaire/model"
)

// Tool is what painting changes.
type Tool uint8

// The tools. The last two are only for a drawn board.
const (
	PegTool Tool = iota
	HoleTool
	FinishTool
	MarkTool
	HomeTool // says where a marked peg must end
	CutTool
	LineTool
	EraseTool // removes lines
)

// Refusal says why a change was not made.
type Refusal uint8

// The refusals.
const (
	NotRefused Refusal = iota
	TooLarge
	TooManyHoles
	TooManyMarks
	OffTheBoard // a peg or a finish would be moved to where there is no hole
)

// stroke is the click or the drag under way, which is one step of the history.
type stroke struct {
	begun, painted, dragging bool
	// adds says whether it adds or removes.
	adds bool
	// passed is the hole that a drag holds, or last went through.
	passed *model.Hole
}

// SetTool picks the tool, and which mirrors repeat its strokes.
func (e *Editor) SetTool(t Tool, mirrorAcross, mirrorDown bool) {
	e.Tool, e.MirrorAcross, e.MirrorDown = t, mirrorAcross, mirrorDown
	e.picked = nil
	e.extending = 0
	e.Refusal = NotRefused
	e.suitSheet()
	e.config.Changed()
}

// Picked returns the hole that waits for a second one: a marked peg for its home, or one end of a link.
func (e *Editor) Picked() (h model.Hole, found bool) {
	if e.picked != nil {
		return *e.picked, true
	}
	if marks := e.Sheet.Marks(); e.Tool == HomeTool && len(marks) == 1 {
		return marks[0].At, true
	}
	return h, false
}

// Paint applies the tool to a place. The first place of a stroke decides whether it
// adds or removes. Only the hole tool makes holes.
func (e *Editor) Paint(h model.Hole) {
	at, offered := e.Sheet.find(h)
	isHole := e.Sheet.Places[h].Hole
	brushes := e.Tool <= FinishTool && !e.FreeHand()
	applies := offered && (isHole || e.Tool == HoleTool)
	if !applies || e.stroke.begun && !brushes {
		return
	}
	visible := e.Cursor.Visible && e.Cursor.At == h
	e.Cursor.Place(h)
	e.Cursor.Visible = visible
	if !e.stroke.begun {
		first := e.Sheet.Places[h]
		e.stroke = stroke{begun: true, adds: !*e.Tool.field(&first)}
		e.Refusal = NotRefused
	}
	switch {
	case brushes:
		e.brush(h)
	case e.Tool == HoleTool && isHole:
		e.paint(e.Sheet.withoutHole(h))
	case e.Tool == HoleTool:
		e.addHole(at)
		e.Cursor.At = model.DrawnHole(len(e.Sheet.Places))
	case e.Tool == MarkTool:
		e.toggleMark(h)
	case e.Tool == HomeTool:
		e.pickHome(h)
	case e.Tool == LineTool:
		e.extendLine(h)
	default:
		e.pickLink(h)
	}
}

// field returns what a brush turns on and off.
func (t Tool) field(c *Content) *bool {
	switch t {
	case HoleTool:
		return &c.Hole
	case FinishTool:
		return &c.Finish
	default:
		return &c.Peg
	}
}

func (e *Editor) brush(h model.Hole) {
	images := e.Sheet.images(h, e.MirrorAcross, e.MirrorDown)
	painted := e.Sheet.with(images, func(c *Content) { *e.Tool.field(c) = e.stroke.adds })
	if e.Tool == FinishTool {
		painted.Stuck = 0
	}
	if painted.isTooLarge() {
		e.refuse(TooLarge)
	} else if !maps.Equal(painted.Places, e.Sheet.Places) {
		e.paint(painted)
	}
}

func (s *Sheet) isTooLarge() bool {
	_, err := model.NewPuzzle(s.Lattice, s.cells())
	return err != nil && len(s.Places) > 0 && !s.IsDrawn()
}

func (e *Editor) refuse(why Refusal) {
	e.Refusal = why
	e.config.Changed()
}

// paint takes a sheet as a part of the stroke under way.
func (e *Editor) paint(sheet Sheet) {
	if reflect.DeepEqual(sheet, e.Sheet) {
		return
	}
	if !e.stroke.painted {
		e.remember(false)
	}
	e.stroke.painted = true
	e.Sheet, e.Unsaved = sheet, true
	e.changed()
}

// EndStroke makes what has been painted one step of the history.
func (e *Editor) EndStroke() {
	if e.stroke.dragging {
		e.extending = 0
	}
	e.stroke = stroke{}
	e.Sheet = e.Sheet.refitted()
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
	e.replace(e.Sheet.with(e.Sheet.Holes(), func(c *Content) { c.Peg = pegs }))
}

// SetLattice keeps every hole's column and row, and changes the lines between them.
// A board that becomes drawn keeps its places and its jumps, and only Undo takes it back.
func (e *Editor) SetLattice(l model.Lattice) {
	sheet := e.Sheet
	switch {
	case l == sheet.Lattice || sheet.IsDrawn():
	case l != model.Drawn:
		sheet.Lattice = l
		e.replace(sheet.tidied().framed())
	case len(sheet.Places) > model.MaxDrawn:
		e.refuse(TooManyHoles)
	default:
		e.replace(sheet.asDrawn())
	}
}

// SetDisplay changes how the puzzle is shown, which is saved with it.
func (e *Editor) SetDisplay(d model.Display) {
	sheet := e.Sheet
	sheet.Display = d
	e.replace(sheet)
}

// replace takes a sheet as a step of its own.
func (e *Editor) replace(sheet Sheet) {
	e.remember(false)
	e.Sheet, e.Unsaved = sheet, true
	e.picked, e.Refusal = nil, NotRefused
	e.changed()
}
