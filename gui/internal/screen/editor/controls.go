package editor

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/words"
)

func (e *Screen) newToolbar() fyne.CanvasObject {
	k := e.host.Kit()
	e.name = k.Entry(i18n.T("Name"), e.limited(e.draft.SetName, words.NameLimit()))
	e.save = k.Push(i18n.T("Save"), e.Save)
	e.play = k.Button(controls.Face{Label: i18n.T("Play"), Style: controls.Primary}, e.start)
	return controls.Row(controls.Gap,
		k.Button(controls.Face{Label: i18n.T("Back"), Icon: controls.Previous}, e.goBack),
		e.buttons.For(e.links.Undo, controls.Face{}),
		e.buttons.For(e.links.Redo, controls.Face{}),
		controls.Stretch(e.name),
		e.save,
		k.Sized(70, 0, e.play))
}

// limited passes on what is typed, and names the limit if it did not fit.
func (e *Screen) limited(set func(string) (fitted bool), limit string) func(string) {
	return func(text string) {
		fitted := set(text)
		if !fitted {
			e.host.Say(limit)
		}
	}
}

func (e *Screen) start() {
	if p, err := e.draft.Puzzle(); err == nil {
		e.links.Play(p, e.draft.Origin())
	}
}

func check(k *controls.Kit, label string, toggle func()) *controls.Button {
	return k.Button(controls.Face{Label: label, Style: controls.Check}, toggle)
}

func caption(k *controls.Kit, text string) fyne.CanvasObject {
	return k.Text(text, controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 1})
}

func spread(objects ...fyne.CanvasObject) *fyne.Container {
	return controls.Flow(controls.Gap, true, objects...)
}
