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
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// Links are what the screen needs from elsewhere.
type Links struct {
	Boards, Open, Undo, Redo, Learn, Table *command.Action
	// Streak counts the days in a row whose daily puzzle is solved.
	Streak func() int
	// PrintCard prints a course's pocket card.
	PrintCard func(*course.Syllabus)
	Later     func(time.Duration, func()) (stop func())
	// LetterPause is how long a letter waits for the digit that would make it a hole's name.
	LetterPause time.Duration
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

func (p *parts) voice() words.Voice { return words.VoiceOf(p.session.View, p.session.Puzzle()) }

// panel is what stands below the banner.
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
	// card takes the banner's place when the game is won.
	banner, card           *shell.Banner
	game, replay, practice panel
	jumpBox                *jumpBox
	// chant stands under a hint.
	chant *chantBox

	// last is the latest event that changed anything, for the banner and the status line to word.
	last session.Event
	// mode is the one that the last event left.
	mode session.Mode
	// brief shortens the standing, and stopTicking stops the timer of its clock.
	brief       bool
	stopTicking func()
	// animated is the position that any animation under way belongs to.
	animated model.Position
	// typedAhead holds keys that were meant for a solution that is still being sought.
	typedAhead []fyne.KeyName
}

// New returns the screen.
func New(host shell.Host, s *session.Session, c *course.Course, shelves *library.Library, settings *prefs.Prefs, links Links) *Screen {
	k := host.Kit()
	p := &Screen{History: s, stopTicking: func() {}, mode: s.Mode()}
	p.parts = parts{
		host: host, links: links, kit: k, buttons: shell.NewButtons(host),
		session: s, prefs: settings, course: c, library: shelves,
	}
	p.Actions = p.newActions()
	p.board = boardview.New(host.Post, k)
	p.board.OnTap = s.Tap
	p.board.OnLift = s.Lift
	p.board.OnDrop = s.Play
	p.banner = shell.NewBanner(k)
	p.card = shell.NewCard(k)
	p.game = newGamePanel(p.parts)
	p.replay = newReplayPanel(p.parts)
	p.practice = newPracticePanel(p.parts)
	p.jumpBox = newJumpBox(p.parts)
	p.chant = newChantBox(k)
	p.toolbar = newToolbar(p.parts)
	panels := container.NewStack(p.game.content(), p.replay.content(), p.practice.content())
	side := controls.Column(controls.Gap, p.banner.Card, p.card.Card, p.chant.all, controls.Stretch(panels), p.jumpBox.entry)
	p.frame = shell.NewFrame(k, p.toolbar.all, p.board, side)
	return p
}

// Close ends the screen's background work.
func (p *Screen) Close() {
	p.stopTicking()
	p.jumpBox.forgetLetter()
	p.board.Close()
}

// Showing reports whether the screen is on show.
func (p *Screen) Showing() bool { return p.host.Screen() == p }

// Title implements shell.Titled.
func (p *Screen) Title() (subject, file string, unsaved bool) {
	s := p.session
	return words.Subject(s), s.Document.File.Path, s.Unsaved()
}

// OnShow implements shell.Turntable.
func (p *Screen) OnShow() model.Puzzle { return p.session.Puzzle() }

// SetDisplay implements shell.Turntable.
func (p *Screen) SetDisplay(d model.Display) { p.session.SetDisplay(d) }

// Hear takes the session's events.
func (p *Screen) Hear(e session.Event) {
	if _, quiet := e.(session.Adjusted); quiet {
		return
	}
	p.last = e
	p.animate(e)
	// The keys are for the board now, and not for the control that changed the mode.
	if p.mode != p.session.Mode() && p.Showing() && !p.jumpBox.focused() {
		p.kit.Canvas.Unfocus()
	}
	p.mode = p.session.Mode()
	if p.typedAhead != nil {
		p.host.Post(p.deliverTypedAhead)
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
	// A jump that leaves a peg looks just like one that is taken back.
	forth, back := p.board.Fly, p.board.FlyBack
	if !p.session.View.Rules().Captures {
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
	shown := p.Scene()
	shown.Note = p.voice().Note(p.last)
	p.board.ShowScene(shown, p.kit.Look)
	p.buttons.Render()
	p.toolbar.render()
	won := p.won()
	controls.SetVisible(p.card.Card, won)
	controls.SetVisible(p.banner.Card, !won)
	if won {
		p.card.Show(p.winNews())
	} else {
		p.banner.Show(p.news())
	}
	p.chant.show(p.hintedChant())
	p.jumpBox.follow()
	current := p.panel()
	for _, panel := range []panel{p.game, p.replay, p.practice} {
		controls.SetVisible(panel.content(), panel == current)
	}
	current.render()
	p.renderStatus(note)
}

func (p *Screen) panel() panel {
	switch r := p.session.Replay(); {
	case r == nil:
		return p.game
	case r.Practising():
		return p.practice
	}
	return p.replay
}
