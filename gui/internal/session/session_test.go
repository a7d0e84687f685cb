package session

import (
	"fmt"
	"slices"
	"testing"
	"time"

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
		if r.click(c.clicks); r.Notice.Kind != Refused || r.Notice.Refusal.Fault != c.want {
			t.Errorf("%s: %+v", c.clicks, r.Notice)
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
	if r.Replay == nil || r.Replay.Playing || r.Replay.Step != 0 {
		t.Fatalf("%+v", r.Replay)
	}
	r.TogglePlaying()
	r.wait(stepTime)
	r.TogglePlaying()
	r.wait(time.Hour)
	r.wantPegs(29)
	if len(r.Document(false).Jumps) != 3 || len(r.Document(true).Jumps) != 31 || r.Game.Played() != 1 {
		t.Error("the documents or the game are wrong")
	}
	r.Seek(99)
	r.PlayOn()
	if r.Game.Outcome() != model.Won || r.Record().Solved() {
		t.Errorf("%v, with record %v", r.Game.Outcome(), r.Record())
	}
	r.Undo()
	r.wantPegs(2)
}

func TestAnAnswerForAnOldPositionIsDropped(t *testing.T) {
	r := newRig(t, "english")
	r.Ask(AskSolve)
	r.workers.Wait()
	r.click("d2-d4")
	if r.drain(); r.Replay != nil || r.Answer != nil {
		t.Error("a stale solution was shown")
	}
}

func TestUnknownOffersALongerSearchAndEscapeStops(t *testing.T) {
	r := newRig(t, "diamond41")
	r.budget = 10
	if r.ask(AskSolve); r.Answer.Result.Reason != solver.PositionLimit {
		t.Fatalf("%+v", r.Answer.Result)
	}
	r.budget = 10_000_000
	r.AskLonger()
	if r.Escape(); r.Answer != nil || r.Notice.Kind != Stopped || r.Busy() {
		t.Fatal("the search was not stopped")
	}
	r.Ask(AskSolve)
	if r.settle(); r.Replay == nil {
		t.Error("no solution")
	}
}

func TestHintsWinTheGameWithHelp(t *testing.T) {
	r := newRig(t, "triangle15")
	for range 13 {
		r.ask(AskHint)
		r.Press()
	}
	r.settle()
	if r.Game.Outcome() != model.Won || !r.Record().Moves.Helped || r.Par != 10 {
		t.Errorf("%v, record %v, par %d", r.Game.Outcome(), r.Record(), r.Par)
	}
	if next, _ := r.NextPuzzle(); next.ID == "" || next.ID == "triangle15" {
		t.Errorf("next is %q", next.ID)
	}
}

func TestTheCoachFindsTheLosingJump(t *testing.T) {
	r := newRig(t, "english")
	r.click(losing)
	if r.Busy() || r.Try().Helped || r.Outlook() != solver.Unknown {
		t.Fatal("the coach spoke unasked")
	}
	r.Configure(func(s *store.Settings) { s.Indicator, s.GoodJumps = true, true })
	r.settle()
	if r.Outlook() != solver.Impossible || r.Blame() != (Blame{3, 4}) || !r.Try().Helped {
		t.Fatalf("%v, %+v", r.Outlook(), r.Blame())
	}
	r.ask(AskHint)
	if best := r.Answer.Salvage; best == nil || best.Pegs != 2 || !best.Proved {
		t.Fatalf("%+v", best)
	}
	r.ask(AskBack)
	r.wantPegs(29)
	for _, j := range r.GoodJumps() {
		if lost := j.Verdict == solver.Impossible; lost != (j.Jump.String() == "d3-d5") || j.Verdict == solver.Unknown {
			t.Errorf("%v: %v", j.Jump, j.Verdict)
		}
	}
}

func TestGoingBackClaimsNoMoreThanItKnows(t *testing.T) {
	r := newRig(t, "english")
	r.ask(AskHint)
	r.click(losing)
	r.budget = 1
	r.ask(AskBack)
	if b := r.Notice.Blame; r.Notice.Kind != WentBack || b.Exact() || r.Game.Played() != b.LastWinnable {
		t.Errorf("%+v", r.Notice)
	}
}

func TestChoosingMarksHolesAndKeepsTheOldGame(t *testing.T) {
	r := newRig(t, "triangle15")
	r.click("a3-a1")
	r.ChooseStart()
	r.click("b3")
	r.ChooseFinish()
	r.settle()
	for h := range r.Puzzle().Board.Holes().All() {
		if v := r.Choice.Verdicts[h]; v == "" || (v == solver.Solved) != (h == hole("c5")) {
			t.Errorf("%v: %q", h, v)
		}
	}
	r.ChooseStart()
	r.click("a1")
	if r.wantPegs(13); r.CatalogID != "triangle15" {
		t.Errorf("back on %q", r.CatalogID)
	}
}

func TestTheClockStartsAtTheFirstJumpAndPausesWhenAway(t *testing.T) {
	r := newRig(t, "round-the-block")
	r.wait(time.Hour)
	r.click("a1-c1")
	r.wait(2 * time.Second)
	r.SetAway(true)
	r.wait(time.Hour)
	r.SetAway(false)
	r.wait(time.Second)
	r.reopen()
	r.wait(time.Second)
	r.click("c1-c3 a3 a1")
	want := store.Record{Pegs: store.Best{Value: 1}, Moves: store.Best{Value: 1}, Milliseconds: store.Best{Value: 4000}}
	if r.reopen(); r.Record() != want {
		t.Errorf("%+v", r.Record())
	}
}

func TestNoGameIsLostToAnotherBoardAFileOrQuitting(t *testing.T) {
	r := newRig(t, "english")
	r.click("d2-d4 f3-d3 e1-e3")
	r.Undo()
	english := r.Puzzle()
	r.Open(pegfile.Document{Puzzle: english})
	r.wantPegs(32)
	r.click("d6-d4")
	r.Open(pegfile.Document{Puzzle: english})
	r.wantPegs(32)
	r.Undo()
	r.wantPegs(31)
	r.Resume(builtIn("cross").Puzzle, "cross")
	r.Resume(english, "english")
	r.reopen()
	r.wantPegs(30)
	r.Redo()
	r.wantPegs(29)
}

func TestAWinningFileOpensAsAPausedReplay(t *testing.T) {
	r := newRig(t, "english")
	p := builtIn("cross").Puzzle
	r.Open(pegfile.Document{Puzzle: p, Jumps: solver.New(p).Solve(t.Context(), p.Start, solver.Limits{}).Jumps})
	if r.Replay == nil || r.Replay.Step != 0 || r.Game.Played() != 0 || len(r.Records) != 0 {
		t.Errorf("%+v", r.Replay)
	}
}

func TestAnalysisCountsThePositionInPlayAndCompares(t *testing.T) {
	r := newRig(t, "triangle15")
	r.ShowAnalysis(true)
	r.click("a3-a1")
	r.settle()
	if !r.Analysis.Complete() || r.Analysis.Census.Solutions.Int64() != 29760/2 {
		t.Fatalf("%+v", r.Analysis)
	}
	r.Compare([]solver.Engine{{Method: solver.DFS}, {Method: solver.Backward}})
	r.settle()
	if slices.ContainsFunc(r.Analysis.Rows, func(c Comparison) bool { return len(c.Result.Jumps) != 12 }) || r.Analysis.Comparing {
		t.Errorf("%+v", r.Analysis.Rows)
	}
}

func TestEditorMirrorsJudgesAndKeepsUnsavedWork(t *testing.T) {
	r := newRig(t, "english")
	r.Edit(nil, "")
	e := r.Editor
	e.SetTool(PegTool, true, false)
	e.Paint(model.Hole{Col: -1})
	e.Paint(model.Hole{Col: -2})
	e.EndStroke()
	e.SetTool(HoleTool, true, false)
	e.Tap(model.Hole{})
	e.Tap(model.Hole{Col: 3})
	e.SetName("Line")
	grid := func() string {
		p, _ := r.Editor.Puzzle("")
		return p.Name + " " + p.Board.Grid(p.Start)
	}
	if r.settle(); grid() != "Line .oo.oo." || e.Result.Verdict != solver.Impossible {
		t.Fatalf("%s: %v", grid(), e.Result.Verdict)
	}
	e.Undo()
	r.Edit(nil, "")
	e.Undo()
	if r.reopen(); grid() != "Line oo.oo" || !r.Editor.Open {
		t.Fatal(grid())
	}
	if err := r.Editor.Save(""); err != nil || len(r.config.Store.Boards()) != 1 {
		t.Fatal(err)
	}
	if r.reopen(); r.Editor != nil {
		t.Error("saved work came back as unsaved")
	}
}

func TestEditorGrowsToTheLimitAndNoFurther(t *testing.T) {
	r := newRig(t, "english")
	r.Edit(nil, "")
	for col := range 40 {
		r.Editor.Tap(model.Hole{Col: col})
	}
	r.Editor.Tap(model.Hole{Col: -1})
	if len(r.Editor.Sheet.Places) != model.MaxSide || !r.Editor.TooLarge {
		t.Errorf("%d holes", len(r.Editor.Sheet.Places))
	}
}

func TestEditingAnotherBoardLosesNeitherOne(t *testing.T) {
	r := newRig(t, "english")
	boards, cross := r.config.Store, builtIn("cross").Puzzle
	file, _ := boards.SaveBoard("", pegfile.Document{Puzzle: cross, Jumps: cross.Board.Jumps(cross.Start)[:1]})
	r.Edit(nil, "")
	r.Editor.Tap(model.Hole{})
	if err := r.EditBoard(boards.Board(file), "Rescued"); err != nil || boards.Board("rescued.peg").Err != nil {
		t.Fatalf("the unsaved drawing was not kept: %v", err)
	}
	renamed, _ := boards.RenameBoard(boards.Board(file), "Other")
	r.BoardMoved(file, renamed)
	err := r.Editor.Save("")
	if saved := boards.Board(renamed).Document; err != nil || len(boards.Boards()) != 2 || saved.Puzzle != cross || len(saved.Jumps) != 1 {
		t.Errorf("%v: %+v", err, boards.Boards())
	}
}

func TestLeavingAReplayByChoosingRestartsTheClock(t *testing.T) {
	r := newRig(t, "english")
	r.click("d2-d4")
	r.Watch(r.Puzzle().Board.Jumps(r.Game.Pegs())[:1], false)
	r.ChooseFinish()
	r.Escape()
	r.wait(time.Minute)
	if r.click("f3-d3"); r.Try().Elapsed != time.Minute {
		t.Error(r.Try().Elapsed)
	}
}
