package session

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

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
	r.GoTo(1)
	r.click("b3-d3")
	r.Restart()
	r.click("d6-d4")
	r.Undo()
	r.Undo()
	r.GoTo(0)
	r.click("b4-d4")
	r.reopen()
	for _, want := range []string{"d6-d4", "d2-d4 f3-d3 e1-e3", "d2-d4 b3-d3", "b4-d4"} {
		r.TurnLine(1)
		r.wantGame(want)
	}
	r.TurnLine(-1)
	r.DeleteLine()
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
	if r.TurnLine(1); r.Blame() != (Blame{3, 4}) || r.Outlook() != solver.Impossible {
		t.Fatalf("%+v on %v", r.Blame(), r.Game.Line())
	}
	r.Restart()
	if r.click(losing); r.Blame() != (Blame{-1, -1}) || r.Try().Helped {
		t.Errorf("%+v, %+v", r.Blame(), r.Try())
	}
}

func TestAMoveListFromTheStartLeavesTheGameAndItsRedoAlone(t *testing.T) {
	r := newRig(t, "english")
	r.click("d2-d4 f3-d3")
	r.Undo()
	before := r.Game.History()
	r.Watch([]model.Jump{{From: hole("d6"), To: hole("d4")}}, true)
	r.Seek(1)
	if got := fmt.Sprint(r.Document(false).Jumps); got != "[d6-d4]" || !reflect.DeepEqual(r.Game.History(), before) {
		t.Fatal(got)
	}
	r.PlayOn()
	r.wantGame("d6-d4")
	r.TurnLine(-1)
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
		r.Resume(builtIn("tee").Puzzle, "tee")
		r.Open(pegfile.Document{Puzzle: p, Jumps: jumps[:last]}, store.File{})
		if r.Play(jumps[last]); !r.Record().Solved() || r.Record().Moves.Helped == ownJumps {
			t.Errorf("own jumps %v: %+v", ownJumps, r.Record())
		}
	}
}

func TestOnlyGamesWithSomethingLeftToPlayAreUnfinished(t *testing.T) {
	r := newRig(t, "round-the-block")
	want := func(n int) {
		t.Helper()
		if got := len(slices.DeleteFunc(r.config.Store.Games(), func(l store.Listed) bool { return !store.IsUnfinished(l.Tree) })); got != n {
			t.Fatalf("%d unfinished games, want %d", got, n)
		}
	}
	r.click("a1-c1 c3 a3")
	want(1)
	r.click("a1")
	want(0)
	r.Resume(r.Puzzle(), r.CatalogID)
	want(0)
	r.Resume(builtIn("english").Puzzle, "english")
	r.click("d2 d4 d5 d3 d7 d5 b4 d4 e4 c4 g4 e4")
	want(0)
	r.Restart()
	want(1)
}
