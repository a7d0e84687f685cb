package session

import (
	"slices"
	"testing"

	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

func (r *rig) rehearse(id string, guide Guide) *Replay {
	e := builtIn(id)
	steps, _ := teach.Plan(r.tb.Context(), e.Puzzle, solver.Limits{})
	r.openBuiltIn(id)
	r.Rehearse(steps, 0, len(steps), guide)
	return r.Replay()
}

func TestEveryOrderThatClearsTheBlockIsRightAndNoOther(t *testing.T) {
	r := newRig(t, "english")
	replay := r.rehearse("six-pack", BlockOnly)
	p := builtIn("six-pack").Puzzle
	own := slices.Clone(replay.Jumps)
	orders := 0
	var try func(line []model.Jump)
	try = func(line []model.Jump) {
		pegs, _ := p.After(line)
		if p.WonAt(pegs) {
			orders++
		}
		for _, j := range p.Board.Jumps(pegs) {
			r.Replay().Seek(0)
			for _, j := range append(line, j) {
				r.Play(j)
			}
			after, _ := p.Play(pegs, j)
			wins := solver.New(p).Solve(t.Context(), after, solver.Limits{}).Verdict == solver.Solved
			if _, slipped := r.last().(Slipped); slipped == wins {
				t.Fatalf("%v after %v: slipped %v", j, line, slipped)
			} else if wins {
				try(append(slices.Clone(line), j))
			}
		}
	}
	try(nil)
	r.Replay().Seek(0)
	if orders < 2 || !slices.Equal(replay.Jumps, own) {
		t.Errorf("%d orders, and the plan is now %v", orders, replay.Jumps)
	}
}

func TestASlipIsShownAndTakenBackAndASecondShowsMore(t *testing.T) {
	r := newRig(t, "english")
	replay := r.rehearse("six-pack", FromMemory)
	r.click("c2-e2")
	r.wantPegs(6)
	r.Wait(slipTime)
	r.wantPegs(7)
	r.click("c2-e2")
	if replay.Showing() != BlockOnly || replay.Slips != 2 {
		t.Fatalf("%+v", replay.Practice)
	}
	r.Ask(AskHint)
	if replay.Showing() != Arrows {
		t.Fatalf("%+v", replay.Practice)
	}
	for _, j := range slices.Clone(replay.Jumps) {
		r.Play(j)
	}
	if _, won := r.last().(Won); !won || r.Game.CanUndo() || r.Score.Record().Solved() {
		t.Errorf("%T, with the game at %v", r.last(), r.Game.Jumps())
	}
}

func TestHintsKeepToThePlanFromTheStart(t *testing.T) {
	r := newRig(t, "english")
	steps, _ := teach.Plan(t.Context(), r.Puzzle(), solver.Limits{})
	jumps := coach.JumpsOf(steps)
	for _, j := range jumps[:8] {
		r.Play(j)
	}
	r.Late = true
	for range jumps[8:] {
		r.Ask(AskHint)
		r.Press() // the first time, before the hint has come
		r.Settle()
	}
	if !slices.Equal(r.Game.Jumps(), jumps) {
		t.Error(r.Game.Jumps())
	}
}

func TestANudgeLastsUntilItsBlockIsCleared(t *testing.T) {
	r := newRig(t, "borrowed-peg")
	r.ask(AskNudge)
	if _, arrow := r.answer().Hint(); arrow || r.answer().Cue.Step.Shape != teach.Three {
		t.Fatalf("%+v", r.answer().Cue)
	}
	r.click("c2-c4 a3-c3")
	if r.answer() == nil || r.answer().Cue.Made != 2 {
		t.Fatal("the nudge is gone")
	}
	r.click("c4-c2")
	if r.answer() != nil {
		t.Error("the nudge is still there")
	}
}

func TestSteppingByPlanSteps(t *testing.T) {
	r := newRig(t, "borrowed-peg")
	r.ask(AskSolve)
	var places []int
	for _, by := range []int{1, 1, 1, 1, -1, -1, -1, -1} {
		r.Replay().SeekStep(by)
		places = append(places, r.Replay().Played)
	}
	if !slices.Equal(places, []int{3, 4, 5, 5, 4, 3, 0, 0}) {
		t.Error(places)
	}
}

func TestAMistakeIsKeptUntilItIsWonWithoutHelp(t *testing.T) {
	r := newRig(t, "tee")
	r.click("c2-e2 c4-c2 c2-a2")
	r.ask(AskMistake)
	if m := r.Mode().(*Mistake); m.Jump.String() != "c2-a2" || m.Better.Jump.String() != "b2-d2" || len(m.Case.Reasons) == 0 {
		t.Fatalf("%+v", m)
	}
	r.click("b2-d2 e2-c2")
	r.reopen()
	mistakes := r.config.Store.Mistakes(r.config.Now())
	if len(mistakes) != 1 || mistakes[0].Puzzle.Start.Len() != 3 {
		t.Fatalf("%+v", mistakes)
	}
	r.Retry(mistakes[0].Puzzle, store.Origin{})
	r.click("b2-d2 e2-c2")
	if len(r.config.Store.Mistakes(r.config.Now())) != 0 {
		t.Error("it is still kept")
	}
}

func TestACrossedFinishShowsItsReasonBeforeItIsChosen(t *testing.T) {
	r := newRig(t, "english")
	r.ChooseFinish()
	r.click("c3")
	r.Settle()
	if r.Mode().Reason() == nil || r.Mode().Reason().Reasons[0].Kind != teach.Parity || r.Origin.CatalogID() != "english" {
		t.Fatalf("%+v", r.Mode().Reason())
	}
	r.click("c3")
	if r.Puzzle().Finish.String() != "c3" {
		t.Error(r.Puzzle().Finish)
	}
}

func TestInPracticeAPegStaysReadyOnlyForTheArrowsJump(t *testing.T) {
	r := newRig(t, "english")
	replay := r.rehearse("english", Arrows)
	for i, j := range slices.Clone(replay.Jumps[:30]) {
		r.Play(j)
		if r.Hand.Holding != (replay.Jumps[i+1].From == j.To) {
			t.Errorf("after %v, holding is %v", j, r.Hand.Holding)
		}
	}
}
