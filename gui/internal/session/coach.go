package session

import (
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

const maxVerdicts = 4096

// duty is how much the player has asked the coach to judge, unprompted.
type duty uint8

const (
	offDuty duty = iota
	judgePosition
	judgeEachJump
)

// coach is what is known about whether positions of this puzzle can be won.
type coach struct {
	verdicts map[model.Set]solver.Verdict
	// begun is the duty that has been taken up for the position on the board.
	begun              duty
	judging, surveying *job.Task
}

func (c *coach) rest() {
	c.begun = offDuty
	c.judging.Drop()
	c.surveying.Drop()
}

func (c *coach) verdict(pegs model.Set) solver.Verdict {
	if v, known := c.verdicts[pegs]; known {
		return v
	}
	return solver.Unknown
}

// learn keeps a verdict: on its node too, if the position lies on the line in play.
func (s *Session) learn(pegs model.Set, v solver.Verdict) {
	c := &s.coach
	if v == solver.Unknown {
		return
	}
	if c.verdicts == nil || len(c.verdicts) > maxVerdicts {
		c.verdicts = map[model.Set]solver.Verdict{}
	}
	c.verdicts[pegs] = v
	p, line, prospect := s.Puzzle(), s.Game.Line(), model.Lost
	if v == solver.Solved {
		prospect = model.Winnable
	}
	if played := p.Start.Len() - pegs.Len(); played <= len(line) && s.Game.Prospects()[played] != prospect {
		if there, _ := p.After(line[:played]); there == pegs {
			s.Game.Judge(played, prospect)
			s.save()
		}
	}
}

// Outlook returns the verdict on the position on the board.
func (s *Session) Outlook() solver.Verdict {
	switch outcome, prospect := s.Game.Outcome(), s.Game.Prospects()[s.Game.Played()]; {
	case outcome == model.Won, prospect == model.Winnable:
		return solver.Solved
	case outcome != model.Playing, prospect == model.Lost:
		return solver.Impossible
	}
	return s.coach.verdict(s.Game.Pegs())
}

// Thinking reports whether the position on the board is being judged.
func (s *Session) Thinking() bool { return s.coach.judging.Running() || s.Searching() }

// JumpVerdict is what is known of one legal jump.
type JumpVerdict struct {
	Jump    model.Jump
	Verdict solver.Verdict
}

// GoodJumps returns the verdict on each legal jump, if the player wants them shown.
func (s *Session) GoodJumps() []JumpVerdict {
	if s.duty() != judgeEachJump || !s.InPlay() || s.Mistake() != nil {
		return nil
	}
	var verdicts []JumpVerdict
	p, pegs := s.Puzzle(), s.Game.Pegs()
	for _, j := range p.Board.Jumps(pegs) {
		if after, err := p.Play(pegs, j); err == nil {
			verdicts = append(verdicts, JumpVerdict{j, s.coach.verdict(after)})
		}
	}
	return verdicts
}

func (s *Session) duty() duty {
	switch {
	case s.Game.Outcome() == model.Won:
		return offDuty
	case s.Aided(GoodJumps):
		return judgeEachJump
	case s.Aided(Indicator):
		return judgePosition
	}
	return offDuty
}

// watch sets the coach to its duty, unless it is at it already.
func (s *Session) watch() {
	c, duty := &s.coach, s.duty()
	if duty != offDuty {
		s.help()
	}
	if s.Searching() || s.dwelling.Running() {
		duty = offDuty // a question comes first, and they share the solver
	}
	if duty == c.begun {
		return
	}
	if c.rest(); duty == offDuty {
		return
	}
	c.begun = duty
	engine, pegs, limits := s.solver, s.Game.Pegs(), s.config.Jobs.Limits(firstTimeout, job.SmallMemory, 0)
	judged := func(v solver.Verdict) {
		s.learn(pegs, v)
		s.survey(duty == judgeEachJump, v == solver.Impossible, limits)
	}
	if known := s.Outlook(); known != solver.Unknown {
		judged(known)
	} else {
		job.Start(c.judging, func(j *job.Job) solver.Verdict { return engine.Solve(j.Context(), pegs, limits).Verdict }, judged)
	}
	c.judging.Glance()
	c.surveying.Glance()
}

// survey judges each legal jump, and looks for the one that lost, as far as either is wanted.
func (s *Session) survey(eachJump, lost bool, limits solver.Limits) {
	if !eachJump && !lost {
		return
	}
	engine, p, pegs, blame := s.solver, s.Puzzle(), s.Game.Pegs(), s.blaming()
	s.coach.surveying.Go(func(j *job.Job) {
		if eachJump {
			engine.Hints(j.Context(), pegs, limits, func(h solver.Hint) {
				after, _ := p.Play(pegs, h.Jump) // hints are legal jumps
				j.Tell(func() { s.learn(after, h.Verdict) })
			})
		}
		if lost {
			blame(j, limits)
		}
	})
}
