// Package session is what is being played, replayed, analysed and edited. It
// holds facts for the window to word and draw, and does not import Fyne.
//
// One goroutine, the window's, owns a Session. Workers get values and answer
// through Config.Post; an answer to a job that has been dropped is ignored.
package session

import (
	"slices"
	"sync"
	"time"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
)

// Config is what a session needs from outside.
type Config struct {
	Store *store.Store
	// Post runs a function later on the owning goroutine.
	Post func(func())
	// Changed is called, on the owning goroutine, after anything has changed.
	Changed func()
	Now     func() time.Time
	// After calls f, on any goroutine, unless stop is called first.
	After func(d time.Duration, f func()) (stop func() bool)
	// Grace is how long a question may be waited for. An answer that quick is on
	// the screen before the player's next key is read.
	Grace time.Duration
	// Limit may replace a search's limits, as tests do with budgets of positions.
	Limit func(solver.Limits) solver.Limits
}

// Session is one window's state. Its exported fields are for reading; its methods change them.
type Session struct {
	Game *model.Game
	// CatalogID is empty unless the puzzle is a built-in one.
	CatalogID string
	Settings  store.Settings
	Records   map[string]store.Record // by store.PuzzleKey
	// Notice is about the player's last action.
	Notice Notice

	Hand     Hand
	Choice   *Choice // while a start or finish is being chosen
	Answer   *Answer // to the last question about this position
	Replay   *Replay
	Coach    Coach
	Par      int // the fewest moves, once a win has had them proved
	Analysis Analysis
	Editor   *Editor // while the editor holds work

	config  Config
	slot    *store.Slot
	tries   []store.Try
	clock   clock
	solver  *solver.Solver
	jobs    [jobKinds]*job
	workers sync.WaitGroup
	tidying func() bool
}

// New resumes the last game and the editor's work, or starts first if there is none.
func New(config Config, first catalog.Entry) *Session {
	s := &Session{config: config, Settings: config.Store.Settings(), Records: config.Store.Records()}
	slot, game := config.Store.ClaimLastGame()
	if slot == nil {
		slot, game = config.Store.ClaimGame(first.Puzzle, first.ID)
	}
	s.adopt(slot, game)
	s.runClock(true)
	s.resumeEditor()
	s.watch()
	return s
}

// Close stops all work, and queues the game for saving. The store stays open.
func (s *Session) Close() {
	s.SetAway(true)
	s.closeReplay()
	for kind := range jobKinds {
		s.drop(kind)
	}
	if s.tidying != nil {
		s.tidying()
	}
	s.workers.Wait()
}

// Puzzle returns the puzzle on the board.
func (s *Session) Puzzle() model.Puzzle { return s.Game.Puzzle() }

// Shown returns the position on the screen: the replay's, or else the game's.
func (s *Session) Shown() model.Set {
	switch {
	case s.Replay != nil:
		return s.Replay.Pegs()
	case s.Choice != nil && s.Choice.Start:
		return s.Puzzle().Board.Holes()
	case s.Choice != nil:
		return s.Puzzle().Start
	}
	return s.Game.Pegs()
}

// Document returns the game as a file would hold it. In a replay it goes on to
// the step on show or, if whole is set, to the end.
func (s *Session) Document(whole bool) pegfile.Document {
	doc := pegfile.Document{Puzzle: s.Puzzle(), Jumps: s.Game.Jumps()}
	if r := s.Replay; r != nil && whole {
		doc.Jumps = append(doc.Jumps, r.Jumps...)
	} else if r != nil {
		doc.Jumps = append(doc.Jumps, r.Jumps[:r.Step]...)
	}
	return doc
}

// Configure changes the settings, and stores them.
func (s *Session) Configure(change func(*store.Settings)) {
	before := s.Settings
	change(&s.Settings)
	s.config.Store.SaveSettings(s.Settings)
	if before.Indicator != s.Settings.Indicator || before.GoodJumps != s.Settings.GoodJumps {
		s.watch()
	}
	s.config.Changed()
}

// Resume opens a puzzle with the game that was left on it, unless that was won.
func (s *Session) Resume(p model.Puzzle, catalogID string) {
	s.leave()
	s.adopt(s.config.Store.ClaimGame(p, catalogID))
	if s.Game.Outcome() == model.Won {
		s.beginAttempt(nil)
	}
	s.moved()
}

// ResumeListed opens a stored game. It reports false if another window has it.
func (s *Session) ResumeListed(l store.Listed) bool {
	s.leave()
	slot, game := s.config.Store.ClaimListed(l)
	if slot != nil {
		s.adopt(slot, game)
	}
	s.moved()
	return slot != nil
}

// Open opens a file's game as it is written. A game left on the same puzzle
// stays behind it in the undo history. Jumps that win open as a replay.
func (s *Session) Open(doc pegfile.Document) {
	s.leave()
	s.adopt(s.config.Store.ClaimGame(doc.Puzzle, ""))
	s.Game, _ = model.ResumeGame(doc.Puzzle, s.Game.History()) // the same problem, but its words may have changed
	end, _ := doc.Puzzle.After(doc.Jumps)                      // the reader has checked them
	if len(doc.Jumps) > 0 && doc.Puzzle.Outcome(end) == model.Won {
		s.beginAttempt(nil)
		s.moved()
		s.openReplay(doc.Jumps, FromFile)
		s.config.Changed()
		return
	}
	s.beginAttempt(doc.Jumps)
	s.moved()
}

// leave stores the game as it stands, or removes it if nothing was ever played.
func (s *Session) leave() {
	s.runClock(false)
	if s.Game.CanUndo() || s.Game.CanRedo() {
		s.save()
	} else {
		s.slot.Clear()
	}
}

func (s *Session) adopt(slot *store.Slot, g store.Game) {
	if s.slot != nil && !s.slot.Same(slot) {
		s.slot.Release()
	}
	s.slot, s.Game, s.CatalogID, s.tries = slot, g.Game, g.CatalogID, g.Tries
	s.solver, s.Coach, s.Par = solver.New(s.Puzzle()), Coach{}, 0
	s.Hand = newHand(s.Puzzle())
	s.drop(parJob)
}

// beginAttempt puts jumps on the board as a new attempt, unless they are there already.
func (s *Session) beginAttempt(jumps []model.Jump) {
	if slices.Equal(s.Game.Jumps(), jumps) {
		return
	}
	h := s.Game.History()
	if last := len(h.Attempts) - 1; len(h.Attempts[last]) == 0 {
		h.Attempts, s.tries = h.Attempts[:last], s.tries[:last]
	}
	h.Attempts = append(h.Attempts, jumps)
	h.Attempt, h.Played = len(h.Attempts)-1, len(jumps)
	s.tries = append(s.tries, store.Try{Untimed: len(jumps) > 0})
	s.Game, _ = model.ResumeGame(s.Puzzle(), h) // every attempt has been checked
}

func (s *Session) save() {
	s.slot.SaveGame(store.Game{CatalogID: s.CatalogID, Game: s.Game, Tries: s.tries})
}

// moved follows every change of position: it drops what was known of the old
// one, saves, and sets the background work going.
func (s *Session) moved() {
	s.closeReplay()
	s.drop(askJob)
	s.drop(choiceJob)
	s.Answer, s.Choice, s.Notice = nil, nil, Notice{}
	s.forgetAnalysis()
	s.runClock(true)
	s.watch()
	s.analyse()
	s.findPar()
	s.save()
	s.config.Changed()
}

// NoticeKind says what a Notice is about.
type NoticeKind uint8

// The kinds of notice.
const (
	NoNotice NoticeKind = iota
	Refused             // Notice.Refusal says why
	Blocked             // the chosen peg has no jump
	Watching            // the board was clicked during a replay
	SetAside            // choosing a start or finish has put a game aside
	Stopped             // a search was stopped
	StillWinnable
	WentBack // Notice.Blame says how far
)

// Notice is a fact for the status line.
type Notice struct {
	Kind    NoticeKind
	Refusal model.JumpError
	Blame   Blame
}
