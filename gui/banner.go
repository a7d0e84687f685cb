package gui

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
	body := controls.Column(gap, controls.Column(2, heading, b.detail), b.offers)
	// Spare room, where the window has it, keeps a change of news from shifting the tabs under the pointer.
	steady := container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			height := controls.HeightFor(body, size.Width)
			controls.Place(body, 0, float32(int(max(0, size.Height-height)/2)), size.Width, height)
		},
		Least: func([]fyne.CanvasObject) fyne.Size {
			if w.Canvas.Size().Height < tallWindow {
				return body.MinSize()
			}
			return body.MinSize().Max(fyne.NewSize(0, steadyHeight))
		},
	}, body)
	b.card = controls.Inset(margin+2, margin-1, steady, b.surface)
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
