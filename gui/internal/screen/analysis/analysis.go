// Package analysis is the screen with the counts for the game's position, its other solutions, and the engines.
package analysis

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/gui/internal/session"
	study "pegsolitaire/gui/internal/session/analysis"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// The pages.
const (
	totalsPage = iota
	jumpsPage
	endingsPage
	enginesPage
)

// Links lead out of the screen.
type Links struct {
	// Play shows the game.
	Play      func()
	ExportSMT *command.Action
}

// Screen is the analysis screen.
type Screen struct {
	// Open shows the screen.
	Open *command.Action

	host     shell.Host
	kit      *controls.Kit
	session  *session.Session
	analysis *study.Analysis
	prefs    *prefs.Prefs
	links    Links

	all        fyne.CanvasObject
	board      *boardview.View
	heading    *controls.Text
	state      *controls.Text
	more, stop *controls.Button
	another    *controls.Button
	pages      []*fyne.Container
	page       int
	// counted is the census that the pages show, and labels what they call the holes.
	counted    *solver.Census
	labels     model.Labels
	comparison *comparison
}

// New returns the screen, which is built when it is first opened.
func New(host shell.Host, s *session.Session, a *study.Analysis, settings *prefs.Prefs, links Links) *Screen {
	p := &Screen{host: host, kit: host.Kit(), session: s, analysis: a, prefs: settings, links: links}
	p.Open = &command.Action{Label: i18n.T("Analysis"), Run: p.open}
	return p
}

func (p *Screen) open() {
	if p.all == nil {
		p.build()
	}
	s := p.session
	s.Score.Help()
	p.analysis.Study(s.Puzzle().From(s.Game.Pegs()))
	p.host.Go(p)
}

// redrawing returns a command that is followed by a redraw, since the analysis sends no events.
func (p *Screen) redrawing(run func()) func() {
	return func() {
		run()
		p.host.Say("")
	}
}

func (p *Screen) build() {
	const gap, margin = controls.Gap, controls.Margin
	k := p.kit
	p.board = boardview.New(p.host.Post, k)
	p.heading = k.Text("", controls.Font{Size: controls.TitleSize, Bold: true, Lines: 1})
	p.state = k.Paragraph("")
	p.more = k.Push(i18n.T("Count for longer"), p.redrawing(p.analysis.CountLonger))
	p.stop = k.Push(i18n.T("Stop"), p.redrawing(p.analysis.Stop))
	p.another = k.Push(i18n.T("Another solution"), p.redrawing(p.findAnother))
	p.comparison = newComparison(p)
	p.pages = []*fyne.Container{controls.Column(2), controls.Column(2), controls.Column(gap), p.engines()}
	body := controls.Column(gap, p.state, p.more, p.stop)
	for _, page := range p.pages {
		body.Add(page)
	}
	scroll := controls.Scrolled(controls.Inset(gap, 2, body))
	names := []string{i18n.T("Totals"), i18n.T("Jumps"), i18n.T("Endings"), i18n.T("Engines")}
	tabs := k.Options(names, totalsPage, func(page int) {
		p.page = page
		scroll.ScrollToTop()
		p.host.Render()
	})
	position := controls.Column(gap,
		controls.Stretch(controls.Inset(0, 0, p.board, k.Surface(controls.Stage, controls.Radius))),
		p.another)
	back := k.Button(controls.Face{Label: i18n.T("Back"), Icon: controls.Previous}, func() { p.host.Leave(p) })
	p.all = controls.Inset(margin, margin, controls.Column(margin,
		controls.Row(2*gap, back, controls.Stretch(p.heading)),
		controls.Stretch(container.New(controls.Layout{
			Arrange: func(halves []fyne.CanvasObject, size fyne.Size) {
				left := float32(int(0.4 * size.Width))
				controls.Place(halves[0], 0, 0, left, size.Height)
				controls.Place(halves[1], left+margin, 0, size.Width-left-margin, size.Height)
			},
			Least: func([]fyne.CanvasObject) fyne.Size { return fyne.Size{} },
		}, position, controls.Column(gap, tabs.Container, controls.Stretch(scroll))))))
}

func (p *Screen) engines() *fyne.Container {
	z3 := p.kit.Entry(i18n.T("Path of z3, if it is not on PATH"), func(path string) {
		p.prefs.Change(func(settings *store.Settings) { settings.Z3 = path })
	})
	z3.Reflect(p.prefs.Z3)
	export := shell.NewButtons(p.host).For(p.links.ExportSMT, controls.Face{})
	return controls.Column(controls.Gap, p.comparison.all, z3, export)
}

func (p *Screen) findAnother() {
	var known []model.Jump
	if r := p.session.Solution; r != nil && r.Puzzle.Start == p.analysis.Puzzle.Start {
		known = r.Line()[len(r.Before):]
	}
	p.analysis.FindAnother(known, func(e study.Example) { p.showExample(e, i18n.T("There is no other solution.")) })
}

// showExample replays a game that was sought, or says why there is none.
func (p *Screen) showExample(e study.Example, none string) {
	switch e.Verdict {
	case solver.Solved:
		p.replay(e.Jumps)
	case solver.Impossible:
		shell.Tell(p.host, i18n.T("Analysis"), none)
	default:
		shell.Tell(p.host, i18n.T("Not known"), words.Reason(e.Result, e.Limits))
	}
}

func (p *Screen) replay(jumps []model.Jump) {
	p.session.ShowLine(jumps)
	p.links.Play()
}

// Close ends the board's background work.
func (p *Screen) Close() {
	if p.board != nil {
		p.board.Close()
	}
}

// Left implements shell.Leaver.
func (p *Screen) Left() { p.analysis.Stop() }

// Content implements shell.Screen.
func (p *Screen) Content() fyne.CanvasObject { return p.all }

// Render implements shell.Screen.
func (p *Screen) Render(note string) {
	a := p.analysis
	seen := session.Seen(p.session.View, a.Puzzle)
	p.board.ShowScene(scene.Of(seen, seen.Start), p.kit.Look)
	p.heading.SetText(words.Joined(i18n.T("Analysis"), words.Subject(p.session), words.Pegs(seen.Start.Len())))
	if a.Census != p.counted || a.Puzzle.Labels() != p.labels {
		p.labels = a.Puzzle.Labels()
		p.counted = a.Census
		p.pages[totalsPage].Objects = p.totals(a.Census)
		p.pages[jumpsPage].Objects = p.byJump(a.Census)
		p.pages[endingsPage].Objects = p.endings(a.Census)
	}
	for i, page := range p.pages {
		controls.SetVisible(page, i == p.page)
	}
	counts := p.page != enginesPage
	state := note
	if counts || a.Seeking() {
		state = words.Lines(note, p.progress())
	}
	p.state.SetText(state)
	controls.SetVisible(p.state, state != "")
	controls.SetVisible(p.stop, counts && a.Counting() || a.Seeking())
	controls.SetVisible(p.more, counts && !a.Busy() && a.Limit != "")
	p.another.SetEnabled(a.Census == nil || a.Census.Solutions.Sign() > 0)
	p.comparison.render()
}

func (p *Screen) progress() string {
	a := p.analysis
	why := words.Reason(solver.Result{Reason: a.Limit, Err: &solver.LimitError{Reason: a.Limit}}, a.Limits)
	switch {
	case a.Seeking():
		return i18n.T("Searching…")
	case a.Counting():
		return i18n.T("Counting: %s", words.Progress(a.Progress))
	case a.Limit != "" && a.Census != nil:
		return words.Sentences(i18n.T("The solutions are counted, but not all the games."), why)
	case a.Limit != "":
		return words.Sentences(i18n.T("The count did not finish."), why)
	}
	return ""
}

// TypedKey implements shell.Screen.
func (p *Screen) TypedKey(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		p.host.Leave(p)
	}
}
