package play

import (
	"slices"
	"sort"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

var speeds = []float64{0.5, 1, 2, 4, 8}

// solutionPanel is the "Solution" tab.
type solutionPanel struct {
	parts
	all, empty, replaying fyne.CanvasObject

	list               *controls.List
	slider             *controls.Slider
	play, speed, group *controls.Button
	// starts holds how many jumps come before each row.
	starts []int
}

func newSolutionPanel(shared parts) *solutionPanel {
	p, s := &solutionPanel{parts: shared}, shared.session
	p.list = p.kit.List(i18n.T("The solution"), func(row int) { s.Seek(p.starts[max(0, row)]) })
	p.slider = p.kit.Slider(i18n.T("Step"), s.Seek)
	seek := func(icon controls.Icon, spoken string, to func(*session.Replay) int) *controls.Button {
		return p.kit.Button(controls.Face{Icon: icon, Spoken: spoken}, func() {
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
	p.group = p.kit.Button(controls.Face{Label: i18n.T("Moves"), Spoken: i18n.T("Group jumps into moves"), Style: controls.Check}, func() {
		p.prefs.Change(func(settings *store.Settings) { settings.GroupMoves = !settings.GroupMoves })
	})
	p.replaying = controls.Column(controls.Gap,
		controls.Stretch(p.list),
		controls.Row(controls.Gap, controls.Stretch(p.slider), p.group),
		controls.Flow(controls.Gap, true,
			seek(controls.First, i18n.T("First position"), func(*session.Replay) int { return 0 }),
			seek(controls.Previous, i18n.T("Step back"), func(r *session.Replay) int { return r.Played - 1 }),
			p.play,
			seek(controls.Next, i18n.T("Step forward"), func(r *session.Replay) int { return r.Played + 1 }),
			seek(controls.Last, i18n.T("Last position"), func(r *session.Replay) int { return len(r.Jumps) }),
			controls.Sized(50, 0, p.speed)),
		controls.Flow(controls.Gap, true,
			p.kit.Push(i18n.T("Play on from here"), s.PlayOn),
			p.buttons.For(p.links.CopySolution, controls.Face{Label: i18n.T("Copy")}),
			p.kit.Button(controls.Face{Icon: controls.Cross, Spoken: i18n.T("Return to my game")}, s.Escape)))
	p.empty = controls.Column(controls.Margin,
		controls.Inset(2, controls.Gap, p.kit.Paragraph(i18n.T("Solve from the position on the board, and step through the answer here. Your game stays as it is."))),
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
	grouped := p.prefs.GroupMoves || r.Answer != nil && r.Answer.Question == session.AskShortest
	rows := slices.Collect(slices.Chunk(r.Jumps, 1))
	if grouped {
		rows = model.Moves(r.Jumps)
	}
	starts := []int{0}
	for i, row := range rows {
		starts = append(starts, starts[i]+len(row))
	}
	p.starts = starts
	// The bold row holds the jump that the arrow shows.
	current, pegs := sort.SearchInts(starts, r.Played+1)-1, r.Start().Len()
	p.list.Set(len(starts), current, func(row int) controls.Item {
		if row == len(rows) {
			return controls.Item{Text: i18n.T("The end"), Trail: words.Pegs(pegs - starts[row]), Dim: row > current}
		}
		item := controls.Item{Lead: strconv.Itoa(row + 1), Text: words.Chain(rows[row]...), Dim: row > current}
		if len(rows[row]) < 5 {
			item.Trail = words.Pegs(pegs - starts[row])
		}
		return item
	})
	p.slider.Set(r.Played, len(r.Jumps))
	p.group.Change(func(f *controls.Face) { f.On, f.Disabled = grouped, grouped && !p.prefs.GroupMoves })
	p.speed.Change(func(f *controls.Face) {
		f.Label, f.Spoken = i18n.T("%g×", p.prefs.ReplaySpeed()), i18n.T("Speed: %g×", p.prefs.ReplaySpeed())
	})
	p.play.Change(func(f *controls.Face) {
		if f.Icon, f.Spoken = controls.Play, i18n.T("Play"); r.Playing() {
			f.Icon, f.Spoken = controls.Pause, i18n.T("Pause")
		}
	})
}
