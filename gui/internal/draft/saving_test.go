package draft

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

var corner = model.Hole{Col: 2}

func (r *rig) check(err error) {
	r.tb.Helper()
	if err != nil {
		r.tb.Fatal(err)
	}
}

// add puts a built-in puzzle in My boards, under another name.
func (r *rig) add(id, name string) store.Board {
	p := builtIn(id).Puzzle
	p.Name = name
	b, err := r.config.Store.AddBoard(p)
	r.check(err)
	return b
}

func (r *rig) wantFiles(want string) {
	r.tb.Helper()
	var names []string
	for _, f := range r.config.Store.BoardFiles() {
		names = append(names, f.Name)
	}
	if got := strings.Join(names, " "); got != want {
		r.tb.Fatalf("My boards holds %q, want %q", got, want)
	}
}

func (r *rig) wantUntouched(b store.Board) {
	r.tb.Helper()
	if now, _ := r.config.Store.BoardByID(b.ID); now.File != b.File {
		r.tb.Fatalf("%s has changed", b.File.Path)
	}
}

func TestSavingUnderANewNameMakesANewBoard(t *testing.T) {
	r := newRig(t)
	old := r.add("cross", "Warm-up")
	r.check(r.EditBoard(old))
	if r.Origin() != old.Origin() || r.Target() != (Target{File: "warm-up.peg"}) {
		t.Errorf("%+v, %+v", r.Origin(), r.Target())
	}
	r.Tap(corner)
	r.SetName("Hook")
	if r.Origin() != (store.Origin{}) || r.Target() != (Target{File: "hook.peg", New: true}) {
		t.Errorf("%+v, %+v", r.Origin(), r.Target())
	}
	r.check(r.Save(IfUnchanged))
	r.check(r.SaveAs("Hook"))
	r.Undo()
	r.check(r.Save(IfUnchanged))
	r.wantFiles("hook-2.peg hook.peg warm-up.peg")
	r.wantUntouched(old)
}

func TestADraftFollowsARenameInAnotherWindow(t *testing.T) {
	r := newRig(t)
	b := r.add("cross", "Warm-up")
	r.check(r.EditBoard(b))
	r.Tap(corner)
	other := store.Open(r.dir, nil)
	defer other.Close()
	_, err := other.RenameBoard(b, "Hook")
	r.check(err)
	r.reopen()
	r.check(r.Save(IfUnchanged))
	r.wantFiles("hook.peg")
	if p := other.Board("hook.peg").Document.Puzzle; p.Name != "Hook" || !p.Start.Has(corner) {
		t.Errorf("%+v", p)
	}
}

func TestSaveAsksBeforeReplacingAnotherWindowsDrawing(t *testing.T) {
	r := newRig(t)
	b := r.add("cross", "Warm-up")
	r.check(r.EditBoard(b))
	theirs := builtIn("tee").Puzzle
	theirs.Name = "Warm-up"
	b, err := r.config.Store.ReviseBoard(b, theirs)
	r.check(err)
	if err := r.Save(IfUnchanged); !errors.Is(err, store.ErrChanged) {
		t.Fatal(err)
	}
	r.wantUntouched(b)
}

func TestUndoNeverTurnsSaveOnAnEarlierBoard(t *testing.T) {
	r := newRig(t)
	one, other := r.add("cross", "One"), r.add("tee", "Other")
	r.check(r.EditBoard(one))
	r.check(r.EditBoard(other))
	r.Undo()
	r.Redo()
	r.Edit(nil)
	r.Undo()
	if r.Target().File != "other.peg" || r.Unsaved {
		t.Errorf("a slip that was undone left %+v", r.Target())
	}
	r.Undo()
	r.Tap(corner)
	r.check(r.Save(IfUnchanged))
	r.wantFiles("one-2.peg one.peg other.peg")
	r.wantUntouched(one)
	r.wantUntouched(other)
}

func TestOpeningABoardKeepsAnUnsavedDrawingButNoUntouchedOne(t *testing.T) {
	r := newRig(t)
	r.Edit(nil)
	r.Tap(model.Hole{})
	r.check(r.EditBoard(r.add("cross", "One")))
	r.check(r.EditBoard(r.add("tee", "Other")))
	r.wantFiles("one.peg other.peg untitled.peg")
}

func TestANewBoardTakesNoLongNameFromItsModel(t *testing.T) {
	r := newRig(t)
	p := builtIn("cross").Puzzle
	p.Name, p.About = strings.Repeat("n", 70_000), strings.Repeat("a", 70_000)
	fitted := r.Edit(&p)
	r.check(r.Save(IfUnchanged))
	got := r.config.Store.Boards()[0].Document.Puzzle
	if fitted || len(got.Name) != store.MaxNameRunes || len(got.About) != store.MaxAboutRunes {
		t.Errorf("%v, %d, %d", fitted, len(got.Name), len(got.About))
	}
}

func TestNoBoardIsReplacedByLessThanItHeld(t *testing.T) {
	for _, spelling := range []string{
		"square oo.o any; cut c1-d1",
		"triangular oo.o stuck 2",
		"diagonal oo.o a1 c1; marked a1>c1 d1",
		"drawn oo.o. 3; hole 100 -7.25; hole 130 0; hole 160 0; hole 150 40; hole 110 40; line 1 2 3; ring 1 2 3 4 5; cut 4-5; marked 1>3",
	} {
		r := newRig(t)
		p := spelled(t, spelling)
		p.Name = "Variant"
		p.Display = model.Display{Numbers: true, Flip: true, Turn: 45}
		b, err := r.config.Store.AddBoard(p)
		r.check(err)
		r.check(r.EditBoard(b))
		r.Fill(false)
		r.reopen()
		r.Undo()
		r.SetAbout("Kept")
		r.check(r.Save(IfUnchanged))
		r.wantFiles("variant.peg")
		p.About = "Kept"
		if got := r.config.Store.Boards()[0].Document.Puzzle; got != p {
			t.Errorf("%s became %s, %+v", spelling, got.Spelling(), got.Display)
		}
	}
}

func TestAPacksPuzzleIsSavedInThePackWhileThatStillHoldsIt(t *testing.T) {
	r := newRig(t)
	id, err := r.config.Library.Add("Class", []byte("name: Class\n---\nname: One\n\no o .\n---\n// mind this\nname: Two\n\n. o o\n"))
	r.check(err)
	open := func() library.Edition {
		e, err := r.config.Library.Edit(id)
		r.check(err)
		return e
	}
	e := open()
	r.check(r.EditInPack(e.Parts[1].Document.Puzzle, e.SourceOf(1)))
	r.FlipDrawing()
	r.reopen()
	slices.Reverse(e.Parts)
	r.check(r.config.Library.Save(&e))
	r.check(r.Save(IfUnchanged))
	r.wantFiles("")
	e = open()
	text, _ := e.Text(id)
	if !strings.Contains(string(text), "// mind this") || e.Parts[0].Document.Puzzle.Spelling() != "square oo. any" {
		t.Fatalf("%s", text)
	}
	e.Parts = e.Parts[1:]
	r.check(r.config.Library.Save(&e))
	r.FlipDrawing()
	r.check(r.Save(IfUnchanged))
	r.wantFiles("two.peg")
}
