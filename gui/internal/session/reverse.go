package session

import (
	"slices"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

// Reversed is the view of reverse play, in which a peg jumps over an empty hole
// and leaves a peg there. That is the ordinary game with pegs and empty holes
// swapped, so the session plays that game, and this view swaps them back.
type Reversed struct{ original model.Puzzle }

// ViewOf returns the view of a stored game's puzzle. forward is set if it is in reverse.
func ViewOf(p model.Puzzle, forward *model.Puzzle) View {
	if forward != nil {
		return Reversed{*forward}
	}
	return ordinary{p}
}

// Rules implements View. Reverse play has only the way back.
func (Reversed) Rules() Rules { return Rules{Reversal: true} }

// Board implements View.
func (v Reversed) Board() model.Board { return v.original.Board }

// Pegs implements View.
func (v Reversed) Pegs(pegs model.Position) model.Position {
	return model.Position{Set: v.Board().Holes().Minus(pegs.Set)}
}

// Count implements View.
func (v Reversed) Count(pegs int) int { return v.Board().Holes().Len() - pegs }

// Jump implements View.
func (Reversed) Jump(j model.Jump) model.Jump { return model.Jump{From: j.To, To: j.From} }

// Jumps implements View.
func (v Reversed) Jumps(jumps []model.Jump) []model.Jump {
	seen := make([]model.Jump, len(jumps))
	for i, j := range jumps {
		seen[i] = v.Jump(j)
	}
	return seen
}

// Refusal implements View.
func (v Reversed) Refusal(e model.JumpError) model.JumpError {
	e.Jump = v.Jump(e.Jump)
	switch e.Fault {
	case model.NoPeg:
		e.Fault = model.HoleTaken
	case model.HoleTaken:
		e.Fault = model.NoPeg
	default:
	}
	return e
}

// RingsEmptyHoles reports whether the rings mark the holes that are to end empty, which is so if those are fewer.
func (v Reversed) RingsEmptyHoles(f model.Finish) bool { return v.Count(f.Holes.Len()) > f.Holes.Len() }

// Rings implements View.
func (v Reversed) Rings(f model.Finish) model.Set {
	if v.RingsEmptyHoles(f) {
		return f.Holes
	}
	return v.Pegs(model.Position{Set: f.Holes}).Set
}

// Spare implements View: they are the pegs that are still to be put back.
func (Reversed) Spare(p model.Puzzle, pegs model.Position) int { return pegs.Len() - p.Finish.Pegs() }

// Original implements View.
func (v Reversed) Original(p model.Puzzle) model.Puzzle {
	original := v.original
	original.Name = p.Name
	original.Display = p.Display
	return original
}

// Forwards implements View. The ordinary game leads from the position reached back to where play began.
func (v Reversed) Forwards(p model.Puzzle, jumps []model.Jump) (model.Puzzle, []model.Jump) {
	backwards := slices.Clone(jumps)
	slices.Reverse(backwards)
	return v.swapped(p, jumps), backwards
}

// swapped returns the puzzle from the end of some legal jumps to p's start, with pegs and empty holes swapped.
func (v Reversed) swapped(p model.Puzzle, jumps []model.Jump) model.Puzzle {
	end, _ := p.After(jumps)
	p.Finish = model.Finish{Holes: v.Pegs(p.Start).Set}
	p.Start = v.Pegs(end)
	return p
}

// Plan implements View. Played forwards, the jumps that came before the replay lead on from it to the finish.
func (v Reversed) Plan(r *Replay) (model.Puzzle, []teach.Step) {
	p, jumps := v.Forwards(r.session.Puzzle(), r.Line())
	return p, teach.Cut(p, jumps)
}

func (v Reversed) forward() *model.Puzzle { return &v.original }

// InReverse reports whether the game is played in reverse.
func (s *Session) InReverse() bool { return s.View.forward() != nil }

// playForwards leaves reverse play for the puzzle's ordinary game.
func (s *Session) playForwards() {
	if s.InReverse() {
		s.switchTo(func() (*store.Slot, store.Game) { return s.config.Store.ClaimGame(s.Original(), s.Origin) })
	}
}

// Reverse opens the puzzle's reverse game, if the puzzle can be won, or goes back from that to the ordinary one.
func (s *Session) Reverse() {
	if s.InReverse() {
		s.playForwards()
		s.end(Changed{})
		return
	}
	if !s.View.Rules().Reversal {
		s.end(Adjusted{})
		return
	}
	p := s.Puzzle()
	limits := s.config.Jobs.Limits(job.FirstTimeout, job.SmallMemory, 0)
	s.enter(Playing{s})
	solve := func(j *job.Job) []model.Jump { return solver.New(p).Solve(j.Context(), p.Start, limits).Jumps }
	job.Start(s.explaining, solve, func(jumps []model.Jump) {
		if len(jumps) == 0 {
			s.end(Irreversible{})
			return
		}
		// A solution gives a finish of "anywhere" a hole to start from.
		swapped := Reversed{p}.swapped(p, jumps)
		s.switchTo(func() (*store.Slot, store.Game) { return s.config.Store.ClaimReversed(p, s.Origin, swapped) })
		s.end(Changed{})
	})
	s.end(Changed{})
	s.explaining.Await()
}
