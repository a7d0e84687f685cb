package gui

import (
	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

func markOf(v solver.Verdict) boardview.Mark {
	switch v {
	case solver.Solved:
		return boardview.Winning
	case solver.Impossible:
		return boardview.Losing
	default:
		return boardview.Undecided
	}
}

// scene describes the board as the session has it.
func (p *playScreen) scene() boardview.Scene {
	s := p.session
	puzzle, pegs := s.Puzzle(), s.Shown()
	if s.Choice != nil {
		puzzle.Finish = model.Finish{}
	}
	scene := boardview.SceneOf(puzzle, pegs)
	var movable, landings, lastPeg model.Set
	if s.InPlay() {
		won := s.Game.Outcome() == model.Won
		scene.Carry, scene.Celebrate = !won, won
		for _, j := range puzzle.Board.Jumps(pegs) {
			movable = movable.With(j.From)
		}
		if s.Answer != nil {
			lastPeg = s.Answer.LastPeg
		}
	}
	for _, j := range s.Landings() {
		landings = landings.With(j.To)
	}
	for i := range scene.Cells {
		c := &scene.Cells[i]
		c.Active, c.Landing, c.LastPeg = scene.Carry && movable.Has(c.Hole), landings.Has(c.Hole), lastPeg.Has(c.Hole)
		c.Chosen = s.Hand.Holding && s.Hand.Held == c.Hole
		c.Cursor = s.Replay == nil && s.Hand.Visible && s.Hand.At == c.Hole
		if s.Choice != nil {
			c.Active, c.Mark = true, markOf(s.Choice.Verdicts[c.Hole])
		}
	}
	if hint, shown := s.Hint(); shown {
		scene.Arrow = &hint
	} else if r := s.Replay; r != nil && r.Step < len(r.Jumps) {
		scene.Arrow = &r.Jumps[r.Step]
	}
	for _, j := range s.GoodJumps() {
		if scene.Arrow == nil || *scene.Arrow != j.Jump {
			scene.Jumps = append(scene.Jumps, boardview.JumpMark{Jump: j.Jump, Mark: markOf(j.Verdict)})
		}
	}
	scene.Description = boardDescription(pegs.Len(), s.Hand.At, pegs.Has(s.Hand.At))
	return scene
}

func boardDescription(pegs int, cursor model.Hole, onPeg bool) string {
	if onPeg {
		return i18n.T("Board with %s. The cursor is on the peg on %v.", pegCount(pegs), cursor)
	}
	return i18n.T("Board with %s. The cursor is on the empty hole %v.", pegCount(pegs), cursor)
}
