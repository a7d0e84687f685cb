package play

import (
	"cmp"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

// SceneOf describes the board as the session has it.
func SceneOf(s *session.Session) scene.Scene {
	puzzle, pegs := s.Puzzle(), s.Shown()
	if c := s.Choice(); c != nil && c.Doubt != nil {
		puzzle = c.Doubt.Puzzle
	} else if c != nil {
		puzzle.Finish = model.Finish{}
	}
	sc := scene.Of(puzzle, pegs)
	if sc.Carry = s.TakesJumps(); sc.Carry {
		var movable model.Set
		for _, j := range puzzle.Board.Jumps(pegs) {
			movable = movable.With(j.From)
		}
		sc.Change(movable, func(c *scene.Cell) { c.Active = true })
	}
	if c := s.Case(); c != nil {
		sc.Case(c, model.Step{})
	}
	switch mode := s.Mode().(type) {
	case *session.Choice:
		markChoice(&sc, mode, puzzle.Board.Holes())
	case *session.Answer:
		markAnswer(&sc, mode)
	case *session.Mistake:
		markMistake(&sc, mode)
	case *session.Replay:
		markReplay(&sc, mode)
	}
	hint, _ := s.Hint()
	for _, j := range s.GoodJumps() {
		if j.Jump != hint {
			sc.JumpVerdict(j.Jump, j.Verdict)
		}
	}
	if s.Hand.Holding {
		sc.Hold(s.Hand.Held, s.Landings())
	}
	if r := s.Replay(); s.Hand.Visible && (r == nil || r.Practising()) {
		sc.Cursor(s.Hand.At)
	}
	sc.Description = boardDescription(pegs.Len(), s.Hand.At, pegs.Has(s.Hand.At))
	return sc
}

func markChoice(sc *scene.Scene, c *session.Choice, holes model.Set) {
	if sc.Change(holes, func(c *scene.Cell) { c.Active = true }); c.Doubt != nil {
		return
	}
	for h := range holes.All() {
		sc.HoleVerdict(h, cmp.Or(c.Verdicts[h], solver.Unknown))
	}
}

func markAnswer(sc *scene.Scene, a *session.Answer) {
	sc.LastPegHoles(a.LastPeg)
	sc.Leftovers(a.Leftovers())
	if a.Cue == nil {
		return
	}
	if a.Question == session.AskNudge || a.Cue.Step.Shape != teach.Move {
		sc.Step(a.Cue.Step, a.Cue.Made)
	}
	if a.Question == session.AskHint {
		sc.Arrow(a.Cue.Next())
	}
}

func markMistake(sc *scene.Scene, m *session.Mistake) {
	if m.Blame.Exact() {
		sc.WrongJump(m.Jump)
	}
	for _, j := range m.Winning {
		sc.JumpVerdict(j, solver.Solved)
	}
}

func markReplay(sc *scene.Scene, r *session.Replay) {
	cue, index := r.Cue()
	arrows := r.Showing() <= session.Arrows
	switch {
	case r.Finished():
		return
	case r.Showing() == session.FromMemory:
	case !arrows || cue.Step.Shape != teach.Move && (r.Source == session.FromPlan || r.Practising()):
		sc.Step(cue.Step, cue.Made)
	}
	if r.SlipShown() {
		sc.HoleVerdict(r.Slip.To, solver.Impossible)
	} else if arrows {
		sc.Arrow(cue.Next())
	}
	if r.Source == session.FromPlan && !r.Practising() {
		sc.Plan(r.Steps[index:], r.Skipped+index+1)
	}
}

func boardDescription(pegs int, cursor model.Hole, onPeg bool) string {
	if onPeg {
		return i18n.T("Board with %s. The cursor is on the peg on %v.", words.Pegs(pegs), cursor)
	}
	return i18n.T("Board with %s. The cursor is on the empty hole %v.", words.Pegs(pegs), cursor)
}
