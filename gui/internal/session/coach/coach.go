// Package coach knows which positions of the game can be won, and finds that
// out in the background while the player has an aid turned on.
package coach

import (
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

const (
	maxVerdicts  = 4096
	restingBytes = 16 << 20
)

// Coach watches one game at a time.
type Coach struct {
	jobs  *job.Runner
	prefs *prefs.Prefs
	// noted is called when a verdict has been written into the game.
	noted func()

	game     *model.Tree
	sweep    int
	solver   *solver.Solver
	verdicts map[model.Position]solver.Verdict
	heldBack [aids]bool
	// begun is the duty that has been taken up for the position on the board.
	begun              duty
	judging, surveying *job.Task
	// plan is the one that hints follow, and opening the one from the start, once it is known.
	plan, opening Plan
	// taught finds the opening, if a course has taught one.
	taught Teaching
}

// New returns a coach with no game yet. It calls noted after it has written a verdict into the game.
func New(jobs *job.Runner, settings *prefs.Prefs, noted func()) *Coach {
	return &Coach{jobs: jobs, prefs: settings, noted: noted, judging: jobs.Task(), surveying: jobs.Task()}
}

// Attend turns to another game, and forgets the last. If sweep is not zero, the puzzle asks for a last move of so many jumps.
func (c *Coach) Attend(game *model.Tree, sweep int) {
	c.Rest()
	engine := solver.New(game.Puzzle())
	c.game = game
	c.sweep = sweep
	c.solver = engine
	c.verdicts = nil
	c.heldBack = [aids]bool{}
	c.plan = Plan{}
	c.opening = Plan{}
	c.taught = nil
	c.jobs.ShrinkWhenQuiet(func() { engine.Shrink(restingBytes) })
}

// Solver returns the game's solver, which gets faster with every question.
func (c *Coach) Solver() *solver.Solver { return c.solver }

// Rest drops the work on a position that has been left.
func (c *Coach) Rest() {
	c.begun = offDuty
	c.judging.Drop()
	c.surveying.Drop()
}

func (c *Coach) verdict(pegs model.Position) solver.Verdict {
	if v, known := c.verdicts[pegs]; known {
		return v
	}
	return solver.Unknown
}

// Learn keeps a verdict: in the game too, if the position lies on the line in play.
func (c *Coach) Learn(pegs model.Position, v solver.Verdict) {
	if v == solver.Unknown {
		return
	}
	if c.verdicts == nil || len(c.verdicts) > maxVerdicts {
		c.verdicts = map[model.Position]solver.Verdict{}
	}
	c.verdicts[pegs] = v
	prospect := model.Lost
	if v == solver.Solved {
		prospect = model.Winnable
	}
	p := c.game.Puzzle()
	line := c.game.Line()
	played := p.Start.Len() - pegs.Len()
	if played > len(line) || c.game.Prospects()[played] == prospect {
		return
	}
	if there, _ := p.After(line[:played]); there == pegs {
		c.game.Judge(played, prospect)
		c.noted()
	}
}

// Outlook returns the verdict on the game's position.
func (c *Coach) Outlook() solver.Verdict {
	outcome := c.game.Outcome()
	prospect := c.game.Prospects()[c.game.Played()]
	switch {
	case outcome == model.Won, prospect == model.Winnable:
		return solver.Solved
	case outcome != model.Playing, prospect == model.Lost:
		return solver.Impossible
	}
	return c.verdict(c.game.Pegs())
}

// Thinking reports whether the game's position is being judged.
func (c *Coach) Thinking() bool { return c.judging.Running() }

// JumpVerdict is what is known of one legal jump.
type JumpVerdict struct {
	Jump    model.Jump
	Verdict solver.Verdict
}

// JumpVerdicts returns the verdict on each legal jump, if the player wants them shown.
func (c *Coach) JumpVerdicts() (verdicts []JumpVerdict) {
	if c.duty() != judgeEachJump {
		return nil
	}
	p := c.game.Puzzle()
	pegs := c.game.Pegs()
	for _, j := range p.Board.Jumps(pegs) {
		if after, err := p.Play(pegs, j); err == nil {
			verdicts = append(verdicts, JumpVerdict{j, c.verdict(after)})
		}
	}
	return verdicts
}
