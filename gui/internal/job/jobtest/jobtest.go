// Package jobtest runs background work only when a test says so, on the test's
// own goroutine, with a clock that moves only when told and budgets of positions
// in place of timeouts. A test on it repeats exactly.
package jobtest

import (
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/solver"
)

// Desk holds a runner's work, posts and timers.
type Desk struct {
	Runner *job.Runner
	// Budget is the positions that stand for ten seconds, or less.
	Budget uint64
	Now    time.Time
	// Late makes work miss the grace that an answer is awaited for. Otherwise it is done within it.
	Late bool
	// Deliveries counts the times that a job's answers were applied.
	Deliveries int

	work   []func()
	posts  chan func()
	timers []*timer
}

type timer struct {
	due time.Time
	run func()
}

// New returns a desk with a generous budget.
func New() *Desk {
	d := &Desk{Budget: 50_000_000, posts: make(chan func(), 1<<16)}
	d.Runner = job.NewRunner(job.Config{
		Post:      func(f func()) { d.posts <- f },
		Delivered: func() { d.Deliveries++ },
		Grace:     job.Grace,
		Go:        func(work func()) { d.work = append(d.work, work) },
		After:     d.after,
		Limit: func(l solver.Limits) solver.Limits {
			return solver.Limits{Positions: d.Budget * uint64(max(1, l.Timeout/(10*time.Second))), Memory: l.Memory, Workers: 1}
		},
	})
	return d
}

func (d *Desk) after(wait time.Duration, f func()) (stop func() bool) {
	t := &timer{d.Now.Add(wait), f}
	switch {
	case wait <= job.Grace && d.Late:
		f()
	case wait <= job.Grace:
		d.Work()
	case wait != job.TidyAfter:
		d.timers = append(d.timers, t)
	}
	return func() bool {
		t.run = nil
		return true
	}
}

// Work runs the work that has been started, and leaves its answers undelivered.
func (d *Desk) Work() {
	work := d.work
	d.work = nil
	for _, run := range work {
		run()
	}
}

// Drain runs what has been posted so far.
func (d *Desk) Drain() {
	for len(d.posts) > 0 {
		(<-d.posts)()
	}
}

// Settle runs all work, and whatever its answers start.
func (d *Desk) Settle() {
	d.Drain()
	for len(d.work) > 0 {
		d.Work()
		d.Drain()
	}
}

// Wait moves the clock on.
func (d *Desk) Wait(length time.Duration) {
	d.Now = d.Now.Add(length)
	timers := d.timers
	d.timers = nil
	for _, t := range timers {
		if t.run != nil && t.due.After(d.Now) {
			d.timers = append(d.timers, t)
		} else if t.run != nil {
			t.run()
		}
	}
	d.Drain()
}
