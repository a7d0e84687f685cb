package shell

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
)

// Dialog is a card over the window. Esc closes it, and Enter takes its first offer.
type Dialog struct {
	window  *Window
	overlay *fyne.Container
	body    *container.Scroll
	// Accept is the first offer's button.
	Accept *controls.Button
	// before had the focus when the dialog opened.
	before *controls.Entry
	// OnArrow takes the up and down keys, which otherwise scroll.
	OnArrow func(down int)
	// OnDismiss is called when Dismiss has closed the dialog.
	OnDismiss func()
}

// Show implements Host. An offer closes the dialog if its Run is nil, and must
// otherwise do so itself.
func (w *Window) Show(title string, width float32, body fyne.CanvasObject, offers ...Offer) *Dialog {
	const padding, edge = 16, 12
	d := &Dialog{window: w, body: controls.Scrolled(controls.Inset(padding, 2, body))}
	buttons := controls.Row(gap, controls.Stretch(nil))
	for i, o := range slices.Backward(offers) {
		if o.Run == nil {
			o.Run = d.Dismiss
		}
		d.Accept = w.kit.Push(o.Label, o.Run)
		buttons.Add(w.kit.Sized(max(84, d.Accept.NaturalWidth()/(1+w.kit.Enlarged)), 0, d.Accept))
		if i == 0 {
			d.Accept.Change(func(f *controls.Face) { f.Style = controls.Primary })
		}
	}
	heading := controls.Inset(padding, 0, w.kit.Text(title, controls.Font{Size: controls.HeadingSize, Bold: true, Lines: 1}))
	column := controls.Column(margin, heading, controls.Stretch(d.body), controls.Inset(padding, 0, buttons))
	card := controls.Inset(0, padding-2, column, w.kit.Surface(controls.Panel, 2*gap))
	scrim := canvas.NewRectangle(color.NRGBA{A: 0x90})
	d.overlay = container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			scrim.Resize(size)
			width := min(w.kit.Scaled(width), size.Width-2*edge)
			wanted := controls.HeightFor(card, width) - d.body.MinSize().Height + controls.HeightFor(d.body.Content, width)
			height := min(wanted+1, size.Height-2*edge)
			controls.Place(card, float32(int((size.Width-width)/2)), float32(int((size.Height-height)/2)), width, height)
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.Size{} },
	}, scrim, card)
	w.dialogs = append(w.dialogs, d)
	d.before, _ = w.kit.Canvas.Focused().(*controls.Entry)
	w.kit.Canvas.Unfocus()
	w.kit.Canvas.Overlays().Add(d.overlay)
	d.overlay.Resize(w.kit.Canvas.Size())
	d.Relayout()
	w.shifted()
	return d
}

// Relayout fits the dialog to a body that has changed.
func (d *Dialog) Relayout() {
	controls.Relayout(d.overlay)
	controls.Relayout(d.overlay) // the card's height depends on what was wrapped the first time
	canvas.Refresh(d.overlay.Objects[0])
}

// Showing reports whether the dialog is still open.
func (d *Dialog) Showing() bool { return slices.Contains(d.window.dialogs, d) }

// Dismiss closes the dialog.
func (d *Dialog) Dismiss() {
	w := d.window
	if at := slices.Index(w.dialogs, d); at >= 0 {
		w.kit.Canvas.Unfocus()
		w.kit.Canvas.Overlays().Remove(d.overlay) // and, with it, those above
		w.dialogs = w.dialogs[:at]
		w.shifted()
		if d.before != nil {
			w.kit.Canvas.Focus(d.before)
		}
		if d.OnDismiss != nil {
			d.OnDismiss()
		}
	}
}

// DismissDialogs closes every dialog, since one may hold work that it saves as it closes. It reports false if that opened another.
func (w *Window) DismissDialogs() bool {
	for _, d := range slices.Backward(slices.Clone(w.dialogs)) {
		d.Dismiss()
	}
	return len(w.dialogs) == 0
}

func (d *Dialog) typedKey(key fyne.KeyName) {
	switch _, down := controls.Heading(key); {
	case key == fyne.KeyEscape:
		d.Dismiss()
	case key == fyne.KeyReturn || key == fyne.KeyEnter:
		d.window.kit.Canvas.Unfocus()
		d.Accept.Press()
	case down != 0 && d.OnArrow != nil:
		d.OnArrow(down)
	case down != 0:
		d.scroll(60 * float32(down))
	case key == fyne.KeyPageDown:
		d.scroll(0.9 * d.body.Size().Height)
	case key == fyne.KeyPageUp:
		d.scroll(-0.9 * d.body.Size().Height)
	}
}

func (d *Dialog) scroll(by float32) {
	d.body.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -by)})
}

// Tell shows a message.
func Tell(host Host, title, message string) {
	host.Show(title, 460, host.Kit().Prose(message), Offer{Label: i18n.T("OK")})
}

// Confirm asks before running one of some offers.
func Confirm(host Host, title string, body fyne.CanvasObject, offers ...Offer) {
	var d *Dialog
	var closing []Offer
	for _, o := range offers {
		closing = append(closing, Offer{Label: o.Label, Run: func() {
			d.Dismiss()
			o.Run()
		}})
	}
	d = host.Show(title, 460, body, append(closing, Offer{Label: i18n.T("Cancel")})...)
}
