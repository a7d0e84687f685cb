package gui

import "testing"

func TestAListForAnotherVacancyOffersToStartThere(t *testing.T) {
	p := newPlayer(t, "triangle15")
	before := p.session.Puzzle()
	p.pasteText("1-4 9-2 7-9")
	p.sees("only a3 empty")
	p.click("Cancel")
	if p.session.Puzzle() != before {
		t.Fatal("Cancel changed the puzzle")
	}
	p.pasteText("1-4 9-2 7-9")
	p.click("Start with a3 empty")
	puzzle := p.session.Puzzle()
	const grid = "o####/oo###/.oo##/oooo#/ooooo"
	if got := puzzle.Board.Grid(puzzle.Start); got != grid || p.session.Replay() == nil {
		t.Errorf("the game starts as %s, and its replay is %v", got, p.session.Replay())
	}
}
