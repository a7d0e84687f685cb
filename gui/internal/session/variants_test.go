package session

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/shape"
	"pegsolitaire/solver"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func withMarks(p model.Puzzle, text string) model.Puzzle {
	p.Start = must(p.Start.WithMarks(must(p.Board.ParseMarks(text))...))
	return p
}

func stuckAt(p model.Puzzle, pegs int) model.Puzzle {
	p.Finish = model.Finish{Stuck: pegs}
	return p
}

func drawnPuzzle(d model.Drawing, _ bool) model.Puzzle {
	return model.Puzzle{Board: must(model.NewDrawnBoard(d))}.Vacated(model.DrawnHole(2))
}

func triangle() model.Puzzle {
	return must(model.ParseGrid(model.Triangular, ".####/oo###/ooo##/oooo#/ooooo", "any"))
}

// variants has each kind, and some mixtures.
var variants = sync.OnceValue(func() []model.Puzzle {
	cut := triangle()
	cut.Board = must(cut.Board.WithCuts(must(cut.Board.ParseLinks("b3-b4"))...))
	star := drawnPuzzle(shape.Star(6, 2))
	wheel := drawnPuzzle(shape.Wheel(6, 2, true))
	pair := withMarks(triangle(), "a5>e5 e5>a5")
	pair.Finish.Holes = model.SetOf(hole("a5"), hole("e5"))
	return []model.Puzzle{
		cut, star, wheel, pair, withMarks(triangle(), "a5"), withMarks(triangle(), "e5>a1"),
		stuckAt(triangle(), 8), stuckAt(withMarks(cut, "c5"), 4), stuckAt(wheel, 5), withMarks(wheel, "9"),
	}
})

var lying = model.Display{Numbers: true, Flip: true, Turn: 90}

func (r *rig) wantDisplay(when string, want model.Display) {
	r.tb.Helper()
	if got := r.Puzzle().Display; got != want {
		r.tb.Fatalf("%s, the display is %+v, want %+v", when, got, want)
	}
}

func TestAPuzzleRemembersHowItLies(t *testing.T) {
	r := newRig(t, "triangle15")
	r.SetDisplay(lying)
	r.reopen()
	r.wantDisplay("after quitting", lying)
	r.openBuiltIn("english")
	r.wantDisplay("on another puzzle", model.Display{})
	r.openBuiltIn("triangle15")
	r.wantDisplay("back on it", lying)
	r.Reverse()
	r.Settle()
	r.wantDisplay("in reverse", lying)
	r.SetDisplay(lying.Turned(30))
	r.Reverse()
	r.wantDisplay("forwards again", lying.Turned(30))
	r.ChooseStart()
	r.click("a3")
	r.wantDisplay("with another start", lying.Turned(30))
	r.setFinish(model.Finish{Stuck: 7})
	r.wantDisplay("with another finish", lying.Turned(30))
}

func TestAPuzzleThatComesTurnedCanStayUpright(t *testing.T) {
	r := newRig(t, "english")
	turned := triangle()
	turned.Display.Turn = 180
	r.Resume(turned, store.Origin{})
	r.SetDisplay(model.Display{})
	r.reopen()
	r.openBuiltIn("english")
	r.Resume(turned, store.Origin{})
	r.wantDisplay("opened again", model.Display{})
}

func TestTurningAFileLosesNothing(t *testing.T) {
	r := newRig(t, "english")
	path := filepath.Join(r.dir, "row.peg")
	r.check(os.WriteFile(path, []byte("# from Gran\nlattice: square\nfinish: any\nmoves: a1-c1 {good}\n\noo.o.o\n"), 0o600))
	r.openFile(path)
	r.SetDisplay(lying)
	r.openFile(path)
	r.wantDisplay("opened again", lying)
	if _, attempts := r.Game.Attempt(); attempts != 1 || !r.Unsaved() {
		t.Fatalf("there are %d attempts, and unsaved is %v", attempts, r.Unsaved())
	}
	r.check(r.Save())
	text := string(must(os.ReadFile(path)))
	for _, want := range []string{"# from Gran", "a1-c1 {good}", "labels: numbers", "turn: 90", "flip: yes"} {
		if !strings.Contains(text, want) || r.Unsaved() {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
	r.check(os.WriteFile(path, []byte(strings.Replace(text, "turn: 90", "turn: 45", 1)), 0o600))
	r.openFile(path)
	r.wantDisplay("changed outside", lying.Turned(-45))
}

func TestEveryVariantIsSolvedOrCalledLost(t *testing.T) {
	r := newRig(t, "english")
	won := 0
	for _, p := range variants() {
		r.Start(p, store.Origin{})
		r.ask(AskSolve)
		replay := r.Replay()
		if replay == nil {
			if c := r.answer().Case; c.Result.Verdict != solver.Impossible || c.Salvage == nil {
				t.Errorf("%s: %+v", p.Spelling(), c.Result)
			}
			continue
		}
		replay.Close()
		for _, j := range replay.Jumps {
			r.Play(j)
		}
		r.reopen()
		if r.Game.Outcome() != model.Won || !r.Score.Record().Solved() {
			t.Errorf("%s is not won", p.Spelling())
		}
		won++
	}
	if won < len(variants())/2 {
		t.Errorf("only %d were won", won)
	}
}

func TestTheMostPegs(t *testing.T) {
	r := newRig(t, "english")
	r.Start(triangle(), store.Origin{})
	r.ask(AskMostPegs)
	if end := r.Replay().End(); end.Len() != 8 || !r.Replay().Answer.Case.Salvage.Proved {
		t.Errorf("%d pegs are left", end.Len())
	}
	r.Start(stuckAt(triangle(), 9), store.Origin{})
	r.ask(AskSolve)
	if best := r.answer().Case.Salvage; best.Pegs != 8 {
		t.Errorf("the best ending of a stuck finish leaves %d", best.Pegs)
	}
	r.Reverse()
	r.Settle()
	if r.InReverse() || r.View.Rules().Reversal {
		t.Error("a stuck finish is played in reverse")
	}
}

func TestAMarkedPegsHoleCannotStartEmpty(t *testing.T) {
	r := newRig(t, "english")
	r.Start(withMarks(triangle(), "a5"), store.Origin{})
	r.ChooseStart()
	r.Settle()
	r.click("a5")
	if c := r.choice(); c == nil || len(c.Verdicts) != 14 {
		t.Fatalf("the mode is %+v", r.Mode())
	}
}
