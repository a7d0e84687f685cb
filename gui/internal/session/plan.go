package session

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
}

// Next returns the jump to make.
func (c Cue) Next() model.Jump { return c.Step.Jumps[c.Made] }

// plan is steps from a puzzle's start.
type plan struct {
	puzzle model.Puzzle
	steps  []teach.Step
}

// JumpsOf returns the jumps of some steps, in order.
func JumpsOf(steps []teach.Step) (jumps []model.Jump) {
	for _, step := range steps {
		jumps = append(jumps, step.Jumps...)
	}
	return jumps
}

// cue returns where a position lies in the plan, in whatever order its step was begun.
func (p plan) cue(pegs model.Set) (Cue, bool) {
	before := p.puzzle.Start
	for _, step := range p.steps {
		positions := positionsOf(p.puzzle.From(before), step.Jumps)
		made, after := before.Len()-pegs.Len(), positions[len(step.Jumps)]
		switch {
		case made < 0:
			return Cue{}, false
		case made >= len(step.Jumps):
			before = after
		case positions[made] == pegs:
			return Cue{step, made}, true
		default:
			there, reached := teach.Route(p.puzzle.Board, before, pegs)
			on, found := teach.Route(p.puzzle.Board, pegs, after)
			step.Jumps = slices.Concat(there, on)
			return Cue{step, made}, reached && found
		}
	}
	return Cue{}, false
}

// finding is what a search for a plan comes back with.
type finding struct {
	why.Case
	plan plan
	// opening is the plan from the puzzle's start, if that was sought too.
	opening plan
}

// planning returns work that finds a plan from the game's position, or makes
// the case against it. With recall, it keeps to the plan from the start while
// the position lies on that, since that is the one that a player learns.
func (s *Session) planning(recall bool) func(context.Context, solver.Limits) finding {
	engine, whole, opening := s.solver, s.Puzzle(), s.opening
	p := whole.From(s.Game.Pegs())
	recall = recall && p.Start != whole.Start && whole.Board.Holes().Len() <= mostHolesToRecall
	return func(ctx context.Context, l solver.Limits) finding {
		f := finding{Case: why.Make(ctx, p, engine.Solve(ctx, p.Start, l), l), opening: opening}
		if f.Result.Verdict != solver.Solved {
			return f
		}
		if recall && opening.steps == nil {
			steps, _ := teach.Plan(ctx, whole, l)
			f.opening = plan{whole, steps}
		}
		if _, on := f.opening.cue(p.Start); on && (recall || p.Start == whole.Start) {
			f.plan = f.opening
			return f
		}
		steps, r := teach.Plan(ctx, p, l)
		if r.Verdict != solver.Solved { // a cold search may miss what the warm one found
			steps = teach.Cut(p, f.Result.Jumps)
		}
		if f.plan = (plan{p, steps}); p.Start == whole.Start {
			f.opening = f.plan
		}
		return f
	}
}

// take keeps what a search has found.
func (s *Session) take(f finding) {
	s.learn(f.Puzzle.Start, f.Result.Verdict)
	if s.opening = f.opening; f.plan.steps != nil {
		s.plan = f.plan
	}
}

// FindPlan hands found a plan from the game's position, which counts as help.
// If there is none, it asks why not.
func (s *Session) FindPlan(found func(model.Puzzle, []teach.Step)) {
	s.ask(&Answer{Question: AskPlan, found: found})
}
