package editor

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/draft"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

func (e *Screen) newToolbar() fyne.CanvasObject {
	k := e.host.Kit()
	e.name = k.Entry(i18n.T("Name"), e.limited(e.draft.SetName, words.NameLimit()))
	e.save = k.Push(i18n.T("Save"), e.Save)
	e.play = k.Button(controls.Face{Label: i18n.T("Play"), Style: controls.Primary}, e.start)
	return controls.Row(controls.Gap,
		k.Button(controls.Face{Label: i18n.T("Back"), Icon: controls.Previous}, func() { e.host.Leave(e) }),
		e.buttons.For(e.links.Undo, controls.Face{}),
		e.buttons.For(e.links.Redo, controls.Face{}),
		controls.Stretch(e.name),
		e.save,
		k.Sized(70, 0, e.play))
}

func (e *Screen) newPanel() fyne.CanvasObject {
	k, d := e.host.Kit(), e.draft
	caption := func(text string) fyne.CanvasObject {
		return k.Text(text, controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 1})
	}
	check := func(label string, toggle func()) *controls.Button {
		return k.Button(controls.Face{Label: label, Style: controls.Check}, toggle)
	}
	e.about = k.Entry(i18n.T("About: a line for the player"), e.limited(d.SetAbout, words.AboutLimit()))
	e.tools = k.Options([]string{i18n.T("Pegs"), i18n.T("Holes"), i18n.T("Finish")}, 0, e.pickTool)
	e.lattices = k.Options(words.Lattices(), 0, func(i int) { d.SetLattice(model.Lattice(i)) })
	e.across = check(i18n.T("Left–right"), func() { d.SetTool(d.Tool, !d.MirrorAcross, d.MirrorDown) })
	e.down = check(i18n.T("Top–bottom"), func() { d.SetTool(d.Tool, d.MirrorAcross, !d.MirrorDown) })
	return controls.Column(controls.Gap,
		caption(i18n.T("Paint (keys 1, 2, 3)")),
		e.tools.Container,
		caption(i18n.T("Mirror while painting")),
		controls.Flow(controls.Gap, true, e.across, e.down),
		controls.Flow(controls.Gap, true,
			k.Push(i18n.T("Fill with pegs"), func() { d.Fill(true) }),
			k.Push(i18n.T("Clear the pegs"), func() { d.Fill(false) })),
		e.about,
		caption(i18n.T("Lattice")),
		e.lattices.Container,
		caption(i18n.T("Start again from")),
		controls.Flow(controls.Gap, true,
			k.Push(i18n.T("Blank"), func() { d.Edit(nil) }),
			k.Push(i18n.T("The game's start"), func() { e.startUnnamed(e.links.Start()) }),
			k.Push(i18n.T("The position in play"), func() { e.startUnnamed(e.links.Position()) }),
			k.Push(i18n.T("Any board…"), e.links.Choose)))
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

func (e *Screen) startUnnamed(p model.Puzzle) {
	p.Name, p.About = "", ""
	e.StartFrom(p)
}

func (e *Screen) pickTool(i int) {
	e.draft.SetTool(draft.Tool(i), e.draft.MirrorAcross, e.draft.MirrorDown)
}

func (e *Screen) start() {
	if p, err := e.draft.Puzzle(); err == nil {
		e.links.Play(p, e.draft.Origin())
	}
}
