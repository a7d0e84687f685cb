package play

import (
	"cmp"

	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

// Scene describes the board as the session has it.
func (p *Screen) Scene() scene.Scene {
	s := p.session
	sc := marker{Scene: p.position(), view: s.View, blocks: p.prefs.Blocks}
	if c := s.Mode().Reason(); c != nil {
		sc.Case(c)
	}
	cursor := s.Hand.Visible
	switch mode := s.Mode().(type) {
	case session.Playing:
		sc.jumpVerdicts(s.Coach.JumpVerdicts(), model.Jump{})
	case *session.Answer:
		hint, _ := mode.Hint()
		sc.answer(mode)
		sc.jumpVerdicts(s.Coach.JumpVerdicts(), hint)
	case *session.Mistake:
		sc.mistake(mode)
	case *session.Choice:
		sc.choice(mode)
	case *session.Replay:
		sc.replay(mode)
		cursor = cursor && mode.Practising()
	}
	if s.Hand.Holding {
		sc.Hold(s.Hand.Held, s.Landings())
	}
	if cursor {
		sc.Cursor(s.Hand.At)
	}
	return sc.Scene
}

// position is the scene without any marks.
func (p *Screen) position() scene.Scene {
	s := p.session
	puzzle := s.Puzzle()
	pegs := s.Shown()
	if c, choosing := s.Mode().(*session.Choice); choosing {
		puzzle.Finish = model.Finish{}
		if c.Doubt != nil {
			puzzle.Finish = c.Doubt.Puzzle.Finish
		}
	}
	seen := session.Seen(s.View, puzzle.From(pegs))
	sc := scene.Of(seen, seen.Start)
	sc.Taken = s.View.Spare(puzzle, pegs)
	sc.Carry = s.Mode().TakesJumps()
	if sc.Carry {
		var movable model.Set
		for _, j := range s.View.Jumps(puzzle.Board.Jumps(pegs)) {
			movable = movable.With(j.From)
		}
		sc.Change(movable, func(c *scene.Cell) { c.Active = true })
	}
	return sc
}

// marker puts a mode's marks on a scene, as they are seen.
type marker struct {
	scene.Scene
	view session.View
	// blocks is set if the player wants them shown unasked.
	blocks bool
}

func (sc *marker) cue(c coach.Cue) {
	sc.Step(c.Step, c.Made)
	if sc.view.Rules().Helpers {
		sc.Helper(sc.view.Board(), c.Step, c.Made)
	}
}

// jumpVerdicts marks each jump but the one that has an arrow.
func (sc *marker) jumpVerdicts(verdicts []coach.JumpVerdict, arrow model.Jump) {
	for _, v := range verdicts {
		if v.Jump != arrow {
			sc.JumpVerdict(sc.view.Jump(v.Jump), v.Verdict)
		}
	}
}

func (sc *marker) choice(c *session.Choice) {
	holes := sc.view.Board().Holes()
	sc.Change(holes, func(c *scene.Cell) { c.Active = true })
	if c.Doubt != nil {
		return
	}
	for h := range holes.All() {
		if c.Offers(h) {
			sc.HoleVerdict(h, cmp.Or(c.Verdicts[h], solver.Unknown))
		}
	}
}

func (sc *marker) answer(a *session.Answer) {
	sc.Flags(a.LastPegHoles())
	if a.Cue == nil {
		return
	}
	if a.Question == session.AskNudge || sc.blocks && a.Cue.Step.Shape != teach.Move {
		sc.cue(*a.Cue)
	}
	if hint, shown := a.Hint(); shown {
		sc.Arrow(sc.view.Jump(hint))
	}
}

func (sc *marker) mistake(m *session.Mistake) {
	switch {
	case m.Better != nil:
		sc.Mistake(sc.view.Jump(m.Jump), sc.view.Jump(m.Better.Jump), m.Case.Culprits())
	case m.Blame.Exact():
		sc.WrongJump(sc.view.Jump(m.Jump))
	}
}

// showsBlocks reports whether a replay is shown block by block. A solution in the fewest moves goes by its moves.
func showsBlocks(r *session.Replay, wanted bool) bool {
	return r.Practising() || wanted && r.Source != session.FromShortest && r.Illustrates() == nil
}

func (sc *marker) replay(r *session.Replay) {
	if c := r.Illustrates(); c != nil {
		sc.ending(r, c)
		return
	}
	if r.Finished() {
		return
	}
	cue, index := r.Cue()
	arrows := r.Showing() <= session.Arrows
	blocks := showsBlocks(r, sc.blocks)
	if r.Showing() == session.BlockOnly || arrows && blocks && cue.Step.Shape != teach.Move {
		sc.cue(cue)
	}
	if r.SlipShown() {
		sc.HoleVerdict(sc.view.Jump(*r.Slip).To, solver.Impossible)
	} else if arrows {
		sc.Arrow(sc.view.Jump(cue.Next()))
	}
	// Step numbers among numbered holes would be taken for holes.
	if blocks && len(r.Steps) > 1 && r.Guide != session.FromMemory && !r.Puzzle.Labels().Numbers() {
		sc.Plan(r.Steps[index:], index+1)
	}
}

// ending keeps the doomed holes in view while the best ending is played, and then flags what else it leaves.
func (sc *marker) ending(r *session.Replay, c *why.Case) {
	doomed := c.Doomed()
	if r.Finished() {
		sc.Flags(c.Leftovers().Minus(doomed))
		doomed = doomed.Minus(doomed.Minus(r.End().Set))
	} else {
		sc.Arrow(sc.view.Jump(r.Jumps[r.Played]))
	}
	sc.Doomed(doomed)
}
