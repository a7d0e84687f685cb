// Package session is what is being played, asked, replayed and analysed. It
// holds facts for the window to word and draw, and does not import Fyne.
//
// One goroutine, the window's, owns a Session. A command changes it and ends
// in one Event; everything else only reads.
package session

import (
	"cmp"
	"slices"
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
)

const (
	firstTimeout = 10 * time.Second
	restingBytes = 16 << 20
)

// Config is what a session needs from outside.
type Config struct {
	Store *store.Store
	Prefs *prefs.Prefs
	Jobs  *job.Runner
	Now   func() time.Time
}

// Session is one window's game. Its exported fields are for reading; its commands change them.
type Session struct {
	Game *model.Tree
	// CatalogID is empty unless the puzzle is a built-in one.
	CatalogID string
	// Forward is set in reverse play, to the puzzle that the game is the reverse of.
	Forward  *model.Puzzle
	Records  map[string]store.Record // by store.PuzzleKey
	Hand     Hand
	Par      Par
	Analysis Analysis
	// Fresh is set if nothing had ever been played when the session began.
	Fresh bool

	config    Config
	listeners []func(Event)
	mode      Mode
	slot      *store.Slot
	tries     []store.Try
	clock     clock
	solver    *solver.Solver
	coach     coach
	hushed    [aids]bool
	// plan is the one that hints follow, and opening the one from the start, once it is known.
	plan, opening plan

	modeTasks []*job.Task
	// dwelling adds to an answer that has been given: the best line left, a reason, the winning jumps.
	asking, dwelling, choosing *job.Task
	proving                    *job.Task
}

// New resumes the last game, or starts first if there is none.
func New(config Config, first catalog.Entry) *Session {
	jobs := config.Jobs
	s := &Session{config: config, Records: config.Store.Records(), mode: Playing{}, proving: jobs.Task()}
	s.asking, s.dwelling, s.choosing = s.Task(), s.Task(), s.Task()
	s.coach.judging, s.coach.surveying = jobs.Task(), jobs.Task()
	s.Analysis.counting, s.Analysis.comparing = jobs.Task(), jobs.Task()
	slot, game := config.Store.ClaimLastGame()
	if slot == nil {
		s.Fresh = len(s.Records) == 0 && !config.Store.HasGames()
		slot, game = config.Store.ClaimGame(first.Puzzle, first.ID)
	}
	s.adopt(slot, game)
	s.runClock(true)
	config.Prefs.Listen(func() { s.end(Adjusted{}) })
	s.end(Changed{})
	return s
}

// Listen has hear called with every event.
func (s *Session) Listen(hear func(Event)) { s.listeners = append(s.listeners, hear) }

// Close stops the clock and the replay, and queues the game for saving.
func (s *Session) Close() {
	s.SetAway(true)
	s.enter(Playing{})
}

// Puzzle returns the puzzle on the board.
func (s *Session) Puzzle() model.Puzzle { return s.Game.Puzzle() }

// Original returns the puzzle as it is on its shelf, also in reverse play.
func (s *Session) Original() model.Puzzle { return *cmp.Or(s.Forward, new(s.Puzzle())) }

// Moves counts the moves that are played.
func (s *Session) Moves() int { return len(model.Moves(s.View().Jumps(s.Game.Jumps()))) }

// Document returns the game as a file would hold it. In a replay it goes on to
// the step on show or, if whole is set, to the end.
func (s *Session) Document(whole bool) pegfile.Document {
	doc := pegfile.Document{Puzzle: s.Puzzle(), Jumps: s.Game.Jumps()}
	if r := s.Replay(); r != nil && whole {
		doc.Jumps = slices.Concat(r.Before, r.Jumps)
	} else if r != nil {
		doc.Jumps = slices.Concat(r.Before, r.Jumps[:r.Played])
	}
	doc.Puzzle, doc.Jumps = s.View().Forwards(doc.Puzzle, doc.Jumps)
	return doc
}

// end closes every command. It starts the background work that the session now
// calls for, and tells the listeners.
func (s *Session) end(e Event) {
	s.watch()
	s.analyse()
	for _, hear := range s.listeners {
		hear(e)
	}
}

// moved follows every change of the game's position: it drops what was known of the old one, and saves.
func (s *Session) moved() {
	s.enter(Playing{})
	s.coach.rest()
	s.Analysis.forget()
	if s.Game.Outcome() == model.Won {
		s.findPar(firstTimeout)
	}
	s.save()
}

func (s *Session) save() {
	s.slot.SaveGame(store.Game{CatalogID: s.CatalogID, Tree: s.Game, Forward: s.Forward, Tries: s.tries})
}
