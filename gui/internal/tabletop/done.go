package tabletop

import (
	"context"
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/origin"
)

const (
	traceTimeout  = 2 * time.Second
	finishTimeout = 3 * time.Second
	mostFixes     = 6
)

// Doubt says that no game from the board's start leads to the position.
type Doubt struct {
	// Likely holds the holes where a slip would explain that. There may be none.
	Likely model.Set
}

// checked is what Done finds out.
type checked struct {
	doubt    *Doubt
	position model.Puzzle
}

// Checking reports whether Done is still at work.
func (t *Table) Checking() bool { return t.checking.Running() }

// CanFinish reports whether Done would do anything.
func (t *Table) CanFinish() bool { return t.Pegs.Len() > 0 && !t.Checking() }

// Done passes the position to solve, unless it raises a doubt. Called again while that stands, it goes on anyway.
func (t *Table) Done(solve func(model.Puzzle)) {
	if !t.CanFinish() {
		return
	}
	entered := t.Table
	position := t.Position()
	trusted := t.Doubt != nil
	traceLimits := t.config.Jobs.Limits(traceTimeout, job.SmallMemory, 0)
	finishLimits := t.config.Jobs.Limits(finishTimeout, job.SmallMemory, 0)
	t.Tool = Pegs
	check := func(j *job.Job) (found checked) {
		if !trusted {
			found.doubt = doubtAbout(j.Context(), entered.Board, entered.Pegs, traceLimits)
		}
		found.position = position
		if found.doubt == nil && !entered.FinishChosen {
			found.position.Finish = finishInReach(j.Context(), position, finishLimits)
		}
		return found
	}
	job.Start(t.checking, check, func(found checked) {
		t.Doubt = found.doubt
		if found.doubt == nil {
			found.position.Display = t.Board.Display
			solve(found.position)
		}
	})
	t.config.Changed()
	t.checking.Await()
}

func doubtAbout(ctx context.Context, board model.Puzzle, position model.Position, l solver.Limits) *Doubt {
	if position.HasMarks() || board.Start.HasMarks() {
		return nil // this is a challenge, set out as its card says
	}
	pegs := position.Set
	if board.Board.Holes().Len()-pegs.Len() == 1 {
		return nil // this is a start itself, though it may not be the usual one
	}
	finding := origin.Trace(ctx, board.Board, origin.Starts(board), pegs, mostFixes, l)
	if finding.Verdict != solver.Impossible {
		return nil
	}
	doubt := new(Doubt)
	for _, fix := range finding.Fixes {
		for h := range board.Board.Holes().All() {
			if fix.Pegs.Has(h) != pegs.Has(h) {
				doubt.Likely = doubt.Likely.With(h)
			}
		}
	}
	return doubt
}

// finishInReach returns the puzzle's finish if a way to it is found, and otherwise one peg anywhere.
// Marked pegs and a stuck finish are the challenge itself, for which no other will do.
func finishInReach(ctx context.Context, p model.Puzzle, l solver.Limits) model.Finish {
	if p.Finish.Any() || !p.Reversible() || solver.New(p).Solve(ctx, p.Start, l).Verdict == solver.Solved {
		return p.Finish
	}
	return model.Finish{}
}
