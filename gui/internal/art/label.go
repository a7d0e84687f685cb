package art

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"pegsolitaire/themes"
)

// LabelStyle is what a label stands on.
type LabelStyle uint8

// The styles.
const (
	Bare  LabelStyle = iota // a coordinate
	Quiet                   // a dark disc
	Tag                     // a pale rectangle, which cannot be taken for a peg
)

// Label is a figure of a few letters or digits.
type Label struct {
	Text  string
	Style LabelStyle
	// OnWood is for a bare one that is written on the board.
	OnWood bool
}

var typeface = sync.OnceValue(func() *opentype.Font {
	f, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err) // the font is built in
	}
	return f
})

// CoordinateColour returns what coordinates are written in.
func CoordinateColour(look *themes.Look, onWood bool) color.NRGBA {
	if onWood && look.Grain > 0 {
		return color.NRGBA{0x24, 0x14, 0x06, 0xFF}
	}
	return look.Muted
}

// Side implements Figure.
func (Label) Side() float64 { return 0.8 }

// Paint implements Figure.
func (l Label) Paint(look *themes.Look, pixelsPerPitch float64) *image.RGBA {
	// On a large board a label takes more of its pitch, to stay legible.
	radius := min(0.36, max(0.2, 9/pixelsPerPitch))
	b := brush{pen{pixelsPerPitch}, look}
	fill := look.Halo
	text := look.Mark
	switch l.Style {
	case Tag:
		fill, text = color.NRGBA{0xFF, 0xFF, 0xFF, 0xFF}, color.NRGBA{A: 0xFF}
	case Bare:
		fill = color.NRGBA{}
		text = CoordinateColour(look, l.OnWood)
	default:
	}
	img := b.square(l.Side(), func(p Point) ink {
		if l.Style == Bare {
			return ink{}
		}
		edge := p.Length() - radius
		if l.Style == Tag {
			edge = p.toSquare(0.85*radius, 0.02)
		}
		return inkOf(text).faded(b.cover(edge-b.width(0.015))).with(inkOf(fill), b.cover(edge))
	})
	size := radius * pixelsPerPitch * min(1.4, 2.6/float64(len(l.Text)))
	newWriter(img, size).write(l.Text, Point{}, text)
	return img
}

// writer writes on a square image, in letters of one size in pixels.
type writer struct {
	font.Drawer
	size float64
}

func newWriter(img draw.Image, size float64) writer {
	face, err := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		panic(err) // NewFace fails for no font and no size
	}
	return writer{font.Drawer{Dst: img, Face: face}, size}
}

// write centres a text so many pixels from the image's middle.
func (w writer) write(text string, at Point, colour color.NRGBA) {
	middle := fixed.I(w.Dst.Bounds().Dx()) / 2
	w.Src = image.NewUniform(colour)
	w.Dot.X = middle + fixed.Int26_6(at.X*64) - w.MeasureString(text)/2
	w.Dot.Y = middle + fixed.Int26_6((at.Y+0.36*w.size)*64)
	w.DrawString(text)
}
