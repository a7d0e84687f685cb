package main

import (
	"context"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// fewestPegs judges the finish, and finds the fewest pegs that can be left whatever the finish.
func fewestPegs(ctx context.Context, p model.Puzzle, limits solver.Limits) (solver.Result, solver.Salvage) {
	began, s := time.Now(), solver.New(p)
	// An undecided finish must leave the line some time.
	half := limits
	half.Timeout /= 2
	r := s.Solve(ctx, p.Start, half)
	if r.Verdict == solver.Solved && p.Finish.Pegs() == 1 {
		return r, solver.Salvage{Jumps: r.Jumps, Pegs: 1, Proved: true}
	}
	// A finish of several pegs would end a line that could go further.
	if !p.Finish.Any() {
		s = solver.New(model.Puzzle{Board: p.Board, Start: p.Start})
	}
	salvage := s.FewestPegs(ctx, p.Start, limits)
	if len(r.Jumps) > len(salvage.Jumps) {
		salvage = solver.Salvage{Jumps: r.Jumps, Pegs: p.Finish.Pegs()}
	}
	r.Elapsed = time.Since(began)
	return r, salvage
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
