package model

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func englishTree(t *testing.T, jumps string) *Tree {
	p, err := ParseGrid(Square, "##ooo##/##ooo##/ooooooo/ooo.ooo/ooooooo/##ooo##/##ooo##", "d4")
	if err != nil {
		t.Fatal(err)
	}
	tree := NewTree(p)
	playOnTree(t, tree, jumps)
	return tree
}

func playOnTree(t *testing.T, tree *Tree, jumps string) {
	t.Helper()
	for text := range strings.FieldsSeq(jumps) {
		var j Jump
		if err := j.UnmarshalText([]byte(text)); err != nil || tree.Play(j) != nil {
			t.Fatalf("%s cannot be played", text)
		}
	}
}

// allLines spells every line, with its attempt.
func allLines(t *Tree) (lines []string) {
	ends, _ := t.Lines()
	for _, end := range ends {
		if jumps := t.jumpsTo(end); jumps != nil {
			lines = append(lines, fmt.Sprint(t.links[end].attempt, jumps))
		}
	}
	return lines
}

func wantLines(t *testing.T, tree *Tree, inPlay string, played int, all ...string) {
	t.Helper()
	if got := fmt.Sprint(tree.Line()); got != inPlay || tree.Played() != played || !slices.Equal(allLines(tree), all) {
		t.Fatalf("%d of %s, among %q", tree.Played(), got, allLines(tree))
	}
}

func TestAJumpAfterAnUndoOpensABranch(t *testing.T) {
	tree := englishTree(t, "d2-d4 f3-d3 e1-e3")
	tree.GoTo(1)
	playOnTree(t, tree, "b3-d3")
	wantLines(t, tree, "[d2-d4 b3-d3]", 2, "0 [d2-d4 f3-d3 e1-e3]", "0 [d2-d4 b3-d3]")
	others := tree.OtherLines()
	if len(others) != 1 || others[0].Shared != 1 || others[0].Jump.String() != "f3-d3" || others[0].Length != 3 {
		t.Fatalf("%+v", others)
	}
	tree.Follow(others[0].End)
	tree.Undo()
	wantLines(t, tree, "[d2-d4 f3-d3 e1-e3]", 2, "0 [d2-d4 f3-d3 e1-e3]", "0 [d2-d4 b3-d3]")
}

func TestUndoTakesBackARestartAndAJumpKeepsLaterAttempts(t *testing.T) {
	tree := englishTree(t, "d2-d4 f3-d3")
	tree.Undo()
	tree.Restart()
	playOnTree(t, tree, "d6-d4")
	tree.Undo()
	tree.Undo()
	both := []string{"0 [d2-d4 f3-d3]", "1 [d6-d4]"}
	wantLines(t, tree, "[d2-d4 f3-d3]", 1, both...)
	tree.Redo()
	wantLines(t, tree, "[d6-d4]", 0, both...)
	tree.Undo()
	tree.GoTo(0)
	playOnTree(t, tree, "b4-d4")
	wantLines(t, tree, "[b4-d4]", 1, both[0], "0 [b4-d4]", both[1])
}

func TestADeletedLineComesBack(t *testing.T) {
	tree := englishTree(t, "d2-d4 f3-d3 e1-e3")
	tree.GoTo(1)
	playOnTree(t, tree, "b3-d3 c1-c3")
	both := allLines(tree)
	tree.DeleteLine()
	wantLines(t, tree, "[d2-d4 f3-d3 e1-e3]", 1, both[0])
	tree.DeleteLine()
	wantLines(t, tree, "[]", 0)
	tree.Undo()
	tree.Undo()
	wantLines(t, tree, "[d2-d4 b3-d3 c1-c3]", 3, both...)

	tree.DeleteLine()
	playOnTree(t, tree, "b3-d3")
	tree.Undo()
	wantLines(t, tree, "[d2-d4 b3-d3]", 1, both[0], "0 [d2-d4 b3-d3]")
	tree.Restore()
	wantLines(t, tree, "[d2-d4 b3-d3 c1-c3]", 3, both...)
}

func TestAProspectSpreadsBackIfWinnableAndOnIfLost(t *testing.T) {
	tree := englishTree(t, "d2-d4 d5-d3 b4-d4 d3-d5 d6-d4")
	tree.Judge(2, Winnable)
	tree.Judge(4, Lost)
	playOnTree(t, tree, "f5-d5")
	if want := []Prospect{Winnable, Winnable, Winnable, Unjudged, Lost, Lost, Lost}; !slices.Equal(tree.Prospects(), want) {
		t.Error(tree.Prospects())
	}
}

func TestAnAddedLineLeavesTheBoardAlone(t *testing.T) {
	tree := englishTree(t, "d2-d4 f3-d3")
	if err := tree.AddLine(englishTree(t, "d2-d4 b3-d3 c1-c3").Jumps()); err != nil {
		t.Fatal(err)
	}
	wantLines(t, tree, "[d2-d4 f3-d3]", 2, "0 [d2-d4 f3-d3]", "0 [d2-d4 b3-d3 c1-c3]")
	if tree.AddLine(tree.Jumps()[1:]) == nil {
		t.Error("an illegal line was added")
	}
	if _, err := ResumeTree(tree.Puzzle(), tree.History()); err != nil {
		t.Error(err)
	}
}

func TestOnlyDeletingALineItselfCutsItShort(t *testing.T) {
	tree := englishTree(t, "d2-d4 f3-d3 e1-e3")
	lines := [][]Jump{tree.Jumps(), englishTree(t, "d2-d4 f3-d3 e5-e3").Jumps()}
	wantLeft := func(want string) {
		t.Helper()
		if got := fmt.Sprint(tree.Undeleted(lines, 0)); got != want {
			t.Fatal(got)
		}
	}
	tree.Restart()
	playOnTree(t, tree, "d2-d4 f3-d3 e1-e3")
	tree.DeleteLine()
	wantLeft(fmt.Sprint(lines)) // the first attempt still has it
	tree.Follow(3)
	_ = tree.AddLine(englishTree(t, "d2-d4 b3-d3").Jumps())
	tree.DeleteLine()
	wantLeft("[[d2-d4] [d2-d4 f3-d3 e5-e3]]")
}

func TestNothingButDeletionLosesALine(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	tree := englishTree(t, "")
	played := map[string]bool{}
	for i := range 3000 {
		ends, _ := tree.Lines()
		jumps := tree.Puzzle().Board.Jumps(tree.Pegs())
		actions := []func(){
			tree.Undo, tree.Undo, tree.Redo, tree.Restart, tree.DeleteLine, tree.Restore,
			func() { tree.GoTo(random.IntN(9)) }, func() { tree.Follow(ends[random.IntN(len(ends))]) },
		}
		if n := random.IntN(2 * len(actions)); n < len(actions) {
			actions[n]()
		} else if jumps != nil {
			_ = tree.Play(jumps[random.IntN(min(2, len(jumps)))])
			attempt, _ := tree.Attempt()
			played[strings.TrimSuffix(fmt.Sprint(attempt, tree.Jumps()), "]")] = true
		}
		if i%20 != 0 {
			continue
		}
		ends, _ = tree.Lines()
		if len(tree.OtherLines()) != len(ends)-1 {
			t.Fatalf("after action %d, %d other lines of %d", i, len(tree.OtherLines()), len(ends))
		}
		again, err := ResumeTree(tree.Puzzle(), tree.History())
		if err != nil || !reflect.DeepEqual(again, tree) {
			t.Fatalf("after action %d it does not resume: %v", i, err)
		}
	}
	for tree.CanRestore() {
		tree.Restore()
	}
	kept := "\n" + strings.Join(allLines(tree), "\n")
	for line := range played {
		if !strings.Contains(kept, "\n"+line) {
			t.Fatalf("%s] is gone", line)
		}
	}
}

func TestASpoiltHistoryIsRefused(t *testing.T) {
	tree := englishTree(t, "d2-d4 f3-d3")
	for name, spoil := range map[string]func(*TreeHistory){
		"no nodes":     func(h *TreeHistory) { h.Nodes = nil },
		"a circle":     func(h *TreeHistory) { h.Nodes[1].Parent = 2 },
		"a wrong next": func(h *TreeHistory) { h.Nodes[2].Next = 1 },
		"a lost child": func(h *TreeHistory) { h.Nodes[1].Next = 0 },
		"a bad jump":   func(h *TreeHistory) { h.Nodes[2].Jump = h.Nodes[1].Jump },
		"a deletion":   func(h *TreeHistory) { h.Deletions = []Deletion{{End: 9}} },
	} {
		h := tree.History()
		spoil(&h)
		if _, err := ResumeTree(tree.Puzzle(), h); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}
