package session

import (
	"context"
	"errors"
	"runtime/debug"
	"slices"
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

const (
	// What can be counted this quickly is counted unasked, while the tab is open.
	glanceTimeout  = 3 * time.Second
	countTimeout   = time.Minute
	compareTimeout = 30 * time.Second
)

// Analysis is the counts and the comparison for the game's position.
type Analysis struct {
	// Visible is set while it is on the screen, which counts as help.
	Visible bool
	// Census has Reachable only once all games are counted.
	Census *solver.Census
	// Limit is why counting ended early, and Limits what it was allowed.
	Limit    solver.Reason
	Limits   solver.Limits
	Progress solver.Progress

	Rows            []Comparison
	CompareProgress solver.Progress

	counting, comparing *job.Task
	patience            int
	// counter remembers the solutions, so that counting all games does not count them again.
	counter *solver.Solver
}

// Comparison is one engine's run. Its verdict is empty until it has run.
type Comparison struct {
	Method solver.Method
	Result solver.Result
	Limits solver.Limits
}

// Complete reports whether all games are counted.
func (a *Analysis) Complete() bool { return a.Census != nil && a.Census.Reachable != nil }

// Counting reports whether a count is running.
func (a *Analysis) Counting() bool { return a.counting.Running() }

// Comparing reports whether the engines are running.
func (a *Analysis) Comparing() bool { return a.comparing.Running() }

func (a *Analysis) stop() {
	if a.Counting() {
		a.Limit = solver.Stopped
	}
	a.counting.Drop()
	a.comparing.Drop()
	for i := range a.Rows {
		if a.Rows[i].Result.Verdict == "" {
			a.Rows[i].Result = solver.Result{Verdict: solver.Unknown, Reason: solver.Stopped}
		}
	}
}

func (a *Analysis) forget() {
	a.stop()
	*a = Analysis{Visible: a.Visible, counting: a.counting, comparing: a.comparing}
}

// ShowAnalysis says whether the analysis is on the screen.
func (s *Session) ShowAnalysis(visible bool) {
	s.Analysis.Visible = visible
	s.end(Adjusted{})
}

// StopAnalysis ends the count and the comparison.
func (s *Session) StopAnalysis() {
	s.Analysis.stop()
	s.end(Adjusted{})
}

func (s *Session) analyse() {
	if a := &s.Analysis; a.Visible && !a.Counting() && !a.Comparing() && !a.Complete() && a.Limit == "" {
		s.count(s.config.Jobs.Limits(glanceTimeout, job.SmallMemory, 0))
	}
}

// CountLonger counts with wider limits than last time.
func (s *Session) CountLonger() {
	s.count(s.config.Jobs.Limits(countTimeout, solver.DefaultMemory, s.Analysis.patience))
	s.Analysis.patience++
	s.end(Adjusted{})
}

func (s *Session) count(limits solver.Limits) {
	s.help()
	a, pegs := &s.Analysis, s.Game.Pegs()
	a.Limit, a.Limits, a.Progress = "", limits, solver.Progress{}
	if a.counter == nil {
		a.counter = solver.New(s.Puzzle())
	}
	counts := []func(context.Context, model.Set, solver.Limits) (solver.Census, error){a.counter.Count, a.counter.CountAll}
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

// Compare runs engines on the position, one after another.
func (s *Session) Compare(engines []solver.Engine) {
	a, p, limits := &s.Analysis, s.Puzzle().From(s.Game.Pegs()), s.config.Jobs.Limits(compareTimeout, solver.DefaultMemory, 0)
	a.stop() // a count running beside them would spoil their times
	s.help()
	engines, a.Rows = slices.Clone(engines), make([]Comparison, len(engines))
	for i := range engines {
		engines[i].Z3 = s.config.Prefs.Z3
		a.Rows[i] = Comparison{Method: engines[i].Method, Limits: limits}
	}
	a.comparing.Go(func(j *job.Job) {
		for i, engine := range engines {
			r := engine.Solve(j.Context(), p, j.Reporting(limits, &a.CompareProgress))
			j.Tell(func() { a.Rows[i].Result, a.CompareProgress = r, solver.Progress{} })
			if j.Context().Err() != nil {
				return
			}
			debug.FreeOSMemory() // one engine's garbage must not count against the next
		}
	})
	s.end(Adjusted{})
}
