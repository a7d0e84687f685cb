package tabletop

import (
	"strings"
	"testing"

	"pegsolitaire/gui/internal/job/jobtest"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
)

type rig struct {
	*Table
	*jobtest.Desk
	t *testing.T
}

func openRig(t *testing.T, dir string) *rig {
	r := &rig{Desk: jobtest.New(), t: t}
	r.Table = New(Config{Store: store.Open(dir, func(w store.Warning) { t.Error(w) }), Jobs: r.Runner, Changed: func() {}})
	return r
}

func english(t *testing.T) *rig {
	r := openRig(t, t.TempDir())
	t.Cleanup(r.config.Store.Close)
	entry, _ := catalog.Find("english")
	r.SetBoard(entry.Puzzle)
	return r
}

func (r *rig) tap(holes string) {
	for name := range strings.FieldsSeq(holes) {
		h, err := model.ParseHole(name)
		if err != nil {
			r.t.Fatal(err)
		}
		r.Tap(h)
	}
}

// done presses Done, and returns the finish of the game that it opens, or "" if it opens none.
func (r *rig) done() (finish string) {
	r.Done(func(p model.Puzzle) {
		finish = p.Finish.String()
		if p.Start != r.Pegs {
			r.t.Errorf("the game starts from %v", p.Start)
		}
	})
	r.Settle()
	return finish
}

func TestDoneKeepsTheBoardsFinishOnlyWhileItCanBeReached(t *testing.T) {
	for pegs, want := range map[string]string{"d2 d3": "d4", "d2 d3 a3 g5 c7": "any", "d5 d6": "d4", "d1 d2": "any"} {
		r := english(t)
		r.SetPegs(model.Position{})
		r.tap(pegs)
		got := r.done()
		if r.Doubt != nil {
			got = r.done()
		}
		if got != want {
			t.Errorf("%s is solved for %q, want %q", pegs, got, want)
		}
	}
}

func TestAMissedPegIsPointedOutAtDoneAndNotBefore(t *testing.T) {
	r := english(t)
	r.tap("d2 d4 f3") // d2-d4 and f3-d3, with the peg on e3 left in
	r.Settle()
	if r.Doubt != nil {
		t.Fatal("a verdict came before Done")
	}
	if got := r.done(); got != "" || r.Doubt == nil || !r.Doubt.Likely.Has(model.Hole{Col: 4, Row: 2}) {
		t.Fatalf("%q, %+v", got, r.Doubt)
	}
	r.tap("e3")
	if got := r.done(); got != "d4" {
		t.Errorf("the corrected position gave %q, %+v", got, r.Doubt)
	}
}

func TestAChosenFinishStandsEvenOutOfReach(t *testing.T) {
	r := english(t)
	r.SetTool(Rings)
	r.tap("d4 c3")
	if got := r.done(); got != "c3" {
		t.Error(got)
	}
}

func TestThePositionSurvivesQuittingAndPickingTheBoardAgain(t *testing.T) {
	dir := t.TempDir()
	r := openRig(t, dir)
	entry, _ := catalog.Find("english")
	if r.Open() {
		t.Fatal("a new table has a board")
	}
	r.SetBoard(entry.Puzzle)
	r.tap("d2 d3 d4")
	want := r.Table.Table
	r.config.Store.Close()

	r = openRig(t, dir)
	defer r.config.Store.Close()
	r.SetBoard(entry.Puzzle)
	other, _ := catalog.Find("french")
	r.SetBoard(other.Puzzle)
	r.Undo()
	if r.Table.Table != want {
		t.Errorf("%+v", r.Table.Table)
	}
}
