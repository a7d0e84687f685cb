// Package controls holds the window's widgets. Fyne's Check, Slider and List
// take the focus on a click, and any focused
// widget of Fyne's swallows the keys it has no use for. These take the focus
// only by Tab, keep just the keys that work them, and pass the rest on to the window.
package controls

import (
	"image/color"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/themes"
)

// Text sizes and spacing, in Fyne's units.
const (
	BodySize    = 14
	SmallSize   = 12
	TitleSize   = 15
	HeadingSize = 19
	Height      = 34
	Radius      = 7
	Gap         = 6
	Margin      = 10
)

// Kit makes the controls of one window, which share its look and its keys.
type Kit struct {
	Look   *themes.Look
	Canvas fyne.Canvas
	// Enlarged is how much larger than normal everything is drawn, as a share, to suit a large window.
	Enlarged float32
	// Animated is set if the player and the system allow motion.
	Animated bool
	// OnKey gets the keys that a focused control does not want.
	OnKey func(*fyne.KeyEvent)
	// OnShortcut gets a text field's shortcuts first, and reports whether it has dealt with one.
	OnShortcut func(fyne.Shortcut) bool
	// OnFocus is called when Tab reaches a control, which may need scrolling into view.
	OnFocus func()
	// Now tells a double click from two clicks.
	Now func() time.Time

	last     click
	clicking bool
}

// Tone picks a colour from a palette, so that a control can follow the theme.
type Tone func(*themes.Palette) color.NRGBA

// The tones.
var (
	Plain    Tone = func(p *themes.Palette) color.NRGBA { return p.Text }
	Muted    Tone = func(p *themes.Palette) color.NRGBA { return p.Muted }
	Good     Tone = func(p *themes.Palette) color.NRGBA { return p.Good }
	Bad      Tone = func(p *themes.Palette) color.NRGBA { return p.Bad }
	Gold     Tone = func(p *themes.Palette) color.NRGBA { return Blend(color.NRGBA{0xF0, 0xA8, 0x18, 0xFF}, p.Text, 0.15) }
	Stage    Tone = func(p *themes.Palette) color.NRGBA { return p.Stage }
	Panel    Tone = func(p *themes.Palette) color.NRGBA { return p.Panel }
	Raised   Tone = func(p *themes.Palette) color.NRGBA { return p.Button }
	GoodBack Tone = func(p *themes.Palette) color.NRGBA { return p.GoodBack }
	BadBack  Tone = func(p *themes.Palette) color.NRGBA { return p.BadBack }
	Line     Tone = func(p *themes.Palette) color.NRGBA { return p.Line }
)

// Color returns a tone's colour in the current look.
func (k *Kit) Color(t Tone) color.NRGBA { return t(&k.Look.Palette) }

// Scaled returns a length as it is drawn in this window.
func (k *Kit) Scaled(length float32) float32 {
	return float32(math.Round(float64(length*(1+k.Enlarged))*2)) / 2
}

func (k *Kit) font(f Font) Font {
	f.Size = k.Scaled(f.Size)
	return f
}

// PixelsPerUnit returns the window's resolution. Canvas.Scale leaves out a Retina display's share of it.
func (k *Kit) PixelsPerUnit() float32 {
	const probe = 1000
	pixels, _ := k.Canvas.PixelCoordinateForPosition(fyne.NewPos(probe, 0))
	return max(0.25, float32(pixels)/probe)
}

// Blend returns a with a share of b mixed in.
func Blend(a, b color.NRGBA, share float32) color.NRGBA {
	mix := func(x, y uint8) uint8 { return uint8(float32(x)*(1-share) + float32(y)*share) }
	return color.NRGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// SetVisible shows or hides an object. Fyne does not repaint after a Show by itself.
func SetVisible(o fyne.CanvasObject, visible bool) {
	if o.Visible() == visible {
		return
	}
	if !visible {
		o.Hide()
		return
	}
	o.Show()
	canvas.Refresh(o)
}

// renderer draws a widget whose look and layout are both set by one function.
type renderer struct {
	owner   fyne.Widget
	objects []fyne.CanvasObject
	minSize func() fyne.Size
	paint   func(fyne.Size)
}

func (r *renderer) Destroy()                     {}
func (r *renderer) Layout(size fyne.Size)        { r.paint(size) }
func (r *renderer) MinSize() fyne.Size           { return r.minSize() }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) Refresh() {
	r.paint(r.owner.Size())
	if len(r.objects) > 0 {
		canvas.Refresh(r.objects[0])
	}
}

// Place moves and sizes an object.
func Place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Resize(fyne.NewSize(width, height))
	o.Move(fyne.NewPos(x, y))
}

func newRenderer(owner fyne.Widget, objects []fyne.CanvasObject, minSize func() fyne.Size, paint func(fyne.Size)) *renderer {
	r := &renderer{owner, objects, minSize, paint}
	paint(owner.Size())
	return r
}
