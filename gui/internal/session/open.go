package session

import (
	"slices"

	"pegsolitaire/gui/internal/cursor"
	"pegsolitaire/gui/internal/daily"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
)

// Resume opens a puzzle with the game that was left on it, unless that was won.
func (s *Session) Resume(p model.Puzzle, catalogID string) {
	s.leave()
	s.resume(s.config.Store.ClaimGame(p, catalogID))
	s.end(Changed{})
}

func (s *Session) resume(slot *store.Slot, g store.Game) {
	s.adopt(slot, g)
	if s.Game.Outcome() == model.Won {
		s.beginAttempt(nil, store.File{})
	}
	s.moved()
}

// Retry opens a puzzle at its start, as a new attempt that has had no help.
func (s *Session) Retry(p model.Puzzle, catalogID string) {
	s.leave()
	s.adopt(s.config.Store.ClaimGame(p, catalogID))
	s.newAttempt(store.Try{Unassisted: true})
	s.hush()
	s.moved()
	s.end(Changed{})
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

// Open opens a game as it is written, as an attempt that belongs to file, which
// may be zero. A game left on the same puzzle stays behind it in the history.
// Jumps that win open as a replay.
func (s *Session) Open(doc pegfile.Document, file store.File) {
	s.leave()
	s.adopt(s.config.Store.ClaimGame(doc.Puzzle, ""))
	end, _ := doc.Puzzle.After(doc.Jumps) // the reader has checked them
	if len(doc.Jumps) > 0 && doc.Puzzle.Outcome(end) == model.Won {
		s.beginAttempt(nil, store.File{}) // saving the game over a solution would destroy it
		s.moved()
		s.watchFile(s.Puzzle(), nil, doc.Jumps)
	} else {
		s.beginAttempt(doc.Jumps, file)
		s.moved()
	}
	s.end(Changed{})
}

// Rename follows a new name for one of My boards.
func (s *Session) Rename(p model.Puzzle, name string) {
	if s.CatalogID != "" || s.Puzzle() != p {
		s.config.Store.RenameGames(p, name)
		s.end(Adjusted{})
		return
	}
	s.leave()
	s.config.Store.RenameGames(p, name)
	p.Name = name
	s.adopt(s.config.Store.ClaimGame(p, ""))
	s.moved()
	s.end(Changed{})
}

// SavedTo makes file the attempt's own.
func (s *Session) SavedTo(file store.File) {
	s.try().File = file
	s.save()
	s.end(Adjusted{})
}

// leave stores the game as it stands, or removes it if nothing was ever played.
func (s *Session) leave() {
	s.runClock(false)
	// The search for a solved puzzle's par goes on by itself, since a star may hang on it.
	if !s.Record().Solved() {
		s.proving.Drop()
	}
	s.proving = s.config.Jobs.Task()
	if s.Game.CanUndo() || s.Game.CanRedo() || s.Game.CanRestore() {
		s.save()
	} else {
		s.slot.Clear()
	}
}

func (s *Session) adopt(slot *store.Slot, g store.Game) {
	if s.slot != nil && !s.slot.Same(slot) {
		s.slot.Release()
	}
	s.slot, s.Game, s.CatalogID, s.Forward, s.tries = slot, g.Tree, g.CatalogID, g.Forward, g.Tries
	engine, board := solver.New(s.Puzzle()), s.Puzzle().Board
	s.solver, s.coach.verdicts, s.hushed = engine, nil, [aids]bool{}
	s.plan, s.opening = plan{}, plan{}
	s.config.Jobs.ShrinkWhenQuiet(func() { engine.Shrink(restingBytes) })
	s.Hand = Hand{Cursor: cursor.Centred(board.Lattice(), board.Holes().All())}
	if _, is := daily.Of(s.Puzzle()); !s.try().Helped && (s.try().Unassisted || is && s.Record().Stars(0) < 2) {
		s.hush()
	}
	s.lookUpPar()
}

// beginAttempt puts a file's jumps on the board as a new attempt, unless they are there already and no other file's.
func (s *Session) beginAttempt(jumps []model.Jump, file store.File) {
	own := s.try().File.Path
	if slices.Equal(s.Game.Jumps(), jumps) && (own == file.Path || own == "" && len(s.Game.Line()) == len(jumps)) {
		s.try().File = file
		return
	}
	// Jumps from outside may be a solver's, so they count as help unless the player is known to have made them.
	given := len(jumps) > 0
	s.newAttempt(store.Try{File: file, Untimed: given, Helped: given && !s.config.Store.PlayedUnaided(s.Puzzle(), jumps)})
	for _, j := range jumps {
		_ = s.Game.Play(j) // the reader has checked them
	}
}
