package play

import (
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/store"
)

var speeds = []float64{0.5, 1, 2, 4, 8}

// solutionPanel is the "Solution" tab.
type solutionPanel struct {
	parts
	all, empty, replaying fyne.CanvasObject

	list               *controls.List
	slider             *controls.Slider
	play, speed, group *controls.Button
	steps              fyne.CanvasObject
	rows               []solutionRow
}

func newSolutionPanel(shared parts) *solutionPanel {
	p, s := &solutionPanel{parts: shared}, shared.session
	p.list = p.kit.List(func(row int) { s.Seek(p.rows[row].start) })
	p.list.OnStep = func(by int) { s.Seek(s.Replay().Played + by) }
	p.slider = p.kit.Slider(s.Seek)
	seek := func(icon controls.Icon, to func(*session.Replay) int) *controls.Button {
		return p.kit.Button(controls.Face{Icon: icon}, func() {
			if s.Replay() != nil {
				s.Seek(to(s.Replay()))
			}
		})
	}
	p.play = p.kit.Button(controls.Face{Style: controls.Primary}, s.TogglePlaying)
	p.speed = p.kit.Push("", func() {
		next := speeds[sort.SearchFloat64s(speeds, p.prefs.ReplaySpeed()+0.01)%len(speeds)]
		p.prefs.Change(func(settings *store.Settings) { settings.Speed = next })
	})
	p.group = p.kit.Button(controls.Face{Label: i18n.T("Moves"), Style: controls.Check}, func() {
		p.prefs.Change(func(settings *store.Settings) { settings.GroupMoves = !settings.GroupMoves })
	})
	step := func(icon controls.Icon, by int) fyne.CanvasObject {
		return p.kit.Sized(0, 28, p.kit.Button(controls.Face{Icon: icon, Style: controls.Quiet}, func() { s.SeekStep(by) }))
	}
	p.steps = controls.Row(0,
		step(controls.StepBack, -1), p.kit.Text(i18n.T("Step"), controls.Font{Size: 13}), step(controls.StepOn, 1))
	p.replaying = controls.Column(controls.Gap,
		controls.Stretch(p.list),
		controls.Row(controls.Gap, p.steps, controls.Stretch(p.slider), p.group),
		controls.Flow(controls.Gap, true,
			seek(controls.First, func(*session.Replay) int { return 0 }),
			seek(controls.Previous, func(r *session.Replay) int { return r.Played - 1 }),
			p.play,
			seek(controls.Next, func(r *session.Replay) int { return r.Played + 1 }),
			seek(controls.Last, func(r *session.Replay) int { return len(r.Jumps) }),
			p.kit.Sized(50, 0, p.speed)),
		controls.Flow(controls.Gap, true,
			p.kit.Push(i18n.T("Play on from here"), s.PlayOn),
			p.buttons.For(p.links.CopySolution, controls.Face{Icon: controls.Sheets}),
			p.kit.Button(controls.Face{Icon: controls.Cross}, s.Escape)))
	p.empty = controls.Column(controls.Margin,
		controls.Inset(2, controls.Gap, p.kit.Paragraph(i18n.T("Solve from the position on the board, and step through the plan here. Your game stays as it is."))),
		p.buttons.For(p.Actions.Solve, controls.Face{}),
		p.buttons.For(p.Actions.Shortest, controls.Face{}))
	p.all = container.NewStack(p.empty, p.replaying)
	return p
}

func (p *solutionPanel) content() fyne.CanvasObject { return p.all }

func (p *solutionPanel) render() {
	r := p.session.Replay()
	controls.SetVisible(p.empty, r == nil)
	if controls.SetVisible(p.replaying, r != nil); r == nil {
		return
	}
	// A solution in the fewest moves makes no sense as single jumps.
	grouped := p.prefs.GroupMoves || r.Source == session.FromShortest
	rows := solutionRows(r, p.session.View(), grouped)
	p.rows = rows
	// The bold row holds the jump that the arrow shows.
	current := sort.Search(len(rows), func(i int) bool { return rows[i].start > r.Played }) - 1
	p.list.Set(len(rows), current, func(row int) controls.Item { return rows[row].item(r, p.voice()) })
	controls.SetVisible(p.steps, r.Source == session.FromPlan)
	p.slider.Set(r.Played, len(r.Jumps))
	p.group.Change(func(f *controls.Face) { f.On, f.Disabled = grouped, grouped && !p.prefs.GroupMoves })
	p.speed.Change(func(f *controls.Face) {
		f.Label = i18n.T("%g×", p.prefs.ReplaySpeed())
	})
	p.play.Change(func(f *controls.Face) {
		f.Icon = controls.Play
		if r.Playing() {
			f.Icon = controls.Pause
		}
	})
}
