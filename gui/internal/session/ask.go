package session

import (
	"context"
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

const (
	salvageTimeout = 3 * time.Second
	// A search that ends sooner than this would only make the banner flicker.
	slowAfter = 150 * time.Millisecond
)

// Question is something that the player asks about the position on the board.
type Question uint8

// The questions.
const (
	AskSolve Question = iota
	AskShortest
	AskHint
	AskNudge // the next block, without its jumps
	AskWhy
	AskMistake
	AskPlan // for FindPlan
)

// Answer is the mode of a question that is being, or has been, answered. Play goes on under it.
type Answer struct {
	Question Question
	// Slow is set once the search has taken long enough to be spoken of.
	Slow     bool
	Progress solver.Progress
	why.Case
	// Cue is the answer to a hint or a nudge.
	Cue *Cue
	// LastPeg holds the holes where a last peg could end, if the colours rule the finish out.
	LastPeg model.Set
	// AfterMistake is set if it was asked of a mistake, whose jump is now the last on the board.
	AfterMistake bool

	patience int
	// pressed is set if Enter came before the hint that it was meant for.
	pressed bool
	found   func(model.Puzzle, []teach.Step)
}

func (*Answer) shown(s *Session) model.Set { return s.Game.Pegs() }

// Searching reports whether the answer on show is still to come.
func (s *Session) Searching() bool { return s.asking.Running() }

// CanAsk reports whether Ask would do anything.
func (s *Session) CanAsk(q Question) bool {
	switch r := s.Replay(); {
	case r != nil && r.Practising():
		return (q == AskHint || q == AskNudge) && !r.Finished() && r.hides(q == AskNudge)
	case s.Choice() != nil || s.Game.Outcome() == model.Won:
		return false
	case q == AskShortest && s.Forward != nil:
		return false // the swapped game has other moves
	case q == AskMistake:
		return s.Game.Played() > 0
	default:
		return r == nil || q == AskShortest
	}
}

// Ask starts a search from the position on the board. In practice, a hint or a nudge shows more of the step.
func (s *Session) Ask(q Question) {
	if r := s.Replay(); r != nil && r.Practising() && s.CanAsk(q) {
		r.reveal()
		r.Peeks++
		s.end(Adjusted{})
		return
	}
	a := &Answer{Question: q}
	if m := s.Mistake(); m != nil && q == AskWhy && m.Blame.Exact() {
		s.travel(func() { s.Game.GoTo(m.Blame.FirstLost) }) // what is lost is the position after it
		a.AfterMistake = true
	}
	s.ask(a)
}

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
	s.ask(&Answer{Question: a.Question, patience: a.patience + 1, found: a.found})
}

func (s *Session) ask(a *Answer) {
	if !s.CanAsk(a.Question) {
		s.end(Adjusted{})
		return
	}
	memory := int64(job.SmallMemory)
	if a.Question == AskShortest {
		memory = solver.DefaultMemory
	}
	a.Limits = s.config.Jobs.Limits(firstTimeout, memory, a.patience)
	s.enter(a)
	s.help()
	cueing := a.Question == AskHint || a.Question == AskNudge
	if cue, on := s.plan.cue(s.Game.Pegs()); on && cueing {
		a.Cue, a.Result.Verdict = &cue, solver.Solved
		s.learn(s.Game.Pegs(), solver.Solved)
	} else if a.Question == AskMistake {
		s.findMistake(a)
	} else {
		s.search(a, cueing)
	}
	s.end(Changed{})
	s.asking.Await()
	s.config.Jobs.Later(slowAfter, func() {
		if a.Slow = true; s.Answer() == a && s.Searching() {
			s.end(Adjusted{})
		}
	})
}

func (s *Session) search(a *Answer, cueing bool) {
	work, limits := s.planning(cueing), a.Limits
	if p, solve, opening := s.Puzzle().From(s.Game.Pegs()), s.solver.Solve, s.opening; a.Question == AskShortest || a.Question == AskWhy {
		if a.Question == AskShortest {
			solve = s.solver.Shortest
		}
		work = func(ctx context.Context, l solver.Limits) finding {
			return finding{Case: why.Make(ctx, p, solve(ctx, p.Start, l), l), opening: opening}
		}
	}
	job.Start(s.asking, func(j *job.Job) finding { return work(j.Context(), j.Reporting(limits, &a.Progress)) }, func(f finding) {
		s.take(f)
		if a.Case = f.Case; f.Result.Verdict == solver.Solved {
			s.answer(a, f.plan)
			return
		} else if f.Result.Verdict == solver.Impossible {
			s.salvage(a)
		}
		s.end(Changed{})
	})
}

// answer acts on finding that the game can be won.
func (s *Session) answer(a *Answer, p plan) {
	switch a.Question {
	case AskSolve:
		s.enter(newReplay(p.puzzle, s.Game.Jumps(), p.steps, FromPlan, a))
	case AskShortest:
		s.enter(s.replayOf(a.Result.Jumps, FromShortest, a))
	case AskHint, AskNudge:
		cue, _ := p.cue(s.Game.Pegs())
		if a.Cue = &cue; a.pressed {
			s.Play(s.View().Jump(cue.Next()))
			return
		}
	case AskPlan:
		s.enter(Playing{})
		defer a.found(p.puzzle, p.steps)
	default:
		s.enter(Playing{})
		s.end(StillWinnable{})
		return
	}
	s.end(Changed{})
}

// salvage looks for what can still be made of a lost game.
func (s *Session) salvage(a *Answer) {
	engine, pegs := s.solver, s.Game.Pegs()
	if r, _ := a.Reason(); r.Kind == teach.Parity && a.Puzzle.Finish.Pegs() == 1 {
		a.LastPeg = solver.LastPegHoles(a.Puzzle.Board, pegs)
	}
	limits := s.config.Jobs.Limits(salvageTimeout, job.SmallMemory, a.patience)
	job.Start(s.dwelling, func(j *job.Job) solver.Salvage {
		return engine.FewestPegs(j.Context(), pegs, limits)
	}, func(best solver.Salvage) {
		a.Salvage = &best
		s.end(Adjusted{})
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
	if a := s.Answer(); a != nil && a.Question == AskHint && a.Cue != nil {
		return a.Cue.Next(), true
	}
	return model.Jump{}, false
}

// nudgeOn keeps a nudge on the board for as long as the player's jumps stay within its step.
func (s *Session) nudgeOn(a *Answer) {
	if a == nil || a.Question != AskNudge || a.Cue == nil {
		return
	}
	if cue, on := s.plan.cue(s.Game.Pegs()); on && cue.Made > 0 {
		s.enter(&Answer{Question: AskNudge, Cue: &cue, Case: a.Case})
	}
}

// coloursOn keeps a parity on the board through a jump, so that the player can watch it hold.
func (s *Session) coloursOn(a *Answer) {
	if a == nil || a.Result.Reason != solver.Class || s.Game.Outcome() != model.Playing {
		return
	}
	if r, _ := a.Reason(); r.Kind == teach.Parity && len(a.Reasons) == 1 {
		kept := &Answer{Question: AskWhy, Case: a.Case, LastPeg: a.LastPeg}
		kept.Puzzle, kept.Salvage = s.Puzzle().From(s.Game.Pegs()), nil
		s.enter(kept)
	}
}

// ShowSalvage replays the best that is left in a lost game.
func (s *Session) ShowSalvage() {
	if a := s.Answer(); a != nil && a.Salvage != nil {
		s.enter(s.replayOf(a.Salvage.Jumps, FromSalvage, a))
	}
	s.end(Changed{})
}

// Case returns the case whose reason is on the board, or nil.
func (s *Session) Case() *why.Case {
	switch mode := s.mode.(type) {
	case *Answer:
		return &mode.Case
	case *Mistake:
		return &mode.Case
	case *Choice:
		return mode.Doubt
	}
	return nil
}

// NextReason draws the next of several reasons.
func (s *Session) NextReason() {
	if c := s.Case(); c != nil {
		c.Turn()
	}
	s.end(Adjusted{})
}
