package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
)

const (
	maxOffers    = 3
	tallWindow   = 620
	steadyHeight = 100 // a title, two lines and a row of buttons
)

// News is what a banner says.
type News struct {
	Mood          controls.Mood
	Icon          controls.Icon
	Title, Detail string
	Offers        []Offer
}

// Offer is a button on a banner or a dialog.
type Offer struct {
	Label string
	Run   func()
}

// Banner is the card at the top of the side panel. It never blocks the game.
type Banner struct {
	Card          fyne.CanvasObject
	surface       *controls.Surface
	symbol        *controls.Symbol
	title, detail *controls.Text
	offers        *fyne.Container
	buttons       [maxOffers]*controls.Button
}

// NewBanner returns an empty banner.
func NewBanner(k *controls.Kit) *Banner {
	b := &Banner{
		surface: k.Surface(controls.Raised, controls.Radius+1),
		symbol:  k.Symbol("", controls.Plain, 22),
		title:   k.Text("", controls.Font{Size: controls.TitleSize, Bold: true, Lines: 2}),
		detail:  k.Text("", controls.Font{Size: 12.5, Lines: 7}),
		offers:  controls.Flow(gap, true),
	}
	for i := range b.buttons {
		b.buttons[i] = k.Button(controls.Face{Style: controls.Inlaid}, nil)
		b.offers.Add(b.buttons[i])
	}
	heading := controls.Row(gap+2, b.symbol, controls.Stretch(b.title))
	body := controls.Column(gap, controls.Column(2, heading, b.detail), b.offers)
	// Spare room, where the window has it, keeps a change of news from shifting the tabs under the pointer.
	steady := container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			height := controls.HeightFor(body, size.Width)
			controls.Place(body, 0, float32(int(max(0, size.Height-height)/2)), size.Width, height)
		},
		Least: func([]fyne.CanvasObject) fyne.Size {
			if k.Canvas.Size().Height < tallWindow {
				return body.MinSize()
			}
			return body.MinSize().Max(fyne.NewSize(0, steadyHeight))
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
	controls.SetVisible(b.offers, len(n.Offers) > 0)
	for i, button := range b.buttons {
		if controls.SetVisible(button, i < len(n.Offers)); i < len(n.Offers) {
			button.SetLabel(n.Offers[i].Label)
			button.OnPress = n.Offers[i].Run
		} else {
			button.OnPress = nil
		}
	}
}
