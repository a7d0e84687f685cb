package main

import (
	"context"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// mostPegs judges the finish, and finds the most pegs that a game can end with whatever the finish.
func mostPegs(ctx context.Context, p model.Puzzle, limits solver.Limits) (solver.Result, solver.DeadEnd) {
	began := time.Now()
	s := solver.New(p)
	r := s.Solve(ctx, p.Start, halved(limits))
	most := s.MostPegs(ctx, p.Start, limits)
	r.Elapsed = time.Since(began)
	return r, most
}

func (s *solveCommand) printDeadEnd(c *console, most solver.DeadEnd, p model.Puzzle) {
	c.printf("stuck with %s after %s", counted(most.Pegs, "peg"), counted(len(most.Jumps), "jump"))
	if most.Proved() {
		c.printf(", the most possible")
	} else {
		why := s.explain(solver.Result{Reason: most.Reason, Err: &solver.LimitError{Reason: most.Reason}}, p)
		c.printf("; no game leaves more than %d, and %s", most.Bound, why)
	}
	s.printLine(c, most.Jumps, p)
}
