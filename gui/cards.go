package gui

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/themes"
)

const (
	cardWidth, cardHeight = 140, 172
	thumbnailSide         = 120
	shelfHeading          = 38
	brokenSide            = 44
)

// card is an item's place in the grid. Its objects are made when it first comes into view.
type card struct {
	*galleryItem
	box  fyne.Position
	size fyne.Size

	all     *fyne.Container
	tile    *controls.Tile
	picture *canvas.Image
	look    *themes.Look // of the picture
}

// cardGrid lays the gallery's cards out under their headings.
type cardGrid struct {
	gallery  *galleryScreen
	scroll   *container.Scroll
	sheet    *fyne.Container
	shelves  []shelf
	headings []fyne.CanvasObject
	cards    []*card
	made     map[*galleryItem]*card
	selected int
	height   float32
}

func newCardGrid(g *galleryScreen) *cardGrid {
	grid := &cardGrid{gallery: g, made: map[*galleryItem]*card{}}
	grid.sheet = container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) { grid.arrange(size.Width) },
		Least:   func([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(1, grid.height) },
	})
	grid.scroll = container.NewVScroll(grid.sheet)
	grid.scroll.OnScrolled = func(fyne.Position) { grid.cull() }
	return grid
}

func (g *cardGrid) show(shelves []shelf) {
	g.shelves, g.cards, g.headings, g.selected = shelves, nil, nil, 0
	for _, s := range shelves {
		g.headings = append(g.headings, g.gallery.Text(s.title, controls.Font{Size: controls.TitleSize, Bold: true}))
		for _, item := range s.items {
			if g.made[item] == nil {
				g.made[item] = &card{galleryItem: item}
			}
			g.cards = append(g.cards, g.made[item])
		}
	}
	g.scroll.Offset = fyne.Position{}
	g.arrange(g.sheet.Size().Width)
	g.scroll.Refresh()
}

func (g *cardGrid) arrange(width float32) {
	room := width - 2*margin - 4
	columns := max(1, int((room+gap)/(cardWidth+gap)))
	step := float32(int((room + gap) / float32(columns)))
	var top float32
	cards := g.cards
	for i, s := range g.shelves {
		controls.Place(g.headings[i], margin+2, top+4, room, shelfHeading-4)
		top += shelfHeading
		for n, c := range cards[:len(s.items)] {
			c.box, c.size = fyne.NewPos(margin+step*float32(n%columns), top+float32(n/columns*(cardHeight+gap))), fyne.NewSize(step-gap, cardHeight)
		}
		top += float32((len(s.items) + columns - 1) / columns * (cardHeight + gap))
		cards = cards[len(s.items):]
	}
	g.height = top + margin
	g.cull()
}

// cull puts on the sheet only the cards that are in view.
func (g *cardGrid) cull() {
	top := g.scroll.Offset.Y
	g.sheet.Objects = append(g.sheet.Objects[:0], g.headings...)
	for i, c := range g.cards {
		if c.box.Y+cardHeight < top || c.box.Y > top+g.scroll.Size().Height {
			continue
		}
		if c.all == nil {
			g.build(c)
		}
		if w := g.gallery.window; c.look != w.Look && c.broken == nil {
			w.paint(c.picture, c.puzzle, thumbnailSide)
			if c.look != nil {
				c.all.Refresh()
			}
			c.look = w.Look
		}
		c.tile.SetSelected(i == g.selected)
		controls.Place(c.all, c.box.X, c.box.Y, c.size.Width, c.size.Height)
		g.sheet.Objects = append(g.sheet.Objects, c.all)
	}
}

func (g *cardGrid) build(c *card) {
	w, caption := g.gallery, c.caption
	badge := w.Symbol("", controls.Good, 20)
	if c.record.Solved() {
		badge.Set(controls.Tick, controls.Good)
		caption = i18n.T("%s, solved", caption)
	} else if c.broken != nil {
		badge = w.Symbol(controls.Cross, controls.Bad, brokenSide)
	}
	c.picture, c.tile = new(canvas.Image), w.Tile(c.name+", "+caption, func() { w.open(c.galleryItem) })
	name := w.Text(c.name, controls.Font{Size: 13, Bold: true, Lines: 1, Align: fyne.TextAlignCenter})
	details := w.Text(c.caption, controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 1, Align: fyne.TextAlignCenter})
	tools := g.tools(c)
	c.all = container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			c.tile.Resize(size)
			side := float32(thumbnailSide)
			if c.board != nil {
				side -= 26
			}
			controls.Place(c.picture, float32(int((size.Width-side)/2)), gap, side, side)
			if controls.Place(badge, gap, gap, 20, 20); c.broken != nil {
				controls.Place(badge, (size.Width-brokenSide)/2, gap, brokenSide, side)
			}
			controls.Place(name, gap, side+gap+2, size.Width-2*gap, 19)
			controls.Place(details, gap, side+gap+21, size.Width-2*gap, 17)
			controls.Place(tools, gap, size.Height-controls.Height-2, size.Width-2*gap, controls.Height)
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.Size{} },
	}, c.tile, c.picture, badge, name, details, tools)
}

// tools returns the buttons of one of My boards.
func (g *cardGrid) tools(c *card) *fyne.Container {
	w, tools := g.gallery, controls.Flow(0, true)
	add := func(icon controls.Icon, spoken string, run func()) {
		tools.Add(w.Button(controls.Face{Icon: icon, Spoken: spoken, Style: controls.Quiet}, run))
	}
	if c.board != nil && c.broken == nil {
		add(controls.Pencil, i18n.T("Edit %s", c.name), func() { w.edit(*c.board) })
		add(controls.Letters, i18n.T("Rename %s", c.name), func() { w.rename(*c.board) })
	}
	if c.board != nil {
		add(controls.Bin, i18n.T("Delete %s", c.name), func() { w.delete(*c.board) })
	}
	return tools
}

func (g *cardGrid) selectAt(index int) {
	g.selected = index
	g.gallery.window.render()
	if index < len(g.cards) {
		controls.ScrollTo(g.scroll, g.cards[index].box.Y-shelfHeading, cardHeight+shelfHeading+gap)
		g.cull()
	}
}

// move selects the next card along, or the nearest in the next row.
func (g *cardGrid) move(across, down int) {
	if len(g.cards) == 0 {
		return
	}
	next, from, nearest := max(0, min(g.selected+across, len(g.cards)-1)), g.cards[g.selected].box, math.Inf(1)
	for i, c := range g.cards {
		ahead := float64(c.box.Y-from.Y) * float64(down)
		if d := 1000*ahead + math.Abs(float64(c.box.X-from.X)); ahead > 0 && d < nearest {
			next, nearest = i, d
		}
	}
	g.selectAt(next)
}
