package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
)

const maxOffers = 3

// news is what a banner says.
type news struct {
	mood          controls.Mood
	icon          controls.Icon
	title, detail string
	offers        []offer
}

// offer is a button on a banner or a dialog.
type offer struct {
	label string
	run   func()
}

// banner is the card at the top of the side panel. It never blocks the game.
type banner struct {
	card          fyne.CanvasObject
	surface       *controls.Surface
	symbol        *controls.Symbol
	title, detail *controls.Text
	offers        *fyne.Container
	buttons       [maxOffers]*controls.Button
}

func newBanner(w *window) *banner {
	b := &banner{
		surface: w.Surface(controls.Raised, controls.Radius+1),
		symbol:  w.Symbol("", controls.Plain, 22),
		title:   w.Text("", controls.Font{Size: controls.TitleSize, Bold: true, Lines: 2}),
		detail:  w.Text("", controls.Font{Size: 12.5, Lines: 7}),
		offers:  controls.Flow(gap, true),
	}
	for i := range b.buttons {
		b.buttons[i] = w.Button(controls.Face{Style: controls.Inlaid}, nil)
		b.offers.Add(b.buttons[i])
	}
	heading := controls.Row(gap+2, b.symbol, controls.Stretch(b.title))
	// Room for two lines of detail keeps most changes of news from shifting the tabs below.
	text := container.NewStack(controls.Sized(0, 60, controls.Stretch(nil)), controls.Column(2, heading, b.detail))
	b.card = controls.Inset(margin+2, margin-1, controls.Column(gap, text, b.offers), b.surface)
	return b
}

func (b *banner) show(n news) {
	back, front := n.mood.Tones()
	b.surface.SetTone(back)
	b.symbol.Set(n.icon, front)
	b.title.SetText(n.title)
	b.title.SetTone(front)
	b.detail.SetText(n.detail)
	b.detail.SetTone(front)
	controls.SetVisible(b.symbol, n.icon != "")
	controls.SetVisible(b.detail, n.detail != "")
	controls.SetVisible(b.offers, len(n.offers) > 0)
	for i, button := range b.buttons {
		if controls.SetVisible(button, i < len(n.offers)); i < len(n.offers) {
			button.SetLabel(n.offers[i].label)
			button.OnPress = n.offers[i].run
		} else {
			button.OnPress = nil
		}
	}
}
