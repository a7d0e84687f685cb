package coach

import (
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// Aid is a help that stays on from jump to jump.
type Aid uint8

// The aids.
const (
	Indicator Aid = iota
	GoodJumps
	aids
)

func (a Aid) setting(s *store.Settings) *bool {
	if a == GoodJumps {
		return &s.GoodJumps
	}
	return &s.Indicator
}

// Aiding reports whether an aid is on for this game.
func (c *Coach) Aiding(a Aid) bool { return *a.setting(&c.prefs.Settings) && !c.heldBack[a] }

// Toggle turns an aid on or off.
func (c *Coach) Toggle(a Aid) {
	on := !c.Aiding(a)
	c.heldBack[a] = false
	c.prefs.Change(func(settings *store.Settings) { *a.setting(settings) = on })
}

// HoldBack keeps the aids that were left on out of a game that is meant to be won without help.
func (c *Coach) HoldBack() { c.heldBack = [aids]bool{true, true} }

// HoldingBack reports whether an aid that was left on is being held back.
func (c *Coach) HoldingBack() bool {
	return c.heldBack[Indicator] && c.prefs.Indicator || c.heldBack[GoodJumps] && c.prefs.GoodJumps
}

// duty is how much the player has asked the coach to judge, unprompted.
type duty uint8

const (
	offDuty duty = iota
	judgePosition
	judgeEachJump
)

func (c *Coach) duty() duty {
	switch {
	case c.game.Outcome() == model.Won:
		return offDuty
	case c.Aiding(GoodJumps):
		return judgeEachJump
	case c.Aiding(Indicator):
		return judgePosition
	}
	return offDuty
}

// Watch sets the coach to its duty, unless it is at it already.
func (c *Coach) Watch() {
	duty := c.duty()
	if duty == c.begun {
		return
	}
	c.Rest()
	if duty == offDuty {
		return
	}
	c.begun = duty
	engine := c.solver
	pegs := c.game.Pegs()
	limits := c.jobs.Limits(job.FirstTimeout, job.SmallMemory, 0)
	judged := func(v solver.Verdict) {
		c.Learn(pegs, v)
		c.survey(duty == judgeEachJump, v == solver.Impossible, limits)
	}
	if known := c.Outlook(); known != solver.Unknown {
		judged(known)
	} else {
		job.Start(c.judging, func(j *job.Job) solver.Verdict { return engine.Solve(j.Context(), pegs, limits).Verdict }, judged)
	}
	c.judging.Glance()
	c.surveying.Glance()
}

// survey judges each legal jump, and looks for the one that lost, as far as either is wanted.
func (c *Coach) survey(eachJump, lost bool, limits solver.Limits) {
	if !eachJump && !lost {
		return
	}
	engine := c.solver
	p := c.game.Puzzle()
	pegs := c.game.Pegs()
	findBlame := c.BlameSearch()
	c.surveying.Go(func(j *job.Job) {
		if eachJump {
			engine.Hints(j.Context(), pegs, limits, func(h solver.Hint) {
				after, _ := p.Play(pegs, h.Jump) // hints are legal jumps
				j.Tell(func() { c.Learn(after, h.Verdict) })
			})
		}
		if lost {
			findBlame(j, limits)
		}
	})
}
