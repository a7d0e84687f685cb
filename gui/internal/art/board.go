package art

import (
	"image"
	"math"

	"pegsolitaire/themes"
)

// PaintBoard paints the empty board over the outline's box.
func PaintBoard(o *Outline, look *themes.Look, pixelsPerPitch float64) *image.RGBA {
	width := max(1, int(math.Round(o.Size.X*pixelsPerPitch)))
	height := max(1, int(math.Round(o.Size.Y*pixelsPerPitch)))
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	w := newWood(o, look, pen{pixelsPerPitch})
	step := Point{o.Size.X / float64(width), o.Size.Y / float64(height)}
	sways := make([]sway, width)
	for x := range sways {
		sways[x] = w.swayAt(float64(x) * step.X)
	}
	for y := range height {
		w.beginRow(float64(y) * step.Y)
		row := img.Pix[y*img.Stride:]
		for x := range width {
			c := w.shade(o.Min.Plus(Point{(float64(x) + 0.5) * step.X, (float64(y) + 0.5) * step.Y}), sways[x])
			if c.a > 0 {
				c.store(row[4*x:])
			}
		}
	}
	sheet := sheetOver(img, o, look, pixelsPerPitch)
	for _, line := range o.Lines {
		sheet.groove(line)
	}
	for _, cut := range o.Cuts {
		sheet.bar(cut[0], cut[1])
	}
	for _, at := range o.Holes {
		sheet.Put(Sprite{Kind: socket}, at)
	}
	for _, at := range o.Spare {
		sheet.Put(Sprite{Kind: spot}, at)
	}
	return img
}

const figureLength = 4096

// figure is the wood's brightness across the grain: growth rings, and finer streaks.
var figure = func() (f [figureLength]float64) {
	for i := range f {
		t := 2 * math.Pi * float64(i) / figureLength
		ring := 0.5 + 0.5*math.Sin(23*t+2.1*math.Sin(5*t)+1.3*math.Sin(11*t+1))
		f[i] = 0.012 - 0.055*math.Pow(ring, 5) + 0.018*math.Sin(7*t+2) +
			0.011*math.Sin(131*t+3*math.Sin(17*t)) + 0.008*math.Sin(293*t+4*math.Sin(29*t))
	}
	return f
}()

// sway is how the grain wanders at one x. Splitting it by x and y spares a sine for each pixel.
type sway struct{ broad, fine, sin, cos float64 }

type wood struct {
	*Outline
	pen
	light, dark, edge ink
	grain             float64
	outlined          bool
	span              float64
	across, sin, cos  float64 // of the row being painted
}

func newWood(o *Outline, look *themes.Look, p pen) *wood {
	return &wood{
		Outline: o, pen: p, light: inkOf(look.Light), dark: inkOf(look.Dark), edge: inkOf(look.Edge),
		grain: look.Grain, outlined: look.Outlined, span: max(o.Size.X, o.Size.Y),
	}
}

func (w *wood) swayAt(x float64) sway {
	x /= w.span
	return sway{0.05*x + 0.012*math.Sin(5*x+1), 0.002 * math.Sin(23*x), math.Sin(4.3 * x), math.Cos(4.3 * x)}
}

func (w *wood) beginRow(y float64) {
	w.across = y / w.span
	w.sin, w.cos = math.Sincos(9 * w.across)
}

func (w *wood) shade(p Point, s sway) ink {
	d := w.Distance(p)
	if d > ShadowRoom {
		return ink{}
	}
	if w.grain == 0 {
		border := w.width(0.02)
		if w.outlined {
			border = w.width(0.06)
		}
		return w.edge.with(w.light, w.cover(d+border)).faded(w.cover(d))
	}
	var under ink
	if d > -0.1 {
		under = black.faded(0.42 * ramp(w.Distance(p.Minus(Point{0.02, 0.1})), 0.19, -0.12))
	}
	inside := w.cover(d)
	if inside == 0 {
		return under
	}
	fromLamp := p.Minus(w.Min).Minus(Point{0.36 * w.Size.X, 0.3 * w.Size.Y}).Length() / w.span
	across := w.across + s.broad + s.fine + 0.016*(s.sin*w.cos+s.cos*w.sin)
	c := w.light.with(w.dark, ramp(fromLamp, -0.1, 0.75)).lit(1 + w.grain*figure[int((across+1)*figureLength)%figureLength])
	if d > -gutterInset-1.2*gutterHalf {
		c = w.carve(c, p, d)
	}
	return under.with(c, inside)
}

// carve shapes the rim: a bevel lit from the top left and, on a round board, a gutter.
func (w *wood) carve(c ink, p Point, d float64) ink {
	const probe = 0.05
	facing := (w.Distance(p.Plus(Point{-0.6 * probe, -0.8 * probe})) - d) / probe
	c = c.lit(1 + ramp(d, -0.13, -0.02)*(0.2*facing-0.06))
	if across := (d + gutterInset) / gutterHalf; w.radius > 0 && across > -1.2 && across < 1.2 {
		depth := ramp(math.Abs(across), 1.15, 0.85)
		c = c.lit(1 - depth*(0.24+0.15*across*facing))
	}
	return c.with(w.edge, 0.85*ramp(d, -0.045, -0.01))
}
