package pegfile_test

import (
	"fmt"
	"strings"
	"testing"

	"pegsolitaire/model/pegfile"
)

const commented = "format: 2\n\no o . o . o .\n\n" +
	"// above\nmoves: a1-c1 {first} // a hunch\n      d1-b1 # back {again}\nother: a1-c1 c1-e1 // east\n"

func TestACommentBesideAJumpBelongsToIt(t *testing.T) {
	doc, err := pegfile.Parse([]byte(commented), "a.peg", pegfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(doc.Lines()[0].Notes(), doc.Lines()[1].Notes(), doc.Remarks)
	if got != "map[0:first · a hunch 1:back {again}] map[1:east] map[0:first]" {
		t.Error(got)
	}
	list, err := pegfile.ReadMoves([]byte("1. a1-c1\n2. c1-e1 // on\n"), "list.txt", doc.Puzzle)
	if err != nil || fmt.Sprint(list.Comments) != "map[1:on]" {
		t.Error(list.Comments, err)
	}
}

func TestARevisedCommentStaysOneAndNeverMovesToAnotherJump(t *testing.T) {
	doc, _ := pegfile.Parse([]byte(commented), "a.peg", pegfile.Options{})
	doc.Remarks = map[int]string{0: "changed"}
	doc.Jumps = doc.Others[0].Jumps
	doc.Others[0].Jumps = doc.Jumps[:1]
	text := pegfile.Revise([]byte(commented), doc)
	after, err := pegfile.Parse(text, "a.peg", pegfile.Options{})
	if err != nil || fmt.Sprint(after.Remarks) != "map[0:changed]" || !strings.Contains(string(text), "# back {again}") {
		t.Fatalf("%v\n%s", err, text)
	}
	for _, line := range after.Lines() {
		for i, comment := range line.Comments {
			if want := map[string]string{"a hunch": "a1-c1", "east": "c1-e1"}[comment]; line.Jumps[i].String() != want {
				t.Errorf("%q is beside %v in\n%s", comment, line.Jumps[i], text)
			}
		}
	}
}
