package job

import (
	"runtime/debug"
	"sync"
	"time"

	"pegsolitaire/solver"
)

const (
	// FirstTimeout is how long a search has, until the player asks for longer.
	FirstTimeout = 10 * time.Second
	// Grace is how long the window waits for an answer before it goes on drawing.
	Grace = 25 * time.Millisecond
	// TidyAfter is how long all work must have been quiet before memory is given back.
	TidyAfter   = 2 * time.Second
	maxPatience = 5
)

// Config is what a runner needs from outside. Tests replace the goroutines, the timers and the limits.
type Config struct {
	// Post runs a function later on the owning goroutine.
	Post func(func())
	// Delivered is called, on the owning goroutine, after a job's answers have been applied.
	Delivered func()
	// Go runs work on another goroutine.
	Go func(work func())
	// After calls f, on any goroutine, unless stop is called first.
	After func(d time.Duration, f func()) (stop func() bool)
	// Grace is how long Await waits.
	Grace time.Duration
	// FreeMemory, if set, says how much memory is free. The searches then share half of it.
	FreeMemory func() (int64, error)
	// Limit, if set, replaces a search's limits.
	Limit func(solver.Limits) solver.Limits
}

// Runner holds a window's background work.
type Runner struct {
	config  Config
	running map[*Task]bool
	workers sync.WaitGroup
	memory  budget

	// working is shared by the jobs and taken whole for tidying, which would spoil a timed run.
	working     sync.RWMutex
	shrink      func()
	stopTidying func() bool
}

// NewRunner returns a runner with nothing to do.
func NewRunner(config Config) *Runner {
	return &Runner{
		config:      config,
		running:     map[*Task]bool{},
		memory:      budget{free: config.FreeMemory, held: map[*Task]int64{}},
		shrink:      func() {},
		stopTidying: func() bool { return false },
	}
}

// Task returns a new, idle task.
func (r *Runner) Task() *Task { return &Task{runner: r} }

// Busy reports whether any task is running.
func (r *Runner) Busy() bool { return len(r.running) > 0 }

// ShrinkWhenQuiet names what is to give memory back once all work has been quiet for a while.
func (r *Runner) ShrinkWhenQuiet(shrink func()) { r.shrink = shrink }

// Later runs f on the owning goroutine after d, unless stop is called first.
func (r *Runner) Later(d time.Duration, f func()) (stop func()) {
	stopped := false
	cancel := r.config.After(d, func() {
		r.config.Post(func() {
			if !stopped {
				f()
			}
		})
	})
	return func() {
		stopped = true
		cancel()
	}
}

// Limits returns a search's limits. Each step of patience allows much more, as far as memory
// can be spared. That memory is set aside for the next job to start, until it ends.
func (r *Runner) Limits(timeout time.Duration, memory int64, patience int) solver.Limits {
	for range min(patience, maxPatience) {
		timeout *= 6
		memory = min(4*memory, maxMemory)
	}
	l := solver.Limits{Timeout: timeout, Memory: r.memory.grant(memory)}
	if r.config.Limit != nil {
		return r.config.Limit(l)
	}
	return l
}

// Close drops every job, and waits for its work to return.
func (r *Runner) Close() {
	for t := range r.running {
		t.Drop()
	}
	r.stopTidying()
	r.workers.Wait()
}

func (r *Runner) launch(t *Task, work func()) {
	r.stopTidying()
	r.running[t] = true
	r.memory.hold(t)
	r.workers.Add(1)
	r.config.Go(func() {
		defer r.workers.Done()
		r.working.RLock()
		defer r.working.RUnlock()
		work()
	})
}

func (r *Runner) ended(t *Task) {
	delete(r.running, t)
	r.memory.release(t)
	if r.Busy() {
		return
	}
	shrink := r.shrink
	r.stopTidying = r.config.After(TidyAfter, func() {
		if r.working.TryLock() {
			defer r.working.Unlock()
			shrink()
			debug.FreeOSMemory()
		}
	})
}
