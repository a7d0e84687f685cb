package session

import (
	"slices"

	"pegsolitaire/gui/internal/cursor"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
)

// Resume opens a puzzle with the game that was left on it, unless that was won.
func (s *Session) Resume(p model.Puzzle, catalogID string) {
	s.resume(p, catalogID)
	s.end(Changed{})
}

func (s *Session) resume(p model.Puzzle, catalogID string) {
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
	s.end(Changed{})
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
		s.enter(s.newReplay(doc.Jumps, FromFile))
	} else {
		s.beginAttempt(doc.Jumps)
		s.moved()
	}
	s.end(Changed{})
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
	engine, board := solver.New(s.Puzzle()), s.Puzzle().Board
	s.solver, s.coach.verdicts, s.Par = engine, nil, 0
	s.config.Jobs.ShrinkWhenQuiet(func() { engine.Shrink(restingBytes) })
	s.Hand = Hand{Cursor: cursor.Centred(board.Lattice(), board.Holes().All())}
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
