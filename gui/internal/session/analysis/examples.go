package analysis

import (
	"slices"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// Example is the answer to a search for one game.
type Example struct {
	solver.Result
	Limits solver.Limits
}

// Seeking reports whether an example is being sought.
func (a *Analysis) Seeking() bool { return a.seeking.Running() }

// FindEnding seeks a game that ends with so many pegs.
func (a *Analysis) FindEnding(pegs int, found func(Example)) {
	p := a.Puzzle
	limits := a.jobs.Limits(countTimeout, job.SmallMemory, 0)
	job.Start(a.seeking, func(j *job.Job) Example {
		return Example{solver.New(p).Ending(j.Context(), p.Start, pegs, limits), limits}
	}, found)
}

// FindAnother seeks a solution that is neither known nor one that it has found before.
func (a *Analysis) FindAnother(known []model.Jump, found func(Example)) {
	p := a.Puzzle
	if p.WonBy(known) && !slices.ContainsFunc(a.shown, func(line []model.Jump) bool { return slices.Equal(line, known) }) {
		a.shown = append(a.shown, known)
	}
	shown := slices.Clone(a.shown)
	limits := a.jobs.Limits(job.FirstTimeout, job.SmallMemory, 0)
	job.Start(a.seeking, func(j *job.Job) Example {
		return Example{solver.New(p).Another(j.Context(), p.Start, shown, limits), limits}
	}, func(e Example) {
		if e.Verdict == solver.Solved {
			a.shown = append(a.shown, e.Jumps)
		}
		found(e)
	})
}
