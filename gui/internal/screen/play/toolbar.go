package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/solver"
)

type toolbar struct {
	parts
	all               fyne.CanvasObject
	boards, indicator *controls.Button
}

func newToolbar(p parts) *toolbar {
	const gap = controls.Gap
	plain := func(a *command.Action) *controls.Button { return p.buttons.For(a, controls.Face{}) }
	arrow := func(a *command.Action, icon controls.Icon) *controls.Button {
		return p.buttons.For(a, controls.Face{Icon: icon, Style: controls.Quiet, Tight: true})
	}
	t := &toolbar{parts: p, boards: plain(p.links.Boards), indicator: plain(p.Actions.Indicator)}
	rest := controls.Row(gap,
		controls.Row(0, arrow(p.Actions.PreviousPuzzle, controls.Previous), arrow(p.Actions.NextPuzzle, controls.Next)),
		p.kit.Sized(2, 0, controls.Stretch(nil)), plain(p.links.Undo), plain(p.links.Redo), plain(p.Actions.Restart),
		controls.Stretch(nil),
		p.kit.Sized(156, 0, t.indicator), plain(p.Actions.Hint),
		plain(p.Actions.Solve))
	t.all = container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			width := min(max(t.boards.NaturalWidth(), p.kit.Scaled(160)), p.kit.Scaled(300), size.Width-rest.MinSize().Width-gap)
			controls.Place(t.boards, 0, 0, width, size.Height)
			controls.Place(rest, width+gap, 0, size.Width-width-gap, size.Height)
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, p.kit.Scaled(controls.Height)) },
	}, t.boards, rest)
	return t
}

func (t *toolbar) render() {
	s := t.session
	t.boards.Change(func(f *controls.Face) { f.Label, f.Short = i18n.T("Boards: %s", words.Subject(s)), i18n.T("Boards") })
	t.indicator.Change(func(f *controls.Face) {
		f.Spoken, f.Mood = "", controls.Calm
		switch outlook := s.Outlook(); {
		case !s.Aided(session.Indicator):
			f.Icon, f.Label = controls.Box, t.Actions.Indicator.Label
		case outlook == solver.Solved:
			f.Icon, f.Label, f.Mood = controls.Tick, i18n.T("Can still be won"), controls.Glad
		case outlook == solver.Impossible:
			f.Icon, f.Label, f.Mood = controls.Cross, i18n.T("Cannot be won"), controls.Sorry
		case s.Thinking():
			f.Icon, f.Label = controls.Dots, i18n.T("Thinking")
		default:
			f.Icon, f.Label = controls.Question, i18n.T("Not known")
		}
	})
}
