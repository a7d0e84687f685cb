package gui

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/words"
)

func TestTheWindowFollowsTheSystemUntilSettingsSayOtherwise(t *testing.T) {
	dir := t.TempDir()
	p := start(t, dir, "sv-SE", "de-AT")
	p.open("english")
	p.tapHoles("d2 d4")
	p.press(fyne.KeyS, fyne.KeyRight)
	p.sees("Zurück")
	p.choose(i18n.T("Settings…"))
	p.click("Русский")
	p.sees("Язык")
	p.press(fyne.KeyEscape, fyne.KeyRight)
	p.sees("Назад")
	if p.session.Game.Played() != 1 || p.session.Replay().Played != 2 {
		t.Error("the game or its replay did not go on")
	}
	p.quit()

	p = start(t, dir, "de")
	p.sees("Доски")
	p.choose(i18n.T("Settings…"))
	p.click(i18n.T("As the system"))
	p.sees("Sprache")
}

func TestStoredFilesDoNotDependOnTheLanguage(t *testing.T) {
	skipUnderRace(t)
	stored := func(locale string) (all []byte) {
		dir := t.TempDir()
		p := start(t, dir, locale)
		keep := func() {
			p.choose(i18n.T("Copy"))
			all = append(all, p.app.Clipboard().Content()...)
		}
		p.choose(i18n.T("Daily puzzle"))
		keep()
		p.open("english")
		keep()
		p.choose(i18n.T("Board editor"))
		p.click(i18n.T("Save"))
		p.sees(i18n.Puzzle(words.MyBoard))
		return append(all, must(os.ReadFile(filepath.Join(p.store.BoardsDir(), "my-board.peg")))...)
	}
	if english, german := stored("en"), stored("de"); !bytes.Equal(english, german) {
		t.Errorf("%s\n%s", english, german)
	}
}

func TestOurNamesAreTranslatedAndAPlayersAreNot(t *testing.T) {
	p := start(t, t.TempDir(), "de")
	p.open("cat")
	p.choose(i18n.T("Copy"))
	ours := p.app.Clipboard().Content()
	p.pasteText("name: Cat\nabout: Mind the ears.\n\no o . o .")
	p.sees("Cat\n", "Mind the ears.")
	p.pasteText(ours)
	p.sees("Katze")
}

func TestFaultsAndTheSheetAreTranslated(t *testing.T) {
	p := start(t, t.TempDir(), "de")
	p.open("english")
	p.pasteText("name: A\nlattice: round\n\no o .")
	p.sees("Zeile 2", `round`)
	p.doesNotSee("is not a lattice")
	p.press(fyne.KeyEscape)
	p.choose(i18n.T("Print"))
	page := p.printed
	if !strings.Contains(page, `<html lang="de">`) || !strings.Contains(page, i18n.T("Clear the top arm: a block of six")) ||
		strings.Contains(page, "Clear") {
		t.Error(page[:2000])
	}
}
