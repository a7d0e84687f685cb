package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

const frogs = `format: 2
lattice: diagonal
finish: any
turn: 45
marked: d2

    .
  . . o
. . o . .
  . o .
    .
`

func TestNumbersShowInEverySentence(t *testing.T) {
	p := newPlayer(t, "triangle15")
	p.press(fyne.KeyL, fyne.KeyT)
	p.tapHoles("a5")
	p.sees("The peg on 11 has no jump.")
	p.press(fyne.KeyEscape, fyne.Key4)
	p.typeText("4-1")
	p.press(fyne.KeyReturn, fyne.KeyEscape)
	p.sees("4–1")
	p.choose("Solve")
	first := p.session.Replay().Jumps[0]
	p.sees("Jump from " + p.session.Puzzle().Labels().Hole(first.From) + " over")
	p.choose("Show numbers")
	p.sees("Jump from " + first.From.String() + " over")
}

func TestAPastedListInNumbersTurnsThemOn(t *testing.T) {
	p := newPlayer(t, "triangle15")
	p.pasteText("4-1, 6-4, 15-6")
	p.sees("Jump from 4 over 2 to 1.")
}

func TestThePrintedPageFollowsTheView(t *testing.T) {
	p := newPlayer(t, "triangle15")
	p.choose("Show numbers")
	p.pasteText("a3-a1")
	p.choose("Print")
	if !strings.Contains(p.printed, "4-1") || strings.Contains(p.printed, "a3-a1") {
		t.Error("the page does not name the jump by numbers")
	}
}

func TestAMarkedPegIsExplained(t *testing.T) {
	p := newPlayer(t, "english")
	p.pasteText(frogs)
	p.sees("Leave only the marked peg.")
	p.tapHoles("c3 e3")
	p.sees("There is nothing to jump over on d3.")
	p.press(fyne.KeyEscape)
	p.tapHoles("d2 b4 d4")
	p.sees("You won!")
}

func TestChooseFinishOffersToGetStuck(t *testing.T) {
	p := newPlayer(t, "triangle15")
	p.choose("Choose finish")
	p.sees("Cancel")
	p.click("Get stuck…")
	p.sees("at most 8 pegs")
	p.click("Play")
	p.sees("Get stuck with exactly 8 pegs")
	p.choose("Solve")
	p.sees("Solved in 6 jumps")
}

func TestGettingStuckWithOnePegIsLostAsOnePegAnywhereIs(t *testing.T) {
	p := newPlayer(t, "english")
	p.pasteText("format: 2\nfinish: stuck 1\n\no o . o . . . o")
	p.choose("Solve")
	p.sees("The best you can do is to end with 2 pegs.")
}

func TestMyTableKeepsItsViewAndItsMarks(t *testing.T) {
	skipUnderRace(t)
	dir := t.TempDir()
	p := start(t, dir)
	p.enterTable()
	p.choose("Turn right")
	p.click("Take all out")
	p.tapHoles("d3")
	p.click("More…")
	p.click("Mark a peg that must stay")
	p.tapHoles("d2")
	p.quit()
	p = start(t, dir)
	p.choose("Enter the position on my table")
	p.click("Done")
	p.sees("Solved in 1 jump")
	if q := p.session.Puzzle(); q.Display.Turn != 45 || !q.Start.HasMarks() {
		t.Errorf("%s is shown as %+v", q.Spelling(), q.Display)
	}
}

func TestBoardsAreFoundByTheNamesOnTheirBoxes(t *testing.T) {
	skipUnderRace(t)
	p := newPlayer(t, "french")
	for name, holes := range map[string]int{"Cracker Barrel": 15, "hi-q": 33, "Brainvita": 33, "Hoppers": 13, "Think & Jump": 37} {
		p.choose("Boards")
		p.typeText(name)
		p.settle()
		p.press(fyne.KeyReturn)
		if got := p.session.Puzzle().Board.Holes().Len(); got != holes || !p.play.Showing() {
			t.Errorf("%s opens a board of %d holes", name, got)
		}
	}
}

func TestMyTableOffersEveryKindOfBoard(t *testing.T) {
	skipUnderRace(t)
	for _, name := range []string{"Think & Jump", "Hoppers", "star", "wheel"} {
		p := newPlayer(t, "french")
		p.choose("Enter the position on my table")
		p.typeText(name)
		p.settle()
		p.press(fyne.KeyReturn)
		p.click("Done")
		p.sees("Solved in")
		if p.session.Puzzle().Plain() {
			t.Errorf("%s is solved as the plain game", name)
		}
		p.quit()
	}
}
