package session

import (
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/session/coach"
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

// Question is something that the player asks about the game's position.
type Question uint8

// The questions.
const (
	AskSolve Question = iota
	AskShortest
	AskHint
	AskNudge // the next block, without its jumps
	AskWhy
	AskMistake
	AskMostPegs
	askPlan // for FindPlan
)

// WantsSolution reports whether the question is for a whole solution, and so in a lost game for the best ending.
func (q Question) WantsSolution() bool { return q == AskSolve || q == AskShortest || q == askPlan }

// Answer is the mode of a question that is being, or has been, answered. Play goes on under it.
type Answer struct {
	Playing
	Question Question
	// Slow is set once the search has taken long enough to be spoken of.
	Slow     bool
	Progress solver.Progress
	Case     why.Case
	// Cue is the answer to a hint or a nudge.
	Cue *coach.Cue
	// SweepLost is set if the puzzle asks for a sweep, and the hint can only lead to a win without one.
	SweepLost bool
	// AfterMistake is set if it was asked of a mistake, whose jump is now the last on the board.
	AfterMistake bool

	patience int
	// pressed is set if Enter came before the hint that it was meant for.
	pressed bool
	// proving is set if the proof is to be shown at once.
	proving bool
	found   func(*Replay)
}

// Searching reports whether the answer on show is still to come.
func (s *Session) Searching() bool { return s.asking.Running() }

// Reason implements Mode. Someone who asked for a solution gets no lecture.
func (a *Answer) Reason() *why.Case {
	if a.Question.WantsSolution() {
		return nil
	}
	return &a.Case
}

// Hint returns the winning jump on show, if there is one.
func (a *Answer) Hint() (model.Jump, bool) {
	if a.Question != AskHint || a.Cue == nil {
		return model.Jump{}, false
	}
	return a.Cue.Next(), true
}

func (a *Answer) press() Event {
	if hint, shown := a.Hint(); shown {
		return a.play(hint)
	}
	if a.Question == AskHint && a.session.Searching() {
		a.pressed = true
		return Adjusted{}
	}
	return a.Playing.press()
}

func (a *Answer) play(j model.Jump) Event {
	return a.jump(j, func() {
		a.keepNudge()
		a.keepColours()
	})
}

// keepNudge keeps a nudge on the board for as long as the player's jumps stay within its step.
func (a *Answer) keepNudge() {
	if a.Question != AskNudge || a.Cue == nil {
		return
	}
	if cue, on := a.session.Coach.Cue(); on && cue.Made > 0 {
		a.session.enter(&Answer{Playing: a.Playing, Question: AskNudge, Cue: &cue, Case: a.Case})
	}
}

// keepColours keeps a parity on the board through a jump, so that the player can watch it hold.
func (a *Answer) keepColours() {
	s := a.session
	c := a.Reason()
	if c == nil || c.Result.Reason != solver.Class || s.Game.Outcome() != model.Playing {
		return
	}
	if r, _ := c.Proof(); len(c.Reasons) == 1 && r.Kind == teach.Parity {
		kept := &Answer{Playing: a.Playing, Question: AskWhy}
		kept.Case = why.Case{Puzzle: s.Puzzle().From(s.Game.Pegs()), Result: c.Result, Reasons: c.Reasons, Proving: c.Proving}
		s.enter(kept)
		kept.pursue()
	}
}

// escape ends the search first. The searches for fewest moves and most pegs still give their best so far.
func (a *Answer) escape() Event {
	s := a.session
	switch {
	case !s.Searching():
		return a.Playing.escape()
	case a.Question == AskShortest, a.Question == AskMostPegs:
		s.asking.Interrupt()
		return Adjusted{}
	}
	s.enter(a.Playing)
	return Stopped{}
}

// Prove asks why the game is lost, and goes straight to the proof.
func (s *Session) Prove() {
	a := &Answer{Playing: Playing{s}, Question: AskWhy, proving: true}
	s.end(a.seek())
	s.asking.Await()
}

// AskLonger repeats the question with wider limits.
func (a *Answer) AskLonger() {
	s := a.session
	if s.Searching() || !a.CanAsk(a.Question) {
		s.end(Adjusted{})
		return
	}
	longer := &Answer{Playing: a.Playing, Question: a.Question, patience: a.patience + 1, found: a.found}
	s.end(longer.seek())
	s.asking.Await()
}

// seek puts the question on show, and starts the search for its answer.
func (a *Answer) seek() Event {
	s := a.session
	memory := int64(job.SmallMemory)
	if a.Question == AskShortest || a.Question == AskMostPegs {
		memory = solver.DefaultMemory
	}
	a.Case.Limits = s.config.Jobs.Limits(job.FirstTimeout, memory, a.patience)
	s.enter(a)
	s.Score.Help()
	switch a.Question {
	case AskHint, AskNudge:
		if cue, on := s.Coach.Cue(); on {
			a.hint(cue)
			s.Coach.Learn(s.Game.Pegs(), solver.Solved)
			return Changed{}
		}
		a.start(s.Coach.PlanSearch(true))
	case AskSolve, askPlan:
		a.start(s.Coach.PlanSearch(false))
	case AskShortest:
		a.start(s.Coach.ShortestSearch())
	case AskWhy:
		a.start(s.Coach.VerdictSearch())
	case AskMostPegs:
		a.findMostPegs()
	case AskMistake:
		a.findMistake()
	}
	s.config.Jobs.Later(slowAfter, func() {
		a.Slow = true
		if s.mode == Mode(a) && s.Searching() {
			s.end(Adjusted{})
		}
	})
	return Changed{}
}

func (a *Answer) start(search coach.Search) {
	s, limits := a.session, a.Case.Limits
	work := func(j *job.Job) coach.Finding { return search(j.Context(), j.Reporting(limits, &a.Progress)) }
	job.Start(s.asking, work, func(f coach.Finding) {
		s.Coach.Take(f)
		a.Case = f.Case
		switch f.Result.Verdict {
		case solver.Solved:
			s.end(a.winnable(f.Plan))
		case solver.Impossible:
			if a.proving {
				a.Case.Turn()
			}
			a.pursue()
			s.end(Changed{})
		default:
			s.end(Changed{})
		}
	})
}

func (a *Answer) hint(cue coach.Cue) {
	a.Cue = &cue
	a.SweepLost = a.session.Coach.SweepLost()
}

// winnable acts on finding that the game can be won.
func (a *Answer) winnable(plan coach.Plan) Event {
	s := a.session
	switch a.Question {
	case AskSolve:
		s.show(newReplay(s, s.Game.Jumps(), plan.Steps, FromPlan))
	case AskShortest:
		r := replayOf(s, s.Game.Jumps(), a.Case.Result.Jumps, FromShortest)
		r.Answer = a
		s.show(r)
	case AskHint, AskNudge:
		cue, _ := s.Coach.Cue()
		a.hint(cue)
		if a.pressed {
			return a.play(cue.Next())
		}
	case askPlan:
		s.enter(a.Playing)
		a.found(newReplay(s, s.Game.Jumps(), plan.Steps, FromPlan))
	default:
		s.enter(a.Playing)
		return StillWinnable{}
	}
	return Changed{}
}

// pursue looks for what can still be made of a lost game and, if the player wants to know why, for its trap.
func (a *Answer) pursue() {
	s := a.session
	engine := s.Coach.Solver()
	search := a.Case.Pursue
	if a.Question.WantsSolution() {
		search = a.Case.SeekBestEnding
	}
	limits := s.config.Jobs.Limits(salvageTimeout, job.SmallMemory, a.patience)
	work := func(j *job.Job) bool {
		search(j, engine, limits, &a.Case)
		return true
	}
	job.Start(s.explaining, work, func(bool) { s.end(Adjusted{}) })
}

// LastPegHoles returns where a last peg could end, while the proof on show is that the colours rule the finish out.
func (a *Answer) LastPegHoles() model.Set {
	p := a.Case.Puzzle
	if r, _ := a.Case.Proof(); r.Kind != teach.Parity || p.Finish.Pegs() > 1 {
		return model.Set{}
	}
	return solver.LastPegHoles(p.Board, p.Start)
}

// ShowBestEnding replays the best that is left in a lost game. As the answer to why it is lost, it plays by itself.
func (a *Answer) ShowBestEnding() {
	s, best := a.session, a.Case.Salvage
	if best == nil {
		s.end(Changed{})
		return
	}
	r := replayOf(s, s.Game.Jumps(), best.Jumps, FromBestEnding)
	r.Answer = a
	s.enter(r)
	if a.Question.WantsSolution() {
		s.end(Changed{})
	} else {
		r.playFrom(0)
	}
}
