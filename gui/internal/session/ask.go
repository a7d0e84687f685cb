package session

import (
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

const salvageTimeout = 3 * time.Second

// Question is something that the player asks about the position on the board.
type Question uint8

// The questions.
const (
	AskSolve Question = iota
	AskShortest
	AskHint
	AskBack // go back to the last winnable position
)

// Answer is the mode of a question that is being, or has been, answered. Play goes on under it.
type Answer struct {
	Question Question
	Progress solver.Progress
	Limits   solver.Limits
	Result   solver.Result
	// LastPeg holds the holes where a last peg could end, if the class rules the finish out.
	LastPeg model.Set
	// Salvage is the best that is left in a lost game, once it is found.
	Salvage  *solver.Salvage
	patience int
}

func (*Answer) shown(s *Session) model.Set { return s.Game.Pegs() }

// Searching reports whether the answer on show is still to come.
func (s *Session) Searching() bool { return s.asking.Running() }

// CanAsk reports whether Ask would do anything.
func (s *Session) CanAsk(q Question) bool {
	if s.Choice() != nil || s.Game.Outcome() == model.Won {
		return false
	}
	if q == AskBack {
		return s.Game.Played() > 0
	}
	return s.Replay() == nil || q == AskShortest
}

// Ask starts a search from the position on the board.
func (s *Session) Ask(q Question) { s.ask(q, 0) }

// AskLonger repeats the last question with wider limits.
func (s *Session) AskLonger() {
	a := s.Answer()
	if r := s.Replay(); r != nil {
		a = r.Answer
	}
	if a == nil || s.Searching() {
		s.end(Adjusted{})
		return
	}
	s.ask(a.Question, a.patience+1)
}

func (s *Session) ask(q Question, patience int) {
	if !s.CanAsk(q) {
		s.end(Adjusted{})
		return
	}
	memory := int64(job.SmallMemory)
	if q == AskShortest {
		memory = solver.DefaultMemory
	}
	a := &Answer{Question: q, Limits: s.config.Jobs.Limits(firstTimeout, memory, patience), patience: patience}
	s.enter(a)
	s.help()
	if q == AskBack {
		s.goBack(a)
	} else {
		s.solve(a)
	}
	s.end(Changed{})
	s.asking.Await()
}

func (s *Session) solve(a *Answer) {
	pegs, limits, solve := s.Game.Pegs(), a.Limits, s.solver.Solve
	if a.Question == AskShortest {
		solve = s.solver.Shortest
	}
	job.Start(s.asking, func(j *job.Job) solver.Result {
		return solve(j.Context(), pegs, j.Reporting(limits, &a.Progress))
	}, func(r solver.Result) {
		a.Result = r
		s.learn(pegs, r.Verdict)
		if r.Verdict == solver.Impossible {
			s.salvage(a)
		} else if r.Verdict == solver.Solved && a.Question != AskHint {
			replay := s.newReplay(r.Jumps, FromSolver)
			replay.Answer = a
			s.enter(replay)
		}
		s.end(Changed{})
	})
}

// salvage looks for what can still be made of a lost game.
func (s *Session) salvage(a *Answer) {
	engine, p, pegs := s.solver, s.Puzzle(), s.Game.Pegs()
	if a.Result.Reason == solver.Class && p.Finish.Pegs() == 1 {
		a.LastPeg = solver.LastPegHoles(p.Board, pegs)
	}
	limits := s.config.Jobs.Limits(salvageTimeout, job.SmallMemory, a.patience)
	job.Start(s.salvaging, func(j *job.Job) solver.Salvage {
		return engine.FewestPegs(j.Context(), pegs, limits)
	}, func(best solver.Salvage) {
		a.Salvage = &best
		s.end(Adjusted{})
	})
}

func (s *Session) goBack(a *Answer) {
	blame, limits := s.blaming(), a.Limits
	job.Start(s.asking, func(j *job.Job) solver.Reason {
		return blame(j, j.Reporting(limits, &a.Progress))
	}, func(limit solver.Reason) {
		switch b := s.Blame(); {
		case b.LastWinnable >= s.Game.Played():
			s.enter(Playing{})
			s.end(StillWinnable{})
		case b.LastWinnable >= 0:
			s.travel(func() { s.Game.GoTo(b.LastWinnable) })
			s.help()
			s.end(WentBack{Blame: b})
		case b.FirstLost == 0:
			s.enter(Playing{})
			s.end(WentBack{Blame: b})
		default:
			a.Result = solver.Result{Verdict: solver.Unknown, Reason: limit}
			s.end(Changed{})
		}
	})
}

// Stop ends the search for an answer. The search for fewest moves still gives its best so far.
func (s *Session) Stop() {
	switch {
	case !s.Searching():
		s.end(Adjusted{})
	case s.Answer().Question == AskShortest:
		s.asking.Interrupt()
		s.end(Adjusted{})
	default:
		s.enter(Playing{})
		s.end(Stopped{})
	}
}

// Hint returns the winning jump on show, if there is one.
func (s *Session) Hint() (model.Jump, bool) {
	if a := s.Answer(); a != nil && a.Question == AskHint && len(a.Result.Jumps) > 0 {
		return a.Result.Jumps[0], true
	}
	return model.Jump{}, false
}

// ShowSalvage replays the best that is left in a lost game.
func (s *Session) ShowSalvage() {
	if a := s.Answer(); a != nil && a.Salvage != nil {
		r := s.newReplay(a.Salvage.Jumps, FromSalvage)
		r.Answer = a
		s.enter(r)
	}
	s.end(Changed{})
}
