package session

import (
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"pegsolitaire/gui/internal/job/jobtest"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pegfile"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// rig is a session whose background work and clock move only when told.
type rig struct {
	*Session
	*jobtest.Desk
	tb     testing.TB
	dir    string
	events []Event
}

func builtIn(id string) catalog.Entry {
	entry, _ := catalog.Find(id)
	return entry
}

func newRig(tb testing.TB, id string) *rig {
	r := &rig{Desk: jobtest.New(), tb: tb, dir: tb.TempDir()}
	r.open(id)
	tb.Cleanup(r.shut)
	return r
}

func (r *rig) open(id string) {
	stored := store.Open(r.dir, func(w store.Warning) { r.tb.Error(w) })
	r.Session = New(Config{Store: stored, Prefs: prefs.Load(stored), Jobs: r.Runner, Now: func() time.Time { return r.Now }}, builtIn(id))
	r.Listen(func(e Event) { r.events = append(r.events, e) })
}

func (r *rig) shut() {
	r.Settle()
	r.Close()
	r.config.Store.Close()
}

// reopen is quitting, and starting again with no argument.
func (r *rig) reopen() {
	r.shut()
	r.open("tee")
}

// last returns the latest event that changed anything.
func (r *rig) last() Event {
	for _, e := range slices.Backward(r.events) {
		if e != (Adjusted{}) {
			return e
		}
	}
	return nil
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

func (r *rig) openBuiltIn(id string) { r.Resume(builtIn(id).Puzzle, store.FromCatalog(id)) }

func (r *rig) paste(doc pegfile.Document) { r.Open(doc, "", pegfile.Format(doc)) }

func (r *rig) answer() *Answer {
	a, _ := r.Mode().(*Answer)
	return a
}

func (r *rig) choice() *Choice {
	c, _ := r.Mode().(*Choice)
	return c
}

func (r *rig) setFinish(f model.Finish) {
	r.ChooseFinish()
	r.choice().TakeFinish(f)
}

func (r *rig) ask(q Question) {
	r.Ask(q)
	r.Settle()
}

func (r *rig) wantPegs(n int) {
	r.tb.Helper()
	if got := r.Shown().Len(); got != n {
		r.tb.Fatalf("%d pegs on show, want %d", got, n)
	}
}
