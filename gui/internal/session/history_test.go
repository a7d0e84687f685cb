package session

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
)

func (r *rig) wantGame(jumps string) {
	r.tb.Helper()
	if got := fmt.Sprint(r.Game.Jumps()); got != "["+jumps+"]" {
		r.tb.Fatalf("the game is %s, want [%s]", got, jumps)
	}
}

func TestEveryLineIsKeptThroughQuitting(t *testing.T) {
	r := newRig(t, "english")
	r.click("d2-d4 f3-d3 e1-e3")
	r.History().GoTo(1)
	r.click("b3-d3")
	r.Restart()
	r.click("d6-d4")
	r.Undo()
	r.Undo()
	r.History().GoTo(0)
	r.click("b4-d4")
	r.reopen()
	for _, want := range []string{"d6-d4", "d2-d4 f3-d3 e1-e3", "d2-d4 b3-d3", "b4-d4"} {
		r.History().TurnLine(1)
		r.wantGame(want)
	}
	r.History().TurnLine(-1)
	r.History().DeleteLine()
	r.reopen()
	r.wantGame("d2-d4")
	r.Undo()
	r.wantGame("d2-d4 b3-d3")
}

func TestVerdictsStayOnTheirNodesButDoNotHelpANewAttempt(t *testing.T) {
	r := newRig(t, "english")
	r.click(losing)
	r.ask(AskMistake)
	r.click("f4-d4")
	r.Undo()
	r.click("e2-e4")
	r.reopen()
	r.History().TurnLine(1)
	if r.Coach.Blame() != (coach.Blame{LastWinnable: 3, FirstLost: 4}) || r.Coach.Outlook() != solver.Impossible {
		t.Fatalf("%+v on %v", r.Coach.Blame(), r.Game.Line())
	}
	r.Restart()
	r.click(losing)
	if r.Coach.Blame() != (coach.Blame{LastWinnable: -1, FirstLost: -1}) || r.Score.Try().Helped {
		t.Errorf("%+v, %+v", r.Coach.Blame(), r.Score.Try())
	}
}

func TestAMoveListFromTheStartLeavesTheGameAndItsRedoAlone(t *testing.T) {
	r := newRig(t, "english")
	r.click("d2-d4 f3-d3")
	r.Undo()
	before := r.Game.History()
	r.Watch(nil, pegfile.Line{Jumps: []model.Jump{{From: hole("d6"), To: hole("d4")}}})
	r.Replay().Seek(1)
	if got := fmt.Sprint(r.Excerpt().Jumps); got != "[d6-d4]" || !reflect.DeepEqual(r.Game.History(), before) {
		t.Fatal(got)
	}
	r.Replay().PlayOn()
	r.wantGame("d6-d4")
	r.History().TurnLine(-1)
	r.wantGame("d2-d4 f3-d3")
}

func TestJumpsFromOutsideAreHelpUnlessThePlayerMadeThem(t *testing.T) {
	for _, ownJumps := range []bool{false, true} {
		r := newRig(t, "cross")
		p := r.Puzzle()
		jumps := solver.New(p).Solve(t.Context(), p.Start, solver.Limits{}).Jumps
		last := len(jumps) - 1
		if ownJumps {
			for _, j := range jumps[:last] {
				r.Play(j)
			}
		}
		r.openBuiltIn("tee")
		r.paste(pegfile.Document{Puzzle: p, Jumps: jumps[:last]})
		r.Play(jumps[last])
		if !r.Score.Record().Solved() || r.Score.Record().Moves.Helped == ownJumps {
			t.Errorf("own jumps %v: %+v", ownJumps, r.Score.Record())
		}
	}
}

func TestOnlyGamesWithSomethingLeftToPlayAreUnfinished(t *testing.T) {
	r := newRig(t, "round-the-block")
	want := func(n int) {
		t.Helper()
		if got := len(slices.DeleteFunc(r.config.Store.Games(), func(l store.Listed) bool { return !l.Unfinished })); got != n {
			t.Fatalf("%d unfinished games, want %d", got, n)
		}
	}
	r.click("a1-c1 c3 a3")
	want(1)
	r.click("a1")
	want(0)
	r.Resume(r.Puzzle(), r.Origin)
	want(0)
	r.openBuiltIn("english")
	r.click("d2 d4 d5 d3 d7 d5 b4 d4 e4 c4 g4 e4")
	want(0)
	r.Restart()
	want(1)
}
