package gui

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/chooser"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/printout"
)

func TestTheSystemsDialogSavesAndOpens(t *testing.T) {
	p := newPlayer(t, "english")
	answer := filepath.Join(t.TempDir(), "a+b")
	var asked chooser.Request
	p.system = func(r chooser.Request) (string, error) {
		asked = r
		return answer, nil
	}
	p.tapHoles("d2 d4")
	p.choose("Save as…")
	if asked.Name != "english.peg" || pegsIn(string(must(os.ReadFile(answer+".peg")))) != 31 {
		t.Fatalf("asked %+v", asked)
	}
	// The system asked about a name without the extension, so it has not asked about this file.
	p.tapHoles("f3 d3")
	p.choose("Save as…")
	p.sees("Replace this file?")
	p.click("Cancel")

	p.open("french")
	answer += ".peg"
	p.choose("Open…")
	if asked.Name != "" || asked.Folder != filepath.Dir(answer) {
		t.Errorf("asked %+v", asked)
	}
	p.wantCopied(31)
}

func TestNothingChangesWhileTheSystemsDialogIsOpenOrAfterItIsCancelled(t *testing.T) {
	p := newPlayer(t, "english")
	path := filepath.Join(t.TempDir(), "late.peg")
	var answer func()
	p.env.spawn = func(work func()) { answer = work }
	p.system = func(chooser.Request) (string, error) { return path, nil }
	p.choose("Save as…")
	p.press(fyne.KeyN)
	p.sees("Choose the file in the window that has opened.")
	p.click("Cancel")
	answer()
	p.settle()
	p.sees("no file was opened or saved")
	if _, err := os.Stat(path); err == nil || p.session.Origin.CatalogID() != "english" {
		t.Errorf("it was saved, or the puzzle is now %s", p.session.Origin.CatalogID())
	}
}

func TestOurOwnPickerListsOnlyWhatCanBeRead(t *testing.T) {
	p := newPlayer(t, "english")
	folder := filepath.Join(t.TempDir(), "mixed")
	for _, name := range []string{"sub/x", "a.peg", "B.TXT", "photo.jpg", "letter.docx", ".hidden.peg"} {
		path := filepath.Join(folder, name)
		if os.MkdirAll(filepath.Dir(path), 0o755) != nil || os.WriteFile(path, nil, 0o644) != nil {
			t.Fatal(path)
		}
	}
	p.choose("Open…")
	p.typeText(folder)
	p.press(fyne.KeyReturn)
	if got := textsOf(find[*controls.List](p, "")); !slices.Equal(got, []string{"sub", "a.peg", "B.TXT"}) {
		t.Errorf("%q", got)
	}
}

func TestOurOwnPickerIsInReachWhileTheSystemIsSilent(t *testing.T) {
	p := newPlayer(t, "english")
	var ask func()
	p.env.spawn = func(work func()) { ask = work }
	p.system = func(r chooser.Request) (string, error) {
		<-r.Withdrawn
		return "", errors.ErrUnsupported
	}
	p.choose("Save as…")
	p.click("Choose it here")
	ask()
	p.settle()
	p.press(fyne.KeyReturn)
	p.sees("Saved english.peg.")
}

func TestASecondUnclearAnswerLeavesOurOwnPickerOnOffer(t *testing.T) {
	p := newPlayer(t, "english")
	p.system = func(chooser.Request) (string, error) { return "", chooser.ErrClosedOrFailed }
	p.choose("Open…")
	p.doesNotSee("Choose it here")
	p.choose("Open…")
	p.sees("No file was chosen.")
	p.click("Choose it here")
	p.sees("Home folder")
}

func TestWithoutABrowserThePageCanBeSaved(t *testing.T) {
	p := newPlayer(t, "tee")
	p.env.printer = printout.New(t.TempDir(), func(string) error { return errors.ErrUnsupported })
	p.translate()
	p.choose("Print")
	p.sees("No browser could be opened")
	p.click("Save the page…")
	p.press(fyne.KeyReturn)
	page := must(os.ReadFile(filepath.Join(p.env.folder, "tee.html")))
	if !bytes.Contains(page, []byte("<svg")) {
		t.Errorf("the page is %s", page)
	}
}
