package play

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// toolbar shows the few actions that most players need, and of those only the ones that the mode has a use for.
type toolbar struct {
	parts
	all                       fyne.CanvasObject
	open, undo, redo, restart *controls.Button
	indicator, hint, solve    *controls.Button
	endReplay                 *controls.Button
	// coaching keeps its room while a button in it is hidden, so that the others stay put.
	coaching fyne.CanvasObject
}

func newToolbar(p parts) *toolbar {
	const gap = controls.Gap
	button := func(a *command.Action) *controls.Button {
		return p.buttons.For(a, controls.Face{Label: strings.TrimSuffix(a.Label, "…")})
	}
	t := &toolbar{
		parts: p, open: button(p.links.Open),
		undo: button(p.links.Undo), redo: button(p.links.Redo), restart: button(p.Actions.Restart),
		indicator: button(p.Actions.Indicator), hint: button(p.Actions.Hint), solve: button(p.Actions.Solve),
		endReplay: button(p.Actions.EndReplay),
	}
	steady := func(b *controls.Button) fyne.CanvasObject { return p.kit.Sized(0, 0, b) }
	t.coaching = controls.Row(gap, p.kit.Sized(t.indicatorWidth(), 0, t.indicator), steady(t.hint), steady(t.solve))
	row := controls.Row(gap,
		button(p.links.Boards), t.open, t.undo, t.redo, t.restart, controls.Stretch(nil), t.coaching, t.endReplay)
	// Buttons can be squeezed a little. Past that, the three that have a well-known icon show it in place of their word.
	const squeeze = 0.94
	inWords := squeeze * (row.MinSize().Width - t.endReplay.MinSize().Width - 2*gap) / p.kit.Scaled(1)
	t.all = container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			narrow := size.Width < p.kit.Scaled(inWords)
			wordOrIcon(t.undo, p.links.Undo, controls.Undo, narrow)
			wordOrIcon(t.redo, p.links.Redo, controls.Redo, narrow)
			wordOrIcon(t.restart, p.Actions.Restart, controls.Again, narrow)
			row.Resize(size)
			controls.Relayout(row)
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, p.kit.Scaled(controls.Height)) },
	}, row)
	return t
}

func wordOrIcon(b *controls.Button, a *command.Action, icon controls.Icon, narrow bool) {
	b.Change(func(f *controls.Face) {
		f.Label = a.Label
		f.Icon = ""
		if narrow {
			f.Label = ""
			f.Icon = icon
		}
	})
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
	r := s.Replay()
	inPlay := s.Mode().InPlay()
	practising := r != nil && r.Practising()
	_, plain := s.Mode().(session.Playing)
	_, mistake := s.Mode().(*session.Mistake)
	lost := s.Coach.Outlook() == solver.Impossible
	controls.SetVisible(t.undo, inPlay || practising)
	controls.SetVisible(t.redo, inPlay)
	controls.SetVisible(t.restart, inPlay || practising)
	controls.SetVisible(t.coaching, inPlay || practising)
	controls.SetVisible(t.indicator, inPlay && s.Game.Outcome() != model.Won)
	// Where the game is lost, the banner has better things to offer.
	controls.SetVisible(t.hint, inPlay && !lost && !mistake || practising && !r.Finished())
	controls.SetVisible(t.solve, inPlay && (plain || !lost))
	controls.SetVisible(t.endReplay, r != nil && !practising)
	controls.SetVisible(t.open, true)
	if l := t.course.Active(); l != nil {
		t.keepToLesson(l)
	}
	t.indicator.Change(t.showOutlook)
}

// keepToLesson hides what a lesson has no need of. The menus still have it all.
func (t *toolbar) keepToLesson(l *course.Lesson) {
	s := t.session
	r := s.Replay()
	hide := func(b *controls.Button, needless bool) { controls.SetVisible(b, b.Visible() && !needless) }
	hide(t.open, true)
	hide(t.redo, true)
	hide(t.solve, true)
	hide(t.indicator, !s.Coach.Aiding(coach.Indicator))
	hide(t.hint, l.IsGoal() || l.Lost || r != nil && r.Guide == session.Arrows)
}

func (t *toolbar) showOutlook(f *controls.Face) {
	s := t.session
	outlook := s.Coach.Outlook()
	f.Mood = controls.Calm
	switch {
	case !s.Coach.Aiding(coach.Indicator):
		f.Icon, f.Label = controls.Box, t.Actions.Indicator.Label
	case outlook == solver.Solved:
		f.Icon = controls.Tick
		f.Label = i18n.T("Can still be won")
		f.Mood = controls.Glad
	case outlook == solver.Impossible:
		f.Icon = controls.Cross
		f.Label = i18n.T("Cannot be won")
		f.Mood = controls.Sorry
	case s.Coach.Thinking() || s.Searching():
		f.Icon = controls.Dots
		f.Label = i18n.T("Thinking")
	default:
		f.Icon = controls.Question
		f.Label = i18n.T("Not known")
	}
}
