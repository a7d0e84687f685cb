package controls

import (
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

const rowHeight = 30

// Item is one row of a List.
type Item struct {
	Lead, Text, Trail string
	Icon              Icon
	// Dim is for a row that lies ahead, and Flagged for one to warn of.
	Dim, Flagged bool
}

// List shows rows, of which one may be current. It draws only those in view.
type List struct {
	control
	// OnPick hears of a click, and of the arrow keys; OnOpen, if set, of a click or Enter.
	OnPick, OnOpen func(row int)

	spoken  string
	count   int
	current int
	item    func(row int) Item
	scroll  *container.Scroll
	sheet   *fyne.Container
	rows    []*listRow
}

// List returns an empty list.
func (k *Kit) List(spoken string, onPick func(row int)) *List {
	l := &List{control: control{kit: k}, spoken: spoken, OnPick: onPick, current: -1}
	l.sheet = container.New(Layout{
		Arrange: func([]fyne.CanvasObject, fyne.Size) { l.fill() },
		Least:   func([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(1, float32(l.count)*rowHeight) },
	})
	l.scroll = container.NewVScroll(l.sheet)
	l.scroll.OnScrolled = func(fyne.Position) { l.fill() }
	l.ExtendBaseWidget(l)
	return l
}

// Set gives the list its rows, and brings a new current row into view.
func (l *List) Set(count, current int, item func(row int) Item) {
	moved := count != l.count || current != l.current
	l.count, l.current, l.item = count, current, item
	if moved {
		l.reveal()
	}
	l.fill()
}

func (l *List) reveal() {
	height, offset := l.scroll.Size().Height, l.scroll.Offset.Y
	// A row of context stays in view on either side, if there is room.
	margin := max(0, min(rowHeight, (height-rowHeight)/2))
	top := float32(l.current) * rowHeight
	offset = min(max(offset, top+rowHeight+margin-height), top-margin)
	l.scroll.Offset.Y = max(0, min(offset, float32(l.count)*rowHeight-height))
	l.scroll.Refresh()
}

func (l *List) fill() {
	first := int(l.scroll.Offset.Y / rowHeight)
	shown := max(0, min(l.count-first, int(l.scroll.Size().Height/rowHeight)+2))
	for len(l.rows) < shown {
		row := &listRow{list: l}
		row.ExtendBaseWidget(row)
		l.rows = append(l.rows, row)
	}
	l.sheet.Objects = slices.Grow(l.sheet.Objects[:0], shown)
	for index := first; index < first+shown; index++ {
		row := l.rows[index%len(l.rows)]
		Place(row, 0, float32(index)*rowHeight, l.scroll.Size().Width, rowHeight)
		if state := (rowState{l.item(index), index, index == l.current}); state != row.rowState {
			row.rowState = state
			row.Refresh()
		}
		l.sheet.Objects = append(l.sheet.Objects, row)
	}
}

// TypedKey implements fyne.Focusable.
func (l *List) TypedKey(e *fyne.KeyEvent) {
	switch across, down := Heading(e.Name); {
	case across+down != 0:
		l.Step(across + down)
	case IsPress(e.Name) && l.OnOpen != nil && l.current >= 0:
		l.OnOpen(l.current)
	case !IsPress(e.Name):
		l.kit.OnKey(e)
	}
}

// Step picks a row near the current one. Row -1 stands for the place before the first.
func (l *List) Step(by int) { l.OnPick(max(-1, min(l.current+by, l.count-1))) }

// AccessibilityLabel implements fyne.Accessible.
func (l *List) AccessibilityLabel() string {
	if l.current < 0 || l.current >= l.count {
		return l.spoken
	}
	item := l.item(l.current)
	return strings.Join([]string{l.spoken, item.Lead, item.Text, item.Trail}, " ")
}

// AccessibilityRole implements fyne.Accessible.
func (l *List) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// CreateRenderer implements fyne.Widget.
func (l *List) CreateRenderer() fyne.WidgetRenderer {
	ring := new(canvas.Rectangle)
	least := func() fyne.Size { return fyne.NewSize(100, rowHeight) }
	look := l.kit.Look
	return newRenderer(l, []fyne.CanvasObject{ring, l.scroll}, least, func(size fyne.Size) {
		l.ring(ring, size)
		if inner := size.SubtractWidthHeight(4, 4); inner != l.scroll.Size() || look != l.kit.Look {
			look = l.kit.Look
			Place(l.scroll, 2, 2, inner.Width, inner.Height)
			l.reveal()
			l.fill()
		}
	})
}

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

func (r *listRow) Tapped(*fyne.PointEvent) {
	l, index := r.list, r.index
	l.kit.Canvas.Unfocus()
	if l.OnPick(index); l.OnOpen != nil {
		l.OnOpen(index)
	}
}

func (r *listRow) MouseIn(*desktop.MouseEvent)    { r.hovered = true; r.Refresh() }
func (r *listRow) MouseMoved(*desktop.MouseEvent) {}
func (r *listRow) MouseOut()                      { r.hovered = false; r.Refresh() }

func (r *listRow) CreateRenderer() fyne.WidgetRenderer {
	fill, icon := &canvas.Rectangle{CornerRadius: 5}, new(iconImage)
	lead, text, trail := new(canvas.Text), new(canvas.Text), new(canvas.Text)
	least := func() fyne.Size { return fyne.NewSize(1, rowHeight) }
	return newRenderer(r, []fyne.CanvasObject{fill, &icon.Image, lead, text, trail}, least, func(size fyne.Size) {
		const textLeft, margin = 46, 12
		k := r.list.kit
		side, main := Font{Size: SmallSize, Tone: Muted, Align: fyne.TextAlignTrailing}, Font{Size: BodySize, Tone: Plain, Bold: r.current}
		switch fill.FillColor = color.Transparent; {
		case r.current:
			fill.FillColor = k.Look.Selection
		case r.hovered:
			fill.FillColor = k.Look.Button
		}
		Place(fill, 0, 1, size.Width, size.Height-2)
		icon.set(k, r.Icon, k.Look.Muted, 14, (rowHeight-iconSide)/2, iconSide)
		k.set(lead, side, r.Lead, 0, 0, textLeft-14, rowHeight)
		if r.Flagged {
			main.Tone, side.Tone, side.Bold = Bad, Bad, true
		} else if r.Dim {
			main.Tone = Muted
		}
		room := size.Width - textLeft - margin
		k.set(trail, side, r.Trail, textLeft, 0, room, rowHeight)
		k.set(text, main, main.clip(r.Text, room-side.measure(r.Trail).Width-6), textLeft, 0, room, rowHeight)
	})
}
