package gallery

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
)

// gridEvents is what the grid tells the screen.
type gridEvents struct {
	// open hears of a click on a card, more of one on its menu button, and point of the pointer, with nil when that leaves.
	open, more, point func(*item)
	// lack hears of the shelves in view that have not been read.
	lack func([]*shelf)
	// see hears of the cards in view, before they are drawn.
	see func([]spot)
}

// spot is a card's place in the grid. The zero value is none.
type spot struct {
	group *group
	card  int
}

// cardGrid lays groups of cards out under their headings. It has only as many
// cards and headings as are in view, and hands them from item to item.
type cardGrid struct {
	kit    *controls.Kit
	events gridEvents
	scroll *container.Scroll
	sheet  *fyne.Container

	groups   []*group
	selected spot
	height   float32

	headings   []*heading
	cards      []*card
	thumbnails thumbnails
}

func newCardGrid(k *controls.Kit, events gridEvents) *cardGrid {
	g := &cardGrid{kit: k, events: events, thumbnails: thumbnails{}}
	g.sheet = container.New(controls.Layout{
		Arrange: func([]fyne.CanvasObject, fyne.Size) {
			g.arrange()
			g.fill()
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(1, g.height) },
	})
	g.scroll = container.NewVScroll(g.sheet)
	g.scroll.OnScrolled = func(fyne.Position) { g.fill() }
	return g
}

// show replaces all that is on show, and selects the first card.
func (g *cardGrid) show(groups []*group) {
	g.groups = groups
	g.selected = spot{}
	g.scroll.Offset = fyne.Position{}
	g.update()
}

func (g *cardGrid) add(gr *group) {
	g.groups = append(g.groups, gr)
	g.update()
}

// update follows a change in what the groups hold.
func (g *cardGrid) update() {
	g.arrange()
	g.scroll.Offset.Y = max(0, min(g.scroll.Offset.Y, g.height-g.scroll.Size().Height))
	g.scroll.Base.Refresh() // the scroller's own Refresh would redraw every card too
	g.fill()
}

func (g *cardGrid) width() float32 { return g.sheet.Size().Width - 2*margin - 4 }

func (g *cardGrid) arrange() {
	shown := 0
	for _, gr := range g.groups {
		if !gr.hidden() {
			shown++
		}
	}
	var top float32
	for _, gr := range g.groups {
		gr.arrange(g.kit, top, max(g.width(), cardWidth), shown == 1)
		top = gr.bottom
	}
	g.height = top + margin
	g.selected = g.nearestCard(g.selected)
}

// nearestCard returns a spot if it has a card, and else the nearest that has.
func (g *cardGrid) nearestCard(to spot) spot {
	at := max(0, slices.Index(g.groups, to.group))
	if to.group != nil && to.group.cards > 0 {
		return spot{to.group, max(0, min(to.card, to.group.cards-1))}
	}
	if gr := g.filledFrom(at, 1); gr != nil {
		return spot{gr, 0}
	}
	return spot{g.filledFrom(at, -1), 0}
}

// filledFrom returns the first group with cards from an index on, in a direction, or nil.
func (g *cardGrid) filledFrom(index, by int) *group {
	for ; index >= 0 && index < len(g.groups); index += by {
		if g.groups[index].cards > 0 {
			return g.groups[index]
		}
	}
	return nil
}

// fill puts on the sheet what is in view.
func (g *cardGrid) fill() {
	top := g.scroll.Offset.Y
	bottom := top + g.scroll.Size().Height
	var spots []spot
	var headed []*group
	var lacking []*shelf
	for _, gr := range g.groups {
		if gr.bottom <= max(top, gr.top) || gr.top >= bottom {
			continue
		}
		if gr.shelf.title != "" {
			headed = append(headed, gr)
		}
		if gr.shelf.contents == nil {
			lacking = append(lacking, gr.shelf)
		}
		first, end := gr.cardsBetween(top, bottom)
		for card := first; card < end; card++ {
			spots = append(spots, spot{gr, card})
		}
	}
	g.sheet.Objects = g.sheet.Objects[:0]
	g.events.see(spots)
	g.fillHeadings(headed)
	g.fillCards(spots)
	if lacking != nil {
		g.events.lack(lacking)
	}
}

func (g *cardGrid) fillHeadings(groups []*group) {
	for i, gr := range groups {
		if i == len(g.headings) {
			g.headings = append(g.headings, newHeading(g.kit))
		}
		g.headings[i].show(gr, g.width())
		g.sheet.Objects = append(g.sheet.Objects, g.headings[i].all)
	}
}

// fillCards leaves each card that is still in view with its item, so that only the new ones are drawn again.
func (g *cardGrid) fillCards(spots []spot) {
	for len(g.cards) < len(spots) {
		g.cards = append(g.cards, newCard(g.kit, g.events.open, g.offerMore, g.events.point))
	}
	kept := map[spot]*card{}
	var free []*card
	for _, c := range g.cards {
		if kept[c.spot] == nil && slices.Contains(spots, c.spot) {
			kept[c.spot] = c
		} else {
			free = append(free, c)
		}
	}
	for _, at := range spots {
		c := kept[at]
		if c == nil {
			c = free[0]
			free = free[1:]
		}
		c.show(at, g.thumbnails)
		c.tile.SetSelected(at == g.selected)
		g.sheet.Objects = append(g.sheet.Objects, c.all)
	}
}

func (g *cardGrid) offerMore(c *card) {
	g.selected = c.spot
	g.events.more(c.item)
}

func (g *cardGrid) selection() *item {
	if g.selected.group == nil {
		return nil
	}
	return g.selected.group.item(g.selected.card)
}

// selectCard selects a card, or the nearest one, and scrolls to it.
func (g *cardGrid) selectCard(gr *group, card int) {
	g.selected = g.nearestCard(spot{gr, card})
	g.reveal()
}

// reveal scrolls to the selected card, and to its heading if it is in the first row.
func (g *cardGrid) reveal() {
	gr := g.selected.group
	if gr == nil {
		return
	}
	top := gr.position(g.selected.card).Y
	bottom := top + gr.cardSize.Height + gap
	if g.selected.card < gr.columns {
		top = gr.top + gap
	}
	controls.ScrollTo(g.scroll, top-gap, bottom-top+gap)
	g.fill()
}

// scrollNear scrolls to an offset, as far as the sheet reaches.
func (g *cardGrid) scrollNear(offset fyne.Position) {
	offset.Y = max(0, min(offset.Y, g.height-g.scroll.Size().Height))
	g.scroll.ScrollToOffset(offset)
	g.fill()
}

// move selects the next card along, or the nearest in the next row.
func (g *cardGrid) move(across, down int) {
	gr, card := g.selected.group, g.selected.card
	if gr == nil {
		return
	}
	x := gr.position(card).X + gr.cardSize.Width/2
	row := card/gr.columns + down
	next := g.filledFrom(slices.Index(g.groups, gr)+across+down, across+down)
	switch {
	case across != 0 && card+across >= 0 && card+across < gr.cards:
		g.selectCard(gr, card+across)
	case down != 0 && row >= 0 && row <= gr.lastRow():
		g.selectCard(gr, gr.nearest(row, x))
	case next == nil:
		g.reveal()
	case across > 0:
		g.selectCard(next, 0)
	case across < 0:
		g.selectCard(next, next.cards-1)
	case down > 0:
		g.selectCard(next, next.nearest(0, x))
	default:
		g.selectCard(next, next.nearest(next.lastRow(), x))
	}
}
