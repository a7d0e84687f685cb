package session

import (
	"context"

	"pegsolitaire/model"
	"pegsolitaire/solver"
)

const maxVerdicts = 4096

// Coach is what is known about whether positions of this puzzle can be won.
type Coach struct {
	// Thinking is set while the position on the board is being judged.
	Thinking bool
	verdicts map[model.Set]solver.Verdict
}

func (c *Coach) learn(pegs model.Set, v solver.Verdict) {
	if v == solver.Unknown {
		return
	}
	if c.verdicts == nil || len(c.verdicts) > maxVerdicts {
		c.verdicts = map[model.Set]solver.Verdict{}
	}
	c.verdicts[pegs] = v
}

// Outlook returns the verdict on the position on the board.
func (s *Session) Outlook() solver.Verdict {
	switch outcome := s.Game.Outcome(); {
	case outcome == model.Won:
		return solver.Solved
	case outcome != model.Playing:
		return solver.Impossible
	}
	return s.Coach.verdict(s.Game.Pegs())
}

func (c *Coach) verdict(pegs model.Set) solver.Verdict {
	if v, known := c.verdicts[pegs]; known {
		return v
	}
	return solver.Unknown
}

// JumpVerdict is what is known of one legal jump.
type JumpVerdict struct {
	Jump    model.Jump
	Verdict solver.Verdict
}

// GoodJumps returns the verdict on each legal jump, if the player wants them shown.
func (s *Session) GoodJumps() []JumpVerdict {
	if !s.Settings.GoodJumps || !s.InPlay() {
		return nil
	}
	var verdicts []JumpVerdict
	p, pegs := s.Puzzle(), s.Game.Pegs()
	for _, j := range p.Board.Jumps(pegs) {
		if after, err := p.Play(pegs, j); err == nil {
			verdicts = append(verdicts, JumpVerdict{j, s.Coach.verdict(after)})
		}
	}
	return verdicts
}

// watch judges the position on the board, if the player has asked for that.
func (s *Session) watch() {
	s.drop(coachJob)
	s.Coach.Thinking = false
	if !s.Settings.Indicator && !s.Settings.GoodJumps || s.Game.Outcome() == model.Won {
		return
	}
	s.help()
	if s.Answer != nil && s.Answer.Running {
		return // it calls watch when it is done
	}
	s.Coach.Thinking = s.Outlook() == solver.Unknown
	engine, p, pegs, eachJump := s.solver, s.Puzzle(), s.Game.Pegs(), s.Settings.GoodJumps
	blame, limits := s.blaming(), s.limits(firstTimeout, coachMemory, 0)
	watching := s.start(coachJob, func(j *job) {
		verdict := engine.Solve(j.ctx, pegs, limits).Verdict
		j.tell(func() {
			s.Coach.Thinking = false
			s.Coach.learn(pegs, verdict)
		})
		if eachJump {
			engine.Hints(j.ctx, pegs, limits, func(h solver.Hint) {
				after, _ := p.Play(pegs, h.Jump) // hints are legal jumps
				j.tell(func() { s.Coach.learn(after, h.Verdict) })
			})
		}
		if verdict == solver.Impossible {
			blame(j, limits)
		}
	})
	s.await(coachJob, watching, s.config.Grace/glanceDivisor)
}

// Blame says where a game was lost, by the jumps played; -1 is not known. If the
// two are not neighbours, the positions between them are undecided.
type Blame struct{ LastWinnable, FirstLost int }

// Exact reports whether jump number FirstLost is known to be the one that lost.
func (b Blame) Exact() bool { return b.FirstLost > 0 && b.LastWinnable == b.FirstLost-1 }

func (b *Blame) learn(played int, v solver.Verdict) {
	if v == solver.Solved {
		b.LastWinnable = max(b.LastWinnable, played)
	} else if v == solver.Impossible && (b.FirstLost < 0 || played < b.FirstLost) {
		b.FirstLost = played
	}
}

// Blame returns what is known about the game's line, undone jumps included.
func (s *Session) Blame() Blame {
	b := Blame{-1, -1}
	if len(s.Coach.verdicts) > 0 {
		for played, pegs := range positionsOf(s.Puzzle(), s.Game.Line()) {
			b.learn(played, s.Coach.verdict(pegs))
		}
	}
	return b
}

// positionsOf returns the start, and the position after each of some legal jumps.
func positionsOf(p model.Puzzle, jumps []model.Jump) []model.Set {
	positions := append(make([]model.Set, 0, len(jumps)+1), p.Start)
	for i, j := range jumps {
		pegs, _ := p.Play(positions[i], j)
		positions = append(positions, pegs)
	}
	return positions
}

// blaming returns work that judges the game's positions until the losing jump is found.
func (s *Session) blaming() func(*job, solver.Limits) {
	engine, positions, b := s.solver, positionsOf(s.Puzzle(), s.Game.Jumps()), s.Blame()
	first, last := min(b.LastWinnable+1, len(positions)), len(positions)
	if b.FirstLost >= 0 {
		last = max(first, min(last, b.FirstLost))
	}
	return func(j *job, limits solver.Limits) {
		ctx, enough := context.WithCancel(j.ctx)
		defer enough()
		engine.Judge(ctx, positions[first:last], limits, func(i int, r solver.Result) {
			j.tell(func() { s.Coach.learn(positions[first+i], r.Verdict) })
			if b.learn(first+i, r.Verdict); b.Exact() || b.LastWinnable == len(positions)-1 {
				enough()
			}
		})
	}
}
