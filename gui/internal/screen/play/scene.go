package play

import (
	"cmp"

	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/gui/internal/session"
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
	v, seen := s.View(), puzzle
	seen.Finish.Holes, _ = v.Rings(puzzle.Finish)
	sc := marker{scene.Of(seen, v.Pegs(pegs)), v}
	if sc.Taken = max(0, puzzle.Start.Len()-pegs.Len()); v.Reversed {
		sc.Taken = pegs.Len() - puzzle.Finish.Pegs() // those that are still to be put back
	}
	if sc.Carry = s.TakesJumps(); sc.Carry {
		var movable model.Set
		for _, j := range puzzle.Board.Jumps(pegs) {
			movable = movable.With(v.Jump(j).From)
		}
		sc.Change(movable, func(c *scene.Cell) { c.Active = true })
	}
	if c := s.Case(); c != nil {
		sc.Case(c)
	}
	switch mode := s.Mode().(type) {
	case *session.Choice:
		sc.choice(mode, puzzle.Board.Holes())
	case *session.Answer:
		sc.answer(mode)
	case *session.Mistake:
		sc.mistake(mode)
	case *session.Replay:
		sc.replay(mode)
	}
	hint, _ := s.Hint()
	for _, j := range s.GoodJumps() {
		if j.Jump != hint {
			sc.JumpVerdict(v.Jump(j.Jump), j.Verdict)
		}
	}
	if s.Hand.Holding {
		sc.Hold(s.Hand.Held, s.Landings())
	}
	if r := s.Replay(); s.Hand.Visible && (r == nil || r.Practising()) {
		sc.Cursor(s.Hand.At)
	}
	return sc.Scene
}

// marker puts a mode's marks on a scene, as they are seen.
type marker struct {
	scene.Scene
	view session.View
}

func (sc *marker) cue(c session.Cue) {
	if sc.Step(c.Step, c.Made); !sc.view.Reversed {
		sc.Helper(c.Step, c.Made)
	}
}

func (sc *marker) choice(c *session.Choice, holes model.Set) {
	if sc.Change(holes, func(c *scene.Cell) { c.Active = true }); c.Doubt != nil {
		return
	}
	for h := range holes.All() {
		sc.HoleVerdict(h, cmp.Or(c.Verdicts[h], solver.Unknown))
	}
}

func (sc *marker) answer(a *session.Answer) {
	sc.LastPegHoles(a.LastPeg)
	if a.Cue == nil {
		return
	}
	if a.Question == session.AskNudge || a.Cue.Step.Shape != teach.Move {
		sc.cue(*a.Cue)
	}
	if a.Question == session.AskHint {
		sc.Arrow(sc.view.Jump(a.Cue.Next()))
	}
}

func (sc *marker) mistake(m *session.Mistake) {
	if m.Blame.Exact() {
		sc.WrongJump(sc.view.Jump(m.Jump))
	}
	for _, j := range m.Winning {
		sc.JumpVerdict(sc.view.Jump(j), solver.Solved)
	}
}

func (sc *marker) replay(r *session.Replay) {
	cue, index := r.Cue()
	arrows := r.Showing() <= session.Arrows
	switch {
	case r.Finished():
		return
	case r.Showing() == session.FromMemory:
	case !arrows || cue.Step.Shape != teach.Move && (r.Source == session.FromPlan || r.Practising()):
		sc.cue(cue)
	}
	if r.SlipShown() {
		sc.HoleVerdict(sc.view.Jump(*r.Slip).To, solver.Impossible)
	} else if arrows {
		sc.Arrow(sc.view.Jump(cue.Next()))
	}
	if r.Source == session.FromPlan && r.Whole > 1 && r.Guide != session.FromMemory {
		sc.Plan(r.Steps[index:], r.Skipped+index+1)
	}
}
