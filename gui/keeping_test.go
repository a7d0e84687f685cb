package gui

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"golang.org/x/text/encoding/unicode"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

func writeFile(tb testing.TB, path, text string) string {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

func (p *player) copied() string {
	p.choose("Copy")
	return p.app.Clipboard().Content()
}

// clickRow clicks the row of a list that holds text, as often as asked, at one place and time.
func (p *player) clickRow(text string, times int) {
	p.tb.Helper()
	l := find[*controls.List](p, "")
	at, found := l.PlaceOf(text)
	if !found {
		p.tb.Fatalf("no row %q", text)
	}
	p.now = p.now.Add(time.Second)
	at = at.Add(p.app.Driver().AbsolutePositionForObject(l))
	for range times {
		test.TapCanvas(p.Canvas, at)
		p.settle()
	}
}

func TestMyGameShowsWhereLinesPartAndAClickFollows(t *testing.T) {
	p := newPlayer(t, "english")
	p.tapHoles("d2 d4 d5 d3 d7 d5 b4 d4 e4 c4 g4 e4")
	p.clickRow("d2–d4", 1)
	p.tapHoles("f3 d3")
	p.sees("Line 2 of 2")
	p.clickRow("or d5–d3 stuck with 26", 1)
	p.sees("Line 1 of 2", "30 pegs left")
	p.press(fyne.KeyPageUp)
	p.sees("Line 2 of 2", "30 pegs left")
	p.press(fyne.KeyPageDown)
	p.sees("Line 1 of 2", "26 pegs left")
	p.choose("Delete this line")
	p.wantCopied(31)
	p.choose("Undo")
	p.sees("Line 1 of 2", "26 pegs left")
}

func TestAFileBelongsToTheGameThatCameFromIt(t *testing.T) {
	p := newPlayer(t, "english")
	p.tapHoles("d2 d4 f3 d3")
	text := p.copied()
	path := writeFile(t, filepath.Join(t.TempDir(), "saved.peg"), text)
	p.press(fyne.KeyHome)
	for _, puzzle := range []string{path, "french", "english"} {
		p.open(puzzle)
	}
	p.choose("Save")
	p.sees("Save the game")
	if string(must(os.ReadFile(path))) != text {
		t.Fatal("the file was overwritten")
	}
	p.press(fyne.KeyEscape)
	p.open(path)
	p.tapHoles("e1 e3")
	p.choose("Save")
	p.tapHoles("d3 f3")
	p.choose("Save")
	if pegsIn(string(must(os.ReadFile(path)))) != 28 {
		t.Error("the game was not saved to its own file")
	}
}

func TestAFileThatChangedIsReplacedOnlyOnRequest(t *testing.T) {
	path := writeFile(t, filepath.Join(t.TempDir(), "row.peg"), "o o . o .")
	p := newPlayer(t, path)
	writeFile(t, path, "o o o o .")
	p.choose("Save")
	p.sees("The file has changed")
	if pegsIn(string(must(os.ReadFile(path)))) != 4 {
		t.Fatal("the file was overwritten")
	}
	p.click("Replace")
	if pegsIn(string(must(os.ReadFile(path)))) != 3 {
		t.Error("the file was not replaced")
	}
}

func TestABoardThatAnotherWindowSavedIsKept(t *testing.T) {
	p := newPlayer(t, "english")
	p.choose("Board editor")
	p.choose("Save")
	theirs := writeFile(t, filepath.Join(p.store.BoardsDir(), "my-board.peg"), "o o .")
	p.press(fyne.KeyUp, fyne.KeySpace)
	p.choose("Save")
	p.click("Keep both")
	if string(must(os.ReadFile(theirs))) != "o o ." || len(p.store.Boards()) != 2 {
		t.Errorf("%+v", p.store.Boards())
	}
}

func TestALongNameIsCutAndSaysSo(t *testing.T) {
	skipUnderRace(t)
	p := newPlayer(t, "english")
	p.choose("Board editor")
	find[*controls.Entry](p, "Name").SetText(strings.Repeat("é", 300))
	p.sees("at most 200")
	p.choose("Save")
	if p.store.Boards()[0].Document.Puzzle.Name != strings.Repeat("é", 200) {
		t.Errorf("%+v", p.store.Boards())
	}
}

func TestANameWithADotStillGetsItsExtension(t *testing.T) {
	p := newPlayer(t, "english")
	dir := t.TempDir()
	for typed, want := range map[string]string{"game 25.12": "game 25.12.peg", "loud.PEG": "loud.PEG"} {
		p.choose("Save as…")
		p.typeText(filepath.Join(dir, typed))
		p.press(fyne.KeyReturn)
		if _, err := os.Stat(filepath.Join(dir, want)); err != nil {
			t.Error(err)
		}
	}
}

func TestTheSecondHalfOfADoubleClickReachesNothingNew(t *testing.T) {
	p := newPlayer(t, "english")
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "inner"), 0o700); err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(dir, "inner", "full.peg"), strings.Repeat(strings.Repeat("o ", 12)+"\n", 12))
	p.choose("Open…")
	p.typeText(dir)
	p.press(fyne.KeyReturn)
	p.clickRow("inner", 2)
	p.sees("Open a board")
	p.clickRow("full.peg", 2)
	if p.session.Puzzle().Name != "full" || p.session.Hand.Holding {
		t.Errorf("%q, %+v", p.session.Puzzle().Name, p.session.Hand)
	}
}

func TestTheReplaysListAgreesWithTheBoard(t *testing.T) {
	p := newPlayer(t, "triangle15")
	p.press(fyne.KeyS, fyne.KeyRight)
	if row := find[*controls.List](p, "").Current(); row.Text != words.Chain(model.Labels{}, p.session.Replay().Jumps[1]) {
		t.Errorf("the current row is %q", row.Text)
	}
	p.choose("Copy the solution")
	if pegsIn(p.app.Clipboard().Content()) != 1 {
		t.Error("the solution was not copied")
	}
	p.choose("Analysis")
	p.sees("Analysis · Triangle 15 · 14 pegs")
}

func TestARandomPuzzleThatArrivesAfterAJumpIsDropped(t *testing.T) {
	p := newPlayer(t, "english")
	p.window.Trigger(p.window.Commands().ForShortcut(command.Ctrl(fyne.KeyD, 0)[0]))
	p.tapHoles("d2 d4")
	if p.session.Origin.CatalogID() != "english" {
		t.Errorf("the game became %q", p.session.Puzzle().Name)
	}
}

func TestOpeningTheGalleryAgainMakesNoNewCards(t *testing.T) {
	p := newPlayer(t, "english")
	tiles := map[fyne.CanvasObject]bool{}
	var first int
	for range 5 {
		p.choose("Boards")
		p.walk(func(o fyne.CanvasObject, _ fyne.Position, _ bool) { tiles[o] = true })
		first = cmp.Or(first, len(tiles))
		p.press(fyne.KeyEscape)
	}
	if len(tiles) != first {
		t.Errorf("%d objects, and %d the first time", len(tiles), first)
	}
}

func TestAFaultyPegTextInUTF16NeverPlaysItsMovesHere(t *testing.T) {
	p := newPlayer(t, "english")
	text := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("finish: z9\n\no o .\n\nmoves: d2-d4"))
	p.open(writeFile(t, filepath.Join(t.TempDir(), "game.txt"), text))
	p.sees("z9", "unchanged")
	if p.session.Replay() != nil {
		t.Error("its moves were played")
	}
}

func TestLinesThatWerePassedOverAreShown(t *testing.T) {
	p := newPlayer(t, "english")
	p.pasteText("My opening\n\nd2-d4 f3-d3")
	p.sees("Line 1 was passed over: My opening")
	p.pasteText("1 1 1\n1 0 1\n1 1 1\n\nHave fun with it, and write back soon.")
	p.sees("Is this your board?", "Line 5: Have fun")
}
