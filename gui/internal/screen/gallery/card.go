package gallery

import (
	"image"
	"image/color"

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
	emblemSide    = 42
	discSide      = 84
	starSide      = 15
	maxThumbnails = 128
)

// card shows one item at a time.
type card struct {
	kit  *controls.Kit
	spot spot
	item *item
	// painted is what the picture was made for.
	painted thumbnail

	all                 *fyne.Container
	tile                *controls.Tile
	picture             *canvas.Image
	disc                *canvas.Circle
	emblem              *controls.Symbol
	stars               [3]*controls.Symbol
	name, caption, mark *controls.Text
	more                *controls.Button
}

func accent(p *themes.Palette) color.NRGBA { return p.Accent }

func newCard(k *controls.Kit, open func(*item), more func(*card), point func(*item)) *card {
	centred := fyne.TextAlignCenter
	c := &card{
		kit:     k,
		picture: &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest},
		disc:    new(canvas.Circle),
		emblem:  k.Symbol("", accent, emblemSide),
		name:    k.Text("", controls.Font{Size: 13.5, Bold: true, Lines: 2, Align: centred}),
		caption: k.Text("", controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 2, Align: centred}),
		mark:    k.Text("", controls.Font{Size: 13, Bold: true, Tone: accent, Align: centred}),
	}
	hover := func(hovered bool) {
		if hovered {
			point(c.item)
		} else {
			point(nil)
		}
	}
	c.tile = k.Tile(func() { open(c.item) }, hover)
	c.more = k.Button(controls.Face{Icon: controls.Dots, Tight: true}, func() { more(c) })
	layout := controls.Layout{Arrange: c.arrange, Least: noLeastSize}
	c.all = container.New(layout, c.tile, c.picture, c.disc, c.emblem, c.mark, c.name, c.caption, c.more)
	for i := range c.stars {
		c.stars[i] = k.Symbol("", controls.Gold, starSide)
		c.all.Add(c.stars[i])
	}
	return c
}

// arrange gives the words the height that they need, and the picture the rest.
func (c *card) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	if c.item == nil {
		return
	}
	k := c.kit
	c.tile.Resize(size)
	width := size.Width - 2*gap
	name, caption := controls.HeightFor(c.name, width), controls.HeightFor(c.caption, width)
	if c.spot.group.shelf.doors && size.Width < k.Scaled(cardWidth+30) {
		caption = max(caption, k.Scaled(2*17)) // the names of a row stay level, whichever captions wrap
	}
	room := size.Height - name - caption - gap - k.Scaled(gap+2)
	side := min(room, width, k.Scaled(thumbnailSide))
	middle := fyne.NewPos(size.Width/2, gap+room/2)
	centre := func(o fyne.CanvasObject, side, lower float32) {
		controls.Place(o, float32(int(middle.X-side/2)), float32(int(middle.Y-side/2+lower)), side, side)
	}
	centre(c.picture, side, 0)
	centre(c.disc, min(side-2, k.Scaled(discSide)), 0)
	centre(c.emblem, k.Scaled(emblemSide), 0)
	centre(c.mark, k.Scaled(emblemSide), k.Scaled(5))
	controls.Place(c.name, gap, gap+room+2, width, name)
	controls.Place(c.caption, gap, gap+room+2+name, width, c.caption.MinSize().Height)
	for i, star := range c.stars {
		controls.Place(star, gap-1, gap+float32(i)*k.Scaled(starSide+1), k.Scaled(starSide), k.Scaled(starSide))
	}
	button := k.Scaled(26)
	controls.Place(c.more, size.Width-button-5, 5, button, button)
}

// show puts the card at a spot, with the item that is there.
func (c *card) show(at spot, painted thumbnails) {
	it := at.group.item(at.card)
	wanted := thumbnailOf(it.puzzle, c.kit)
	changed := it != c.item || wanted != c.painted || it.caption != c.caption.Content()
	c.spot = at
	c.item = it
	c.painted = wanted
	if changed {
		c.dress(painted)
	}
	position := at.group.position(at.card)
	controls.Place(c.all, position.X, position.Y, at.group.cardSize.Width, at.group.cardSize.Height)
	if changed {
		c.all.Refresh()
	}
}

func (c *card) dress(painted thumbnails) {
	it := c.item
	c.name.SetText(it.name)
	c.caption.SetText(it.caption)
	c.mark.SetText(it.mark)
	c.more.Hidden = !it.changeable()
	for i, star := range c.stars {
		star.Hidden = it.stars == 0
		if i < it.stars {
			star.Set(controls.Star, controls.Gold)
		} else if it.stars > 0 {
			star.Set(controls.NoStar, controls.Muted)
		}
	}
	tone := controls.Tone(accent)
	if it.broken {
		tone = controls.Bad
	}
	c.emblem.Set(it.icon, tone)
	c.disc.FillColor = controls.Blend(c.kit.Look.Panel, c.kit.Color(tone), 0.14)
	c.disc.Hidden = it.isPuzzle()
	c.picture.Hidden = !it.isPuzzle()
	if it.isPuzzle() {
		c.picture.Image = painted.of(c.painted)
	}
}

// thumbnails keeps the pictures that were painted last.
type thumbnails map[thumbnail]image.Image

type thumbnail struct {
	puzzle model.Puzzle
	look   *themes.Look
	pixels int
}

func thumbnailOf(p model.Puzzle, k *controls.Kit) thumbnail {
	return thumbnail{p, k.Look, int(k.Scaled(thumbnailSide) * k.PixelsPerUnit())}
}

func (t thumbnails) of(key thumbnail) image.Image {
	if t[key] == nil {
		if len(t) == maxThumbnails {
			clear(t)
		}
		t[key] = art.Picture(key.puzzle, key.look, key.pixels)
	}
	return t[key]
}
