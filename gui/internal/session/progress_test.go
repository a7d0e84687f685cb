package session

import (
	"testing"
	"time"

	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/session/score"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver/generate"
)

func TestStarsNeedAWinThenNoHelpThenPar(t *testing.T) {
	r := newRig(t, "two-stay")
	for i, play := range []func(){
		func() {
			r.ask(AskHint)
			r.click("b1-b3 b5 d1-d3 d5")
		},
		func() { r.click("b1-b3 d1-d3 b3-b5 d3-d5") },
		func() { r.click("b1-b3 b5 d1-d3 d5") },
	} {
		r.Restart()
		play()
		if r.Score.Record().Stars(r.Score.Par().Moves) != i+1 {
			t.Fatalf("%+v at par %v, want %d stars", r.Score.Record(), r.Score.Par(), i+1)
		}
	}
}

func TestAParThatIsProvedHereIsKeptWithTheRecord(t *testing.T) {
	r := newRig(t, "english")
	r.paste(pegfile.Document{Puzzle: builtIn("round-the-block").Puzzle})
	r.click("a1-c1 c3 a3 a1")
	r.reopen()
	if r.Score.Record().Stars(0) != 3 || r.Score.Par() != (score.Par{Moves: 1, Proved: true}) {
		t.Errorf("%+v, %+v", r.Score.Record(), r.Score.Par())
	}
}

func TestAidsThatWereLeftOnDoNotSpoilANewDaily(t *testing.T) {
	r := newRig(t, "english")
	r.Coach.Toggle(coach.GoodJumps)
	r.Budget = 1000
	p, _ := generate.Daily(time.Date(2026, 1, 5, 0, 0, 0, 0, time.UTC))
	r.Resume(p, store.Origin{Kind: store.Daily, ID: "2026-01-05"})
	r.Play(p.Board.Jumps(p.Start)[0])
	r.reopen()
	if r.Score.Try().Helped || r.Coach.JumpVerdicts() != nil || !r.Coach.HoldingBack() {
		t.Fatalf("%+v", r.Score.Try())
	}
	r.Coach.Toggle(coach.GoodJumps)
	if !r.Score.Try().Helped || r.Coach.JumpVerdicts() == nil {
		t.Error("good jumps could not be turned on")
	}
}

func TestReversePlayFillsTheBoardWithTheCoachAndIsKept(t *testing.T) {
	r := newRig(t, "triangle15")
	r.click("a3-a1")
	r.Reverse()
	r.Settle()
	seen := func() model.Set { return r.View.Pegs(r.Shown()).Set }
	if seen().Len() != 1 {
		t.Fatalf("it starts from %v", seen())
	}
	j := r.View.Jump(r.Puzzle().Board.Jumps(r.Shown())[0])
	r.click(j.String())
	if seen() != model.SetOf(j.Midway(), j.To) {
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
	doc := r.Excerpt()
	forward := builtIn("triangle15").Puzzle
	if end, err := forward.After(doc.Jumps); seen() != forward.Start.Set || err != nil || end.Len() != 1 ||
		doc.Puzzle.Start != forward.Start || len(r.Score.Records()) != 0 {
		t.Fatalf("it ends with %v; as a file, %v, %v", seen(), doc.Jumps, err)
	}
	r.Reverse()
	r.wantGame("a3-a1")
}

func TestAPuzzleThatCannotBeWonHasNoReverse(t *testing.T) {
	r := newRig(t, "english")
	r.setFinish(model.Finish{Holes: model.SetOf(hole("c3"))})
	r.Reverse()
	r.Settle()
	if r.last() != (Irreversible{}) || r.InReverse() {
		t.Error(r.last())
	}
}

func TestEveryWayOfBeingShownTheAnswerIsHelp(t *testing.T) {
	for name, look := range map[string]func(*rig){
		"a pasted list": func(r *rig) { r.Watch(r.Game.Jumps(), pegfile.Line{Jumps: r.Puzzle().Board.Jumps(r.Shown())[:1]}) },
		"a lesson":      func(r *rig) { r.rehearse("english", Arrows) },
		"the editor":    func(r *rig) { r.Score.Consult() },
		"the coach in a stuck game": func(r *rig) {
			r.click("d5 d3 d7 d5 b4 d4 e4 c4 g4 e4")
			r.Coach.Toggle(coach.Indicator)
		},
	} {
		r := newRig(t, "english")
		r.click("d2-d4")
		look(r)
		if !r.Score.Try().Helped {
			t.Errorf("%s is no help", name)
		}
	}
}

func TestOnlyTheDailyItselfCountsForItsDay(t *testing.T) {
	r := newRig(t, "english")
	p := builtIn("round-the-block").Puzzle
	p.Name = "Daily puzzle 2026-01-05"
	daily := store.Origin{Kind: store.Daily, ID: "2026-01-05"}
	win := func(days int) {
		t.Helper()
		r.click("a1-c1 c3 a3 a1")
		if got := r.config.Store.Dailies(); len(got) != days || r.Game.Outcome() != model.Won {
			t.Fatalf("%+v gives the days %v", r.Origin, got)
		}
	}
	r.Resume(p, store.Origin{Kind: store.MyBoard, ID: "daily-puzzle.peg"})
	win(0)
	r.Resume(p, daily)
	r.setFinish(model.Finish{})
	win(0)
	r.Resume(p, daily)
	win(1)
}

func TestAidsStayHeldBackThroughQuittingAndRestarting(t *testing.T) {
	r := newRig(t, "tee")
	r.Coach.Toggle(coach.GoodJumps)
	r.Retry(r.Puzzle(), r.Origin)
	r.click("c2-e2")
	r.Restart()
	r.reopen()
	if r.Score.Try().Helped || !r.Coach.HoldingBack() {
		t.Errorf("%+v", r.Score.Try())
	}
}
