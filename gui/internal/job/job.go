// Package job runs work off the UI goroutine, and brings its answers back.
//
// One goroutine owns a Runner and its tasks. Work gets values and answers
// through its Job; the answer of a job that has been dropped is never applied.
package job

import (
	"context"
	"sync"
	"time"

	"pegsolitaire/solver"
)

// Task is one kind of background work. Only its latest job counts.
type Task struct {
	runner *Runner
	job    *Job
}

// Job is a worker's line back to the owner.
type Job struct {
	task   *Task
	ctx    context.Context
	cancel context.CancelFunc
	done   chan struct{}

	lock    sync.Mutex
	mailbox []func()
}

// Start runs work in place of the task's last job, and then done on the owning
// goroutine, by when the task has stopped running.
func Start[T any](t *Task, work func(*Job) T, done func(T)) {
	t.Drop()
	j := &Job{task: t, done: make(chan struct{})}
	j.ctx, j.cancel = context.WithCancel(context.Background())
	t.job = j
	t.runner.launch(t, func() {
		defer close(j.done)
		result := work(j)
		j.Tell(func() {
			t.Drop()
			done(result)
		})
	})
}

// Go is Start for work that says all it has to say through Tell.
func (t *Task) Go(work func(*Job)) {
	withoutResult := func(j *Job) struct{} {
		work(j)
		return struct{}{}
	}
	Start(t, withoutResult, func(struct{}) {})
}

// Running reports whether the task's answer is still to come.
func (t *Task) Running() bool { return t.job != nil }

// Drop ends the task's job, and discards what it has yet to say.
func (t *Task) Drop() {
	if t.job != nil {
		t.job.cancel()
		t.job = nil
		t.runner.ended(t)
	}
}

// Interrupt asks the task's job to answer now, with what it has.
func (t *Task) Interrupt() {
	if t.job != nil {
		t.job.cancel()
	}
}

// Await takes the task's answer at once if it comes within the grace, so that
// it is on the screen before the player's next key is read.
func (t *Task) Await() { t.await(t.runner.config.Grace) }

// Glance is Await for a sliver of the grace, which spares most live verdicts a flicker of "thinking".
func (t *Task) Glance() { t.await(t.runner.config.Grace / 20) }

func (t *Task) await(grace time.Duration) {
	j := t.job
	if j == nil || grace == 0 {
		return
	}
	late := make(chan struct{})
	stop := t.runner.config.After(grace, func() { close(late) })
	defer stop()
	select {
	case <-j.done:
		j.deliver()
	case <-late:
	}
}

// Context ends when the job is dropped or interrupted.
func (j *Job) Context() context.Context { return j.ctx }

// Tell has the owner run apply, unless the job is dropped first.
func (j *Job) Tell(apply func()) {
	j.lock.Lock()
	j.mailbox = append(j.mailbox, apply)
	first := len(j.mailbox) == 1
	j.lock.Unlock()
	// One post serves all that piles up before it is handled.
	if first {
		j.task.runner.config.Post(j.deliver)
	}
}

// Reporting returns limits whose progress is stored in *into.
func (j *Job) Reporting(l solver.Limits, into *solver.Progress) solver.Limits {
	l.Progress = func(p solver.Progress) { j.Tell(func() { *into = p }) }
	return l
}

func (j *Job) deliver() {
	j.lock.Lock()
	mail := j.mailbox
	j.mailbox = nil
	j.lock.Unlock()
	if len(mail) == 0 || j.task.job != j {
		return
	}
	for _, apply := range mail {
		if j.task.job == j {
			apply()
		}
	}
	j.task.runner.config.Delivered()
}
