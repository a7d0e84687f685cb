package session

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
)

// The fourth of these jumps loses the English game.
const losing = "d2-d4 d5-d3 b4-d4 d3-d5 d6-d4"

func TestAPegThatCanGoOnStaysReady(t *testing.T) {
	r := newRig(t, "stairs")
	first := r.Puzzle().Board.Jumps(r.Game.Pegs())[0]
	r.Tap(first.From)
	r.Tap(first.To)
	r.Tap(r.Landings()[0].To)
	r.wantPegs(3)
	// Clicking the ready peg first must work just as well.
	next := r.Landings()[0]
	r.Tap(next.From)
	r.Tap(next.To)
	r.wantPegs(2)
}

func TestARefusedJumpSaysWhy(t *testing.T) {
	r := newRig(t, "english")
	for _, c := range []struct {
		clicks string
		want   model.Fault
	}{{"d4", model.NoPeg}, {"c3-d4", model.NotStraight}, {"d2-d4 d1-d3", model.NothingToJump}} {
		r.click(c.clicks)
		if e, refused := r.last().(Refused); !refused || e.Why.Fault != c.want {
			t.Errorf("%s: %+v", c.clicks, r.last())
		}
	}
	r.wantPegs(31)
}

func TestArrowsFollowTheScreenOnATriangle(t *testing.T) {
	r := newRig(t, "triangle15")
	r.click("a1")
	var path []model.Hole
	for _, step := range [][2]int{{0, 1}, {0, 1}, {0, 1}, {0, 1}, {1, 0}, {0, -1}, {0, -1}, {1, 0}} {
		r.MoveCursor(step[0], step[1])
		path = append(path, r.Hand.At)
	}
	if got := fmt.Sprint(path); got != "[a2 b3 b4 c5 d5 c4 c3 c3]" {
		t.Error(got)
	}
}

func TestAReplayLeavesTheGameAloneUntilPlayOn(t *testing.T) {
	r := newRig(t, "english")
	r.click("d2-d4")
	r.ask(AskSolve)
	if r.Replay() == nil || r.Replay().Playing() || r.Replay().Played != 0 {
		t.Fatalf("%+v", r.Replay())
	}
	r.Replay().TogglePlaying()
	r.Wait(stepTime)
	r.Replay().TogglePlaying()
	r.Wait(time.Hour)
	r.wantPegs(29)
	if len(r.Excerpt().Jumps) != 3 || len(r.Replay().Excerpt().Jumps) != 31 || r.Game.Played() != 1 {
		t.Error("the documents or the game are wrong")
	}
	r.Replay().Seek(99)
	r.Replay().PlayOn()
	if r.Game.Outcome() != model.Won || r.Score.Record().Solved() {
		t.Errorf("%v, with record %v", r.Game.Outcome(), r.Score.Record())
	}
	r.Undo()
	r.wantPegs(2)
}

func TestAnAnswerForAnOldPositionIsDropped(t *testing.T) {
	r := newRig(t, "english")
	r.Late = true
	r.Ask(AskSolve)
	r.Work()
	r.click("d2-d4")
	r.Drain()
	if r.Replay() != nil || r.answer() != nil {
		t.Error("a stale solution was shown")
	}
}

func TestUnknownOffersALongerSearchAndEscapeStops(t *testing.T) {
	r := newRig(t, "diamond41")
	r.Budget = 10
	r.ask(AskSolve)
	if r.answer().Case.Result.Reason != solver.PositionLimit {
		t.Fatalf("%+v", r.answer().Case.Result)
	}
	r.Budget = 10_000_000
	r.Late = true
	r.answer().AskLonger()
	r.Escape()
	if r.answer() != nil || r.last() != (Stopped{}) || r.Runner.Busy() {
		t.Fatal("the search was not stopped")
	}
	r.Ask(AskSolve)
	r.Settle()
	if r.Replay() == nil {
		t.Error("no solution")
	}
}

func TestHintsWinTheGameWithHelp(t *testing.T) {
	r := newRig(t, "triangle15")
	for range 13 {
		r.ask(AskHint)
		r.Press()
	}
	r.Settle()
	if r.Game.Outcome() != model.Won || !r.Score.Record().Moves.Helped || r.Score.Par().Moves != 10 {
		t.Errorf("%v, record %v, par %v", r.Game.Outcome(), r.Score.Record(), r.Score.Par())
	}
}

func TestTheCoachFindsTheLosingJump(t *testing.T) {
	r := newRig(t, "english")
	r.click(losing)
	if r.Runner.Busy() || r.Score.Try().Helped || r.Coach.Outlook() != solver.Unknown {
		t.Fatal("the coach spoke unasked")
	}
	r.config.Prefs.Change(func(s *store.Settings) { s.Indicator, s.GoodJumps = true, true })
	r.Settle()
	if r.Coach.Outlook() != solver.Impossible || r.Coach.Blame() != (coach.Blame{LastWinnable: 3, FirstLost: 4}) || !r.Score.Try().Helped {
		t.Fatalf("%v, %+v", r.Coach.Outlook(), r.Coach.Blame())
	}
	r.ask(AskHint)
	if best := r.answer().Case.Salvage; best == nil || best.Pegs != 2 || !best.Proved {
		t.Fatalf("%+v", best)
	}
	r.ask(AskMistake)
	r.wantPegs(29)
	r.Escape()
	r.Settle()
	if len(r.Coach.JumpVerdicts()) != 8 {
		t.Fatal(r.Coach.JumpVerdicts())
	}
	for _, j := range r.Coach.JumpVerdicts() {
		if lost := j.Verdict == solver.Impossible; lost != (j.Jump.String() == "d3-d5") || j.Verdict == solver.Unknown {
			t.Errorf("%v: %v", j.Jump, j.Verdict)
		}
	}
}

func TestGoingBackClaimsNoMoreThanItKnows(t *testing.T) {
	r := newRig(t, "english")
	r.ask(AskHint)
	r.click(losing)
	r.Budget = 1
	r.ask(AskMistake)
	if e, wentBack := r.last().(WentBack); !wentBack || e.Blame.Exact() || r.Game.Played() != e.Blame.LastWinnable {
		t.Errorf("%+v", r.last())
	}
}

func TestChoosingMarksHolesAndKeepsTheOldGame(t *testing.T) {
	r := newRig(t, "triangle15")
	r.click("a3-a1")
	r.ChooseStart()
	r.click("b3")
	r.ChooseFinish()
	r.Settle()
	for h := range r.Puzzle().Board.Holes().All() {
		if v := r.choice().Verdicts[h]; v == "" || (v == solver.Solved) != (h == hole("c5")) {
			t.Errorf("%v: %q", h, v)
		}
	}
	r.ChooseStart()
	r.click("a1")
	r.wantPegs(13)
	if r.Origin.CatalogID() != "triangle15" {
		t.Errorf("back on %q", r.Origin.CatalogID())
	}
}

func TestTheClockStartsAtTheFirstJumpAndPausesWhenAway(t *testing.T) {
	r := newRig(t, "round-the-block")
	r.Wait(time.Hour)
	r.click("a1-c1")
	r.Wait(2 * time.Second)
	r.SetAway(true)
	r.Wait(time.Hour)
	r.SetAway(false)
	r.Wait(time.Second)
	r.reopen()
	r.Wait(time.Second)
	r.click("c1-c3 a3 a1")
	want := store.Record{Pegs: store.Best{Value: 1}, Moves: store.Best{Value: 1}, Milliseconds: store.Best{Value: 4000}}
	r.reopen()
	if r.Score.Record() != want {
		t.Errorf("%+v", r.Score.Record())
	}
}

func TestNoGameIsLostToAnotherBoardAFileOrQuitting(t *testing.T) {
	r := newRig(t, "english")
	r.click("d2-d4 f3-d3 e1-e3")
	r.Undo()
	english := r.Puzzle()
	r.paste(pegfile.Document{Puzzle: english})
	r.wantPegs(32)
	r.click("d6-d4")
	r.paste(pegfile.Document{Puzzle: english})
	r.wantPegs(32)
	r.Undo()
	r.wantPegs(31)
	r.openBuiltIn("cross")
	r.openBuiltIn("english")
	r.reopen()
	r.wantPegs(30)
	r.Redo()
	r.wantPegs(29)
}

func TestAWinningFileOpensAsAPausedReplay(t *testing.T) {
	r := newRig(t, "english")
	p := builtIn("cross").Puzzle
	r.paste(pegfile.Document{Puzzle: p, Jumps: solver.New(p).Solve(t.Context(), p.Start, solver.Limits{}).Jumps})
	if r.Replay() == nil || r.Replay().Played != 0 || r.Game.Played() != 0 || len(r.Score.Records()) != 0 {
		t.Errorf("%+v", r.Replay())
	}
}

func TestLeavingAReplayByChoosingRestartsTheClock(t *testing.T) {
	r := newRig(t, "english")
	r.click("d2-d4")
	r.Watch(r.Game.Jumps(), pegfile.Line{Jumps: r.Puzzle().Board.Jumps(r.Game.Pegs())[:1]})
	r.ChooseFinish()
	r.Escape()
	r.Wait(time.Minute)
	r.click("f3-d3")
	if r.Score.Try().Elapsed != time.Minute {
		t.Error(r.Score.Try().Elapsed)
	}
}

func TestAJumpAndItsUndoAreRecognised(t *testing.T) {
	r := newRig(t, "triangle15")
	for _, j := range r.Puzzle().Board.Jumps(r.Shown()) {
		r.events = nil
		r.Play(j)
		r.Undo()
		if !slices.Equal(r.events, []Event{Jumped{Jump: j}, TakenBack{Jump: j}}) {
			t.Errorf("%v: %+v", j, r.events)
		}
	}
}

func TestGoingBackInVainEndsTheThinkingAndNamesTheLimit(t *testing.T) {
	r := newRig(t, "square9")
	r.click("e3-e5")
	r.Budget = 1
	r.Late = true
	r.config.Prefs.Change(func(s *store.Settings) { s.Indicator = true })
	r.Ask(AskMistake)
	if !r.Searching() {
		t.Fatal("it is not thinking")
	}
	r.Settle()
	if r.Searching() || r.Coach.Thinking() || r.answer().Case.Result.Reason != solver.PositionLimit {
		t.Errorf("thinking %v, %+v", r.Coach.Thinking(), r.answer().Case.Result)
	}
}
