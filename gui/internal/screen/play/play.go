// Package play is the screen with the game: the board, with the toolbar, the
// side panel and the status line round it.
package play

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
)

// The side panel's tabs.
const (
	gameTab = iota
	solutionTab
	analysisTab
)

// Links are the actions from elsewhere that the screen has buttons for.
type Links struct{ Boards, Undo, Redo, CopySolution, Print, ExportSMT, Learn, Table *command.Action }

// parts is what the screen shares with its panels.
type parts struct {
	Actions Actions
	links   Links
	kit     *controls.Kit
	buttons *shell.Buttons
	session *session.Session
	prefs   *prefs.Prefs
	course  *course.Course
}

// panel is what a tab shows.
type panel interface {
	content() fyne.CanvasObject
	render()
}

// Screen is the play screen. Its history is the session's.
type Screen struct {
	shell.History
	parts
	host    shell.Host
	frame   shell.Frame
	board   *boardview.View
	toolbar *toolbar
	banner  *shell.Banner
	tabs    []*controls.Button
	panels  []panel
	// practice takes the place of tabbed.
	tabbed   fyne.CanvasObject
	practice panel

	// last is the latest event that changed anything, for the banner and the status line to word.
	last session.Event
	// tab is the one on show, unless the analysis is; replay is the one that brought it up.
	tab    int
	replay *session.Replay
	// typedAhead holds keys that were meant for a plan that is still being sought.
	typedAhead []fyne.KeyName
}

// New returns the screen, listening to the session.
func New(host shell.Host, s *session.Session, c *course.Course, settings *prefs.Prefs, links Links) *Screen {
	k := host.Kit()
	p := &Screen{History: s, host: host, board: boardview.New(host.Post, k), banner: shell.NewBanner(k)}
	p.parts = parts{links: links, kit: k, buttons: shell.NewButtons(host), session: s, prefs: settings, course: c}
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
	p.tabbed = controls.Optional(controls.Column(controls.Gap, controls.Column(0, tabs, k.Surface(controls.Line, 0)), controls.Stretch(pages)))
	p.practice = newPracticePanel(p.parts)
	side := controls.Column(controls.Gap, p.banner.Card, controls.Stretch(container.NewStack(p.tabbed, p.practice.content())))
	p.toolbar = newToolbar(p.parts)
	p.frame = shell.NewFrame(k, p.toolbar.all, p.board, side)
	s.Listen(p.hear)
	return p
}

// Close ends the board's background work.
func (p *Screen) Close() { p.board.Close() }

func (p *Screen) hear(e session.Event) {
	if _, quiet := e.(session.Adjusted); quiet {
		return
	}
	p.last = e
	if r := p.session.Replay(); r != p.replay {
		if p.replay, p.tab = r, gameTab; r != nil {
			p.tab = solutionTab
		}
	}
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
	if p.board.Calm(); !p.kit.Animated {
		return
	}
	switch e := e.(type) {
	case session.Jumped:
		p.board.Fly(e.Jump)
	case session.Slipped:
		p.board.Fly(e.Jump)
	case session.TakenBack:
		p.board.FlyBack(e.Jump)
	case session.Won:
		p.board.Fly(e.Jump)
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
	for i, panel := range p.panels {
		p.tabs[i].SetOn(i == tab)
		controls.SetVisible(panel.content(), i == tab)
	}
	practising := s.Replay() != nil && s.Replay().Practising()
	controls.SetVisible(p.tabbed, !practising)
	if controls.SetVisible(p.practice.content(), practising); practising {
		p.practice.render()
	} else {
		p.panels[tab].render()
	}

	left := i18n.N(s.Shown().Len(), "%d peg left", "%d pegs left")
	if s.Choice() == nil {
		left = words.Joined(left, words.Finish(s.Puzzle().Finish))
	}
	p.frame.Standing.SetText(left)
	p.frame.Tip.SetText(cmp.Or(note, words.Event(p.last), p.tip()))
	tone := controls.Muted
	if _, refused := p.last.(session.Refused); refused && note == "" {
		tone = controls.Bad
	}
	p.frame.Tip.SetTone(tone)
}

func (p *Screen) tip() string {
	switch s := p.session; {
	case s.Choice() != nil:
		return i18n.T("Click a hole, or press Esc.")
	case s.Hand.Holding:
		return i18n.T("Choose a marked hole for the peg on %v.", s.Hand.Held)
	case s.Replay() == nil:
	case s.Replay().Slip != nil:
		return words.Slip(*s.Replay().Slip)
	case !s.Replay().Practising():
		return i18n.T("Showing a replay. Your game is unchanged.")
	}
	return ""
}
