package controls

import "fyne.io/fyne/v2"

// Options is a row of buttons of which one is on.
type Options struct {
	*fyne.Container
	buttons []*Button
}

// Options returns a row of options.
func (k *Kit) Options(labels []string, chosen int, onChoose func(int)) *Options {
	o := &Options{Container: Flow(Gap, true)}
	for i, label := range labels {
		o.buttons = append(o.buttons, k.Button(Face{Label: label, Style: Option, On: i == chosen}, func() {
			o.Choose(i)
			onChoose(i)
		}))
		o.Add(o.buttons[i])
	}
	return o
}

// Choose turns one option on, and the others off.
func (o *Options) Choose(chosen int) {
	for i, button := range o.buttons {
		button.SetOn(i == chosen)
	}
}

// Prose returns wrapped text.
func (k *Kit) Prose(text string) *Text { return k.Text(text, Font{Lines: Wrapped}) }

// Section returns a heading with room above it.
func (k *Kit) Section(title string) fyne.CanvasObject {
	return Column(0, k.Sized(0, Margin, Stretch(nil)), k.Heading(title))
}

// Labelled returns a row of a form.
func (k *Kit) Labelled(label string, o fyne.CanvasObject) fyne.CanvasObject {
	return Row(Gap, k.Sized(104, 0, k.Text(label, Font{Lines: 2})), Stretch(o))
}
