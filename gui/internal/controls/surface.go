package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Surface is a background that follows the theme.
type Surface struct {
	widget.BaseWidget
	kit    *Kit
	tone   Tone
	radius float32
}

// Surface returns a background. A rounded one has a border where the theme asks for it.
func (k *Kit) Surface(tone Tone, radius float32) *Surface {
	s := &Surface{kit: k, tone: tone, radius: radius}
	s.ExtendBaseWidget(s)
	return s
}

// SetTone changes the colour.
func (s *Surface) SetTone(tone Tone) {
	changed := s.kit.Color(tone) != s.kit.Color(s.tone)
	s.tone = tone
	if changed {
		s.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Surface) CreateRenderer() fyne.WidgetRenderer {
	fill := &canvas.Rectangle{CornerRadius: s.radius}
	return newRenderer(s, []fyne.CanvasObject{fill}, func() fyne.Size { return fyne.NewSquareSize(1) }, func(size fyne.Size) {
		fill.FillColor = s.kit.Color(s.tone)
		fill.StrokeColor = s.kit.Look.Line
		fill.StrokeWidth = 0
		if s.kit.Look.Outlined && s.radius > 0 {
			fill.StrokeWidth = 1
		}
		fill.Resize(size)
	})
}
