// Package why holds the case against a lost position, for the game, the editor
// and the choice of a finish to show alike. It does not import Fyne.
package why

import (
	"context"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

// Case is a position's verdict with, if it is lost, what can be shown of that. It leads
// with a plain fact: stranded pegs, else a trap, else the best ending. Its proofs wait to be asked for.
type Case struct {
	Puzzle model.Puzzle // starts at the position
	Result solver.Result
	Limits solver.Limits
	// Reasons is empty if only a search shows that it is lost.
	Reasons []teach.Reason
	// Trap and Salvage, the best that is left, are set once Pursue has found them.
	Trap    model.Set
	Salvage *solver.Salvage
	// Proving is the number of the proof on the board, from 1, or zero for the plain fact.
	Proving int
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

// Pursue seeks the trap and the best ending of a lost case, and has the job's
// owner note each in kept. It can take far longer than the verdict, which must not wait for it.
func (c Case) Pursue(j *job.Job, engine *solver.Solver, l solver.Limits, kept *Case) {
	trap := teach.Trap(j.Context(), engine, c.Puzzle, c.Reasons, l)
	j.Tell(func() { kept.Trap = trap })
	c.SeekBestEnding(j, engine, l, kept)
}

// SeekBestEnding is Pursue without the trap.
func (c Case) SeekBestEnding(j *job.Job, engine *solver.Solver, l solver.Limits, kept *Case) {
	var best *solver.Salvage
	if c.Puzzle.Finish.Stuck > 1 { // stuck with one peg is one peg anywhere
		best = SalvageOf(engine.MostPegs(j.Context(), c.Puzzle.Start, l))
	} else {
		best = new(engine.FewestPegs(j.Context(), c.Puzzle.Start, l))
	}
	j.Tell(func() { kept.Salvage = best })
}

// SalvageOf returns a dead end as a best ending, where the aim is to get stuck and more pegs are better.
func SalvageOf(end solver.DeadEnd) *solver.Salvage {
	return &solver.Salvage{Jumps: end.Jumps, Pegs: end.Pegs, Proved: end.Proved()}
}

// Stranded returns the reason that some pegs can never move, if that is enough to lose the game.
func (c *Case) Stranded() (teach.Reason, bool) {
	if len(c.Reasons) == 1 && c.Reasons[0].Kind == teach.Stranded {
		return c.Reasons[0], true
	}
	return teach.Reason{}, false
}

// Doomed returns the holes that the plain fact is about: the stranded pegs, or the trap.
func (c *Case) Doomed() model.Set {
	if r, stranded := c.Stranded(); stranded {
		return r.Holes
	}
	return c.Trap
}

// Culprits is Doomed if those are few enough to take in at a glance, and else empty.
func (c *Case) Culprits() model.Set {
	const most = 4
	if c.Doomed().Len() > most {
		return model.Set{}
	}
	return c.Doomed()
}

// EndingTells reports whether the best ending is known, and shows what is wrong. Few pegs are no virtue where the finish keeps several.
func (c *Case) EndingTells() bool {
	return c.Salvage != nil && (c.Puzzle.Finish.Pegs() == 1 || c.Doomed().Len() > 0)
}

// Leftovers returns the pegs that the best ending leaves, if it tells. Those that a finish of several keeps are not among them.
func (c *Case) Leftovers() model.Set {
	if !c.EndingTells() {
		return model.Set{}
	}
	pegs, _ := c.Puzzle.After(c.Salvage.Jumps) // the solver has replayed them
	if c.Puzzle.Finish.Pegs() > 1 {
		return pegs.Minus(c.Puzzle.Finish.Holes)
	}
	return pegs.Set
}

// Proofs returns the reasons that say more than the plain fact.
func (c *Case) Proofs() []teach.Reason {
	if _, stranded := c.Stranded(); stranded {
		return nil
	}
	return c.Reasons
}

// Proof returns the proof on the board, if one is.
func (c *Case) Proof() (teach.Reason, bool) {
	if c.Proving == 0 {
		return teach.Reason{}, false
	}
	return c.Proofs()[c.Proving-1], true
}

// Turn goes on to the next proof or, from the last, back to the plain fact.
func (c *Case) Turn() { c.Proving = (c.Proving + 1) % (1 + len(c.Proofs())) }
