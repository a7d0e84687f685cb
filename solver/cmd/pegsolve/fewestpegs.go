package main

import (
	"context"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// fewestPegs judges the finish, and finds the fewest pegs that can be left whatever the finish.
func fewestPegs(ctx context.Context, p model.Puzzle, limits solver.Limits) (solver.Result, solver.Salvage) {
	began := time.Now()
	s := solver.New(p)
	r := s.Solve(ctx, p.Start, halved(limits))
	best := s.FewestPegs(ctx, p.Start, limits)
	if end, err := p.After(best.Jumps); err == nil && p.WonAt(end) {
		r.Verdict = solver.Solved
		r.Reason = ""
	}
	r.Elapsed = time.Since(began)
	return r, best
}

// halved keeps a verdict that is out of reach from taking all the time.
func halved(limits solver.Limits) solver.Limits {
	limits.Timeout /= 2
	return limits
}

func (s *solveCommand) printSalvage(c *console, salvage solver.Salvage, p model.Puzzle) {
	c.printf("%s left after %s", counted(salvage.Pegs, "peg"), counted(len(salvage.Jumps), "jump"))
	if salvage.Proved {
		c.printf(", the fewest possible")
	} else {
		c.printf("; the search for fewer did not finish")
	}
	s.printLine(c, salvage.Jumps, p)
}
