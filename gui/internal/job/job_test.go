package job

import (
	"testing"
	"time"
)

// rig runs real goroutines, but hands its posts and timers to the test.
type rig struct {
	*Runner
	posts  chan func()
	timers chan func()
}

func newRig(t *testing.T) *rig {
	r := &rig{posts: make(chan func(), 16), timers: make(chan func(), 16)}
	r.Runner = NewRunner(Config{
		Post: func(f func()) { r.posts <- f }, Delivered: func() {}, Go: func(work func()) { go work() }, Grace: time.Second,
		After: func(_ time.Duration, f func()) func() bool {
			r.timers <- f
			return func() bool { return false }
		},
	})
	t.Cleanup(r.Close)
	return r
}

func TestAwaitTakesAQuickAnswerAtOnceAndOnlyOnce(t *testing.T) {
	r := newRig(t)
	task := r.Task()
	sum := 0
	Start(task, func(*Job) int { return 7 }, func(n int) { sum += n })
	task.Await()
	if sum != 7 || task.Running() {
		t.Fatalf("sum %d, running %v", sum, task.Running())
	}
	(<-r.posts)()
	if sum != 7 {
		t.Errorf("the post applied it again: %d", sum)
	}
}

func TestAwaitGivesUpAfterTheGraceAndTheAnswerComesLater(t *testing.T) {
	r := newRig(t)
	task := r.Task()
	got := 0
	release := make(chan int)
	Start(task, func(*Job) int { return <-release }, func(n int) { got = n })
	go func() { (<-r.timers)() }()
	task.Await()
	if !task.Running() {
		t.Fatal("it did not wait in vain")
	}
	release <- 7
	(<-r.posts)()
	if got != 7 || r.Busy() {
		t.Errorf("got %d, busy %v", got, r.Busy())
	}
}

func TestADroppedJobIsNotHeardButAnInterruptedOneIs(t *testing.T) {
	r := newRig(t)
	task := r.Task()
	heard := ""
	for name, end := range map[string]func(){"dropped": task.Drop, "interrupted": task.Interrupt} {
		Start(task, func(j *Job) string {
			<-j.Context().Done()
			return name
		}, func(s string) { heard += s })
		end()
		(<-r.posts)()
	}
	if heard != "interrupted" {
		t.Error(heard)
	}
}

func TestMemoryIsNeverTrimmedInsideAJob(t *testing.T) {
	r := newRig(t)
	task := r.Task()
	trims := 0
	began := make(chan bool)
	r.ShrinkWhenQuiet(func() { trims++ })
	task.Go(func(*Job) {})
	(<-r.posts)()
	tooLateToStop := <-r.timers
	task.Go(func(j *Job) {
		began <- true
		<-j.Context().Done()
	})
	<-began
	tooLateToStop()
	if trims != 0 {
		t.Fatal("memory was trimmed inside a job")
	}
	r.Close()
	(<-r.timers)()
	if trims != 1 {
		t.Errorf("%d trims once it was quiet", trims)
	}
}
