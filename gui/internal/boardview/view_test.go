package boardview

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/themes"
)

func show(tb testing.TB, id string) (*View, model.Puzzle) {
	test.NewTempApp(tb)
	entry, _ := catalog.Find(id)
	look := &themes.All()[0].Dark
	v := New(func(func()) {}, &controls.Kit{Look: look, Canvas: test.NewCanvas()})
	tb.Cleanup(v.Close)
	v.Resize(fyne.NewSize(780, 670))
	sc := scene.Of(entry.Puzzle, entry.Puzzle.Start)
	sc.Carry = true
	v.ShowScene(sc, look)
	return v, entry.Puzzle
}

func TestAJumpRebuildsNoTexture(t *testing.T) {
	v, p := show(t, "english")
	type texture struct {
		picture image.Image
		size    fyne.Size
	}
	before := map[*canvas.Image]texture{}
	for _, o := range v.objects {
		if img, is := o.(*canvas.Image); is {
			before[img] = texture{img.Image, img.Size()}
		}
	}
	pegs, _ := p.Play(p.Start, p.Board.Jumps(p.Start)[0])
	v.Fly(p.Board.Jumps(p.Start)[0])
	v.ShowScene(scene.Of(p, pegs), v.look)
	images := 0
	for _, o := range v.objects {
		if img, is := o.(*canvas.Image); is {
			images++
			if before[img] != (texture{img.Image, img.Size()}) {
				t.Fatal("an image was made, repainted or resized")
			}
		}
	}
	if images != len(before)-1 {
		t.Errorf("%d images, and %d before", images, len(before))
	}
}

func TestADragIsAJumpAndASlipIsAClick(t *testing.T) {
	v, p := show(t, "triangle15")
	j := p.Board.Jumps(p.Start)[0]
	heard := ""
	v.OnTap = func(h model.Hole) { heard += "tap " + h.String() + "," }
	v.OnLift = func(h model.Hole) { heard += "lift " + h.String() + "," }
	v.OnDrop = func(j model.Jump) { heard += "drop " + j.String() + "," }
	for _, to := range []fyne.Position{v.PositionOf(j.From).AddXY(4, 3), v.PositionOf(j.To), {X: -50}} {
		v.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: v.PositionOf(j.From)}, Button: desktop.MouseButtonPrimary})
		v.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}})
		v.DragEnd()
	}
	if heard != "tap a3,lift a3,drop a3-a1,lift a3," {
		t.Error(heard)
	}
}

func TestTheWoodFollowsTheShape(t *testing.T) {
	for id, corner := range map[string]bool{"english": false, "triangle15": false, "square6": true} {
		v, _ := show(t, id)
		if inWood := v.outline.Distance(v.outline.Min.Plus(art.Point{X: 0.9, Y: 0.9})) < 0; inWood != corner {
			t.Errorf("%s: wood in the top corner is %v", id, inWood)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, id := range []string{"english", "square26"} {
		b.Run(id, func(b *testing.B) {
			v, p := show(b, id)
			v.flight = &flight{jump: p.Board.Jumps(p.Start)[0]}
			for i := 0; b.Loop(); i++ {
				v.flight.progress = float64(i%16) / 16
				v.draw()
			}
		})
		b.Run(id+"-resize", func(b *testing.B) {
			v, _ := show(b, id)
			for i := 0; b.Loop(); i++ {
				v.Resize(fyne.NewSize(780, float32(600+i%70)))
			}
		})
	}
}
