package session

import (
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// glanceAtMostPegs is how long a player waits for a number to be suggested.
const glanceAtMostPegs = time.Second

// canSeekMostPegs reports whether the question makes sense. A pattern might be passed on the way, which would end the game.
func (s *Session) canSeekMostPegs() bool {
	return s.View.Rules().Captures && s.Game.Outcome() == model.Playing && s.Puzzle().Finish.Holes.Len() <= 1
}

// findMostPegs replays the game that gets stuck soonest.
func (a *Answer) findMostPegs() {
	s, limits := a.session, a.Case.Limits
	engine := s.Coach.Solver()
	pegs := s.Game.Pegs()
	work := func(j *job.Job) solver.DeadEnd {
		return engine.MostPegs(j.Context(), pegs, j.Reporting(limits, &a.Progress))
	}
	job.Start(s.asking, work, func(end solver.DeadEnd) {
		a.Case.Result = solver.Result{Verdict: solver.Unknown, Reason: end.Reason}
		a.Case.Salvage = why.SalvageOf(end)
		if len(end.Jumps) > 0 {
			r := replayOf(s, s.Game.Jumps(), end.Jumps, FromMostPegs)
			r.Answer = a
			s.enter(r)
		}
		s.end(Changed{})
	})
}

// SuggestStuck hands found the most pegs that a quick search can leave from the start, for a stuck finish.
func (c *Choice) SuggestStuck(found func(*solver.Salvage)) {
	s := c.session
	p := withFinish(s.Puzzle(), model.Finish{})
	limits := s.config.Jobs.Limits(glanceAtMostPegs, job.SmallMemory, 0)
	work := func(j *job.Job) *solver.Salvage {
		return why.SalvageOf(solver.New(p).MostPegs(j.Context(), p.Start, limits))
	}
	job.Start(s.explaining, work, found)
	s.end(Adjusted{})
	s.explaining.Await()
}
