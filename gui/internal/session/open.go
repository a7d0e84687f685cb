package session

import (
	"pegsolitaire/gui/internal/cursor"
	"pegsolitaire/gui/internal/document"
	"pegsolitaire/gui/internal/remarks"
	"pegsolitaire/gui/internal/session/score"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
)

// Resume opens a puzzle with the game that was left on it, unless that was won.
func (s *Session) Resume(p model.Puzzle, from store.Origin) {
	s.leave()
	s.resume(s.config.Store.ClaimGame(p, from))
	s.end(Changed{})
}

func (s *Session) resume(slot *store.Slot, g store.Game) {
	s.adopt(slot, g)
	if s.Game.Outcome() == model.Won {
		s.newAttempt(store.Try{})
	}
	s.moved()
}

// Start opens a puzzle at its start. A game that was left on it stays behind in the history.
func (s *Session) Start(p model.Puzzle, from store.Origin) {
	s.leave()
	s.adopt(s.config.Store.ClaimGame(p, from))
	s.History().beginAgain()
	s.moved()
	s.end(Changed{})
}

// Retry opens a puzzle at its start, as a new attempt that is to have no help.
func (s *Session) Retry(p model.Puzzle, from store.Origin) {
	s.leave()
	s.adopt(s.config.Store.ClaimGame(p, from))
	s.newAttempt(store.Try{Unassisted: true})
	s.Coach.HoldBack()
	s.moved()
	s.end(Changed{})
}

// ResumeListed opens a stored game. It reports false if another window has it.
func (s *Session) ResumeListed(l store.Listed) bool {
	s.Score.StopClock()
	s.autosave() // it may be the very game that is on the board
	slot, game := s.config.Store.ClaimListed(l)
	if slot != nil && !slot.Same(s.slot) {
		s.leave()
		s.adopt(slot, game)
	}
	s.moved()
	s.end(Changed{})
	return slot != nil
}

// BoardRenamed gives the game on the board its new name, if it is that board's.
func (s *Session) BoardRenamed(id, name string) {
	if s.Origin.Kind == store.MyBoard && s.Origin.ID == id {
		s.Game.Reword(name, s.Puzzle().About)
		s.autosave()
	}
	s.end(Adjusted{})
}

// place is a game that was left, and can be returned to.
type place struct {
	game      store.Game
	replaying bool
}

// Advance is Resume for the next puzzle, from which Retreat comes back.
func (s *Session) Advance(p model.Puzzle, from store.Origin) {
	const longestTrail = 100
	here := place{s.stored(), s.Replay() != nil && s.Replay() == s.Solution}
	trail := s.trail[max(0, len(s.trail)-longestTrail):]
	trail = append(trail, here)
	s.leave()
	s.resume(s.config.Store.ClaimGame(p, from))
	s.trail = trail
	s.end(Changed{})
}

// CanRetreat reports whether the game on the board was reached by Advance.
func (s *Session) CanRetreat() bool { return len(s.trail) > 0 }

// Retreat returns to the game that Advance left, as it was.
func (s *Session) Retreat() {
	last := len(s.trail) - 1
	there := s.trail[last]
	trail := s.trail[:last]
	s.leave()
	s.adopt(s.config.Store.ClaimAgain(there.game))
	s.trail = trail
	s.moved()
	if there.replaying && s.Solution != nil {
		s.enter(s.Solution)
	}
	s.end(Changed{})
}

// leave stores the game as it stands, or removes it if it holds nothing but its puzzle.
func (s *Session) leave() {
	s.enter(Playing{s})
	s.Score.StopClock()
	s.trail = nil
	if s.Game.HasJumps() || s.Document.File.Path != "" || s.Solution != nil || s.ownDisplay || !s.Remarks.IsEmpty() {
		s.autosave()
	} else {
		s.slot.Clear()
	}
	s.slot.Release()
}

// adopt puts a claimed game on the board.
func (s *Session) adopt(slot *store.Slot, g store.Game) {
	p := g.Tree.Puzzle()
	s.slot = slot
	s.Game = g.Tree
	s.Origin = g.Origin
	s.ownDisplay = g.OwnDisplay
	s.View = ViewOf(p, g.Forward)
	s.Hand = Hand{Cursor: cursor.Centred(cursor.On(p))}
	s.Document = document.Reopen(g.File, p)
	s.Remarks = remarks.Open(g.Remarks)
	s.Remarks.Read(s.Document.Remarked())
	s.Solution = restoreSolution(s, g.Solution)
	s.Coach.Attend(g.Tree, s.sweepAsked())
	s.Score.Attend(score.Game{Tree: g.Tree, Origin: g.Origin, Tries: g.Tries, Recorded: s.View.Rules().Records, Moves: s.Moves})
	try := s.Score.Try()
	newDaily := g.Origin.Kind == store.Daily && s.Score.Record().Stars(0) < 2
	if !try.Helped && (try.Unassisted || newDaily) {
		s.Coach.HoldBack()
	}
	slot.MarkLast()
}

// sweepAsked returns the number of jumps that the puzzle asks for in its last move, or zero.
func (s *Session) sweepAsked() int {
	entry, found := catalog.Find(s.Origin.CatalogID())
	if !found || !s.View.Rules().FewestMoves {
		return 0
	}
	return entry.Sweep
}

func (s *Session) newAttempt(try store.Try) {
	s.Game.Restart()
	s.Score.Begin(try)
}
