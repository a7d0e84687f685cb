package art

import (
	"image"
	"image/color"
	"math"

	"pegsolitaire/themes"
)

// HoleName is what a hole is called, centred on the hole. It is written low, so that it leaves the middle of a
// peg to the marks, and with a dark edge, so that it reads on a peg as on the board.
type HoleName string

// Side implements Figure.
func (HoleName) Side() float64 { return 1.1 }

// Paint implements Figure.
func (n HoleName) Paint(_ *themes.Look, pixelsPerPitch float64) *image.RGBA {
	const drop, leastPixels, edgeCopies = 0.25, 12, 16
	text := string(n)
	img := pen{pixelsPerPitch}.square(n.Side(), func(Point) ink { return ink{} })
	size := max(0.27*pixelsPerPitch, min(leastPixels, pixelsPerPitch*min(0.6, 1.5/float64(len(text)))))
	at := Point{Y: drop * pixelsPerPitch}
	w := newWriter(img, size)
	for i := range edgeCopies {
		y, x := math.Sincos(2 * math.Pi * float64(i) / edgeCopies)
		w.write(text, at.Plus(Point{x, y}.Times(max(1.2, 0.1*size))), color.NRGBA{0x1A, 0x10, 0x08, 0xFF})
	}
	w.write(text, at, color.NRGBA{0xFF, 0xFF, 0xFF, 0xFF})
	return img
}
