package boardview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/gui/internal/art"
)

const labelGutter = 20

// labels are the column letters and row numbers.
type labels struct{ shown []*canvas.Text }

func (l *labels) arrange(v *View) {
	l.shown = l.shown[:0]
	size := float32(int(max(8, min(v.pitch*0.7, 11), min(v.pitch*0.2, 20))))
	clearance := 0.12 + float64(size)*0.7/v.pitch
	for _, c := range v.scene.CoordinatesRound(v.outline, clearance) {
		l.add(v, c.Name, size, c.At)
	}
}

func (l *labels) add(v *View, name string, size float32, at art.Point) {
	var text *canvas.Text
	if n := len(l.shown); n < cap(l.shown) {
		text = l.shown[:n+1][n]
	}
	if text == nil {
		text = new(canvas.Text)
	}
	text.Text = name
	text.TextSize = size
	text.Color = art.CoordinateColour(v.look, v.scene.CoordinatesOnWood())
	text.TextStyle.Bold = v.scene.CoordinatesOnWood()
	box := text.MinSize()
	text.Resize(box)
	text.Move(v.position(at).Subtract(fyne.NewPos(box.Width/2, box.Height/2)))
	l.shown = append(l.shown, text)
}
