package session

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pegsolitaire/model/pegfile"
)

func (r *rig) remark(text string) { r.SetRemark(r.LineToRemark(), text) }

func (r *rig) wantNotes(want string) {
	r.tb.Helper()
	doc := r.Excerpt()
	if replay := r.Replay(); replay != nil {
		doc = replay.Excerpt()
	}
	if got := fmt.Sprint(doc.Lines()[0].Notes()); got != want {
		r.tb.Fatalf("the notes are %s, want %s", got, want)
	}
}

func (r *rig) saveChange() {
	r.tb.Helper()
	if !r.Unsaved() {
		r.tb.Fatal("the change is not marked")
	}
	r.check(r.Save())
	if r.Unsaved() {
		r.tb.Fatal("it is still marked after Save")
	}
}

func TestARemarkIsAddedChangedAndRemovedAndACommentStaysOne(t *testing.T) {
	r := newRig(t, "english")
	path := r.write("club.peg", annotated)
	r.openFile(path)
	r.wantNotes("map[0:the usual start 2:so far so good]")
	r.remark("a {new} one")
	r.reopen()
	r.saveChange()
	r.wantNotes("map[0:the usual start 2:a {new} one · so far so good]")
	if !strings.Contains(r.read(path), `e1-e3 {a \{new\} one} // so far so good`) {
		t.Fatal(r.read(path))
	}
	r.SetRemark(r.Game.Jumps()[:1], "changed")
	r.saveChange()
	r.remark("")
	r.saveChange()
	r.wantLines(path, "[d2-d4 f3-d3 e1-e3] map[0:changed] [d2-d4 b3-d3] map[1:worse]")
	r.SetRemark(r.Game.Jumps()[:1], "the usual start")
	r.saveChange()
	if r.read(path) != annotated {
		t.Error(r.read(path))
	}
}

func TestARemarkOnAKeptSolutionIsSavedWithAllOfIt(t *testing.T) {
	r := newRig(t, "english")
	path := r.write("row.peg", "o o . o . o .\n")
	r.openFile(path)
	r.ask(AskSolve)
	r.remark("begin here")
	r.Escape()
	r.reopen()
	r.ShowSolution()
	r.wantNotes("map[0:begin here]")
	r.Escape()
	r.saveChange()
	r.wantLines(path, "[] [a1-c1 c1-e1 e1-g1] map[0:begin here]")
}

func TestAFilesSolutionKeepsItsRemarksWhenAnotherReplacesIt(t *testing.T) {
	r := newRig(t, "english")
	path := r.write("row.peg", "format: 2\n\no o . o .\n\nmoves: a1-c1 d1-b1 {back}\n")
	r.openFile(path)
	r.wantNotes("map[1:back]")
	other, err := pegfile.ReadMoves([]byte("a1-c1 c1-e1 // on"), "list", r.Puzzle())
	r.check(err)
	r.Watch(nil, other.Lines()[0])
	r.saveChange()
	r.wantLines(path, "[a1-c1 d1-b1] map[1:back] [a1-c1 c1-e1] map[1:on]")
}

func TestARemarkOutlivesARestartAndADeletion(t *testing.T) {
	r := newRig(t, "english")
	r.click("d2-d4")
	r.remark("early")
	r.Restart()
	r.click("d6-d4")
	r.remark("late")
	path := filepath.Join(r.dir, "new.peg")
	r.check(r.SaveAs(path))
	r.wantLines(path, "[d6-d4] map[0:late] [d2-d4] map[0:early]")
	r.History().DeleteLine()
	r.saveChange()
	r.wantLines(path, "[] [d2-d4] map[0:early]")
	r.History().RestoreLine()
	r.saveChange()
	r.wantNotes("map[0:late]")
}

func TestKeepingBothKeepsBothWritersRemarks(t *testing.T) {
	r := newRig(t, "english")
	const head = "format: 2\n" + englishPicture
	path := r.write("game.peg", head+"moves: d2-d4 {old} f3-d3 {old} e1-e3 {old}\n")
	r.openFile(path)
	r.remark("mine")
	r.SetRemark(r.Game.Jumps()[:1], "only mine")
	r.write("game.peg", head+"moves: d2-d4 {old} f3-d3 {only theirs} e1-e3 {theirs}\n")
	r.check(r.SaveBoth())
	r.wantLines(path, "[d2-d4 f3-d3 e1-e3] map[0:only mine 1:only theirs 2:mine theirs]")
}

func TestARemarkInReverseStaysOnItsJump(t *testing.T) {
	r := newRig(t, "english")
	r.Reverse()
	r.Settle()
	r.click("d4-d2")
	r.remark("the last")
	r.click("d3-b3")
	r.wantNotes("map[1:the last]")
}
