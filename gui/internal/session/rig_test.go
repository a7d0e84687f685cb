package session

import (
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// rig is a session with a clock that moves only when told, and budgets in place of timeouts.
type rig struct {
	*Session
	tb     testing.TB
	dir    string
	posts  chan func()
	now    time.Time
	timers []*timer
	budget uint64
}

type timer struct {
	due time.Time
	run func()
}

func builtIn(id string) catalog.Entry {
	entry, _ := catalog.Find(id)
	return entry
}

func newRig(tb testing.TB, id string) *rig {
	r := &rig{tb: tb, dir: tb.TempDir(), posts: make(chan func(), 1<<16), budget: 50_000_000}
	r.open(id)
	tb.Cleanup(r.shut)
	return r
}

func (r *rig) open(id string) {
	r.Session = New(Config{
		Store: store.Open(r.dir, func(w store.Warning) { r.tb.Error(w) }),
		Post:  func(f func()) { r.posts <- f }, Changed: func() {}, Now: func() time.Time { return r.now },
		After: func(d time.Duration, f func()) func() bool {
			if d == tidyAfter {
				return func() bool { return true }
			}
			t := &timer{r.now.Add(d), f}
			r.timers = append(r.timers, t)
			return func() bool { t.run = nil; return true }
		},
		Limit: func(l solver.Limits) solver.Limits {
			return solver.Limits{Positions: r.budget * uint64(max(1, l.Timeout/firstTimeout)), Memory: l.Memory, Workers: 2}
		},
	}, builtIn(id))
}

func (r *rig) shut() {
	r.Close()
	r.config.Store.Close()
}

// reopen is quitting, and starting again with no argument.
func (r *rig) reopen() {
	r.shut()
	r.open("tee")
}

// drain runs what has been posted so far.
func (r *rig) drain() {
	for len(r.posts) > 0 {
		(<-r.posts)()
	}
}

// settle waits for every search to answer.
func (r *rig) settle() {
	for r.Busy() {
		(<-r.posts)()
	}
}

func (r *rig) wait(d time.Duration) {
	r.now = r.now.Add(d)
	timers := r.timers
	r.timers = nil
	for _, t := range timers {
		if t.run != nil && t.due.After(r.now) {
			r.timers = append(r.timers, t)
		} else if t.run != nil {
			t.run()
		}
	}
	r.drain()
}

func hole(name string) model.Hole {
	h, err := model.ParseHole(name)
	if err != nil {
		panic(err)
	}
	return h
}

// click taps the holes of "d2-d4 f3-d3".
func (r *rig) click(holes string) {
	for name := range strings.FieldsSeq(strings.ReplaceAll(holes, "-", " ")) {
		r.Tap(hole(name))
	}
}

func (r *rig) ask(q Question) {
	r.Ask(q)
	r.settle()
}

func (r *rig) wantPegs(n int) {
	r.tb.Helper()
	if got := r.Shown().Len(); got != n {
		r.tb.Fatalf("%d pegs on show, want %d", got, n)
	}
}
