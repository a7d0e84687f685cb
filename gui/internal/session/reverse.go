package session

import (
	"slices"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// In reverse play a peg jumps over an empty hole, and leaves a peg there. That is
// the ordinary game with pegs and empty holes swapped, so the session plays that
// game, with its solver, plans and reasons, and a View swaps them back.

// View turns the game's terms into what the player sees, and back.
type View struct {
	Reversed bool
	Board    model.Board
}

// View returns how the game on the board is seen.
func (s *Session) View() View { return View{s.Forward != nil, s.Puzzle().Board} }

// Pegs returns a position as it is seen.
func (v View) Pegs(pegs model.Set) model.Set {
	if v.Reversed {
		return v.Board.Holes().Minus(pegs)
	}
	return pegs
}

// Jump returns a jump as it is seen.
func (v View) Jump(j model.Jump) model.Jump {
	if v.Reversed {
		return model.Jump{From: j.To, To: j.From}
	}
	return j
}

// Jumps returns a line as it is seen.
func (v View) Jumps(jumps []model.Jump) []model.Jump {
	seen := make([]model.Jump, len(jumps))
	for i, j := range jumps {
		seen[i] = v.Jump(j)
	}
	return seen
}

// Rings returns the holes to ring as the finish, and whether they are to end empty, which is so if those are fewer.
func (v View) Rings(f model.Finish) (holes model.Set, empty bool) {
	if pegs := v.Pegs(f.Holes); !v.Reversed || pegs.Len() <= f.Holes.Len() {
		return pegs, false
	}
	return f.Holes, true
}

// Forwards returns a game as an ordinary one. In reverse, that leads from the position reached back to where play began.
func (v View) Forwards(p model.Puzzle, jumps []model.Jump) (model.Puzzle, []model.Jump) {
	if !v.Reversed {
		return p, jumps
	}
	end, _ := p.After(jumps) // they were played
	p.Start, p.Finish, jumps = v.Pegs(end), model.Finish{Holes: v.Pegs(p.Start)}, slices.Clone(jumps)
	slices.Reverse(jumps)
	return p, jumps
}

// Reverse opens the puzzle's reverse game, if the puzzle can be won, or goes back from that to the ordinary one.
func (s *Session) Reverse() {
	if s.Forward != nil {
		s.Resume(*s.Forward, s.CatalogID)
		return
	}
	p, limits := s.Puzzle(), s.config.Jobs.Limits(firstTimeout, job.SmallMemory, 0)
	s.enter(Playing{})
	job.Start(s.dwelling, func(j *job.Job) []model.Jump { return solver.New(p).Solve(j.Context(), p.Start, limits).Jumps }, func(jumps []model.Jump) {
		if len(jumps) == 0 {
			s.end(Irreversible{})
			return
		}
		// A solution gives a finish of "anywhere" a hole to start from.
		end, _ := p.After(jumps)
		swapped, v := p, View{true, p.Board}
		swapped.Start, swapped.Finish = v.Pegs(end), model.Finish{Holes: v.Pegs(p.Start)}
		s.leave()
		s.resume(s.config.Store.ClaimReversed(p, s.CatalogID, swapped))
		s.end(Changed{})
	})
	s.end(Changed{})
	s.dwelling.Await()
}
