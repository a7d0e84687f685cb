package boardview

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/model"
)

const longNote = "Pegs do not jump diagonally on this board. Jump along a row or a column, over one peg and into an empty hole."

func covers(o fyne.CanvasObject, at fyne.Position) bool {
	at = at.Subtract(o.Position())
	return at.X >= 0 && at.Y >= 0 && at.X <= o.Size().Width && at.Y <= o.Size().Height
}

func TestANoteStaysInViewBesideItsHole(t *testing.T) {
	for _, id := range []string{"english", "triangle15", "square9"} {
		v, p := show(t, id)
		v.Resize(fyne.NewSize(340, 380))
		for h := range p.Board.Holes().All() {
			sc := scene.Of(p, p.Start)
			sc.Note = scene.Note{Text: longNote, At: h}
			v.ShowScene(sc, v.look)
			box := v.note.box
			hole := v.PositionOf(h)
			if !covers(v, box.Position()) || !covers(v, box.Position().Add(box.Size())) || !v.note.text.Fits() {
				t.Errorf("%s %v: the note is cut off", id, h)
			}
			near := float32(v.pitch)
			if covers(box, hole) || !covers(box, hole.AddXY(0, near)) && !covers(box, hole.SubtractXY(0, near)) {
				t.Errorf("%s %v: the note at %v is not beside the hole at %v", id, h, box.Position(), hole)
			}
		}
	}
}

func TestANoteSparesThePegInHandAndLetsClicksThrough(t *testing.T) {
	v, p := show(t, "english")
	window := test.NewTempWindow(t, v)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(340, 380))
	held := model.Hole{Col: 2, Row: 2}
	refused := model.Hole{Col: 3, Row: 3}
	beneath := model.Hole{Col: 3, Row: 4}
	sc := scene.Of(p, p.Start)
	sc.Hold(held, nil)
	sc.Note = scene.Note{Text: longNote, At: refused}
	v.ShowScene(sc, v.look)
	if covers(v.note.box, v.PositionOf(held)) || !covers(v.note.box, v.PositionOf(beneath)) {
		t.Fatalf("the note is at %v", v.note.box.Position())
	}
	var tapped model.Hole
	v.OnTap = func(h model.Hole) { tapped = h }
	test.TapCanvas(window.Canvas(), v.PositionOf(beneath))
	if tapped != beneath {
		t.Errorf("the click reached %v", tapped)
	}

	v.ShowScene(scene.Of(p, p.Start), v.look)
	if len(v.note.shown) > 0 {
		t.Error("the note outlasts its scene")
	}
}
