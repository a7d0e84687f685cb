package shell

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
)

const (
	maxOffers    = 4
	tallWindow   = 620
	steadyHeight = 100 // a title, two lines and a row of buttons
)

// News is what a banner says.
type News struct {
	Mood          controls.Mood
	Icon          controls.Icon
	Title, Detail string
	Stars         []Star
	Legend        []Swatch
	Offers        []Offer
}

// Star is one of a win's three.
type Star struct {
	Label  string
	Earned bool
}

// Swatch names a colour on the board.
type Swatch struct {
	Picture image.Image
	Label   string
}

// Offer is a button on a banner or a dialog.
type Offer struct {
	Label string
	Run   func()
	// Main marks the one to take next, on a banner.
	Main bool
}

// Banner is the card at the top of the side panel. It never blocks the game.
type Banner struct {
	Card                    fyne.CanvasObject
	surface                 *controls.Surface
	symbol                  *controls.Symbol
	title, detail           *controls.Text
	stars                   [3]*controls.Symbol
	starNames               [3]*controls.Text
	starRow, legend, offers *fyne.Container
	swatches                [3]*canvas.Image
	captions                [3]*controls.Text
	buttons                 [maxOffers]*controls.Button
}

// NewBanner returns an empty banner.
func NewBanner(k *controls.Kit) *Banner {
	return newBanner(k, controls.TitleSize, fyne.TextAlignLeading)
}

// NewCard returns a banner with a large, centred title, for a win.
func NewCard(k *controls.Kit) *Banner { return newBanner(k, 22, fyne.TextAlignCenter) }

func newBanner(k *controls.Kit, titleSize float32, align fyne.TextAlign) *Banner {
	b := &Banner{
		surface: k.Surface(controls.Raised, controls.Radius+1),
		symbol:  k.Symbol("", controls.Plain, 22),
		title:   k.Text("", controls.Font{Size: titleSize, Bold: true, Lines: 2, Align: align}),
		detail:  k.Text("", controls.Font{Size: 12.5, Lines: 10, Align: align}),
		offers:  controls.Flow(gap, true),
	}
	for i := range b.buttons {
		b.buttons[i] = k.Button(controls.Face{Style: controls.Inlaid}, nil)
		b.offers.Add(b.buttons[i])
	}
	b.legend = controls.Row(gap)
	for i := range b.swatches {
		b.swatches[i] = &canvas.Image{FillMode: canvas.ImageFillContain}
		b.captions[i] = k.Text("", controls.Font{Size: 12.5, Bold: true})
		b.legend.Add(controls.Stretch(controls.Row(4, k.Sized(20, 20, b.swatches[i]), b.captions[i])))
	}
	b.starRow = controls.Row(gap)
	for i := range b.stars {
		b.stars[i] = k.Symbol("", controls.Good, 40)
		b.starNames[i] = k.Text("", controls.Font{Size: controls.SmallSize, Lines: 1, Align: fyne.TextAlignCenter})
		b.starRow.Add(controls.Stretch(controls.Column(0, controls.Row(0, controls.Stretch(nil), b.stars[i], controls.Stretch(nil)),
			b.starNames[i])))
	}
	heading := controls.Row(gap+2, b.symbol, controls.Stretch(b.title))
	body := controls.Column(gap, controls.Column(2, heading, b.starRow, b.detail), b.legend, b.offers)
	// Spare room, where the window has it, keeps a change of news from shifting the list under the pointer.
	steady := container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			height := controls.HeightFor(body, size.Width)
			controls.Place(body, 0, float32(int(max(0, size.Height-height)/2)), size.Width, height)
		},
		Least: func([]fyne.CanvasObject) fyne.Size {
			if k.Canvas.Size().Height < tallWindow {
				return body.MinSize()
			}
			return body.MinSize().Max(fyne.NewSize(0, k.Scaled(steadyHeight)))
		},
	}, body)
	b.Card = controls.Inset(margin+2, margin-1, steady, b.surface)
	return b
}

// Show makes the banner say n.
func (b *Banner) Show(n News) {
	back, front := n.Mood.Tones()
	b.surface.SetTone(back)
	b.symbol.Set(n.Icon, front)
	b.title.SetText(n.Title)
	b.title.SetTone(front)
	b.detail.SetText(n.Detail)
	b.detail.SetTone(front)
	controls.SetVisible(b.symbol, n.Icon != "")
	controls.SetVisible(b.detail, n.Detail != "")
	controls.SetVisible(b.starRow, len(n.Stars) > 0)
	for i, star := range n.Stars {
		icon, tone := controls.NoStar, controls.Muted
		if star.Earned {
			icon, tone = controls.Star, controls.Gold
		}
		b.stars[i].Set(icon, tone)
		b.starNames[i].SetText(star.Label)
	}
	controls.SetVisible(b.legend, len(n.Legend) > 0)
	for i, swatch := range n.Legend {
		if b.swatches[i].Image != swatch.Picture {
			b.swatches[i].Image = swatch.Picture
			b.swatches[i].Refresh()
		}
		b.captions[i].SetText(swatch.Label)
	}
	controls.SetVisible(b.offers, len(n.Offers) > 0)
	for i, button := range b.buttons {
		controls.SetVisible(button, i < len(n.Offers))
		if i < len(n.Offers) {
			button.Change(func(f *controls.Face) {
				f.Label, f.Style = n.Offers[i].Label, controls.Inlaid
				if n.Offers[i].Main {
					f.Style = controls.Primary
				}
			})
			button.OnPress = n.Offers[i].Run
		} else {
			button.OnPress = nil
		}
	}
}

// HasMain reports whether there is a main offer.
func (b *Banner) HasMain() bool { return b.main() != nil }

// TakeMain takes the main offer, if there is one.
func (b *Banner) TakeMain() {
	if button := b.main(); button != nil {
		button.Press()
	}
}

func (b *Banner) main() *controls.Button {
	for _, button := range b.buttons {
		if button.OnPress != nil && button.Face().Style == controls.Primary {
			return button
		}
	}
	return nil
}
