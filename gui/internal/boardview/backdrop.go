package boardview

import (
	"image"
	"time"

	"fyne.io/fyne/v2/canvas"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/themes"
)

const (
	// A new board is painted at once up to this many pixels across, and sharpened later.
	quickPixels = 900
	settleTime  = 70 * time.Millisecond
)

// picture is all that the board's image depends on.
type picture struct {
	outline        *art.Outline
	look           *themes.Look
	pixelsPerPitch float64
}

func (p picture) paint() *image.RGBA { return art.PaintBoard(p.outline, p.look, p.pixelsPerPitch) }

// backdrop is the empty board. During a resize the old image is stretched, and
// a sharp one is painted off the UI goroutine once the size has settled.
type backdrop struct {
	image         *canvas.Image
	shown, wanted picture
	timer         *time.Timer
	post          func(func())
	sharpened     func()
}

func newBackdrop(post func(func()), sharpened func()) backdrop {
	return backdrop{image: &canvas.Image{ScaleMode: canvas.ImageScaleFastest}, post: post, sharpened: sharpened}
}

func (b *backdrop) want(p picture) {
	if p == b.wanted {
		return
	}
	b.cancel()
	b.wanted = p
	quick := p
	quick.pixelsPerPitch = min(p.pixelsPerPitch, quickPixels/max(p.outline.Size.X, p.outline.Size.Y))
	// Stretching an image far beyond its size would show as a blur.
	if p.outline != b.shown.outline || p.look != b.shown.look || quick.pixelsPerPitch > 1.5*b.shown.pixelsPerPitch {
		b.show(quick, quick.paint())
	}
	if p == b.shown {
		return
	}
	b.timer = time.AfterFunc(settleTime, func() {
		painted := p.paint()
		b.post(func() {
			if p == b.wanted {
				b.show(p, painted)
				b.sharpened()
			}
		})
	})
}

func (b *backdrop) show(p picture, painted *image.RGBA) {
	b.shown, b.image.Image = p, painted
	b.image.Refresh()
}

func (b *backdrop) cancel() {
	if b.timer != nil {
		b.timer.Stop()
	}
}
