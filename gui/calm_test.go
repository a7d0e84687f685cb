package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

func TestThePlayScreenNeverShowsMoreThanTenControls(t *testing.T) {
	skipUnderRace(t)
	p := start(t, t.TempDir())
	steps := []func(){
		func() {},
		func() { p.press(fyne.KeyS) },
		func() { p.click("Show blocks") },
		func() { p.press(fyne.KeyP) },
		p.playPlan,
		func() { p.press(fyne.KeyEscape, fyne.KeyEscape) },
		func() { p.tapHoles("d2 d4 d5 d3 b4 d4") },
		func() { p.press(fyne.KeyH) },
		func() { p.tapHoles("d3 d5") },
		func() { p.press(fyne.KeyW) },
		func() { p.press(fyne.KeyS) },
		func() { p.press(fyne.KeyY) },
		func() { p.press(fyne.KeyB) },
		func() { p.choose("Choose finish") },
		func() { p.open("tee") },
		p.winByHand,
	}
	for i, step := range steps {
		step()
		p.button("Open")
		if shown := all(p, func(fyne.CanvasObject) bool { return true }); countControls(shown) > 10 {
			t.Errorf("after step %d:\n%s", i, p.words())
		}
	}
}

func countControls(objects []fyne.CanvasObject) (count int) {
	for _, o := range objects {
		switch o.(type) {
		case *controls.Button, *controls.List, *controls.Slider, *controls.Entry:
			count++
		}
	}
	return count
}

func TestTheQuestionsAppearOnceTheGameIsKnownToBeLost(t *testing.T) {
	p := newPlayer(t, "english")
	p.tapHoles("d2 d4 d5 d3 b4 d4 d3 d5")
	p.doesNotSee("Find mistake")
	p.click("Can I still win?")
	p.sees("Why is it lost?", "Find mistake")
	p.click("Solve")
	p.sees("end with 2 pegs")
	p.press(fyne.KeyReturn)
	p.sees("The best ending: 2 pegs")
}

func TestAPlainReplayShowsSixJumpsInTheSmallestWindowAndNoBlocks(t *testing.T) {
	p := newPlayer(t, "english")
	p.window.Native().Resize(fyne.NewSize(shell.LeastWidth, shell.LeastHeight))
	p.click("Solve")
	p.sees("Solved in 31 jumps")
	list := find[*controls.List](p, "")
	at, found := list.PlaceOf(words.Chain(model.Labels{}, p.session.Replay().Jumps[5]))
	if !found || at.Y+controls.Height/2 > list.Size().Height {
		t.Errorf("the sixth jump is at %v of %v", at, list.Size())
	}
	plain := len(p.play.Scene().Stamps)
	p.click("Show blocks")
	p.sees("A block is")
	if len(p.play.Scene().Stamps) <= plain || !p.prefs.Blocks {
		t.Error("no blocks were added")
	}
	p.click("Next")
	p.click("Next")
	p.click("Back")
	p.wantCopied(31)
}

func TestAnOpenedSolutionOutlastsEscapeAndNext(t *testing.T) {
	path := writeFile(t, filepath.Join(t.TempDir(), "row.peg"), "o o . o\n\nmoves: a1-c1 d1-b1")
	p := newPlayer(t, path)
	p.press(fyne.KeyEscape, fyne.KeyN)
	p.choose("Previous puzzle")
	p.click("Show the solution again")
	if r := p.session.Replay(); r.Source != session.FromFile || len(r.Jumps) != 2 {
		t.Errorf("%+v", r)
	}
}

func TestTheTitleNamesTheFileAndMarksUnsavedChanges(t *testing.T) {
	p := newPlayer(t, writeFile(t, filepath.Join(t.TempDir(), "row.peg"), "name: A row\n\no o . o . o"))
	wantTitle := func(want string) {
		t.Helper()
		p.settle()
		if got := p.window.Native().Title(); got != want+" – Peg Solitaire" {
			t.Fatalf("the title is %q, want %q", got, want)
		}
	}
	wantTitle("row.peg – A row")
	p.tapHoles("a1 c1")
	wantTitle("*row.peg – A row")
	p.choose("Save")
	wantTitle("row.peg – A row")
	p.open("english")
	wantTitle("English")
}

func TestARefusedDiagonalSaysSoOnTheBoard(t *testing.T) {
	p := newPlayer(t, "english")
	p.tapHoles("d2 d4 b4 d2")
	p.sees("Pegs do not jump diagonally here.")
}

func TestTypingAJumpPlaysItAndNoCommand(t *testing.T) {
	p := newPlayer(t, "english")
	p.env.letterPause = time.Hour
	p.translate()
	p.tapHoles("d2 d4")
	p.press(fyne.KeyF, fyne.Key3)
	test.Type(p.Canvas.Focused(), "3-d3")
	p.press(fyne.KeyReturn)
	p.wantPlayed(2)
	test.Type(p.Canvas.Focused(), "nonsense")
	p.press(fyne.KeyReturn)
	p.sees("such as d2-d4.")
	if p.session.Score.Try().Helped {
		t.Error("the letter ran its command")
	}
	p.press(fyne.KeyEscape, fyne.KeyG, fyne.KeyLeft)
	if !p.prefs.GoodJumps || !p.session.Hand.Visible {
		t.Error("a letter with no digit after it did not run its command")
	}
}

func TestAfterAControlStartsAChoiceTheArrowsAreTheBoards(t *testing.T) {
	p := newPlayer(t, "triangle15")
	p.Canvas.Focus(p.button("Boards"))
	p.choose("Choose start")
	p.press(fyne.KeyDown)
	if !p.session.Hand.Visible {
		t.Error("the arrow did not reach the board")
	}
}

func TestQuittingWithAFailingDiskAsksFirst(t *testing.T) {
	blocked := writeFile(t, filepath.Join(t.TempDir(), "full"), "")
	p := start(t, filepath.Join(blocked, "data"))
	p.store.Flush()
	p.settle()
	p.press(fyne.KeyEscape)
	p.tapHoles("d2 d4")
	quit := false
	p.files.Quit(func() { quit = true })
	p.sees("If you quit now")
	p.click("Save as…")
	path := filepath.Join(t.TempDir(), "rescued.peg")
	p.typeText(path)
	p.press(fyne.KeyReturn)
	if quit || !strings.Contains(string(must(os.ReadFile(path))), "d2-d4") {
		t.Error("the game was not rescued")
	}
}

func TestAnalysisReplaysAnEndingAndAnotherSolution(t *testing.T) {
	p := newPlayer(t, "triangle15")
	p.press(fyne.KeyS)
	first := words.Chain(model.Labels{}, p.session.Replay().Jumps...)
	p.choose("Analysis")
	p.click("Another solution")
	if r := p.session.Replay(); !r.Wins() || words.Chain(model.Labels{}, r.Jumps...) == first {
		t.Errorf("%v came again", r.Jumps)
	}
	p.choose("Analysis")
	p.click("Endings")
	p.click("8 pegs: 2 games")
	p.sees("6 jumps · 8 pegs left")
}
