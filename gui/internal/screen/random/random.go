// Package random opens the daily puzzle, and asks for and opens a random one.
package random

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/daily"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/solver/generate"
)

// Links lead to the other screens.
type Links struct {
	// Play shows the game.
	Play func()
	Now  func() time.Time
	// Selected returns a puzzle whose board is to be used in place of the game's, if there is one.
	Selected func() (model.Puzzle, bool)
}

// Maker makes and opens puzzles.
type Maker struct {
	Daily, Random *command.Action

	host    shell.Host
	session *session.Session
	links   Links
	making  *job.Task
}

// made is a new puzzle, with a note for the status line.
type made struct {
	puzzle model.Puzzle
	origin store.Origin
	note   string
	err    error
}

// New returns a maker.
func New(host shell.Host, s *session.Session, links Links) *Maker {
	m := &Maker{host: host, session: s, links: links, making: s.Task()}
	today := func() { m.OpenDaily(links.Now()) }
	m.Daily = &command.Action{Label: i18n.T("Daily puzzle"), Shortcuts: command.Ctrl(fyne.KeyD, 0), Run: today}
	m.Random = &command.Action{Label: i18n.T("Random puzzle…"), Shortcuts: command.Ctrl(fyne.KeyR, 0), Run: m.ask}
	return m
}

// open makes a puzzle off the UI goroutine, and opens it unless the player has moved on.
func (m *Maker) open(build func() made) {
	askedOn := m.host.Screen()
	job.Start(m.making, func(*job.Job) made { return build() }, func(r made) {
		if r.err != nil {
			shell.Tell(m.host, i18n.T("No puzzle could be made"), i18n.T("No three holes of this board lie in a line, so no peg can jump."))
		} else if m.host.Screen() == askedOn {
			m.session.Resume(r.puzzle, r.origin)
			m.links.Play()
			m.host.Say(r.note)
		}
	})
}

// OpenDaily opens a day's puzzle.
func (m *Maker) OpenDaily(day time.Time) {
	m.open(func() made {
		p, _ := generate.Daily(day)
		return made{puzzle: p, origin: daily.On(day).Origin()}
	})
}

func (m *Maker) ask() {
	k := m.host.Kit()
	board := m.session.Puzzle()
	name := words.Subject(m.session)
	if p, found := m.links.Selected(); found {
		board = p
		name = p.Name
	}
	want := generate.Medium
	var labels []string
	for d := range generate.Expert + 1 {
		labels = append(labels, words.Difficulty(d))
	}
	difficulty := k.Options(labels, int(want), func(i int) { want = generate.Difficulty(i) })
	seed := k.Entry(i18n.T("A number; leave it blank for a surprise"), nil)
	body := controls.Column(controls.Margin,
		k.Text(i18n.T("On the board of: %s", name), controls.Font{Lines: 2}),
		k.Paragraph(i18n.T("It can always be won, and the same seed gives the same puzzle.")),
		difficulty.Container,
		k.Labelled(i18n.T("Seed"), seed))
	var d *shell.Dialog
	play := func() {
		number, err := parseSeed(seed.Text)
		if err != nil {
			shell.Tell(m.host, i18n.T("That is not a seed"), i18n.T("A seed is a whole number, such as 42."))
			return
		}
		d.Dismiss()
		m.open(func() made { return randomPuzzle(board, want, number) })
	}
	d = m.host.Show(i18n.T("Random puzzle"), 616, body, shell.Offer{Label: i18n.T("Play"), Run: play}, shell.Offer{Label: i18n.T("Cancel")})
}

// parseSeed picks a seed if none is given.
func parseSeed(text string) (uint64, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return rand.Uint64N(1_000_000), nil
	}
	return strconv.ParseUint(text, 10, 64)
}

// randomPuzzle makes a puzzle on the board of another, lying the same way.
func randomPuzzle(on model.Puzzle, want generate.Difficulty, seed uint64) made {
	p, rating, err := generate.Random(on.Board, want, seed)
	p.Display = on.Display
	result := made{puzzle: p, err: err}
	if rating != want {
		result.note = i18n.T("The nearest difficulty found on this board: %s.", words.Difficulty(rating))
	}
	return result
}
