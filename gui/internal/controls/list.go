package controls

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

// RowStyle is a row's look.
type RowStyle uint8

// The styles, besides the plain one.
const (
	Aside   RowStyle = iota + 1 // small, and set in under the row above
	Wide                        // has no lead
	Title                       // names the rows below, and is one of them
	Caption                     // heads the rows below
)

// Item is one row of a List.
type Item struct {
	Lead, Text, Trail string
	Icon              Icon
	// Dim is for a row that lies ahead, and Flagged for one to warn of.
	Dim, Flagged bool
	Style        RowStyle
	// Badge puts a tick or a cross at the row's end.
	Badge Mood
	// Stars are drawn at the row's end.
	Stars Stars
	// Share, from 0 to 1, is drawn as a bar under the row.
	Share float32
}

// List shows rows, of which one may be current. It draws only those in view.
type List struct {
	control
	// OnPick hears of a click, and of the arrow keys; OnOpen, if set, of a click or Enter.
	OnPick, OnOpen func(row int)
	// OnStep, if set, gets the arrow keys in place of OnPick.
	OnStep func(by int)

	count   int
	current int
	item    func(row int) Item
	scroll  *container.Scroll
	sheet   *fyne.Container
	rows    []*listRow
}

// List returns an empty list.
func (k *Kit) List(onPick func(row int)) *List {
	l := &List{control: control{kit: k}, OnPick: onPick, current: -1}
	l.sheet = container.New(Layout{
		Arrange: func([]fyne.CanvasObject, fyne.Size) { l.fill() },
		Least:   func([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(1, float32(l.count)*l.rowHeight()) },
	})
	l.scroll = container.NewVScroll(l.sheet)
	l.scroll.OnScrolled = func(fyne.Position) { l.fill() }
	l.ExtendBaseWidget(l)
	return l
}

func (l *List) rowHeight() float32 { return l.kit.Scaled(30) }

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
	height := l.scroll.Size().Height
	offset := l.scroll.Offset.Y
	// A row of context stays in view on either side, if there is room.
	margin := max(0, min(l.rowHeight(), (height-l.rowHeight())/2))
	top := float32(l.current) * l.rowHeight()
	offset = min(max(offset, top+l.rowHeight()+margin-height), top-margin)
	l.scroll.Offset.Y = max(0, min(offset, float32(l.count)*l.rowHeight()-height))
	l.scroll.Refresh()
}

func (l *List) fill() {
	first := int(l.scroll.Offset.Y / l.rowHeight())
	shown := max(0, min(l.count-first, int(l.scroll.Size().Height/l.rowHeight())+2))
	for len(l.rows) < shown {
		row := &listRow{list: l}
		row.ExtendBaseWidget(row)
		l.rows = append(l.rows, row)
	}
	l.sheet.Objects = slices.Grow(l.sheet.Objects[:0], shown)
	for index := first; index < first+shown; index++ {
		row := l.rows[index%len(l.rows)]
		Place(row, 0, float32(index)*l.rowHeight(), l.scroll.Size().Width, l.rowHeight())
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
	case across+down != 0 && l.OnStep != nil:
		l.OnStep(across + down)
	case across+down != 0:
		l.Step(across + down)
	case IsPress(e.Name) && l.OnOpen != nil && l.current >= 0:
		l.OnOpen(l.current)
	case !IsPress(e.Name):
		l.kit.OnKey(e)
	}
}

// PlaceOf returns where in the list the first row in view lies whose words hold text.
func (l *List) PlaceOf(text string) (at fyne.Position, found bool) {
	for _, o := range l.sheet.Objects {
		if row := o.(*listRow); strings.Contains(row.Text+" "+row.Trail, text) {
			return row.Position().Subtract(l.scroll.Offset).AddXY(row.Size().Width/2, l.rowHeight()/2), true
		}
	}
	return at, false
}

// Current returns the current row, or an empty one.
func (l *List) Current() Item {
	if l.current < 0 || l.current >= l.count {
		return Item{}
	}
	return l.item(l.current)
}

// Step picks a row near the current one. Row -1 stands for the place before the first.
func (l *List) Step(by int) { l.OnPick(max(-1, min(l.current+by, l.count-1))) }

// CreateRenderer implements fyne.Widget.
func (l *List) CreateRenderer() fyne.WidgetRenderer {
	ring := new(canvas.Rectangle)
	least := func() fyne.Size { return fyne.NewSize(100, l.rowHeight()) }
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
