package controls

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Chart draws two series of counts on a logarithmic scale: wide pale bars, with
// narrow strong ones inside them.
type Chart struct {
	widget.BaseWidget
	kit          *Kit
	wide, narrow []uint64
	top          string
}

// Chart returns a chart. top labels the highest bar.
func (k *Kit) Chart(wide, narrow []uint64, top string) *Chart {
	c := &Chart{kit: k, wide: wide, narrow: narrow, top: top}
	c.ExtendBaseWidget(c)
	return c
}

// CreateRenderer implements fyne.Widget.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer {
	const labelHeight = 16
	count := max(len(c.wide), len(c.narrow), 1)
	highest := slices.Max(slices.Concat(c.wide, c.narrow, []uint64{1}))
	ceiling := new(canvas.Rectangle)
	top := new(canvas.Text)
	first := new(canvas.Text)
	last := new(canvas.Text)
	objects := []fyne.CanvasObject{ceiling, top, first, last}
	bars := make([]canvas.Rectangle, len(c.wide)+len(c.narrow))
	for i := range bars {
		objects = append(objects, &bars[i])
	}
	return newRenderer(c, objects, func() fyne.Size { return fyne.NewSize(100, 124) }, func(size fyne.Size) {
		p := &c.kit.Look.Palette
		floor := size.Height - labelHeight
		step := size.Width / float32(max(count, 8))
		draw := func(bars []canvas.Rectangle, series []uint64, share float32, fill color.NRGBA) {
			for i, n := range series {
				height := (floor - labelHeight) * float32(math.Log1p(float64(n))/math.Log1p(float64(highest)))
				bars[i].FillColor = fill
				Place(&bars[i], step*(float32(i)+(1-share)/2), floor-height, step*share, height)
			}
		}
		draw(bars, c.wide, 0.88, Blend(p.Panel, p.Muted, 0.45))
		draw(bars[len(c.wide):], c.narrow, 0.45, p.Accent)
		ceiling.FillColor = p.Line
		Place(ceiling, 0, labelHeight, size.Width, 1)
		font := Font{Size: 11, Tone: Muted}
		c.kit.set(top, font, c.top, 0, 0, size.Width, labelHeight)
		c.kit.set(first, font, "0", 0, floor, size.Width, labelHeight)
		font.Align = fyne.TextAlignTrailing
		c.kit.set(last, font, strconv.Itoa(count-1), 0, floor, step*float32(count), labelHeight)
	})
}
