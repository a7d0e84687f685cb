package coach

import (
	"context"
	"slices"

	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

// The plan from the start is worth a search of its own only on boards where that is quick.
const mostHolesToRecall = 64

// Cue is a step of a plan, with how many of its jumps are made.
type Cue struct {
	Step teach.Step
	Made int
	// OwnWay is set if the step's jumps are the player's own way through it, and not the plan's.
	OwnWay bool
}

// CueIn returns the cue after so many of some jumps that make a step.
func CueIn(step teach.Step, jumps []model.Jump, made int) Cue {
	return Cue{step.InOrder(jumps), made, !slices.Equal(step.Jumps, jumps)}
}

// Next returns the jump to make.
func (c Cue) Next() model.Jump { return c.Step.Jumps[c.Made] }

// Plan is steps from a puzzle's start.
type Plan struct {
	Puzzle model.Puzzle
	Steps  []teach.Step
	// sweeps is set if it ends in the sweep that the puzzle asks for, which another order of its jumps might not.
	sweeps bool
}

// sweepPlan finds a plan that ends in a last move of so many jumps, if that is not zero.
func sweepPlan(ctx context.Context, p model.Puzzle, played []model.Jump, sweep int) (Plan, bool) {
	if sweep == 0 {
		return Plan{}, false
	}
	jumps, found := teach.Sweep(ctx, p, played, sweep)
	return Plan{Puzzle: p, Steps: teach.ByMoves(jumps), sweeps: true}, found
}

// JumpsOf returns the jumps of some steps, in order.
func JumpsOf(steps []teach.Step) (jumps []model.Jump) {
	for _, step := range steps {
		jumps = append(jumps, step.Jumps...)
	}
	return jumps
}

// cue returns where a position lies in the plan, in whatever order its step was begun.
func (p Plan) cue(pegs model.Position) (Cue, bool) {
	before := p.Puzzle.Start
	for _, step := range p.Steps {
		positions := p.Puzzle.From(before).Positions(step.Jumps)
		made := before.Len() - pegs.Len()
		after := positions[len(step.Jumps)]
		switch {
		case made < 0:
			return Cue{}, false
		case made >= len(step.Jumps):
			before = after
		case positions[made] == pegs:
			return Cue{Step: step, Made: made}, true
		case p.sweeps:
			return Cue{}, false
		default:
			there, reached := teach.Route(p.Puzzle.Board, before, pegs)
			on, found := teach.Route(p.Puzzle.Board, pegs, after)
			if !reached || !found {
				return Cue{}, false
			}
			return CueIn(step, slices.Concat(there, on), made), true
		}
	}
	return Cue{}, false
}

// Cue returns where the game's position lies in the last plan that was found, if it does.
func (c *Coach) Cue() (Cue, bool) { return c.plan.cue(c.game.Pegs()) }

// Teaching is work that finds the plan which the player has learned for a puzzle.
type Teaching func(context.Context, solver.Limits) []teach.Step

// Teach has hints and corrections go by the plan that the player has learned for the game's puzzle.
func (c *Coach) Teach(taught Teaching) {
	c.opening = Plan{}
	c.taught = taught
}

// SweepLost reports whether the puzzle asks for a sweep that the last plan could not find.
func (c *Coach) SweepLost() bool { return c.sweep > 0 && !c.plan.sweeps }

// Finding is what a search comes back with.
type Finding struct {
	why.Case
	Plan Plan
	// opening is the plan from the puzzle's start, if that was sought too.
	opening Plan
}

// Search is work for a job, about the position that the game had when it was made.
type Search func(context.Context, solver.Limits) Finding

// VerdictSearch finds the verdict, or makes the case against the position.
func (c *Coach) VerdictSearch() Search { return c.search(c.solver.Solve) }

// ShortestSearch is VerdictSearch for the solution with the fewest moves.
func (c *Coach) ShortestSearch() Search { return c.search(c.solver.Shortest) }

func (c *Coach) search(solve func(context.Context, model.Position, solver.Limits) solver.Result) Search {
	p := c.game.Puzzle().From(c.game.Pegs())
	opening := c.opening
	return func(ctx context.Context, l solver.Limits) Finding {
		return Finding{Case: why.Make(ctx, p, solve(ctx, p.Start, l), l), opening: opening}
	}
}

// PlanSearch is VerdictSearch with a plan. With recall, it keeps to the plan from
// the start while the position lies on that, since that is the one that a player learns.
// Where the puzzle asks for a sweep, the plan ends in one if it still can.
func (c *Coach) PlanSearch(recall bool) Search {
	whole := c.game.Puzzle()
	p := whole.From(c.game.Pegs())
	atStart := p.Start == whole.Start
	played := c.game.Jumps()
	sweep := c.sweep
	taught := c.taught
	recall = recall && !atStart && sweep == 0 && whole.Board.Holes().Len() <= mostHolesToRecall
	judge := c.VerdictSearch()
	return func(ctx context.Context, l solver.Limits) Finding {
		f := judge(ctx, l)
		if f.Result.Verdict != solver.Solved {
			return f
		}
		if plan, found := sweepPlan(ctx, p, played, sweep); found {
			f.Plan = plan
			return f
		}
		switch {
		case f.opening.Steps != nil:
		case taught != nil:
			f.opening = Plan{Puzzle: whole, Steps: taught(ctx, l)}
		case recall:
			steps, _ := teach.Plan(ctx, whole, l)
			f.opening = Plan{Puzzle: whole, Steps: steps}
		}
		if _, on := f.opening.cue(p.Start); on && (recall || atStart) {
			f.Plan = f.opening
			return f
		}
		steps, r := teach.Plan(ctx, p, l)
		if r.Verdict != solver.Solved { // a cold search may miss what the warm one found
			steps = teach.Cut(p, f.Result.Jumps)
		}
		f.Plan = Plan{Puzzle: p, Steps: steps}
		if atStart {
			f.opening = f.Plan
		}
		return f
	}
}

// Take keeps what a search has found.
func (c *Coach) Take(f Finding) {
	c.Learn(f.Puzzle.Start, f.Result.Verdict)
	c.opening = f.opening
	if f.Plan.Steps != nil {
		c.plan = f.Plan
	}
}
