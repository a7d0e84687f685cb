package controls

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

type rowState struct {
	Item
	index   int
	current bool
}

type listRow struct {
	widget.BaseWidget
	rowState
	list    *List
	hovered bool
}

func (r *listRow) Tapped(e *fyne.PointEvent) {
	l, index := r.list, r.index
	l.kit.clicked(e, func() {
		l.kit.Canvas.Unfocus()
		l.OnPick(index)
		if l.OnOpen != nil {
			l.OnOpen(index)
		}
	})
}

func (r *listRow) MouseIn(*desktop.MouseEvent) {
	r.hovered = true
	r.Refresh()
}

func (r *listRow) MouseMoved(*desktop.MouseEvent) {}
func (r *listRow) MouseOut() {
	r.hovered = false
	r.Refresh()
}

// fonts returns how the row's text and its two ends are set, and where the text begins.
func (r *listRow) fonts() (main, side Font, left float32) {
	main = Font{Size: BodySize, Tone: Plain, Bold: r.current}
	side = Font{Size: SmallSize, Tone: Muted, Align: fyne.TextAlignTrailing}
	if r.Flagged {
		main.Tone, side.Tone, side.Bold = Bad, Bad, true
	} else if r.Dim {
		main.Tone = Muted
	}
	switch r.Style {
	case Aside:
		main.Size = SmallSize + 1
		return main, side, 58
	case Wide:
		return main, side, 8
	case Title:
		main.Size = SmallSize + 1
		main.Bold = true
		return main, side, 30
	case Caption:
		return Font{Size: SmallSize, Tone: Muted, Bold: true}, side, 8
	default:
		return main, side, 46
	}
}

// inRow sets a text on one line or, if it does not fit, on two small ones.
func (f Font) inRow(text string, width float32) (Font, []string) {
	size, lines, whole := f.squeeze(text, width)
	f.Size = size
	if !whole {
		f.Size = leastShare * size
		f.Lines = 2
		lines, _ = f.wrap(text, width)
	}
	return f, lines
}

func (r *listRow) CreateRenderer() fyne.WidgetRenderer {
	fill := &canvas.Rectangle{CornerRadius: 5}
	icon := new(iconImage)
	badge := new(iconImage)
	bar := &canvas.Rectangle{CornerRadius: 1.5}
	lead := new(canvas.Text)
	text := new(canvas.Text)
	more := new(canvas.Text)
	trail := new(canvas.Text)
	least := func() fyne.Size { return fyne.NewSize(1, r.list.rowHeight()) }
	objects := []fyne.CanvasObject{fill, bar, &icon.Image, &badge.Image, lead, text, more, trail}
	stars := new(starImages)
	objects = append(objects, stars.objects()...)
	return newRenderer(r, objects, least, func(size fyne.Size) {
		const margin = 12
		k := r.list.kit
		rowHeight := r.list.rowHeight()
		iconSide := k.Scaled(iconSide)
		badgeSide := k.Scaled(14)
		fill.FillColor = color.Transparent
		switch {
		case r.current:
			fill.FillColor = k.Look.Selection
		case r.hovered && r.Style != Caption:
			fill.FillColor = k.Look.Button
		}
		Place(fill, 0, 1, size.Width, size.Height-2)
		main, side, left := r.fonts()
		main = k.font(main)
		side = k.font(side)
		left = k.Scaled(left)
		icon.set(k, r.Icon, k.Look.Muted, left-iconSide-iconGap, (rowHeight-iconSide)/2, iconSide)
		leadFont := k.font(Font{Size: SmallSize, Tone: Muted, Align: fyne.TextAlignTrailing})
		k.set(lead, leadFont, r.Lead, 0, 0, left-min(14, left/4), rowHeight)
		room := size.Width - left - margin
		bar.FillColor = k.Look.Accent
		bar.Hidden = r.Share == 0
		Place(bar, left, size.Height-4, max(3, room*r.Share), 3)
		_, tone := r.Badge.Tones()
		badgeIcon := [...]Icon{Glad: Tick, Sorry: Cross}[r.Badge]
		badge.set(k, badgeIcon, k.Color(tone), left+room-badgeSide, (rowHeight-badgeSide)/2, badgeSide)
		if r.Badge != Calm {
			room -= badgeSide + iconGap
		}
		if r.Stars.Of > 0 {
			room -= float32(r.Stars.Of)*badgeSide + 2
		}
		stars.set(k, r.Stars, left+room+2, (rowHeight-badgeSide)/2, badgeSide)
		k.set(trail, side, r.Trail, left, 0, room, rowHeight)
		var lines []string
		main, lines = main.inRow(r.Text, room-side.measure(r.Trail).Width-6)
		height := rowHeight / float32(len(lines))
		k.set(text, main, lines[0], left, 0, room, height)
		k.set(more, main, strings.Join(lines[1:], ""), left, height, room, height)
	})
}
