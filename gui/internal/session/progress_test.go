package session

import (
	"testing"
	"time"

	"pegsolitaire/gui/internal/daily"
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

func TestEveryWayOfBeingShownTheAnswerIsHelp(t *testing.T) {
	for name, look := range map[string]func(*rig){
		"a pasted list": func(r *rig) { r.Watch(r.Puzzle().Board.Jumps(r.Shown())[:1], false) },
		"a lesson":      func(r *rig) { r.rehearse("english", Arrows) },
		"the editor":    func(r *rig) { r.Consult() },
		"the coach in a stuck game": func(r *rig) {
			r.click("d5 d3 d7 d5 b4 d4 e4 c4 g4 e4")
			r.ToggleAid(Indicator)
		},
	} {
		r := newRig(t, "english")
		r.click("d2-d4")
		if look(r); !r.Try().Helped {
			t.Errorf("%s is no help", name)
		}
	}
}

func TestAPuzzleMadeFromADailyDoesNotPassForIt(t *testing.T) {
	r, p := newRig(t, "english"), builtIn("tee").Puzzle
	p.Name = "Daily puzzle 2026-01-05"
	r.Resume(p, "")
	r.click("c2-e2 c4-c2 c2-a2")
	r.ask(AskMistake)
	r.SetFinish(model.Finish{})
	for _, made := range []model.Puzzle{r.Puzzle(), r.config.Store.Mistakes()[0].Puzzle} {
		if _, is := daily.Of(made); is {
			t.Error(made.Name)
		}
	}
}

func TestAidsStayHeldBackThroughQuittingAndRestarting(t *testing.T) {
	r := newRig(t, "tee")
	r.ToggleAid(GoodJumps)
	r.Retry(r.Puzzle(), "tee")
	r.click("c2-e2")
	r.Restart()
	if r.reopen(); r.Try().Helped || !r.Hushed() {
		t.Errorf("%+v", r.Try())
	}
}

func TestAnAttemptNeverTakesOverAnothersFile(t *testing.T) {
	r, p := newRig(t, "english"), builtIn("tee").Puzzle
	a, b := store.File{Path: "a.peg"}, store.File{Path: "b.peg"}
	r.Open(pegfile.Document{Puzzle: p, Jumps: p.Board.Jumps(p.Start)[:1]}, a)
	r.GoTo(0)
	if r.Open(pegfile.Document{Puzzle: p}, b); r.Try().File != b || len(r.Game.Line()) != 0 {
		t.Fatalf("%v has %v", r.Try().File, r.Game.Line())
	}
	if r.TurnLine(1); r.Try().File != a {
		t.Fatal(r.Try().File)
	}
	if r.Restart(); r.Try().File != (store.File{}) {
		t.Error(r.Try().File)
	}
}
