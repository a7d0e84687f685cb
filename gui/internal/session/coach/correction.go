package coach

import (
	"context"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

// Correction is what a player should have done in place of a losing jump.
type Correction struct {
	// Jump would have won.
	Jump model.Jump
	// Left is the number of the jump that left the plan from the start, in the step Missed.
	// It is zero if the player never followed that plan, or was neither taught nor shown it.
	Left   int
	Missed teach.Step
}

// CorrectionSearch returns work that corrects a losing jump from the game's position, which can be won.
// The work returns nil if a limit ends it first.
func (c *Coach) CorrectionSearch(wrong model.Jump) func(context.Context, solver.Limits) *Correction {
	engine := c.solver
	whole := c.game.Puzzle()
	pegs := c.game.Pegs()
	played := c.game.Jumps()
	opening := c.opening
	sweep := c.sweep
	taught := c.taught
	knowsPlan := taught != nil || c.prefs.Blocks && opening.Steps != nil
	return func(ctx context.Context, l solver.Limits) *Correction {
		if plan, found := sweepPlan(ctx, whole.From(pegs), played, sweep); found {
			return &Correction{Jump: plan.Steps[0].Jumps[0]}
		}
		var correction Correction
		if knowsPlan {
			if opening.Steps == nil {
				opening = Plan{Puzzle: whole, Steps: taught(ctx, l)}
			}
			correction.Left, correction.Missed = opening.departure(append(played[:len(played):len(played)], wrong))
			if cue, on := opening.cue(pegs); on {
				correction.Jump = cue.Next()
				return &correction
			}
		}
		better, found := winningJump(ctx, engine, whole.From(pegs), wrong, l)
		if !found {
			return nil
		}
		correction.Jump = better
		return &correction
	}
}

// departure returns the number of the first of some jumps that is off the plan, and the step that was due.
func (p Plan) departure(jumps []model.Jump) (number int, missed teach.Step) {
	for played, pegs := range p.Puzzle.Positions(jumps) {
		cue, on := p.cue(pegs)
		switch {
		case on:
			missed = cue.Step
		case played > 2: // one jump along it may be chance
			return played, missed
		default:
			return 0, teach.Step{}
		}
	}
	return 0, teach.Step{}
}

// winningJump prefers one that has no hole in common with the wrong jump, so that both can be drawn.
func winningJump(ctx context.Context, engine *solver.Solver, p model.Puzzle, wrong model.Jump, l solver.Limits) (model.Jump, bool) {
	holesOf := func(j model.Jump) model.Set { return model.SetOf(j.From, p.Board.Over(j), j.To) }
	apart := func(j model.Jump) bool { return holesOf(j).Minus(holesOf(wrong)) == holesOf(j) }
	known := engine.Solve(ctx, p.Start, l)
	if known.Verdict != solver.Solved {
		return model.Jump{}, false
	}
	best := known.Jumps[0]
	if apart(best) {
		return best, true
	}
	ctx, enough := context.WithCancel(ctx)
	defer enough()
	engine.Hints(ctx, p.Start, l, func(h solver.Hint) {
		if h.Verdict == solver.Solved && apart(h.Jump) && !apart(best) {
			best = h.Jump
			enough()
		}
	})
	return best, true
}
