package play

import (
	"cmp"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// SceneOf describes the board as the session has it.
func SceneOf(s *session.Session) scene.Scene {
	puzzle, pegs := s.Puzzle(), s.Shown()
	if s.Choice() != nil {
		puzzle.Finish = model.Finish{}
	}
	sc := scene.Of(puzzle, pegs)
	if sc.Carry = s.InPlay() && !puzzle.Finish.MetBy(pegs); sc.Carry {
		var movable model.Set
		for _, j := range puzzle.Board.Jumps(pegs) {
			movable = movable.With(j.From)
		}
		sc.Change(movable, func(c *scene.Cell) { c.Active = true })
	}
	switch mode := s.Mode().(type) {
	case *session.Choice:
		sc.Change(puzzle.Board.Holes(), func(c *scene.Cell) { c.Active = true })
		for h := range puzzle.Board.Holes().All() {
			sc.HoleVerdict(h, cmp.Or(mode.Verdicts[h], solver.Unknown))
		}
	case *session.Answer:
		sc.LastPegHoles(mode.LastPeg)
	case *session.Replay:
		if mode.Played < len(mode.Jumps) {
			sc.Arrow(mode.Jumps[mode.Played])
		}
	}
	hint, hinted := s.Hint()
	if hinted {
		sc.Arrow(hint)
	}
	for _, j := range s.GoodJumps() {
		if j.Jump != hint {
			sc.JumpVerdict(j.Jump, j.Verdict)
		}
	}
	if s.Hand.Holding {
		sc.Hold(s.Hand.Held, s.Landings())
	}
	if s.Hand.Visible && s.Replay() == nil {
		sc.Cursor(s.Hand.At)
	}
	sc.Description = boardDescription(pegs.Len(), s.Hand.At, pegs.Has(s.Hand.At))
	return sc
}

func boardDescription(pegs int, cursor model.Hole, onPeg bool) string {
	if onPeg {
		return i18n.T("Board with %s. The cursor is on the peg on %v.", words.Pegs(pegs), cursor)
	}
	return i18n.T("Board with %s. The cursor is on the empty hole %v.", words.Pegs(pegs), cursor)
}
