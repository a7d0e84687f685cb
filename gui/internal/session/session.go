// Package session is the game on the board, and the mode that it is shown in. It
// holds facts for the window to word and draw, and does not import Fyne.
//
// One goroutine, the window's, owns a Session. A command, of the session or of
// its mode, changes it and ends in one Event; everything else only reads.
package session

import (
	"time"

	"pegsolitaire/gui/internal/document"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/remarks"
	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/session/score"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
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
	Game   *model.Tree
	Origin store.Origin
	View   View
	Hand   Hand
	Coach  *coach.Coach
	Score  *score.Score
	// Document is the file that Save writes. Its path is empty if there is none.
	Document document.Document
	// Solution is the replay that was last opened or found, on show or not. It stays until another replaces it.
	Solution *Replay
	// Remarks are on the jumps of the game, of its solutions and of its file.
	Remarks *remarks.Book
	// Fresh is set at the very first start, until a jump is made or another game is opened.
	Fresh bool

	config    Config
	listeners []func(Event)
	mode      Mode
	slot      *store.Slot
	away      bool
	// ownDisplay is as in store.Game.
	ownDisplay bool
	// trail holds the places that Advance has left, the latest last.
	trail []place

	modeTasks []*job.Task
	// asking seeks an answer, and explaining adds to one that has been given: a reason, the best ending, the winning jumps.
	asking, explaining, choosing *job.Task
}

// New resumes the last game, or starts first if there is none.
func New(config Config, first catalog.Entry) *Session {
	s := &Session{config: config}
	s.mode = Playing{s}
	s.asking = s.Task()
	s.explaining = s.Task()
	s.choosing = s.Task()
	s.Coach = coach.New(config.Jobs, config.Prefs, s.autosave)
	s.Score = score.New(score.Config{Store: config.Store, Jobs: config.Jobs, Now: config.Now, Changed: s.autosave})
	slot, game := config.Store.ClaimLastGame()
	if slot == nil {
		s.Fresh = len(s.Score.Records()) == 0 && !config.Store.HasGames()
		slot, game = config.Store.ClaimGame(first.Puzzle, store.FromCatalog(first.ID))
	}
	s.adopt(slot, game)
	s.runClock()
	config.Prefs.Listen(func() { s.end(Adjusted{}) })
	s.end(Changed{})
	return s
}

// Listen has hear called with every event.
func (s *Session) Listen(hear func(Event)) { s.listeners = append(s.listeners, hear) }

// Close stops the clock and the replay, and queues the game for saving.
func (s *Session) Close() {
	s.SetAway(true)
	s.enter(Playing{s})
	s.slot.MarkLast()
}

// Puzzle returns the puzzle that is being played.
func (s *Session) Puzzle() model.Puzzle { return s.Game.Puzzle() }

// Original returns the puzzle as it is on its shelf, however it is being played.
func (s *Session) Original() model.Puzzle { return s.View.Original(s.Puzzle()) }

// Moves counts the moves that are played.
func (s *Session) Moves() int { return len(model.Moves(s.View.Jumps(s.Game.Jumps()))) }

// SetAway pauses the clock while the window is out of focus or the board out of sight.
func (s *Session) SetAway(away bool) {
	if s.away == away {
		return
	}
	s.away = away
	timed := s.Score.Timing()
	s.runClock()
	if timed {
		s.autosave()
	}
	if !away {
		s.slot.MarkLast() // another window may have been played in meanwhile
	}
}

// runClock runs the clock if the player is at the game, and stops it if not.
func (s *Session) runClock() {
	if s.away || s.Replay() != nil {
		s.Score.StopClock()
	} else {
		s.Score.StartClock()
	}
}

// end closes every command. It sets the coach to work if that is due, and tells the listeners.
func (s *Session) end(e Event) {
	if s.Coach.Aiding(coach.GoodJumps) {
		s.Score.Help()
	} else if s.Coach.Aiding(coach.Indicator) {
		s.Score.Consult() // at the start it tells nothing, so it can still be turned off
	}
	if s.asking.Running() || s.explaining.Running() {
		s.Coach.Rest() // a question comes first, and they share the solver
	} else {
		s.Coach.Watch()
	}
	for _, hear := range s.listeners {
		hear(e)
	}
}

// moved follows every change of the game's position: it drops what was known of the old one, and saves.
func (s *Session) moved() {
	s.Fresh = false
	s.enter(Playing{s})
	s.Coach.Rest()
	if s.Game.Outcome() == model.Won {
		s.Score.ProvePar(job.FirstTimeout)
	}
	s.autosave()
}

func (s *Session) autosave() { s.slot.SaveGame(s.stored()) }

func (s *Session) stored() store.Game {
	return store.Game{
		Origin: s.Origin, Tree: s.Game, Forward: s.View.forward(), Tries: s.Score.Tries(),
		File: s.Document.File, Solution: s.Solution.stored(), Remarks: s.Remarks.Entries(), OwnDisplay: s.ownDisplay,
	}
}
