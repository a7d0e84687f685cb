// Package analysis counts what can follow a position, finds examples of that, and compares the engines on it.
package analysis

import (
	"context"
	"errors"
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

const (
	// What can be counted this quickly is counted unasked.
	glanceTimeout = 3 * time.Second
	countTimeout  = time.Minute
)

// Analysis is what is known of one position. Its exported fields are for reading.
type Analysis struct {
	// Puzzle starts at the position.
	Puzzle model.Puzzle
	// Census has Reachable only once all games are counted.
	Census *solver.Census
	// Limit is why counting ended early, and Limits what it was allowed.
	Limit    solver.Reason
	Limits   solver.Limits
	Progress solver.Progress

	Comparisons     []Comparison
	CompareProgress solver.Progress

	jobs                         *job.Runner
	prefs                        *prefs.Prefs
	counting, comparing, seeking *job.Task
	patience                     int
	// solver remembers the solutions, so that counting all games does not count them again.
	solver *solver.Solver
	// shown holds the solutions that the player has seen.
	shown [][]model.Jump
}

// New returns an analysis of no position yet.
func New(jobs *job.Runner, settings *prefs.Prefs) *Analysis {
	return &Analysis{jobs: jobs, prefs: settings, counting: jobs.Task(), comparing: jobs.Task(), seeking: jobs.Task()}
}

// Study turns to a puzzle's start, unless it is there already, and counts what it quickly can.
func (a *Analysis) Study(p model.Puzzle) {
	a.Puzzle.Display = p.Display // what is counted holds however the board lies
	if p != a.Puzzle {
		a.Stop()
		*a = *New(a.jobs, a.prefs)
		a.Puzzle = p
		a.solver = solver.New(p)
	}
	if !a.Counting() && !a.Complete() && (a.Limit == "" || a.Limit == solver.Stopped) {
		a.count(a.jobs.Limits(glanceTimeout, job.SmallMemory, 0))
	}
}

// Complete reports whether all games are counted.
func (a *Analysis) Complete() bool { return a.Census != nil && a.Census.Reachable != nil }

// Counting reports whether a count is running.
func (a *Analysis) Counting() bool { return a.counting.Running() }

// Busy reports whether anything is running.
func (a *Analysis) Busy() bool { return a.Counting() || a.Comparing() || a.Seeking() }

// Stop ends all the work.
func (a *Analysis) Stop() {
	if a.Counting() {
		a.Limit = solver.Stopped
	}
	a.counting.Drop()
	a.comparing.Drop()
	a.seeking.Drop()
	for i := range a.Comparisons {
		if a.Comparisons[i].Result.Verdict == "" {
			a.Comparisons[i].Result = solver.Result{Verdict: solver.Unknown, Reason: solver.Stopped}
		}
	}
}

// CountLonger counts with wider limits than last time.
func (a *Analysis) CountLonger() {
	a.count(a.jobs.Limits(countTimeout, solver.DefaultMemory, a.patience))
	a.patience++
}

func (a *Analysis) count(limits solver.Limits) {
	a.Limit = ""
	a.Limits = limits
	a.Progress = solver.Progress{}
	pegs := a.Puzzle.Start
	counts := []func(context.Context, model.Position, solver.Limits) (solver.Census, error){a.solver.Count, a.solver.CountAll}
	if a.Census != nil {
		counts = counts[1:]
	}
	job.Start(a.counting, func(j *job.Job) solver.Reason {
		for _, count := range counts {
			census, err := count(j.Context(), pegs, j.Reporting(limits, &a.Progress))
			if limit, failed := errors.AsType[*solver.LimitError](err); failed {
				return limit.Reason
			}
			j.Tell(func() { a.Census = &census })
		}
		return ""
	}, func(limit solver.Reason) { a.Limit = limit })
}
