package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// steadyCursor draws a text field whose cursor does not blink. Fyne fades the
// cursor in and out for as long as the field has the focus, and repaints the
// whole window for each frame of that.
type steadyCursor struct {
	fyne.WidgetRenderer
	// text is a spare renderer of the field's text. Destroying it is the only way
	// that Fyne offers to stop the blinking of one field, and does nothing else.
	text fyne.WidgetRenderer
}

// CreateRenderer implements fyne.Widget.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	field := e.Entry.CreateRenderer()
	for _, o := range field.Objects() {
		if scroll, is := o.(*container.Scroll); is {
			return &steadyCursor{field, scroll.Content.(fyne.Widget).CreateRenderer()}
		}
	}
	return field
}

// Objects is asked for before every painting, so it follows each of the ways in which the blinking starts.
func (r *steadyCursor) Objects() []fyne.CanvasObject {
	r.text.Destroy()
	return r.WidgetRenderer.Objects()
}
