package gui

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model/pegfile"
)

const stuckInSix = "d2 d4 d5 d3 b4 d4 e4 c4 g4 e4 d7 d5"

func (p *player) wantPlayed(jumps int) {
	p.tb.Helper()
	if got := p.session.Game.Played(); got != jumps {
		p.tb.Fatalf("%d jumps are played, want %d", got, jumps)
	}
}

func TestAGameThatEndedOnAPastedBoardCanBeOpenedAgain(t *testing.T) {
	p := newPlayer(t, "english")
	p.tapHoles(stuckInSix)
	p.choose("Boards")
	p.click("My games")
	p.doesNotSee("have ended")
	p.press(fyne.KeyEscape)
	p.pasteText("name: From a friend\n\no o . . o")
	p.tapHoles("a1 c1")
	p.open("tee")
	p.choose("Boards")
	p.click("My games")
	p.sees("Games that you leave in the middle", "Other games that have ended")
	p.press(fyne.KeyReturn)
	p.sees("Stuck with 2 pegs")
	p.wantPlayed(1)
}

func TestAnotherWindowsLaterGameHidesNone(t *testing.T) {
	dir := t.TempDir()
	first, second := start(t, dir), start(t, dir)
	first.tapHoles(stuckInSix)
	first.quit()
	second.tapHoles("b4 d4")
	second.quit()
	p := start(t, dir)
	p.wantPlayed(1)
	p.choose("Boards")
	p.click("My games")
	p.press(fyne.KeyDown, fyne.KeyReturn)
	p.wantPlayed(6)
}

func TestABoardKeepsItsGameWhenItIsRenamed(t *testing.T) {
	for _, inPlay := range []bool{true, false} {
		p := newPlayer(t, "english")
		doc := must(pegfile.Parse([]byte("name: Alpha\n\no o . o . o"), "", pegfile.Options{}))
		origin := must(p.store.AddBoard(doc.Puzzle)).Origin()
		if !inPlay {
			origin = store.Origin{} // version 1.1 stored it by name
		}
		p.session.Resume(doc.Puzzle, origin)
		p.tapHoles("a1 c1")
		if !inPlay {
			p.open("tee")
		}
		p.choose("Boards")
		p.click("My boards")
		p.press(fyne.KeyF2)
		p.typeText("Beta")
		p.press(fyne.KeyReturn)
		p.press(fyne.KeyReturn)
		p.wantPlayed(1)
		if games := p.store.Games(); len(games) != 1 || games[0].Puzzle.Name != "Beta" {
			t.Errorf("%d games are stored", len(games))
		}
	}
}

func TestAnUnsavedDrawingComesBeforeALaterOneThatWasSaved(t *testing.T) {
	skipUnderRace(t)
	dir := t.TempDir()
	first, second := start(t, dir), start(t, dir)
	first.choose("Board editor")
	find[*controls.Entry](first, "Name").SetText("Unsaved")
	second.choose("Board editor")
	second.tapHoles("c1")
	second.click("New board…")
	second.click("The game's start")
	second.click("Save")
	first.quit()
	second.quit()
	if p := start(t, dir); p.draft.Name() != "Unsaved" {
		t.Errorf("the editor holds %q", p.draft.Name())
	}
}

func TestABoardWithAVeryLongNameOpensAndKeepsItsKeys(t *testing.T) {
	p := newPlayer(t, "english")
	name := strings.Repeat("界", 70_000)
	must(p.store.AddBoard(p.session.Puzzle()))
	writeFile(t, filepath.Join(p.store.BoardsDir(), "english.peg"), "name: "+name+"\ngroup: mine\ndifficulty: easy\n\no o .")
	if err := p.draft.EditBoard(p.store.Boards()[0]); err != nil {
		t.Fatal(err)
	}
	p.showEditor()
	p.tapHoles("a1")
	p.click("Save")
	if got := p.store.Boards()[0].Document; got.Puzzle.Name != name || got.Group != "mine" || got.Difficulty != "easy" {
		t.Errorf("%.20q in %q, %q", got.Puzzle.Name, got.Group, got.Difficulty)
	}
}
