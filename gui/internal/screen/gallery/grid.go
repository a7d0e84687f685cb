package gallery

import (
	"math"
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
)

const (
	cardWidth, cardHeight = 140, 172
	shelfHeading          = 38
)

// cardGrid lays the gallery's items out under their headings. It has only as
// many cards as are in view, and hands them from item to item.
type cardGrid struct {
	kit     *controls.Kit
	actions cardActions
	scroll  *container.Scroll
	sheet   *fyne.Container

	shelves  []shelf
	items    []*item
	places   []fyne.Position // of the items
	selected int
	size     fyne.Size // of a card
	height   float32

	headings   []*controls.Text
	cards      []*card
	thumbnails thumbnails
}

func newCardGrid(k *controls.Kit, actions cardActions) *cardGrid {
	g := &cardGrid{kit: k, actions: actions, thumbnails: thumbnails{}}
	g.sheet = container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) { g.arrange(size.Width) },
		Least:   func([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(1, g.height) },
	})
	g.scroll = container.NewVScroll(g.sheet)
	g.scroll.OnScrolled = func(fyne.Position) { g.cull() }
	return g
}

func (g *cardGrid) show(shelves []shelf) {
	g.shelves, g.items, g.selected = shelves, nil, 0
	for i, s := range shelves {
		if i == len(g.headings) {
			g.headings = append(g.headings, g.kit.Text("", controls.Font{Size: controls.TitleSize, Bold: true}))
		}
		g.headings[i].SetText(s.title)
		g.items = append(g.items, s.items...)
	}
	g.scroll.Offset = fyne.Position{}
	g.arrange(g.sheet.Size().Width)
	g.scroll.Refresh()
}

func (g *cardGrid) arrange(width float32) {
	const gap, margin = controls.Gap, controls.Margin
	room := width - 2*margin - 4
	height, heading := g.kit.Scaled(cardHeight), g.kit.Scaled(shelfHeading)
	columns := max(1, int((room+gap)/(g.kit.Scaled(cardWidth)+gap)))
	step := float32(int((room + gap) / float32(columns)))
	var top float32
	g.places = g.places[:0]
	for i, s := range g.shelves {
		controls.Place(g.headings[i], margin+2, top+4, room, heading-4)
		top += heading
		for n := range s.items {
			g.places = append(g.places, fyne.NewPos(margin+step*float32(n%columns), top+float32(n/columns)*(height+gap)))
		}
		top += float32((len(s.items)+columns-1)/columns) * (height + gap)
	}
	g.size, g.height = fyne.NewSize(step-gap, height), top+margin
	g.cull()
}

// cull puts cards on the sheet for the items that are in view.
func (g *cardGrid) cull() {
	g.sheet.Objects = g.sheet.Objects[:0]
	for _, heading := range g.headings[:len(g.shelves)] {
		g.sheet.Objects = append(g.sheet.Objects, heading)
	}
	top := g.scroll.Offset.Y
	first := sort.Search(len(g.places), func(i int) bool { return g.places[i].Y+g.size.Height >= top })
	end := sort.Search(len(g.places), func(i int) bool { return g.places[i].Y > top+g.scroll.Size().Height })
	for len(g.cards) < end-first {
		g.cards = append(g.cards, newCard(g.kit, g.actions))
	}
	for i := first; i < end; i++ {
		c := g.cards[i%len(g.cards)]
		c.show(g.items[i], g.thumbnails)
		c.tile.SetSelected(i == g.selected)
		controls.Place(c.all, g.places[i].X, g.places[i].Y, g.size.Width, g.size.Height)
		g.sheet.Objects = append(g.sheet.Objects, c.all)
	}
}

func (g *cardGrid) selection() *item {
	if g.selected >= len(g.items) {
		return nil
	}
	return g.items[g.selected]
}

// selectAt selects an item, or the nearest one, and scrolls to it.
func (g *cardGrid) selectAt(index int) {
	if g.selected = max(0, min(index, len(g.items)-1)); len(g.items) > 0 {
		controls.ScrollTo(g.scroll, g.places[g.selected].Y-g.kit.Scaled(shelfHeading), g.size.Height+g.kit.Scaled(shelfHeading)+controls.Gap)
	}
}

// neighbour returns the next item along from the selected one, or the nearest in the next row.
func (g *cardGrid) neighbour(across, down int) int {
	next, nearest := g.selected+across, math.Inf(1)
	for i, place := range g.places {
		from := g.places[g.selected]
		ahead := float64(place.Y-from.Y) * float64(down)
		if d := 1000*ahead + math.Abs(float64(place.X-from.X)); ahead > 0 && d < nearest {
			next, nearest = i, d
		}
	}
	return next
}
