package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

// enterTable opens the player's table on the English board.
func (p *player) enterTable() {
	p.choose("Enter the position on my table")
	p.sees("Which board do you have?")
	p.press(fyne.KeyReturn)
}

func TestThePositionOnMyTableIsJudgedOnlyAtDone(t *testing.T) {
	skipUnderRace(t)
	p := newPlayer(t, "english")
	p.enterTable()
	before := p.words()
	p.tapHoles("d2 d4 f3")
	if after := strings.Replace(p.words(), "31 pegs", "32 pegs", 1); after != before {
		t.Errorf("more than the count has changed:\n%s", after)
	}
	p.click("Done")
	p.sees("A peg may have been missed", "ringed hole")
	p.tapHoles("e3")
	p.press(fyne.KeyS)
	p.sees("Solved in 29 jumps")
}

func TestThePositionOnMyTableIsKept(t *testing.T) {
	skipUnderRace(t)
	dir := t.TempDir()
	p := start(t, dir)
	p.enterTable()
	p.tapHoles("d2 d3 d4")
	p.click("Back")
	p.quit()
	p = start(t, dir)
	p.choose("Enter the position on my table")
	p.press(fyne.KeyReturn)
	p.sees("Solved in 30 jumps")
}

func TestBackFromAnotherBoardReturnsToMyTable(t *testing.T) {
	skipUnderRace(t)
	p := newPlayer(t, "english")
	p.enterTable()
	p.click("Back")
	p.choose("Boards")
	p.choose("Enter the position on my table")
	p.click("Another board…")
	p.click("Back")
	p.sees("Make this look like your board")
}
