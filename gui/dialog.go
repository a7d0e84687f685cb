package gui

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
)

// dialog is a card over the window. Esc closes it, and Enter takes its first offer.
type dialog struct {
	*window
	overlay *fyne.Container
	body    *container.Scroll
	// accept is the first offer's button.
	accept *controls.Button
	// before had the focus when the dialog opened.
	before *controls.Entry
	// onArrow takes the up and down keys, which otherwise scroll.
	onArrow func(down int)
}

// showDialog opens a dialog. An offer closes it if its run is nil, and must
// otherwise do so itself.
func (w *window) showDialog(title string, width float32, body fyne.CanvasObject, offers ...offer) *dialog {
	const padding, edge = 16, 12
	d := &dialog{window: w, body: controls.Scrolled(controls.Inset(padding, 2, body))}
	buttons := controls.Row(gap, controls.Stretch(nil))
	for i, o := range slices.Backward(offers) {
		if o.run == nil {
			o.run = d.dismiss
		}
		d.accept = w.Push(o.label, o.run)
		if buttons.Add(controls.Sized(max(84, d.accept.NaturalWidth()), 0, d.accept)); i == 0 {
			d.accept.Change(func(f *controls.Face) { f.Style = controls.Primary })
		}
	}
	heading := controls.Inset(padding, 0, w.Text(title, controls.Font{Size: controls.HeadingSize, Bold: true, Lines: 1}))
	column := controls.Column(margin, heading, controls.Stretch(controls.Spoken(d.body)), controls.Inset(padding, 0, buttons))
	card := controls.Inset(0, padding-2, column, w.Surface(controls.Panel, 2*gap))
	scrim := canvas.NewRectangle(color.NRGBA{A: 0x90})
	d.overlay = container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			scrim.Resize(size)
			width := min(width, size.Width-2*edge)
			wanted := controls.HeightFor(card, width) - d.body.MinSize().Height + controls.HeightFor(d.body.Content, width)
			height := min(wanted+1, size.Height-2*edge)
			controls.Place(card, float32(int((size.Width-width)/2)), float32(int((size.Height-height)/2)), width, height)
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.Size{} },
	}, scrim, card)
	w.dialogs = append(w.dialogs, d)
	d.before, _ = w.Canvas.Focused().(*controls.Entry)
	w.Canvas.Unfocus()
	w.Canvas.Overlays().Add(d.overlay)
	d.overlay.Resize(w.Canvas.Size())
	d.relayout()
	w.render()
	return d
}

func (d *dialog) relayout() {
	controls.Relayout(d.overlay)
	controls.Relayout(d.overlay) // the card's height depends on what was wrapped the first time
	canvas.Refresh(d.overlay.Objects[0])
}

func (d *dialog) dismiss() {
	if at := slices.Index(d.dialogs, d); at >= 0 {
		d.Canvas.Unfocus()
		d.Canvas.Overlays().Remove(d.overlay) // and, with it, those above
		d.dialogs = d.dialogs[:at]
		if d.render(); d.before != nil {
			d.Canvas.Focus(d.before)
		}
	}
}

func (d *dialog) typedKey(key fyne.KeyName) {
	switch _, down := controls.Heading(key); {
	case key == fyne.KeyEscape:
		d.dismiss()
	case key == fyne.KeyReturn || key == fyne.KeyEnter:
		d.accept.Tapped(nil)
	case down != 0 && d.onArrow != nil:
		d.onArrow(down)
	case down != 0:
		d.scroll(60 * float32(down))
	case key == fyne.KeyPageDown:
		d.scroll(0.9 * d.body.Size().Height)
	case key == fyne.KeyPageUp:
		d.scroll(-0.9 * d.body.Size().Height)
	}
}

func (d *dialog) scroll(by float32) {
	d.body.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -by)})
}

func (w *window) prose(text string) *controls.Text {
	return w.Text(text, controls.Font{Lines: controls.Wrapped})
}

// tell shows a message.
func (w *window) tell(title, message string) {
	w.showDialog(title, 460, w.prose(message), offer{label: i18n.T("OK")})
}

// confirm asks before running yes.
func (w *window) confirm(title string, body fyne.CanvasObject, yes offer) {
	var d *dialog
	d = w.showDialog(title, 460, body, offer{yes.label, func() { d.dismiss(); yes.run() }}, offer{label: i18n.T("Cancel")})
}

// options is a row of buttons of which one is on.
type options struct {
	*fyne.Container
	buttons []*controls.Button
}

func (w *window) options(labels []string, chosen int, onChoose func(int)) options {
	o := options{Container: controls.Flow(gap, true)}
	for i, label := range labels {
		o.buttons = append(o.buttons, w.Button(controls.Face{Label: label, Style: controls.Option, On: i == chosen}, func() {
			o.choose(i)
			onChoose(i)
		}))
		o.Add(o.buttons[i])
	}
	return o
}

func (o *options) choose(chosen int) {
	for i, button := range o.buttons {
		button.SetOn(i == chosen)
	}
}
