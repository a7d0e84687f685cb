package editor

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/draft"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// morePanel holds what is seldom needed. It takes the place of the brushes and the verdict, so the board stays in view.
type morePanel struct {
	draft *draft.Editor
	all   fyne.CanvasObject
	// onLattice holds what a drawn board has no use for.
	onLattice fyne.CanvasObject
	about     *controls.Entry
	pegsOnly  *controls.Button
	lattices  *controls.Options
}

func newMorePanel(k *controls.Kit, d *draft.Editor, onAbout func(string)) *morePanel {
	m := &morePanel{draft: d, about: k.Entry(i18n.T("About: a line for the player"), onAbout)}
	m.pegsOnly = check(k, i18n.T("Move only the pegs"), func() { d.SetPegsOnly(!d.PegsOnly) })
	m.lattices = k.Options(append(words.Lattices(), i18n.T("Holes anywhere")), 0, func(i int) { d.SetLattice(model.Lattice(i)) })
	slide := func(icon controls.Icon, across, down int) fyne.CanvasObject {
		return k.Button(controls.Face{Icon: icon}, func() { d.Slide(across, down) })
	}
	sliding := controls.Row(controls.Gap,
		controls.Stretch(k.Text(i18n.T("Slide"), controls.Font{Lines: 1})),
		slide(controls.Left, -1, 0), slide(controls.Up, 0, -1), slide(controls.Down, 0, 1), slide(controls.Arrow, 1, 0))
	m.onLattice = controls.Column(controls.Gap, sliding, m.pegsOnly, caption(k, i18n.T("Lattice")), m.lattices.Container)
	m.all = controls.Column(controls.Gap,
		m.about,
		spread(k.Push(i18n.T("Turn the drawing"), d.TurnDrawing), k.Push(i18n.T("Flip the drawing"), d.FlipDrawing)),
		m.onLattice)
	return m
}

func (m *morePanel) render() {
	m.pegsOnly.SetOn(m.draft.PegsOnly)
	m.lattices.Choose(int(m.draft.Sheet.Lattice))
	controls.SetVisible(m.onLattice, !m.draft.Sheet.IsDrawn())
}
