package gui

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/solver"
)

const (
	gap           = 6
	margin        = 10
	statusHeight  = 28
	toolbarHeight = controls.Height + 2*margin
)

// The side panel's tabs.
const (
	gameTab = iota
	solutionTab
	analysisTab
)

// panel is what a tab shows.
type panel interface {
	content() fyne.CanvasObject
	render()
}

// playScreen is the board, with the toolbar, side panel and status line round it.
type playScreen struct {
	*window
	all   fyne.CanvasObject
	board *boardview.View

	buttons       map[*action]*controls.Button
	banner        *banner
	tabs          []*controls.Button
	panels        []panel
	tab           int
	standing, tip *controls.Text
	// replay is the one on show at the last render, so that a new one can bring up its tab.
	replay *session.Replay
}

func newPlayScreen(w *window) *playScreen {
	p := &playScreen{window: w, board: boardview.New(w.env.post, w.PixelsPerUnit), buttons: map[*action]*controls.Button{}, banner: newBanner(w)}
	p.board.OnTap, p.board.OnLift, p.board.OnDrop = w.session.Tap, w.session.Lift, w.session.Play

	p.panels = []panel{newGamePanel(p), newSolutionPanel(p), newAnalysisPanel(p)}
	tabs, pages := controls.Row(0), container.NewStack()
	for i, name := range []string{i18n.T("My game"), i18n.T("Solution"), i18n.T("Analysis")} {
		p.tabs = append(p.tabs, w.Button(controls.Face{Label: name, Style: controls.Tab}, func() {
			p.selectTab(i)
			w.render()
		}))
		tabs.Add(controls.Stretch(p.tabs[i]))
		pages.Add(p.panels[i].content())
	}
	side := controls.Column(gap, p.banner.card, controls.Column(0, tabs, w.Surface(controls.Line, 0)), controls.Stretch(pages))

	p.standing = w.Text("", controls.Font{Size: 13, Tone: controls.Muted})
	p.tip = w.Text("", controls.Font{Size: 13, Tone: controls.Muted, Lines: 1, Align: fyne.TextAlignTrailing})
	p.all = w.frame(p.toolbar(), p.board, side, controls.Row(2*margin, p.standing, controls.Stretch(p.tip)))
	return p
}

// frame lays out a screen that has a board.
func (w *window) frame(toolbar, board, side, status fyne.CanvasObject) fyne.CanvasObject {
	stage := w.Surface(controls.Stage, 0)
	return container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			sideWidth := float32(int(max(290, min(0.29*size.Width, 380))))
			width, height := size.Width-sideWidth, size.Height-toolbarHeight-statusHeight
			controls.Place(toolbar, margin, margin, size.Width-2*margin, controls.Height)
			controls.Place(stage, 0, toolbarHeight, width, height)
			controls.Place(board, 0, toolbarHeight+2, width, height-4)
			controls.Place(side, width+margin, toolbarHeight, sideWidth-2*margin, height)
			controls.Place(status, margin+2, size.Height-statusHeight, size.Width-2*margin-4, statusHeight)
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.Size{} },
	}, toolbar, stage, board, side, status)
}

func (p *playScreen) actionButton(a *action, face controls.Face) *controls.Button {
	p.buttons[a] = p.button(a, face)
	return p.buttons[a]
}

func (p *playScreen) toolbar() fyne.CanvasObject {
	a := &p.actions
	boards := p.actionButton(a.boards, controls.Face{})
	rest := controls.Row(gap,
		p.actionButton(a.undo, controls.Face{}), p.actionButton(a.redo, controls.Face{}), p.actionButton(a.restart, controls.Face{}),
		controls.Stretch(nil),
		controls.Sized(156, 0, p.actionButton(a.indicator, controls.Face{})), p.actionButton(a.hint, controls.Face{}),
		controls.Sized(70, 0, p.actionButton(a.solve, controls.Face{Style: controls.Primary})))
	return container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			width := min(max(boards.NaturalWidth(), 160), 300, size.Width-rest.MinSize().Width-gap)
			controls.Place(boards, 0, 0, width, size.Height)
			controls.Place(rest, width+gap, 0, size.Width-width-gap, size.Height)
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, controls.Height) },
	}, boards, rest)
}

func (p *playScreen) content() fyne.CanvasObject { return p.all }

func (p *playScreen) selectTab(tab int) {
	p.tab = tab
	p.session.ShowAnalysis(tab == analysisTab)
}

func (p *playScreen) render() {
	s := p.session
	if s.Replay != p.replay {
		if p.replay = s.Replay; s.Replay != nil {
			p.selectTab(solutionTab)
		} else if p.tab == solutionTab {
			p.selectTab(gameTab)
		}
	}
	p.board.ShowScene(p.scene(), p.Look, p.animated())
	for a, button := range p.buttons {
		button.SetEnabled(a.isEnabled())
	}
	p.renderToolbar()
	p.banner.show(p.news())
	for i, panel := range p.panels {
		p.tabs[i].SetOn(i == p.tab)
		controls.SetVisible(panel.content(), i == p.tab)
	}
	p.panels[p.tab].render()

	left := i18n.N(s.Shown().Len(), "%d peg left", "%d pegs left")
	if s.Choice == nil {
		left = joined(left, finishWords(s.Puzzle().Finish))
	}
	p.standing.SetText(left)
	p.tip.SetText(cmp.Or(p.message, p.tipWords()))
	if p.tip.SetTone(controls.Muted); s.Notice.Kind == session.Refused && p.message == "" {
		p.tip.SetTone(controls.Bad)
	}
}

func (p *playScreen) renderToolbar() {
	s := p.session
	p.buttons[p.actions.boards].Change(func(f *controls.Face) { f.Label, f.Short = i18n.T("Boards: %s", p.puzzleName()), i18n.T("Boards") })
	p.buttons[p.actions.indicator].Change(func(f *controls.Face) {
		f.On, f.Spoken, f.Mood = s.Settings.Indicator, "", controls.Calm
		switch outlook := s.Outlook(); {
		case !f.On:
			f.Icon, f.Label = controls.Box, p.actions.indicator.label
		case outlook == solver.Solved:
			f.Icon, f.Label, f.Mood = controls.Tick, i18n.T("Can still be won"), controls.Glad
		case outlook == solver.Impossible:
			f.Icon, f.Label, f.Mood = controls.Cross, i18n.T("Cannot be won"), controls.Sorry
		case s.Coach.Thinking || s.Answer != nil && s.Answer.Running:
			f.Icon, f.Label = controls.Dots, i18n.T("Thinking")
		default:
			f.Icon, f.Label = controls.Question, i18n.T("Not known")
		}
	})
}

func (p *playScreen) tipWords() string {
	s := p.session
	switch n := s.Notice; n.Kind {
	case session.Refused:
		return refusalWords(n.Refusal)
	case session.Blocked:
		return i18n.T("The peg on %v has no jump.", s.Hand.Held)
	case session.Watching:
		return i18n.T("This is a replay. Press Esc to return to your game.")
	case session.SetAside:
		return i18n.T("Your other game is kept under Boards, Unfinished.")
	case session.Stopped:
		return i18n.T("The search was stopped.")
	default:
	}
	switch {
	case s.Replay != nil:
		return i18n.T("Showing a replay. Your game is unchanged.")
	case s.Choice != nil:
		return i18n.T("Click a hole, or press Esc.")
	case s.Hand.Holding:
		return i18n.T("Choose a marked hole for the peg on %v.", s.Hand.Held)
	}
	return ""
}

func (p *playScreen) typedKey(key fyne.KeyName) {
	s := p.session
	across, down := controls.Heading(key)
	switch r := s.Replay; {
	case key == fyne.KeyEscape:
		s.Escape()
	case r != nil && across+down != 0:
		s.Seek(r.Step + across + down)
	case r != nil && controls.IsPress(key):
		s.TogglePlaying()
	case r != nil && key == fyne.KeyHome:
		s.Seek(0)
	case r != nil && key == fyne.KeyEnd:
		s.Seek(len(r.Jumps))
	case across+down != 0:
		s.MoveCursor(across, down)
	case controls.IsPress(key):
		s.Press()
	case key == fyne.KeyHome && s.InPlay():
		s.GoTo(0)
	case key == fyne.KeyEnd && s.InPlay():
		s.GoTo(len(s.Game.Line()))
	}
}
