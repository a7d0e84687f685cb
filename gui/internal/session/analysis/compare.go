package analysis

import (
	"runtime/debug"
	"slices"
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/solver"
)

const compareTimeout = 30 * time.Second

// Comparison is one engine's run. Its verdict is empty until it has run.
type Comparison struct {
	Method solver.Method
	Result solver.Result
	Limits solver.Limits
}

// Comparing reports whether the engines are running.
func (a *Analysis) Comparing() bool { return a.comparing.Running() }

// Compare runs engines on the position, one after another.
func (a *Analysis) Compare(engines []solver.Engine) {
	a.Stop() // a count running beside them would spoil their times
	p := a.Puzzle
	limits := a.jobs.Limits(compareTimeout, solver.DefaultMemory, 0)
	engines = slices.Clone(engines)
	a.Comparisons = make([]Comparison, len(engines))
	for i := range engines {
		engines[i].Z3 = a.prefs.Z3
		a.Comparisons[i] = Comparison{Method: engines[i].Method, Limits: limits}
	}
	a.comparing.Go(func(j *job.Job) {
		for i, engine := range engines {
			r := engine.Solve(j.Context(), p, j.Reporting(limits, &a.CompareProgress))
			j.Tell(func() {
				a.Comparisons[i].Result = r
				a.CompareProgress = solver.Progress{}
			})
			if j.Context().Err() != nil {
				return
			}
			debug.FreeOSMemory() // one engine's garbage must not count against the next
		}
	})
}
