package boardview

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/model"
)

const labelGutter = 20

// labels are the column letters and row numbers.
type labels struct{ shown []*canvas.Text }

func (l *labels) arrange(v *View) {
	l.shown = l.shown[:0]
	if !v.scene.Coordinates {
		return
	}
	size := float32(int(max(8, min(v.pitch*0.7, 11), min(v.pitch*0.2, 16))))
	clearance := 0.12 + float64(size)*0.7/v.pitch
	var columns, rows [model.MaxSide]bool
	for _, c := range v.scene.Cells {
		if h := c.Hole; !columns[h.Col] {
			columns[h.Col] = true
			l.add(v, string(rune('a'+h.Col)), size, v.beyond(h, model.Hole{Row: -1}, clearance))
		}
		if h := c.Hole; !rows[h.Row] {
			rows[h.Row] = true
			l.add(v, strconv.Itoa(h.Row+1), size, v.beyond(h, model.Hole{Col: -1}, clearance))
		}
	}
}

// beyond returns a place clear of the wood, reached from h by repeating step. On
// a square lattice the labels line up; on a triangular one they follow the edge.
func (v *View) beyond(h, step model.Hole, clearance float64) art.Point {
	at, heading := v.scene.Centre(h), v.scene.Centre(step)
	if v.scene.Lattice != model.Triangular {
		edge := v.outline.Min.Plus(art.Point{X: art.ShadowRoom - clearance, Y: art.ShadowRoom - clearance})
		if step.Row != 0 {
			return art.Point{X: at.X, Y: edge.Y}
		}
		return art.Point{X: edge.X, Y: at.Y}
	}
	for v.outline.Distance(at) < 0 {
		at = at.Plus(heading.Times(0.02))
	}
	return at.Plus(heading.Times(1.2 * clearance))
}

func (l *labels) add(v *View, name string, size float32, at art.Point) {
	var text *canvas.Text
	if n := len(l.shown); n < cap(l.shown) {
		text = l.shown[:n+1][n]
	}
	if text == nil {
		text = new(canvas.Text)
	}
	text.Text, text.TextSize, text.Color = name, size, v.look.Muted
	box := text.MinSize()
	text.Resize(box)
	text.Move(v.position(at).Subtract(fyne.NewPos(box.Width/2, box.Height/2)))
	l.shown = append(l.shown, text)
}
