package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

const knob = 16

// Slider picks a whole number from zero up.
type Slider struct {
	control
	value, most int
	onPick      func(int)
}

// Slider returns a slider. It moves only when Set is called.
func (k *Kit) Slider(onPick func(int)) *Slider {
	s := &Slider{control: control{kit: k}, onPick: onPick}
	s.ExtendBaseWidget(s)
	return s
}

// Set moves the knob.
func (s *Slider) Set(value, most int) {
	if value != s.value || most != s.most {
		s.value, s.most = value, most
		s.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (s *Slider) Tapped(e *fyne.PointEvent) {
	if s.kit.Echo(e) {
		return
	}
	s.kit.Canvas.Unfocus()
	share := max(0, min(1, (e.Position.X-knob/2)/(s.Size().Width-knob)))
	s.onPick(int(share*float32(s.most) + 0.5))
}

// Dragged implements fyne.Draggable.
func (s *Slider) Dragged(e *fyne.DragEvent) { s.Tapped(&e.PointEvent) }

// DragEnd implements fyne.Draggable.
func (s *Slider) DragEnd() {}

// TypedKey implements fyne.Focusable.
func (s *Slider) TypedKey(e *fyne.KeyEvent) {
	if across, down := Heading(e.Name); across+down != 0 {
		s.onPick(s.value + across + down)
	} else {
		s.kit.OnKey(e)
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Slider) CreateRenderer() fyne.WidgetRenderer {
	track, done := &canvas.Rectangle{CornerRadius: 2}, &canvas.Rectangle{CornerRadius: 2}
	handle, ring := new(canvas.Circle), new(canvas.Rectangle)
	least := func() fyne.Size { return fyne.NewSize(60, 24) }
	return newRenderer(s, []fyne.CanvasObject{track, done, handle, ring}, least, func(size fyne.Size) {
		p := &s.kit.Look.Palette
		middle := size.Height / 2
		x := (size.Width - knob) * float32(s.value) / float32(max(1, s.most))
		track.FillColor, done.FillColor, handle.FillColor = Blend(p.Panel, p.Muted, 0.4), p.Accent, p.Accent
		Place(track, knob/2, middle-2, size.Width-knob, 4)
		Place(done, knob/2, middle-2, x, 4)
		Place(handle, x, middle-knob/2, knob, knob)
		s.ring(ring, size)
	})
}
