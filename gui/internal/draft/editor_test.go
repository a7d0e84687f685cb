package draft

import (
	"testing"

	"pegsolitaire/gui/internal/job/jobtest"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
)

type rig struct {
	*Editor
	*jobtest.Desk
	tb  testing.TB
	dir string
}

func newRig(tb testing.TB) *rig {
	r := &rig{Desk: jobtest.New(), tb: tb, dir: tb.TempDir()}
	r.open()
	tb.Cleanup(func() { r.config.Store.Close() })
	return r
}

func (r *rig) open() {
	stored := store.Open(r.dir, func(w store.Warning) { r.tb.Error(w) })
	r.Editor = Resume(Config{Store: stored, Library: library.New(stored), Jobs: r.Runner, Untitled: "Untitled", Changed: func() {}})
}

func (r *rig) reopen() {
	r.config.Store.Close()
	r.open()
}

func builtIn(id string) catalog.Entry {
	entry, _ := catalog.Find(id)
	return entry
}

func TestEditorMirrorsJudgesAndKeepsUnsavedWork(t *testing.T) {
	r := newRig(t)
	r.Edit(nil)
	e := r.Editor
	for _, tool := range []Tool{HoleTool, PegTool} {
		e.SetTool(tool, true, false)
		e.Paint(model.Hole{Col: -1})
		e.Paint(model.Hole{Col: -2})
		e.EndStroke()
	}
	e.Tap(model.Hole{Row: 1}) // a slip of the peg brush makes no hole
	e.SetTool(HoleTool, true, false)
	e.Tap(model.Hole{})
	e.Tap(model.Hole{Col: 3})
	e.SetName("Line")
	grid := func() string {
		p, _ := r.Puzzle()
		return p.Name + " " + p.Board.Grid(p.Start)
	}
	r.Settle()
	if grid() != "Line .oo.oo." || e.Result.Verdict != solver.Impossible {
		t.Fatalf("%s: %v", grid(), e.Result.Verdict)
	}
	e.Undo()
	r.Edit(nil)
	e.Undo()
	r.reopen()
	if grid() != "Line oo.oo" || !r.Open {
		t.Fatal(grid())
	}
	if err := r.Save(IfUnchanged); err != nil || len(r.config.Store.Boards()) != 1 {
		t.Fatal(err)
	}
	r.reopen()
	if r.Unsaved {
		t.Error("saved work came back as unsaved")
	}
}

func TestEditorGrowsToTheLimitAndNoFurther(t *testing.T) {
	r := newRig(t)
	r.Edit(nil)
	for col := range 40 {
		r.Tap(model.Hole{Col: col})
	}
	r.Tap(model.Hole{Col: -1})
	if len(r.Sheet.Places) != model.MaxSide || r.Refusal != TooLarge {
		t.Errorf("%d holes", len(r.Sheet.Places))
	}
}

func TestADrawingSurvivesBlankAndQuitting(t *testing.T) {
	r := newRig(t)
	cross := builtIn("cross").Puzzle
	r.Edit(&cross)
	r.Tap(model.Hole{Col: 2})
	want, _ := r.Puzzle()
	r.Edit(nil)
	r.Tap(model.Hole{})
	if err := r.Save(IfUnchanged); err != nil {
		t.Fatal(err)
	}
	r.reopen()
	r.Undo()
	r.Undo()
	if got, _ := r.Puzzle(); got != want {
		t.Errorf("%+v", got)
	}
}

func TestAnImpossibleFinishOffersOnesThatCanBeReachedAndAreMeasured(t *testing.T) {
	r := newRig(t)
	p := builtIn("cross").Puzzle
	p.Finish.Holes = model.SetOf(model.Hole{Col: 2}, model.Hole{Col: 3, Row: 3})
	r.Edit(&p)
	r.Settle()
	if r.Result.Verdict != solver.Impossible || len(r.Nearest) < 2 {
		t.Fatalf("%v, %v", r.Result.Verdict, r.Nearest)
	}
	nearest := r.Nearest
	for i, take := range []func(){r.TakeNearest, r.TakeAnother} {
		take()
		r.Settle()
		if got, _ := r.Puzzle(); got.Finish != nearest[i] || got.About != p.About || !r.Rated || !r.Shortest.Optimal {
			t.Errorf("%v, %+v", got.Finish, r.Measures)
		}
	}
}
