package gallery

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/model"
	"pegsolitaire/themes"
)

const (
	thumbnailSide = 120
	brokenSide    = 44
	maxThumbnails = 128
)

// cardActions is what can be done to an item. point gets nil when the pointer leaves.
type cardActions struct{ open, edit, rename, remove, point func(*item) }

// card shows one item at a time.
type card struct {
	kit  *controls.Kit
	item *item
	look *themes.Look // of the picture

	all                  *fyne.Container
	tile                 *controls.Tile
	picture              *canvas.Image
	stars                [3]*controls.Symbol
	starColumn           *fyne.Container
	broken               *controls.Symbol
	name, caption        *controls.Text
	edit, rename, remove *controls.Button
}

func newCard(k *controls.Kit, actions cardActions) *card {
	const gap = controls.Gap
	c := &card{
		kit: k, picture: &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest},
		broken:  k.Symbol(controls.Cross, controls.Bad, brokenSide),
		name:    k.Text("", controls.Font{Size: 13, Bold: true, Lines: 2, Align: fyne.TextAlignCenter}),
		caption: k.Text("", controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 1, Align: fyne.TextAlignCenter}),
	}
	tool := func(icon controls.Icon, run func(*item)) *controls.Button {
		return k.Button(controls.Face{Icon: icon, Style: controls.Quiet}, func() { run(c.item) })
	}
	c.tile = k.Tile(func() { actions.open(c.item) }, func(hovered bool) {
		if hovered {
			actions.point(c.item)
		} else {
			actions.point(nil)
		}
	})
	c.starColumn = controls.Column(0)
	for i := range c.stars {
		c.stars[i] = k.Symbol("", controls.Gold, 15)
		c.starColumn.Add(c.stars[i])
	}
	c.edit, c.rename, c.remove = tool(controls.Pencil, actions.edit), tool(controls.Letters, actions.rename), tool(controls.Bin, actions.remove)
	tools := controls.Flow(0, true, c.edit, c.rename, c.remove)
	c.all = container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			c.tile.Resize(size)
			line, tool := k.Scaled(19), k.Scaled(controls.Height)
			name := max(line, controls.HeightFor(c.name, size.Width-2*gap))
			side := k.Scaled(thumbnailSide) + line - name
			if c.remove.Visible() {
				side -= k.Scaled(26)
			}
			controls.Place(c.picture, float32(int((size.Width-side)/2)), gap, side, side)
			controls.Place(c.starColumn, gap-2, gap, line, 3*line)
			controls.Place(c.broken, (size.Width-k.Scaled(brokenSide))/2, gap, k.Scaled(brokenSide), side)
			controls.Place(c.name, gap, side+gap+2, size.Width-2*gap, name)
			controls.Place(c.caption, gap, side+gap+2+name, size.Width-2*gap, line-2)
			controls.Place(tools, gap, size.Height-tool-2, size.Width-2*gap, tool)
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.Size{} },
	}, c.tile, c.picture, c.starColumn, c.broken, c.name, c.caption, tools)
	return c
}

func (c *card) show(it *item, painted thumbnails) {
	if it == c.item && c.look == c.kit.Look {
		return
	}
	c.item, c.look = it, c.kit.Look
	c.name.SetText(it.name)
	c.caption.SetText(it.caption)
	for i, star := range c.stars {
		if star.Set(controls.NoStar, controls.Muted); i < it.stars {
			star.Set(controls.Star, controls.Gold)
		}
	}
	c.starColumn.Hidden, c.broken.Hidden, c.picture.Hidden = it.stars == 0, it.broken == nil, it.broken != nil
	if it.broken == nil {
		c.picture.Image = painted.of(it.puzzle, c.kit)
	}
	editable := it.board != nil && it.broken == nil
	c.edit.Hidden, c.rename.Hidden, c.remove.Hidden = !editable, !editable, !it.removable()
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
	key := thumbnail{p, k.Look, int(k.Scaled(thumbnailSide) * k.PixelsPerUnit())}
	if t[key] == nil {
		if len(t) == maxThumbnails {
			clear(t)
		}
		t[key] = art.Picture(p, k.Look, key.pixels)
	}
	return t[key]
}
