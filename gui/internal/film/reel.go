package film

import (
	"image"
	"image/color"
	"image/gif"
)

// reel gathers a GIF's frames. Each holds only what differs from the one before, which is what keeps the file small.
type reel struct {
	gif.GIF
	palette color.Palette
	nearest map[color.RGBA]uint8
	last    *image.RGBA
}

// newReel returns an empty reel with the colours of some samples, after a clear one through which the frame before shows.
func newReel(samples ...*image.RGBA) *reel {
	r := &reel{palette: append(color.Palette{color.Transparent}, paletteOf(255, samples)...), nearest: map[color.RGBA]uint8{}}
	size := samples[0].Rect.Size()
	r.Config = image.Config{ColorModel: r.palette, Width: size.X, Height: size.Y}
	return r
}

func (r *reel) index(c color.RGBA) uint8 {
	index, known := r.nearest[c]
	if !known {
		index = uint8(1 + r.palette[1:].Index(c)) //nolint:gosec // The palette has at most 256 colours.
		r.nearest[c] = index
	}
	return index
}

func (r *reel) add(picture *image.RGBA, hundredths int) {
	var changes []image.Point
	box := image.Rectangle{}
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if r.last == nil || r.last.RGBAAt(x, y) != picture.RGBAAt(x, y) {
				changes = append(changes, image.Pt(x, y))
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if box.Empty() {
		box = image.Rect(0, 0, 1, 1)
	}
	frame := image.NewPaletted(box, r.palette)
	for _, at := range changes {
		frame.SetColorIndex(at.X, at.Y, r.index(picture.RGBAAt(at.X, at.Y)))
	}
	r.Image = append(r.Image, frame)
	r.Delay = append(r.Delay, hundredths)
	r.Disposal = append(r.Disposal, gif.DisposalNone)
	r.last = picture
}
