package session

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model/pegfile"
)

const englishPicture = `
    o o o
    o o o
o o o o o o o
o o o . o o o
o o o o o o o
    o o o
    o o o
`

const annotated = "// From the club's newsletter\r\nName: Club\r\ngroup: club\r\nformat: 2\r\nfinish: d4\r\n" + englishPicture +
	"moves: d2-d4 {the usual start} f3-d3 e1-e3 // so far so good\nother: d2-d4 b3-d3 {worse}\n"

func (r *rig) check(err error) {
	r.tb.Helper()
	if err != nil {
		r.tb.Fatal(err)
	}
}

func (r *rig) write(name, text string) (path string) {
	path = filepath.Join(r.dir, name)
	r.check(os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (r *rig) read(path string) string {
	text, err := os.ReadFile(path)
	r.check(err)
	return string(text)
}

func (r *rig) parse(path string) pegfile.Document {
	doc, err := pegfile.Parse([]byte(r.read(path)), path, pegfile.Options{})
	r.check(err)
	return doc
}

func (r *rig) openFile(path string) { r.Open(r.parse(path), path, []byte(r.read(path))) }

// wantLines checks a file's moves and other lines, with their remarks.
func (r *rig) wantLines(path, want string) {
	r.tb.Helper()
	doc := r.parse(path)
	var lines []string
	for _, line := range append([]pegfile.Line{{Jumps: doc.Jumps, Remarks: doc.Remarks}}, doc.Others...) {
		lines = append(lines, strings.TrimSuffix(fmt.Sprint(line.Jumps, line.Remarks), " map[]"))
	}
	got := strings.Join(lines, " ")
	if got != want {
		r.tb.Fatalf("the file holds\n%s\nwant\n%s", got, want)
	}
}

func TestUndoNeverChangesTheFileThatSaveWrites(t *testing.T) {
	r := newRig(t, "english")
	first := "name: Same\n" + englishPicture + "moves: d2-d4 f3-d3\n"
	one := r.write("one.peg", first)
	other := r.write("other.peg", "name: Same\n"+englishPicture+"moves: d6-d4 b5-d5\n")
	r.openFile(one)
	r.reopen()
	r.openFile(other)
	for range 10 {
		r.Undo()
	}
	r.click("b4-d4")
	r.check(r.Save())
	if r.read(one) != first {
		t.Error("the other file was written")
	}
	r.wantLines(other, "[b4-d4] [d6-d4 b5-d5]")
}

func TestSavingWithoutAChangeLeavesTheBytes(t *testing.T) {
	r := newRig(t, "english")
	path := r.write("club.peg", annotated)
	r.openFile(path)
	r.Undo()
	if !r.Unsaved() {
		t.Error("an undo is not marked")
	}
	r.Redo()
	r.reopen()
	if r.Unsaved() {
		t.Error("it is marked as changed")
	}
	r.check(r.Save())
	if r.read(path) != annotated {
		t.Error(r.read(path))
	}
}

func TestSaveKeepsAllThatTheFileHeld(t *testing.T) {
	r := newRig(t, "english")
	path := r.write("club.peg", annotated)
	r.openFile(path)
	r.History().GoTo(0)
	r.check(r.Save())
	r.Restart()
	r.click("d6-d4")
	r.Undo()
	r.click("f4-d4")
	r.reopen()
	r.check(r.Save())
	doc := r.parse(path)
	for _, kept := range []string{"// From the club's newsletter", "Name: Club", "group: club", "so far so good", "{worse}",
		"{the usual start}"} {
		if !strings.Contains(r.read(path), kept) {
			t.Errorf("%q is gone from\n%s", kept, r.read(path))
		}
	}
	if fmt.Sprint(doc.Jumps) != "[f4-d4]" || len(doc.Others) != 3 || r.Unsaved() {
		t.Error(r.read(path))
	}
}

func TestADeletedLineLeavesTheFileButNotTheRemarksThatItShared(t *testing.T) {
	r := newRig(t, "english")
	path := r.write("club.peg", annotated)
	r.openFile(path)
	r.History().DeleteLine()
	r.Redo()
	r.check(r.Save())
	r.wantLines(path, "[d2-d4 b3-d3] map[0:the usual start 1:worse]")
}

func TestAGameThatGoesOnStaysOneLineOfFormatOne(t *testing.T) {
	r := newRig(t, "english")
	r.click("d2-d4")
	path := filepath.Join(r.dir, "new.peg")
	r.check(r.SaveAs(path))
	r.click("f3-d3")
	r.check(r.Save())
	r.wantLines(path, "[d2-d4 f3-d3]")
	if !strings.HasPrefix(r.read(path), "format: 1\n") || r.Origin != store.FromCatalog("english") {
		t.Error(r.Origin, r.read(path))
	}
}

func TestAFilesSolutionSurvivesEscapeQuittingAndSaving(t *testing.T) {
	r := newRig(t, "english")
	text := "// Neat\no o . o\n\nmoves: a1-c1 d1-b1\n"
	path := r.write("solution.peg", text)
	r.openFile(path)
	r.Escape()
	r.reopen()
	r.check(r.Save())
	if r.read(path) != text || r.Replay() != nil {
		t.Fatal(r.read(path))
	}
	r.click("a1-c1")
	r.FindPlan(func(printed *Replay) {
		if printed.Source != FromFile || len(printed.Jumps) != 2 {
			t.Errorf("%v was printed in its place", printed.Jumps)
		}
	})
	r.check(r.Save())
	r.wantLines(path, "[a1-c1] [a1-c1 d1-b1]")
}

func TestAFileThatChangedCanKeepBothSetsOfLines(t *testing.T) {
	r := newRig(t, "english")
	path := r.write("game.peg", englishPicture+"moves: d2-d4\n")
	r.openFile(path)
	r.click("f3-d3")
	r.write("game.peg", "// Theirs\n"+englishPicture+"moves: d6-d4\n")
	if err := r.Save(); !errors.Is(err, store.ErrChanged) {
		t.Fatal(err)
	}
	r.check(r.SaveBoth())
	r.wantLines(path, "[d2-d4 f3-d3] [d6-d4]")
	if !strings.Contains(r.read(path), "// Theirs") || len(r.Game.OtherLines()) != 1 {
		t.Error(r.read(path))
	}
}

func TestSaveAsMovesTheGameToTheNewFile(t *testing.T) {
	r := newRig(t, "english")
	old := r.write("club.peg", annotated)
	r.openFile(old)
	r.click("e4-e2")
	copied := filepath.Join(r.dir, "copy.peg")
	r.check(r.SaveAs(copied))
	r.openFile(old)
	r.wantGame("d2-d4 f3-d3 e1-e3")
	r.openFile(copied)
	r.wantGame("d2-d4 f3-d3 e1-e3 e4-e2")
	if _, attempts := r.Game.Attempt(); attempts != 1 || r.read(old) != annotated || !strings.Contains(r.read(copied), "newsletter") {
		t.Error(attempts, r.read(copied))
	}
}

func TestPreviousReturnsToWhereverNextCameFrom(t *testing.T) {
	r := newRig(t, "english")
	r.openFile(r.write("solution.peg", "o o . o\n\nmoves: a1-c1 d1-b1\n"))
	origin := r.Origin
	for _, id := range []string{"tee", "cross"} {
		r.Advance(builtIn(id).Puzzle, store.FromCatalog(id))
	}
	r.Retreat()
	r.Retreat()
	if r.Origin != origin || r.Replay() == nil || r.Document.File.Path != origin.ID || r.CanRetreat() {
		t.Errorf("back at %+v", r.Origin)
	}
}

func TestAFileThatWasAwayAtTheStartIsStillKeptWhole(t *testing.T) {
	r := newRig(t, "english")
	path := r.write("club.peg", annotated)
	r.openFile(path)
	r.check(os.Rename(path, path+".away"))
	r.reopen()
	r.check(os.Rename(path+".away", path))
	r.click("e4-e2")
	r.check(r.Save())
	if text := r.read(path); !strings.Contains(text, "newsletter") || !strings.Contains(text, "{worse}") || !strings.Contains(text, "e4-e2") {
		t.Error(text)
	}
}

func TestAFileThatCannotBeParsedIsNotReplacedUnasked(t *testing.T) {
	r := newRig(t, "english")
	const legacy = "// caf\xe9\no o . o\n"
	path := r.write("old.peg", legacy)
	doc, err := pegfile.Parse([]byte("o o . o"), path, pegfile.Options{})
	r.check(err)
	r.Open(doc, path, []byte(legacy))
	r.click("a1-c1")
	r.reopen()
	if err := r.Save(); !errors.Is(err, store.ErrChanged) || r.read(path) != legacy {
		t.Error(err, r.read(path))
	}
}

func TestAnOldDeletionDoesNotRemoveALineThatWasSavedLater(t *testing.T) {
	r := newRig(t, "english")
	path := r.write("row.peg", "o o . o\n")
	r.openFile(path)
	r.ask(AskSolve)
	r.Replay().Seek(2)
	r.Replay().PlayOn()
	r.History().DeleteLine()
	r.ShowSolution()
	r.check(r.Save())
	r.Escape()
	r.check(r.Save())
	r.wantLines(path, "[] [a1-c1 d1-b1]")
}
