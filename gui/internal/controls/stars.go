package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

const mostStars = 3

// Stars is so many gold stars, and outlines for the rest of Of, which is at most three.
type Stars struct{ Earned, Of int }

// starImages draws Stars.
type starImages [mostStars]iconImage

func (m *starImages) objects() (objects []fyne.CanvasObject) {
	for i := range m {
		objects = append(objects, &m[i].Image)
	}
	return objects
}

func (m *starImages) set(k *Kit, stars Stars, x, y, side float32) {
	for i := range m {
		icon, tone := Star, Gold
		if i >= stars.Of {
			icon = ""
		} else if i >= stars.Earned {
			icon, tone = NoStar, Muted
		}
		m[i].set(k, icon, k.Color(tone), x+float32(i)*side, y, side)
	}
}

// StarRow shows stars in the middle of its width, as large as its height.
type StarRow struct {
	widget.BaseWidget
	kit   *Kit
	stars Stars
}

// StarRow returns a row with no stars.
func (k *Kit) StarRow() *StarRow {
	r := &StarRow{kit: k}
	r.ExtendBaseWidget(r)
	return r
}

// Stars returns what the row shows.
func (r *StarRow) Stars() Stars { return r.stars }

// Set changes the stars.
func (r *StarRow) Set(stars Stars) {
	if stars != r.stars {
		r.stars = stars
		r.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (r *StarRow) CreateRenderer() fyne.WidgetRenderer {
	images := new(starImages)
	least := func() fyne.Size { return fyne.NewSquareSize(1) }
	return newRenderer(r, images.objects(), least, func(size fyne.Size) {
		left := (size.Width - float32(r.stars.Of)*size.Height) / 2
		images.set(r.kit, r.stars, left, 0, size.Height)
	})
}
