package session

import (
	"slices"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// show puts a replay on the board, and keeps it as the game's solution.
func (s *Session) show(r *Replay) {
	s.Solution = r
	s.enter(r)
	s.autosave()
}

// ShowSolution puts the kept solution back on the board, where it was left.
func (s *Session) ShowSolution() {
	if r := s.Solution; r != nil {
		r.pause()
		r.Practice = Practice{}
		if !slices.Equal(r.Before, s.Game.Jumps()) {
			r.Answer = nil // it cannot be asked again from another position
		}
		s.enter(r)
		s.helpUnlessOwn(r.Line())
	}
	s.end(Changed{})
}

// ShowLine replays legal jumps from the game's position. A line that wins becomes the solution.
func (s *Session) ShowLine(jumps []model.Jump) {
	r := replayOf(s, s.Game.Jumps(), jumps, FromAnalysis)
	if r.Wins() {
		s.show(r)
	} else {
		s.enter(r)
	}
	s.Score.Help()
	s.end(Changed{})
}

// Watch replays a move list from outside. It is legal after the jumps before, in the ordinary game of the puzzle.
func (s *Session) Watch(before []model.Jump, list pegfile.Line) {
	s.playForwards()
	for i, note := range list.Notes() {
		s.Remarks.Add(slices.Concat(before, list.Jumps[:i+1]), note)
	}
	s.watch(before, list.Jumps)
	s.end(Changed{})
}

func (s *Session) watch(before, jumps []model.Jump) {
	s.show(replayOf(s, before, jumps, FromFile))
	s.helpUnlessOwn(slices.Concat(before, jumps))
}

// helpUnlessOwn counts a line as help, unless the player is known to have made it.
func (s *Session) helpUnlessOwn(line []model.Jump) {
	if !s.Score.Try().Helped && !s.config.Store.PlayedUnaided(s.Puzzle(), line) {
		s.Score.Help()
	}
}

// SolutionAtHand returns the replay on show, or else the kept solution if it was
// opened or leads on from the game's position. It may be nil.
func (s *Session) SolutionAtHand() *Replay {
	if r := s.Replay(); r != nil {
		return r
	}
	if r := s.Solution; r != nil && (r.Source == FromFile || slices.Equal(r.Before, s.Game.Jumps())) {
		return r
	}
	return nil
}

// FindPlan hands found the solution at hand, or the game if that is won, or else a plan from the game's
// position, which counts as help. If there is none, it shows that the game is lost.
func (s *Session) FindPlan(found func(*Replay)) {
	r := s.SolutionAtHand()
	switch {
	case r != nil:
		if r == s.Solution {
			s.helpUnlessOwn(r.Line())
		}
		found(r)
		s.end(Adjusted{})
	case s.Game.Outcome() == model.Won:
		found(replayOf(s, nil, s.Game.Jumps(), FromAnalysis))
		s.end(Adjusted{})
	case s.mode.CanAsk(askPlan):
		a := &Answer{Playing: Playing{s}, Question: askPlan, found: found}
		s.end(a.seek())
		s.asking.Await()
	default:
		s.end(Adjusted{})
	}
}

// CanFindPlan reports whether FindPlan has anything to hand over or to seek.
func (s *Session) CanFindPlan() bool {
	return s.SolutionAtHand() != nil || s.Game.Outcome() == model.Won || s.mode.CanAsk(askPlan)
}

// FindLine hands found what there is to replay: the replay on show, or the game so far, or else what FindPlan finds.
func (s *Session) FindLine(found func(pegfile.Document)) {
	if s.Replay() == nil && s.Game.Played() > 0 {
		found(s.Excerpt())
		return
	}
	s.FindPlan(func(r *Replay) { found(r.Excerpt()) })
}

// stored returns a solution, which may be nil, as it is kept with its game.
func (r *Replay) stored() store.Solution {
	if r == nil {
		return store.Solution{}
	}
	return store.Solution{Jumps: r.Line(), Before: len(r.Before), Source: string(r.Source)}
}

func restoreSolution(s *Session, stored store.Solution) *Replay {
	if len(stored.Jumps) == 0 {
		return nil
	}
	return replayOf(s, stored.Jumps[:stored.Before], stored.Jumps[stored.Before:], Source(stored.Source))
}
