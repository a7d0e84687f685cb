package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pack"
	"pegsolitaire/solver"
)

// winByHand plays the solver's line with the mouse, which the program cannot tell from the player's own.
func (p *player) winByHand() {
	puzzle := p.session.Puzzle()
	for _, j := range solver.New(puzzle).Solve(p.tb.Context(), p.session.Shown(), solver.Limits{}).Jumps {
		p.tapHoles(j.From.String() + " " + j.To.String())
	}
}

func (p *player) doesNotSee(text string) {
	p.tb.Helper()
	if strings.Contains(p.words(), text) {
		p.tb.Fatalf("%q is in:\n%s", text, p.words())
	}
}

func TestOnlyAWinOfOnesOwnMakesAMaster(t *testing.T) {
	p := newPlayer(t, "triangle15")
	p.press(fyne.KeyS, fyne.KeyEnd)
	p.choose("Play on from here")
	p.sees("with help")
	p.doesNotSee("Rank")
	p.press(fyne.KeyR)
	p.winByHand()
	p.sees("Rank: Master")
	if got := words.Rank(model.NearMiss, 1); got != "Sharp eye" {
		t.Error(got)
	}
}

func TestTheStatusLineHasMovesParAndAClockThatCanBeHidden(t *testing.T) {
	p := newPlayer(t, "round-the-block")
	p.doesNotSee("par 1")
	p.tapHoles("a1 c1 c3 a3 a1")
	p.sees("count as one move")
	p.press(fyne.KeyR)
	p.tapHoles("a1 c1")
	p.now = p.now.Add(65 * time.Second)
	p.tapHoles("c3")
	p.sees("1 move · par 1 · 1:05", "same move")
	p.choose("Settings…")
	p.click("Clock")
	p.click("Done")
	p.doesNotSee("1:05")
}

func TestEnterAfterAWinGoesOnAndHomeOffersTheSame(t *testing.T) {
	lessons := catalog.Shelves()[0].Entries
	p := newPlayer(t, lessons[0].ID)
	p.winByHand()
	p.choose("Boards")
	p.sees("Next puzzle: " + lessons[1].Puzzle.Name)
	p.press(fyne.KeyEscape, fyne.KeyReturn)
	if p.session.Origin.CatalogID() != lessons[1].ID {
		t.Fatalf("Enter led to %q", p.session.Origin.CatalogID())
	}
	p.choose("Previous puzzle")
	if p.session.Origin.CatalogID() != lessons[0].ID {
		t.Errorf("Previous led to %q", p.session.Origin.CatalogID())
	}
}

func TestAPastDailyIsPlayedFromTheCalendarAndMakesAStreak(t *testing.T) {
	p := newPlayer(t, "english")
	p.now = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	p.choose("Progress")
	p.clickIcon(controls.Previous, 0)
	p.click("28")
	p.winByHand()
	p.press(fyne.KeyReturn)
	if p.session.Origin.CatalogID() == "" || p.session.Puzzle().Start.Len() < 8 {
		t.Errorf("after the daily came %q", p.session.Puzzle().Name)
	}
	p.choose("Progress")
	p.sees("a streak of 1 day")
}

func TestAPackBecomesAShelfWithItsOwnProgressAndCanBeRemoved(t *testing.T) {
	p := newPlayer(t, "english")
	p.pasteText("name: From a friend\n---\nname: One\n\no o .\n---\nname: Bad\n\no q .\n---\nname: Three\n\n. o o . o")
	p.sees("1 puzzle could not be read", "line 9")
	p.press(fyne.KeyReturn)
	p.sees("From a friend · 0 of 2")
	p.press(fyne.KeyReturn)
	p.tapHoles("a1 c1")
	p.click("Next: Three")
	p.choose("Boards")
	p.click("My boards")
	p.sees("From a friend · 1 of 2")
	p.click("Remove this pack")
	p.doesNotSee("From a friend")
	p.click("Undo the deletion")
	p.sees("From a friend · 1 of 2")
}

func TestChosenBoardsAreExportedAsAPack(t *testing.T) {
	p := newPlayer(t, "english")
	path := filepath.Join(t.TempDir(), "gift")
	for _, e := range catalog.All()[:3] {
		must(p.store.AddBoard(e.Puzzle))
	}
	boards := p.store.Boards()
	p.choose("Boards")
	p.choose("Make a pack…")
	p.click("All")
	p.clickRow(boards[1].Document.Puzzle.Name, 1)
	p.click("Next")
	p.click("Export…")
	p.typeText(path)
	p.press(fyne.KeyReturn)
	p.sees("Saved gift.pegs.")
	got := must(pack.Parse(must(os.ReadFile(path+".pegs")), "gift.pegs")).Puzzles
	if len(got) != 2 || got[1].Document.Puzzle != boards[2].Document.Puzzle {
		t.Errorf("%+v", got)
	}
}

func TestReversePlayIsWordedAsItIsSeen(t *testing.T) {
	p := newPlayer(t, "english")
	p.press(fyne.KeyV)
	p.sees("English, in reverse", "1 peg", "Fill every hole")
	p.tapHoles("d4 d2")
	p.sees("2 pegs", "d4–d2")
	p.tapHoles("d2 d4")
	p.sees("d3 must be empty")
	p.press(fyne.KeyS)
	p.sees("Solved in")
}

func TestAReverseGameIsPrintedWholeAndForwards(t *testing.T) {
	p := newPlayer(t, "english")
	p.press(fyne.KeyV)
	p.tapHoles("d4 d2")
	p.choose("Print")
	page := p.printed
	if last := page[strings.LastIndex(page, "<section"):]; !strings.Contains(last, "d2-d4") {
		t.Errorf("the last step is %s", last)
	}
}
