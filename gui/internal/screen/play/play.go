// Package play is the screen with the game: the board, with the toolbar, the
// side panel and the status line round it.
package play

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// The side panel's tabs.
const (
	gameTab = iota
	solutionTab
	analysisTab
)

// Links are the actions from elsewhere that the screen has buttons for, and a timer.
type Links struct {
	Boards, Undo, Redo, CopySolution, Print, ExportSMT, Learn, Table *command.Action
	Later                                                            func(time.Duration, func()) (stop func())
}

// parts is what the screen shares with its panels.
type parts struct {
	Actions Actions
	host    shell.Host
	links   Links
	kit     *controls.Kit
	buttons *shell.Buttons
	session *session.Session
	prefs   *prefs.Prefs
	library *library.Library
	course  *course.Course
}

func (p *parts) voice() words.Voice { return words.Voice{View: p.session.View()} }

// panel is what a tab shows.
type panel interface {
	content() fyne.CanvasObject
	render()
}

// Screen is the play screen. Its history is the session's.
type Screen struct {
	shell.History
	parts
	frame   shell.Frame
	board   *boardview.View
	toolbar *toolbar
	// card lies over the board when the game is won.
	banner, card *shell.Banner
	tabs         []*controls.Button
	panels       []panel
	// practice takes the place of the tabs and their pages.
	tabBar, pages fyne.CanvasObject
	practice      panel

	// last is the latest event that changed anything, for the banner and the status line to word.
	last session.Event
	// tab is the one on show, unless the analysis is; replay is the one that brought it up.
	tab    int
	replay *session.Replay
	// brief shortens the standing, and stopTicking stops the timer of its clock.
	brief       bool
	stopTicking func()
	// animated is the position that any animation under way belongs to.
	animated model.Set
	// typedAhead holds keys that were meant for a plan that is still being sought.
	typedAhead []fyne.KeyName
}

// New returns the screen.
func New(host shell.Host, s *session.Session, c *course.Course, shelves *library.Library, settings *prefs.Prefs, links Links) *Screen {
	k := host.Kit()
	p := &Screen{History: s, stopTicking: func() {}, board: boardview.New(host.Post, k), banner: shell.NewBanner(k), card: shell.NewCard(k)}
	p.parts = parts{host: host, links: links, kit: k, buttons: shell.NewButtons(host), session: s, prefs: settings, course: c, library: shelves}
	p.Actions = p.newActions()
	p.board.OnTap, p.board.OnLift, p.board.OnDrop = s.Tap, s.Lift, s.Play

	p.panels = []panel{newGamePanel(p.parts), newSolutionPanel(p.parts), newAnalysisPanel(p.parts)}
	tabs, pages := controls.Row(0), container.NewStack()
	for i, name := range []string{i18n.T("My game"), i18n.T("Solution"), i18n.T("Analysis")} {
		p.tabs = append(p.tabs, k.Button(controls.Face{Label: name, Style: controls.Tab}, func() {
			if i != analysisTab {
				p.tab = i
			}
			s.ShowAnalysis(i == analysisTab)
		}))
		tabs.Add(controls.Stretch(p.tabs[i]))
		pages.Add(p.panels[i].content())
	}
	// The tabs are above the banner, so that they stay put when it grows.
	p.tabBar, p.pages, p.practice = controls.Column(0, tabs, k.Surface(controls.Line, 0)), controls.Optional(pages), newPracticePanel(p.parts)
	side := controls.Column(controls.Gap, p.tabBar, p.banner.Card, controls.Stretch(container.NewStack(p.pages, p.practice.content())))
	p.toolbar = newToolbar(p.parts)
	p.frame = shell.NewFrame(k, p.toolbar.all, p.stage(), side)
	p.followReplay()
	return p
}

// Close ends the screen's background work.
func (p *Screen) Close() {
	p.stopTicking()
	p.board.Close()
}

// followReplay brings up the tab of a replay that has begun, and leaves that of one that has ended.
func (p *Screen) followReplay() {
	if r := p.session.Replay(); r != p.replay {
		if p.replay, p.tab = r, gameTab; r != nil {
			p.tab = solutionTab
		}
	}
}

// Hear takes the session's events.
func (p *Screen) Hear(e session.Event) {
	if _, quiet := e.(session.Adjusted); quiet {
		return
	}
	p.last = e
	p.followReplay()
	p.animate(e)
	if keys := p.typedAhead; keys != nil && !p.session.Searching() {
		if p.typedAhead = nil; p.replay != nil {
			p.host.Post(func() {
				for _, key := range keys {
					p.TypedKey(key)
				}
			})
		}
	}
}

func (p *Screen) animate(e session.Event) {
	if pegs := p.session.Shown(); pegs != p.animated {
		p.animated = pegs
		p.board.Calm()
	}
	if !p.kit.Animated {
		return
	}
	// In reverse play a jump looks just like one that is taken back.
	forth, back := p.board.Fly, p.board.FlyBack
	if p.session.Forward != nil {
		forth, back = back, forth
	}
	switch e := e.(type) {
	case session.Jumped:
		forth(e.Jump)
	case session.Slipped:
		forth(e.Jump)
	case session.TakenBack:
		back(e.Jump)
	case session.Won:
		forth(e.Jump)
		p.board.Celebrate()
	}
}

// Content implements shell.Screen.
func (p *Screen) Content() fyne.CanvasObject { return p.frame.All }

// Render implements shell.Screen.
func (p *Screen) Render(note string) {
	s, tab := p.session, p.tab
	if s.Analysis.Visible {
		tab = analysisTab
	}
	p.board.ShowScene(SceneOf(s), p.kit.Look)
	p.buttons.Render()
	p.toolbar.render()
	p.banner.Show(p.news())
	if controls.SetVisible(p.card.Card, p.won()); p.won() {
		p.card.Show(p.winNews())
	}
	for i, panel := range p.panels {
		p.tabs[i].SetOn(i == tab)
		controls.SetVisible(panel.content(), i == tab)
	}
	practising := s.Replay() != nil && s.Replay().Practising()
	controls.SetVisible(p.tabBar, !practising)
	controls.SetVisible(p.pages, !practising)
	// The analysis needs the room, unless the banner has an answer to give.
	controls.SetVisible(p.banner.Card, tab != analysisTab || s.Mode() != session.Playing{} || s.Game.Outcome() != model.Playing)
	if controls.SetVisible(p.practice.content(), practising); practising {
		p.practice.render()
	} else {
		p.panels[tab].render()
	}

	p.renderStatus(note)
}
