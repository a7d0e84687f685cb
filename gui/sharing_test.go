package gui

import (
	"bytes"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
)

const classPack = "name: Class 4\n---\nname: Short\n\no o .\n\nmoves: a1-c1 {easy}\n---\nlattice: round\n\no o .\n---\nname: " +
	"Apart\n\no . o\n"

// exported answers the question for a file's name, and returns what was written.
func (p *player) exported(t *testing.T, name string) []byte {
	path := filepath.Join(t.TempDir(), name)
	p.typeText(path)
	p.press(fyne.KeyReturn)
	return must(os.ReadFile(path))
}

func wantIn(t *testing.T, page string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(page, text) {
			t.Errorf("%q is not in the page", text)
		}
	}
}

func TestARemarkShowsInTheListTheReplayAndEveryPage(t *testing.T) {
	p := newPlayer(t, "english")
	p.pasteText("name: Row\n\no o . o")
	p.tapHoles("a1 c1")
	p.choose("Remark on this jump…")
	p.typeText("Only <one> way")
	p.press(fyne.KeyReturn)
	wantShown := func() {
		t.Helper()
		p.sees("Remark: Only <one> way")
		if _, listed := find[*controls.List](p, "").PlaceOf("Only <one> way"); !listed {
			t.Error("it is not in the list")
		}
	}
	wantShown()
	p.tapHoles("d1 b1")
	const escaped = "Only &lt;one&gt; way"
	p.choose("Print")
	wantIn(t, p.printed, escaped)
	for _, label := range []string{"Export the solution as a page…", "Export a replay for a browser…"} {
		p.choose(label)
		wantIn(t, string(p.exported(t, "row.html")), escaped, "d1-b1")
	}
	p.choose("Export the answers…")
	p.click("Export…")
	wantIn(t, string(p.exported(t, "row.html")), escaped, "Answers: Row")
	p.pasteText("a1-c1 d1-b1")
	p.sees("Solved in 2 jumps")
	wantShown()
}

func TestAPackPrintsAsAWorksheetAndAKey(t *testing.T) {
	p := newPlayer(t, "english")
	p.pasteText(classPack)
	p.press(fyne.KeyEscape)
	p.choose("Print a worksheet…")
	p.sees("The whole set: 2 puzzles")
	p.click("Print")
	wantIn(t, p.printed, "Class 4", "<b>1</b> <bdi>Short", "<b>3</b> <bdi>Apart")
	if strings.Contains(p.printed, "a1-c1") {
		t.Error("the worksheet has an answer")
	}
	p.choose("Print a worksheet…")
	p.click("Answers")
	p.click("Print")
	wantIn(t, p.printed, "a1-c1", "easy", "This cannot be won")
	if p.session.Score.Try().Helped {
		t.Error("the answers to other puzzles counted as help")
	}
}

func TestTheAnswerToTheGameCountsAsHelpAndItsWorksheetDoesNot(t *testing.T) {
	p := newPlayer(t, "tee")
	for _, page := range []string{"Large, for coins", "Answers"} {
		p.choose("Print a worksheet…")
		p.click(page)
		p.click("Print")
		if p.session.Score.Try().Helped != (page == "Answers") {
			t.Errorf("after %q, the help is wrong", page)
		}
	}
}

func TestPicturesHaveATitleAndTheStillOneIsOnWhite(t *testing.T) {
	skipUnderRace(t)
	p := newPlayer(t, "english")
	var pictures [][]byte
	for _, name := range []string{"One", "Two"} {
		p.pasteText("name: " + name + "\n\no o .")
		p.choose("Export a picture…")
		pictures = append(pictures, p.exported(t, "row.png"))
	}
	corner := must(png.Decode(bytes.NewReader(pictures[0]))).At(0, 0)
	if bytes.Equal(pictures[0], pictures[1]) || corner != (color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}) {
		t.Errorf("the pictures are alike, or their corner is %v", corner)
	}
	p.choose("Export an animated GIF…")
	if frames := len(must(gif.DecodeAll(bytes.NewReader(p.exported(t, "row.gif")))).Image); frames != 6 {
		t.Errorf("one jump took %d frames", frames)
	}
}
