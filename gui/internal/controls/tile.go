package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Tile is the clickable background of a card. Its grid, not Tab, selects it.
type Tile struct {
	widget.BaseWidget
	kit *Kit
	// onHover hears of the pointer coming and going.
	onHover           func(bool)
	onTap             func()
	selected, hovered bool
}

// Tile returns a tile.
func (k *Kit) Tile(onTap func(), onHover func(bool)) *Tile {
	t := &Tile{kit: k, onTap: onTap, onHover: onHover}
	t.ExtendBaseWidget(t)
	return t
}

// SetSelected outlines the tile.
func (t *Tile) SetSelected(selected bool) {
	if selected != t.selected {
		t.selected = selected
		t.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (t *Tile) Tapped(e *fyne.PointEvent) { t.kit.clicked(e, t.onTap) }

// MouseIn implements desktop.Hoverable.
func (t *Tile) MouseIn(*desktop.MouseEvent) { t.hover(true) }

// MouseMoved implements desktop.Hoverable.
func (t *Tile) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (t *Tile) MouseOut() { t.hover(false) }

func (t *Tile) hover(hovered bool) {
	t.hovered = hovered
	t.Refresh()
	t.onHover(hovered)
}

// CreateRenderer implements fyne.Widget.
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	fill := &canvas.Rectangle{CornerRadius: Radius + 2}
	return newRenderer(t, []fyne.CanvasObject{fill}, func() fyne.Size { return fyne.NewSquareSize(1) }, func(size fyne.Size) {
		p := &t.kit.Look.Palette
		fill.FillColor = p.Panel
		fill.StrokeColor = p.Line
		fill.StrokeWidth = 0
		if t.hovered {
			fill.FillColor = p.Button
		}
		if t.selected {
			fill.StrokeColor = p.Accent
			fill.StrokeWidth = 3
		} else if p.Outlined {
			fill.StrokeWidth = 1
		}
		fill.Resize(size)
	})
}
