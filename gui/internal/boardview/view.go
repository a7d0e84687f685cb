// Package boardview draws a scene, and reports what the player did to it. It knows no rules.
package boardview

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/model"
	"pegsolitaire/themes"
)

// A board of a few holes would look absurd blown up to fill the window.
const fewestPitches = 6.4

// View is the board widget. Use it only on the UI goroutine.
type View struct {
	widget.BaseWidget
	// OnTap hears of a click on a cell, and OnDrop of a peg carried to another cell.
	OnTap  func(model.Hole)
	OnDrop func(model.Jump)
	// OnLift hears of a peg that the pointer begins to carry.
	OnLift func(model.Hole)
	// OnPaint hears of each cell that a drag passes while the scene has no Carry,
	// and OnPaintEnd of that drag's end.
	OnPaint    func(model.Hole)
	OnPaintEnd func()
	// FreeHand, if set, hears of clicks and drags in place of all those.
	FreeHand FreeHand

	kit     *controls.Kit
	scene   scene.Scene
	look    *themes.Look
	outline *art.Outline
	pitch   float64   // in Fyne's units
	corner  art.Point // where the outline's box begins, in Fyne's units

	backdrop backdrop
	sprites  sprites
	labels   labels
	note     callout
	objects  []fyne.CanvasObject
	// Refreshing this empty object repaints the window without rebuilding any texture.
	ticker *canvas.Rectangle

	pointer
	roller
	flight      *flight
	celebration float64 // from 0 to 1 while confetti falls
	flying      *fyne.Animation
	cheering    *fyne.Animation
}

// New returns an empty view. post must run a function on the UI goroutine.
func New(post func(func()), k *controls.Kit) *View {
	v := &View{kit: k, ticker: canvas.NewRectangle(nil), note: newCallout(k)}
	v.backdrop = newBackdrop(post, v.draw)
	v.ExtendBaseWidget(v)
	return v
}

// ShowScene draws a scene at once.
func (v *View) ShowScene(s scene.Scene, look *themes.Look) {
	layout := s.Layout()
	reshaped := v.outline == nil || !layout.Equal(v.outline.Layout)
	renamed := s.Coordinates != v.scene.Coordinates || s.Display != v.scene.Display
	v.scene = s
	if reshaped {
		v.outline = art.NewOutline(layout)
		v.sprites.dropUnused()
		v.flight = nil
		v.roll = nil
		v.hovering = false
	} else if v.flight != nil && !v.flight.fits(&s) {
		v.flight = nil
	}
	if reshaped || renamed || look != v.look {
		v.look = look
		v.arrange(v.Size())
	}
	v.arrangeNote()
	v.draw()
}

// Close ends the view's background work, and frees its pictures. Fyne holds on
// to a widget for at least a minute after it was last drawn, with all that it points to.
func (v *View) Close() {
	v.backdrop.cancel()
	v.backdrop.wanted = picture{}
	discard(v.backdrop.image)
	for _, pool := range v.sprites.pools {
		pool.discard()
	}
	v.sprites.pools = nil
}

// discard frees an image's pixels, and its texture too.
func discard(img *canvas.Image) {
	img.Image = nil
	img.Refresh()
}

// arrange fits the board into the view.
func (v *View) arrange(size fyne.Size) {
	if v.outline == nil || size.Width < 1 || size.Height < 1 {
		return
	}
	gutter := 0.0
	if v.scene.Coordinates && !v.scene.CoordinatesOnWood() {
		gutter = labelGutter
	}
	box := v.outline.Size
	room := art.Point{X: float64(size.Width) - 2*gutter, Y: float64(size.Height) - gutter - 2}
	v.pitch = max(1, min(room.X/box.X, room.Y/box.Y, max(room.X, room.Y)/fewestPitches))
	v.corner = room.Minus(box.Times(v.pitch)).Times(0.5).Plus(art.Point{X: gutter, Y: gutter})
	v.backdrop.image.Move(v.position(v.outline.Min))
	v.backdrop.image.Resize(fyne.NewSize(float32(box.X*v.pitch), float32(box.Y*v.pitch)))
	v.backdrop.want(picture{v.outline, v.look, v.pitch * float64(v.kit.PixelsPerUnit())})
	v.labels.arrange(v)
}

func (v *View) position(p art.Point) fyne.Position {
	p = p.Minus(v.outline.Min).Times(v.pitch).Plus(v.corner)
	return fyne.NewPos(float32(p.X), float32(p.Y))
}

// PositionOf returns where a hole is drawn, within the view.
func (v *View) PositionOf(h model.Hole) fyne.Position { return v.position(v.scene.Centre(h)) }

func (v *View) pointAt(p fyne.Position) art.Point {
	return art.Point{X: float64(p.X), Y: float64(p.Y)}.Minus(v.corner).Times(1 / v.pitch).Plus(v.outline.Min)
}

// cellAt returns the cell nearest to p, if one is near.
func (v *View) cellAt(p art.Point) (cell scene.Cell, found bool) {
	nearest := math.Sqrt2 / 2 * 0.9
	for _, c := range v.scene.Cells {
		if d := v.scene.Centre(c.Hole).Minus(p).Length(); d < nearest {
			cell, found, nearest = c, true, d
		}
	}
	return cell, found
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer { return renderer{v} }

type renderer struct{ view *View }

func (r renderer) Layout(size fyne.Size) {
	r.view.arrange(size)
	r.view.arrangeNote()
	r.view.draw()
}

func (r renderer) Refresh()                     { r.Layout(r.view.Size()) }
func (r renderer) MinSize() fyne.Size           { return fyne.NewSquareSize(120) }
func (r renderer) Objects() []fyne.CanvasObject { return r.view.objects }
func (r renderer) Destroy()                     {}
