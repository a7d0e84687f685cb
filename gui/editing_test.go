package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/myboards"
)

func (p *player) wantEditorTitle(want string) {
	p.tb.Helper()
	p.settle()
	if got := p.window.Native().Title(); !strings.HasPrefix(got, want) {
		p.tb.Fatalf("the title is %q, want %q", got, want)
	}
}

func TestTheEditorsTitleNamesTheFileThatSaveWrites(t *testing.T) {
	skipUnderRace(t)
	p := newPlayer(t, "cross")
	p.choose("Board editor")
	find[*controls.Entry](p, "Name").SetText("Warm-up")
	p.wantEditorTitle("*warm-up.peg")
	p.choose("Save")
	p.wantEditorTitle("warm-up.peg")
	p.tapHoles("c1")
	p.wantEditorTitle("*warm-up.peg")
	find[*controls.Entry](p, "Name").SetText("Hook")
	p.wantEditorTitle("*hook.peg")
	p.choose("Save")
	p.sees("“Warm-up” is as it was")
	p.choose("Save as…")
	p.press(fyne.KeyReturn)
	p.wantEditorTitle("hook-copy.peg")
	p.click("Play")
	if boards := p.store.Boards(); len(boards) != 3 || p.session.Origin != boards[1].Origin() {
		t.Errorf("%d boards, and a game from %+v", len(boards), p.session.Origin)
	}
}

func TestABoardsEarlierVersionIsBroughtBack(t *testing.T) {
	skipUnderRace(t)
	p := newPlayer(t, "cross")
	p.choose("Board editor")
	p.choose("Save")
	first := p.store.Boards()[0]
	p.tapHoles("c1")
	p.choose("Save")
	myboards.New(p.window, p.store, p.session).EarlierVersions(p.store.Boards()[0], func() {})
	p.sees("6 pegs")
	p.click("Bring back")
	if now := p.store.Boards()[0]; now.File != first.File {
		t.Errorf("%+v", now.Document)
	}
}
