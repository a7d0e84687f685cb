package gallery

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/model"
	"pegsolitaire/themes"
)

const (
	thumbnailSide = 120
	brokenSide    = 44
	maxThumbnails = 128
)

// cardActions is what can be done to an item.
type cardActions struct{ open, edit, rename, remove func(*item) }

// card shows one item at a time.
type card struct {
	kit  *controls.Kit
	item *item
	look *themes.Look // of the picture

	all                  *fyne.Container
	tile                 *controls.Tile
	picture              *canvas.Image
	solved, broken       *controls.Symbol
	name, caption        *controls.Text
	edit, rename, remove *controls.Button
}

func newCard(k *controls.Kit, actions cardActions) *card {
	const gap = controls.Gap
	c := &card{
		kit: k, picture: &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest},
		solved: k.Symbol(controls.Tick, controls.Good, 20), broken: k.Symbol(controls.Cross, controls.Bad, brokenSide),
		name:    k.Text("", controls.Font{Size: 13, Bold: true, Lines: 1, Align: fyne.TextAlignCenter}),
		caption: k.Text("", controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 1, Align: fyne.TextAlignCenter}),
	}
	tool := func(icon controls.Icon, run func(*item)) *controls.Button {
		return k.Button(controls.Face{Icon: icon, Style: controls.Quiet}, func() { run(c.item) })
	}
	c.tile = k.Tile(func() { actions.open(c.item) })
	c.edit, c.rename, c.remove = tool(controls.Pencil, actions.edit), tool(controls.Letters, actions.rename), tool(controls.Bin, actions.remove)
	tools := controls.Flow(0, true, c.edit, c.rename, c.remove)
	c.all = container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			c.tile.Resize(size)
			side := float32(thumbnailSide)
			if c.remove.Visible() {
				side -= 26
			}
			controls.Place(c.picture, float32(int((size.Width-side)/2)), gap, side, side)
			controls.Place(c.solved, gap, gap, 20, 20)
			controls.Place(c.broken, (size.Width-brokenSide)/2, gap, brokenSide, side)
			controls.Place(c.name, gap, side+gap+2, size.Width-2*gap, 19)
			controls.Place(c.caption, gap, side+gap+21, size.Width-2*gap, 17)
			controls.Place(tools, gap, size.Height-controls.Height-2, size.Width-2*gap, controls.Height)
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.Size{} },
	}, c.tile, c.picture, c.solved, c.broken, c.name, c.caption, tools)
	return c
}

func (c *card) show(it *item, painted thumbnails) {
	if it == c.item && c.look == c.kit.Look {
		return
	}
	c.item, c.look = it, c.kit.Look
	caption := it.caption
	if it.record.Solved() {
		caption = i18n.T("%s, solved", caption)
	}
	c.tile.Spoken = it.name + ", " + caption
	c.name.SetText(it.name)
	c.caption.SetText(it.caption)
	c.solved.Hidden, c.broken.Hidden, c.picture.Hidden = !it.record.Solved(), it.broken == nil, it.broken != nil
	if it.broken == nil {
		c.picture.Image = painted.of(it.puzzle, c.kit)
	}
	label := func(b *controls.Button, spoken string, wanted bool) {
		b.Hidden = !wanted
		b.Change(func(f *controls.Face) { f.Spoken = spoken })
	}
	label(c.edit, i18n.T("Edit %s", it.name), it.board != nil && it.broken == nil)
	label(c.rename, i18n.T("Rename %s", it.name), it.board != nil && it.broken == nil)
	label(c.remove, i18n.T("Delete %s", it.name), it.removable())
	c.all.Refresh()
}

// thumbnails keeps the pictures that were painted last.
type thumbnails map[thumbnail]image.Image

type thumbnail struct {
	puzzle model.Puzzle
	look   *themes.Look
	pixels int
}

func (t thumbnails) of(p model.Puzzle, k *controls.Kit) image.Image {
	key := thumbnail{p, k.Look, int(thumbnailSide * k.PixelsPerUnit())}
	if t[key] == nil {
		if len(t) == maxThumbnails {
			clear(t)
		}
		t[key] = art.Picture(p, k.Look, key.pixels)
	}
	return t[key]
}
