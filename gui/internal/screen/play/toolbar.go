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
	history := map[*controls.Button]controls.Face{}
	worded := func(a *command.Action, icon controls.Icon) *controls.Button {
		b := plain(a)
		history[b] = controls.Face{Label: a.Label, Icon: icon}
		return b
	}
	rest := controls.Row(gap,
		controls.Row(0, arrow(p.Actions.PreviousPuzzle, controls.Previous), arrow(p.Actions.NextPuzzle, controls.Next)),
		p.kit.Sized(2, 0, controls.Stretch(nil)), worded(p.links.Undo, controls.Undo), worded(p.links.Redo, controls.Redo), worded(p.Actions.Restart, controls.Again),
		controls.Stretch(nil),
		p.kit.Sized(t.indicatorWidth(), 0, t.indicator), plain(p.Actions.Hint),
		plain(p.Actions.Solve))
	// Where the words of a language do not fit, these three become icons.
	inWords := (rest.MinSize().Width + gap + p.kit.Push(i18n.T("Boards"), nil).NaturalWidth()) / p.kit.Scaled(1)
	t.all = container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			for b, face := range history {
				b.Change(func(f *controls.Face) {
					f.Label, f.Icon = face.Label, ""
					if size.Width < p.kit.Scaled(inWords)-2*controls.Margin {
						f.Label, f.Icon = "", face.Icon
					}
				})
			}
			width := min(max(t.boards.NaturalWidth(), p.kit.Scaled(160)), p.kit.Scaled(300), size.Width-rest.MinSize().Width-gap)
			controls.Place(t.boards, 0, 0, width, size.Height)
			controls.Place(rest, width+gap, 0, size.Width-width-gap, size.Height)
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, p.kit.Scaled(controls.Height)) },
	}, t.boards, rest)
	return t
}

// indicatorWidth has room for each answer, so that the buttons beside it stay put.
func (t *toolbar) indicatorWidth() (width float32) {
	for _, label := range []string{t.Actions.Indicator.Label, i18n.T("Can still be won"), i18n.T("Cannot be won")} {
		width = max(width, t.kit.Button(controls.Face{Label: label, Icon: controls.Tick}, nil).NaturalWidth()/t.kit.Scaled(1))
	}
	return width
}

func (t *toolbar) render() {
	s := t.session
	t.boards.Change(func(f *controls.Face) { f.Label, f.Short = i18n.T("Boards: %s", words.Subject(s)), i18n.T("Boards") })
	t.indicator.Change(func(f *controls.Face) {
		f.Mood = controls.Calm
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
