package controls

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// control is the focus and hover state that every control shares.
type control struct {
	widget.BaseWidget
	kit              *Kit
	focused, hovered bool
}

// FocusGained implements fyne.Focusable.
func (c *control) FocusGained() {
	c.focused = true
	c.Refresh()
	c.kit.OnFocus()
}

// FocusLost implements fyne.Focusable.
func (c *control) FocusLost() {
	c.focused = false
	c.Refresh()
}

// TypedRune implements fyne.Focusable.
func (c *control) TypedRune(rune) {}

// MouseIn implements desktop.Hoverable.
func (c *control) MouseIn(*desktop.MouseEvent) {
	c.hovered = true
	c.Refresh()
}

// MouseMoved implements desktop.Hoverable.
func (c *control) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (c *control) MouseOut() {
	c.hovered = false
	c.Refresh()
}

// ring draws the focus round a control.
func (c *control) ring(r *canvas.Rectangle, size fyne.Size) {
	r.Hidden = !c.focused
	r.StrokeColor = c.kit.Look.Text
	r.StrokeWidth = 2
	r.CornerRadius = Radius
	Place(r, 0, 0, size.Width, size.Height)
}

// IsPress reports whether a key is Enter or Space.
func IsPress(key fyne.KeyName) bool {
	return key == fyne.KeyReturn || key == fyne.KeyEnter || key == fyne.KeySpace
}

// IsDelete reports whether a key is the one marked Delete, which on a Mac is Backspace.
func IsDelete(key fyne.KeyName) bool {
	return key == fyne.KeyDelete || key == fyne.KeyBackspace && runtime.GOOS == "darwin"
}

// Heading returns the direction of an arrow key, or zeros.
func Heading(key fyne.KeyName) (across, down int) {
	switch key {
	case fyne.KeyLeft:
		return -1, 0
	case fyne.KeyRight:
		return 1, 0
	case fyne.KeyUp:
		return 0, -1
	case fyne.KeyDown:
		return 0, 1
	}
	return 0, 0
}
