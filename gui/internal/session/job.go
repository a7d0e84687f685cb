package session

import (
	"context"
	"runtime/debug"
	"sync"
	"time"

	"pegsolitaire/solver"
)

// jobKind is a kind of background work. At most one job of each kind counts.
type jobKind uint8

const (
	askJob jobKind = iota
	coachJob
	choiceJob
	parJob
	countJob
	compareJob
	draftJob
	jobKinds
)

const (
	// With its smaller buffers, the coach stays within 256 MiB.
	coachMemory  = 216 << 20
	restingBytes = 16 << 20
	tidyAfter    = 2 * time.Second
	firstTimeout = 10 * time.Second
	// A live verdict gets a sliver of the grace, which spares most of them a flicker of "thinking".
	glanceDivisor = 20
	maxMemory     = 2 << 30
)

// job is a worker's line back to the session.
type job struct {
	ctx    context.Context
	cancel context.CancelFunc
	done   chan struct{}
	post   func()

	lock    sync.Mutex
	mailbox []func()
}

// tell has the session run apply, unless the job is dropped first.
func (j *job) tell(apply func()) {
	j.lock.Lock()
	j.mailbox = append(j.mailbox, apply)
	first := len(j.mailbox) == 1
	j.lock.Unlock()
	// One post serves all that piles up before it is handled.
	if first {
		j.post()
	}
}

// start runs work on a goroutine of its own, in place of the last job of its kind.
// work must not touch the session, except inside tell.
func (s *Session) start(kind jobKind, work func(*job)) *job {
	s.drop(kind)
	j := &job{done: make(chan struct{})}
	j.ctx, j.cancel = context.WithCancel(context.Background())
	j.post = func() { s.config.Post(func() { s.deliver(kind, j) }) }
	s.jobs[kind] = j
	s.workers.Go(func() {
		defer close(j.done)
		work(j)
		j.tell(func() { s.drop(kind) })
	})
	return j
}

func (s *Session) deliver(kind jobKind, j *job) {
	j.lock.Lock()
	mail := j.mailbox
	j.mailbox = nil
	j.lock.Unlock()
	if len(mail) == 0 || s.jobs[kind] != j {
		return
	}
	for _, apply := range mail {
		if s.jobs[kind] == j {
			apply()
		}
	}
	s.config.Changed()
}

// await takes a job's answer at once, if it comes within grace.
func (s *Session) await(kind jobKind, j *job, grace time.Duration) {
	if grace == 0 {
		return
	}
	select {
	case <-j.done:
		s.deliver(kind, j)
	case <-time.After(grace):
	}
}

func (s *Session) drop(kind jobKind) {
	if j := s.jobs[kind]; j != nil {
		j.cancel()
		s.jobs[kind] = nil
		s.tidySoon()
	}
}

// Busy reports whether any search is running.
func (s *Session) Busy() bool { return s.jobs != [jobKinds]*job{} }

// tidySoon gives memory back once the searches have been quiet for a while.
func (s *Session) tidySoon() {
	if s.tidying != nil {
		s.tidying()
	}
	if s.Busy() {
		return
	}
	idle := s.solver
	s.tidying = s.config.After(tidyAfter, func() {
		idle.Shrink(restingBytes)
		debug.FreeOSMemory()
	})
}

// limits returns a search's limits. Each step of patience allows much more.
func (s *Session) limits(timeout time.Duration, memory int64, patience int) solver.Limits {
	for range min(patience, 5) {
		timeout, memory = 6*timeout, min(4*memory, maxMemory)
	}
	l := solver.Limits{Timeout: timeout, Memory: memory}
	if s.config.Limit != nil {
		return s.config.Limit(l)
	}
	return l
}

// reporting returns limits whose progress is stored in *into.
func (j *job) reporting(l solver.Limits, into *solver.Progress) solver.Limits {
	l.Progress = func(p solver.Progress) { j.tell(func() { *into = p }) }
	return l
}
