package boardview

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/gui/internal/controls"
)

const (
	noteWidth   = 250 // of its text, at most
	notePadding = 8
	noteMargin  = 4 // to the view's edge
	tailLength  = 8
	// tailClearance is from a hole's centre to the tail's tip, in pitches.
	tailClearance = 0.36
)

// callout shows the scene's note. None of its parts answers to the pointer, so clicks reach the board beneath.
type callout struct {
	box  *canvas.Rectangle
	tail *canvas.ArbitraryPolygon
	text *controls.Text
	// shown is empty while there is no note.
	shown []fyne.CanvasObject
}

func newCallout(k *controls.Kit) callout {
	return callout{
		box:  &canvas.Rectangle{CornerRadius: controls.Radius},
		tail: new(canvas.ArbitraryPolygon),
		text: k.Text("", controls.Font{Tone: controls.Panel, Lines: controls.Wrapped, Align: fyne.TextAlignCenter}),
	}
}

// Note returns the sentence that is shown beside a hole, if there is one.
func (v *View) Note() string { return v.scene.Note.Text }

// arrangeNote puts the note above its hole or below it, within the view.
func (v *View) arrangeNote() {
	c := &v.note
	c.shown = nil
	if v.scene.Note.Text == "" || v.pitch == 0 {
		return
	}
	padding := v.kit.Scaled(notePadding)
	text := v.setNoteText(v.Size().Width - 2*(noteMargin+padding))
	size := text.AddWidthHeight(2*padding, padding)

	hole := v.PositionOf(v.scene.Note.At)
	tail := v.kit.Scaled(tailLength)
	reach := float32(tailClearance*v.pitch) + tail
	above := v.within(hole.SubtractXY(size.Width/2, reach+size.Height), size)
	below := v.within(hole.AddXY(-size.Width/2, reach), size)
	corner := above
	if v.hiddenBy(below, size, reach) < v.hiddenBy(above, size, reach) {
		corner = below
	}

	controls.Place(c.box, corner.X, corner.Y, size.Width, size.Height)
	controls.Place(c.text, corner.X+padding, corner.Y+padding/2, text.Width, text.Height)
	c.aimTail(hole, tail)
	c.box.FillColor = v.look.Text
	c.tail.FillColor = v.look.Text
	c.shown = []fyne.CanvasObject{c.tail, c.box, c.text}
	for _, part := range c.shown {
		part.Refresh()
	}
}

// setNoteText wraps the note to no more than a width, and returns the room that it takes.
func (v *View) setNoteText(room float32) fyne.Size {
	label := v.note.text
	label.SetText(v.scene.Note.Text)
	oneLine := fyne.MeasureText(v.scene.Note.Text, v.kit.Scaled(controls.BodySize), fyne.TextStyle{}).Width
	width := min(oneLine+1, v.kit.Scaled(noteWidth), room)
	return fyne.NewSize(width, controls.HeightFor(label, width))
}

// within returns the nearest corner at which a box lies inside the view. It is whole, so that text is sharp.
func (v *View) within(corner fyne.Position, size fyne.Size) fyne.Position {
	along := func(at, spare float32) float32 {
		return float32(math.Round(float64(max(noteMargin, min(at, spare-noteMargin)))))
	}
	spare := v.Size().Subtract(size)
	return fyne.NewPos(along(corner.X, spare.Width), along(corner.Y, spare.Height))
}

// hiddenBy weighs what a box would cover. Crowding the note's own hole is the worst, and then hiding the peg in hand.
func (v *View) hiddenBy(corner fyne.Position, size fyne.Size, reach float32) (weight int) {
	covers := func(at fyne.Position, margin float32) bool {
		at = at.Subtract(corner)
		return at.X > -margin && at.X < size.Width+margin && at.Y > -margin && at.Y < size.Height+margin
	}
	if covers(v.PositionOf(v.scene.Note.At), reach-1) {
		weight += 2
	}
	for _, c := range v.scene.Cells {
		if c.Held && covers(v.PositionOf(c.Hole), float32(tailClearance*v.pitch)) {
			weight++
		}
	}
	return weight
}

// aimTail points the tail from the box's nearer edge towards a hole.
func (c *callout) aimTail(hole fyne.Position, length float32) {
	corner := c.box.Position()
	size := c.box.Size()
	inset := controls.Radius + length
	x := max(corner.X+inset, min(hole.X, corner.X+size.Width-inset))
	// Its base lies just inside the box, so that no seam shows.
	top := corner.Y + size.Height - 1
	var base, tip float32 = 0, length
	if hole.Y < corner.Y {
		top = corner.Y + 1 - length
		base, tip = tip, base
	}
	c.tail.Points = []fyne.Position{{X: 0, Y: base}, {X: 2 * length, Y: base}, {X: length, Y: tip}}
	controls.Place(c.tail, x-length, top, 2*length, length)
}
