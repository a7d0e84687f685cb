package teach

import (
	"context"
	"errors"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach/internal/planner"
)

// Plan finds a solution from p.Start in few steps, which are Cut from the
// result's Jumps. A position that is lost or undecided has the solver's result
// and no steps.
//
// A position always has the same plan, unless a limit or ctx ends the search.
// It then has the best so far, and the result's Reason says so. The search for
// few steps has a small budget of its own, so of the limits it heeds only the time.
func Plan(ctx context.Context, p model.Puzzle, l solver.Limits) ([]Step, solver.Result) {
	began := time.Now()
	ctx, cancel := within(ctx, l)
	defer cancel()
	r := solver.New(p).Solve(ctx, p.Start, l)
	if r.Verdict != solver.Solved || len(r.Jumps) == 0 {
		return nil, r
	}
	if p.Plain() {
		r = shorten(ctx, p, l, r)
	} else {
		r = shortenVariant(ctx, p, l, r)
	}
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		r.Reason = solver.Timeout
	} else if ctx.Err() != nil {
		r.Reason = solver.Stopped
	}
	r.Optimal = r.Moves() == r.LowerBound
	r.Elapsed = time.Since(began)
	return Cut(p, r.Jumps), r
}

// shorten returns a solved result with jumps that make fewer steps.
func shorten(ctx context.Context, p model.Puzzle, l solver.Limits, r solver.Result) solver.Result {
	search := planner.New(ctx, p)
	if !search.Search() {
		// Which of several workers wins is a matter of chance.
		l.Workers = 1
		if steady := solver.New(p).Solve(ctx, p.Start, l); steady.Verdict == solver.Solved {
			r.Jumps = steady.Jumps
			r.Positions += steady.Positions
		} else {
			r.Reason = steady.Reason
		}
		search.Adopt(r.Jumps)
	}
	search.Improve()
	if end, err := p.After(search.Jumps()); err == nil && p.WonAt(end) {
		r.Jumps = search.Jumps()
	}
	r.Positions += search.Positions()
	return r
}

// within returns a context that ends with the time limit.
func within(ctx context.Context, l solver.Limits) (context.Context, context.CancelFunc) {
	if l.Timeout > 0 {
		return context.WithTimeout(ctx, l.Timeout)
	}
	return context.WithCancel(ctx)
}
