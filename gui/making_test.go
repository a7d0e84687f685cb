package gui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/model"
)

func TestAStarIsMadeItsSolutionsReplayedAndAFlawExplained(t *testing.T) {
	skipUnderRace(t)
	p := newPlayer(t, "cross")
	p.choose("Board editor")
	p.click("New board…")
	p.click("A star")
	p.click("Done")
	p.sees("10 holes", "Different solutions: 20.", "Beginner (7)")
	p.click("Solutions")
	p.press(fyne.KeyDown, fyne.KeyRight)
	p.sees("Solution 2 of 20")
	p.click("Return to the drawing")
	p.click("Lines")
	p.draft.Tap(model.DrawnHole(1))
	p.click("Save")
	p.sees("A line needs at least three holes.", "Your drawing is kept")
	p.press(fyne.KeyEscape, fyne.KeyEscape)
	p.click("Save")
	p.click("Play")
	if b := p.store.Boards()[0]; b.Document.Puzzle != p.session.Puzzle() || b.Document.Puzzle.Board.Lattice() != model.Drawn {
		t.Errorf("%s was saved, and %s is played", b.Document.Puzzle.Spelling(), p.session.Puzzle().Spelling())
	}
}

func TestAPackIsOrderedAndOneOfItsPuzzlesEdited(t *testing.T) {
	skipUnderRace(t)
	p := newPlayer(t, "cross")
	p.pasteText("name: Class\n---\nname: Long\n\no o . o . o .\n---\nname: Lost\n\no . o\n---\nname: Short\n\no o .\n")
	wantNames := func(want ...string) {
		t.Helper()
		var names []string
		for _, puzzle := range p.library.Shelf(p.library.Packs()[0]).Puzzles {
			names = append(names, puzzle.Name)
		}
		if !slices.Equal(names, want) {
			t.Fatal(names)
		}
	}
	p.click("Edit this pack")
	p.click("Easiest first")
	p.press(fyne.KeyEscape)
	wantNames("Short", "Long", "Lost")
	p.click("Edit this pack")
	p.clickIcon(controls.Down, 0)
	p.click("Edit")
	find[*controls.Entry](p, "Name").SetText("Tiny")
	p.click("Save")
	p.click("Back")
	p.sees("Tiny", "Edit this pack")
	wantNames("Long", "Tiny", "Lost")
	p.click("Edit this pack")
	p.clickIcon(controls.Down, 0)
	p.quit() // as a signal does, with the dialog open
	p = start(t, p.env.dataDir)
	wantNames("Tiny", "Long", "Lost")
}
