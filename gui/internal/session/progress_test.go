package session

import (
	"testing"
	"time"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver/generate"
)

func TestStarsNeedAWinThenNoHelpThenPar(t *testing.T) {
	r := newRig(t, "two-stay")
	for i, play := range []func(){
		func() { r.ask(AskHint); r.click("b1-b3 b5 d1-d3 d5") },
		func() { r.click("b1-b3 d1-d3 b3-b5 d3-d5") },
		func() { r.click("b1-b3 b5 d1-d3 d5") },
	} {
		r.Restart()
		if play(); r.Record().Stars(r.Par.Moves) != i+1 {
			t.Fatalf("%+v at par %v, want %d stars", r.Record(), r.Par, i+1)
		}
	}
}

func TestAParThatIsProvedHereIsKeptWithTheRecord(t *testing.T) {
	r := newRig(t, "english")
	r.Open(pegfile.Document{Puzzle: builtIn("round-the-block").Puzzle}, store.File{})
	r.click("a1-c1 c3 a3 a1")
	if r.reopen(); r.Record().Stars(0) != 3 || r.Par != (Par{1, true}) {
		t.Errorf("%+v, %+v", r.Record(), r.Par)
	}
}

func TestAidsThatWereLeftOnDoNotSpoilANewDaily(t *testing.T) {
	r := newRig(t, "english")
	r.ToggleAid(GoodJumps)
	r.ShowAnalysis(true)
	r.Budget = 1000
	p, _ := generate.Daily(time.Date(2026, 1, 5, 0, 0, 0, 0, time.UTC))
	r.Resume(p, "")
	r.Play(p.Board.Jumps(p.Start)[0])
	if r.reopen(); r.Try().Helped || r.GoodJumps() != nil || !r.Hushed() {
		t.Fatalf("%+v", r.Try())
	}
	if r.ToggleAid(GoodJumps); !r.Try().Helped || r.GoodJumps() == nil {
		t.Error("good jumps could not be turned on")
	}
}

func TestReversePlayFillsTheBoardWithTheCoachAndIsKept(t *testing.T) {
	r := newRig(t, "triangle15")
	r.click("a3-a1")
	r.Reverse()
	r.Settle()
	seen := func() model.Set { return r.View().Pegs(r.Shown()) }
	if seen().Len() != 1 {
		t.Fatalf("it starts from %v", seen())
	}
	j := r.View().Jump(r.Puzzle().Board.Jumps(r.Shown())[0])
	if r.click(j.String()); seen() != model.SetOf(j.Over(), j.To) {
		t.Fatalf("%v gives %v", j, seen())
	}
	r.Undo()
	for i := range 13 {
		if i == 5 {
			r.reopen()
		}
		r.ask(AskHint)
		r.Press()
	}
	doc, forward := r.Document(true), builtIn("triangle15").Puzzle
	if end, err := forward.After(doc.Jumps); seen() != forward.Start || err != nil || end.Len() != 1 || doc.Puzzle.Start != forward.Start || len(r.Records) != 0 {
		t.Fatalf("it ends with %v; as a file, %v, %v", seen(), doc.Jumps, err)
	}
	r.Reverse()
	r.wantGame("a3-a1")
}

func TestAPuzzleThatCannotBeWonHasNoReverse(t *testing.T) {
	r := newRig(t, "english")
	r.SetFinish(model.Finish{Holes: model.SetOf(hole("c3"))})
	r.Reverse()
	if r.Settle(); r.last() != (Irreversible{}) || r.Forward != nil {
		t.Error(r.last())
	}
}
