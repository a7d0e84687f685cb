// Package why holds the case against a lost position, for the game, the editor
// and the choice of a finish to show alike. It does not import Fyne.
package why

import (
	"context"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

// Case is a position's verdict with, if it is lost, the reasons that can be drawn.
type Case struct {
	Puzzle model.Puzzle // starts at the position
	Result solver.Result
	Limits solver.Limits
	// Reasons is empty if only a search shows that it is lost.
	Reasons []teach.Reason
	// Salvage is the best that is left in a lost game, once it is found.
	Salvage *solver.Salvage
	// Shown is the index of the reason on the board.
	Shown int
}

// Make looks for the reasons behind a result. It is work for a job.
func Make(ctx context.Context, p model.Puzzle, r solver.Result, l solver.Limits) Case {
	c := Case{Puzzle: p, Result: r, Limits: l}
	if r.Verdict == solver.Impossible {
		c.Reasons = teach.Why(ctx, p, l)
	}
	return c
}

// Judge solves a position from cold, and makes its case.
func Judge(ctx context.Context, p model.Puzzle, l solver.Limits) Case {
	return Make(ctx, p, solver.New(p).Solve(ctx, p.Start, l), l)
}

// Reason returns the reason on the board, if there is one.
func (c *Case) Reason() (teach.Reason, bool) {
	if len(c.Reasons) == 0 {
		return teach.Reason{}, false
	}
	return c.Reasons[c.Shown], true
}

// Leftovers returns the pegs that the best line leaves, where there is no reason to draw.
func (c *Case) Leftovers() (pegs model.Position) {
	if c.Salvage != nil && len(c.Reasons) == 0 {
		pegs, _ = c.Puzzle.After(c.Salvage.Jumps) // the solver has replayed them
	}
	return pegs
}

// BestLeft finds from cold what Leftovers needs, or nil if the case has no use for it. It is work for a job.
func BestLeft(ctx context.Context, c Case, l solver.Limits) *solver.Salvage {
	if c.Result.Verdict != solver.Impossible || len(c.Reasons) > 0 {
		return nil
	}
	return new(solver.New(c.Puzzle).FewestPegs(ctx, c.Puzzle.Start, l))
}

// Turn goes on to the next reason, wrapping round.
func (c *Case) Turn() { c.Shown = (c.Shown + 1) % max(1, len(c.Reasons)) }
