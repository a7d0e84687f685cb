package controls

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Icon is an SVG path on a 24×24 grid. One that ends in "z" is filled as well as stroked.
type Icon string

// The icons.
const (
	Previous Icon = "M15 5l-7 7 7 7"
	Next     Icon = "M9 5l7 7-7 7"
	Undo     Icon = "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"
	Redo     Icon = "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3"
	Again    Icon = "M5 4v5h5M5.5 9A7.2 7.2 0 1 1 5 14"
	Up       Icon = "M12 19V6M6 11l6-6 6 6"
	Down     Icon = "M12 5v13M6 13l6 6 6-6"
	Left     Icon = "M20 12H5M11 6l-6 6 6 6"
	Plus     Icon = "M12 5v14M5 12h14"
	Minus    Icon = "M5 12h14"
	Play     Icon = "M8 5l11 7-11 7z"
	Tick     Icon = "M4 13l5 5L20 6"
	Sheets   Icon = "M9 9h10v11H9zM5 15V4h10"
	Cross    Icon = "M6 6l12 12M18 6L6 18"
	Question Icon = "M8 8.5C8 3.5 16 3.5 16 8.5c0 3-4 3-4 6.5M12 19.5v.1"
	Dots     Icon = "M5 12h.1M12 12h.1M19 12h.1"
	Arrow    Icon = "M4 12h15M13 6l6 6-6 6"
	Ring     Icon = "M12 5a7 7 0 0 1 0 14a7 7 0 0 1 0-14"
	Box      Icon = "M5 5h14v14H5V5"
	Ticked   Icon = "M19 13v6H5V5h9M9 11l3.5 3.5L21 5"
	Pencil   Icon = "M5 19l1-4L16 5l3 3L9 18l-4 1"
	Letters  Icon = "M5 19L12 5l7 14M8 14h8"
	Bin      Icon = "M5 7h14M10 4h4M7 7l1 13h8l1-13"
	Folder   Icon = "M4 18V6h6l2 3h8v9H4"
	NoStar   Icon = "M12 3.5l2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-3-5.3 3 1.1-6L3.4 9.9l6-.8L12 3.5"
	Star     Icon = NoStar + "z"
	Speech   Icon = "M4 5h16v11h-9l-4 4v-4h-3z"
	Fork     Icon = "M7 4v6a4 4 0 0 0 4 4h8M15 10l4 4-4 4"
	Warning  Icon = "M12 5v9M12 19v.1"
)

// resource takes the scale because Fyne measures an SVG's strokes in pixels.
func (i Icon) resource(c color.NRGBA, pixelsPerUnit float32) fyne.Resource {
	paint := fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	fill := "none"
	if i[len(i)-1] == 'z' {
		fill = paint
	}
	const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">` +
		`<path d="%s" fill="%s" stroke="%s" stroke-width="%.1f" stroke-linecap="round" stroke-linejoin="round"/></svg>`
	return fyne.NewStaticResource(fmt.Sprint(paint, i, pixelsPerUnit, ".svg"), fmt.Appendf(nil, svg, i, fill, paint, 2*pixelsPerUnit))
}

// iconImage redraws its SVG only when the icon, its colour or the scale changes.
type iconImage struct {
	canvas.Image
	icon  Icon
	color color.NRGBA
	scale float32
}

func (m *iconImage) set(k *Kit, icon Icon, c color.NRGBA, x, y, side float32) {
	m.Hidden = icon == ""
	if m.Hidden {
		return
	}
	if scale := k.PixelsPerUnit(); icon != m.icon || c != m.color || scale != m.scale {
		m.icon, m.color, m.scale = icon, c, scale
		m.Resource = icon.resource(c, scale)
		defer m.Refresh()
	}
	Place(&m.Image, x, y, side, side)
}

// Symbol shows an icon.
type Symbol struct {
	widget.BaseWidget
	kit  *Kit
	icon Icon
	tone Tone
	side float32
}

// Symbol returns an icon of a given size.
func (k *Kit) Symbol(icon Icon, tone Tone, side float32) *Symbol {
	s := &Symbol{kit: k, icon: icon, tone: tone, side: side}
	s.ExtendBaseWidget(s)
	return s
}

// Set changes the icon.
func (s *Symbol) Set(icon Icon, tone Tone) {
	changed := icon != s.icon || s.kit.Color(tone) != s.kit.Color(s.tone)
	s.icon, s.tone = icon, tone
	if changed {
		s.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Symbol) CreateRenderer() fyne.WidgetRenderer {
	img := new(iconImage)
	least := func() fyne.Size { return fyne.NewSquareSize(s.kit.Scaled(s.side)) }
	return newRenderer(s, []fyne.CanvasObject{&img.Image}, least, func(size fyne.Size) {
		side := s.kit.Scaled(s.side)
		img.set(s.kit, s.icon, s.kit.Color(s.tone), 0, (size.Height-side)/2, side)
	})
}
