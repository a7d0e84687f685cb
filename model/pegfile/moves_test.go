package pegfile_test

import (
	"errors"
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

const opening = "d2-d4 f3-d3 e1-e3 e4-e2 c1-e1 e1-e3"

func expectMoves(t *testing.T, text string, from model.Puzzle, want string) {
	t.Helper()
	if jumps, err := pegfile.ParseMoves([]byte(text), "list", from); err != nil || spell(jumps) != want {
		t.Errorf("%q: got %v, %v", text, jumps, err)
	}
}

func TestNamedMoves(t *testing.T) {
	for _, between := range []string{"", " ", "\t", ",", "x", " x ", "–", " — ", "->", " => ", "→", " ➡️ ", ":", "/", " to ",
		" jumps to ", " nach ", "から"} {
		for _, after := range []string{" ", ", ", "; ", "\n", ". ", " then ", " | "} {
			expectMoves(t, strings.NewReplacer("-", between, " ", after).Replace(opening), english(t), opening)
		}
	}
	for _, text := range []string{
		"d2d4f3d3e1e3e4e2c1e1e1e3",
		"d2 d4\nf3 d3\ne1 e3\ne4 e2\nc1 e1 e3",
		"1.d2-d4 2.f3-d3 3.e1-e3 4.e4-e2 5.c1xe1xe3",
		"Start at d4, finish on d4\n#1 d2-d4 # the only move\n#2 f3-d3 // or b3\n- e1-e3\n* e4-e2\nc1-e1-\ne3\nNow 26 pegs are left.",
		"Move 1: from D2 to D4\nMove 2: from F3 to D3\nMove 3: e1 to e3 then e4 to e2 and c1 to e1, then to e3",
		"d2 over d3 to d4, f3 over e3 to d3, e1-e2-e3, e4-e2 (takes e3), c1 over d1 to e1 over e2 to e3",
		"ｄ２－ｄ４ f3-d3 e1-e3 e4-e2 c1 → e1 → e3",
		`{"verdict":"solved","jumps":["d2-d4","f3-d3","e1-e3","e4-e2","c1-e1","e1-e3"],"moves":5,"seconds":1e-05}`,
		"[\n{\n\"from\": \"d2\",\n\"to\": \"d4\"\n},\n[\"f3\",\"d3\"],[\"e1\",\"e3\"],[\"e4\",\"e2\"],[\"c1\",\"e1\",\"e3\"]]",
		"name: a1 to b2\nfinish: d4\no o .\nmoves: d2-d4 f3-d3\n  e1-e3 e4-e2 c1-e1-e3",
		"1. (3,1)->(3,3)\n2. (5,2) to (3,2)\n3) 4,0-4,2\n4: [[4,3],[4,1]]\n5. (2, 0) → (4, 0) → (4, 2)",
		"(3; 1) -> (3; 3)\n(5 2) (3 2)\n(4\t0) -> (4\t2)\n(4,3)-(4,1)\n(2,0)-(4,0)-(4,2)",
		"3 1 3 3\n5 2 3 2\n4 0 4 2\n4 3 4 1\n2 0 4 0\n4 0 4 2",
		"from_x,from_y,to_x,to_y\n3,1,3,3\n5,2,3,2\n4,0,4,2\n4,3,4,1\n2,0,4,0\n4,0,4,2",
	} {
		expectMoves(t, text, english(t), opening)
	}
}

func TestNumberedHoles(t *testing.T) {
	for _, text := range []string{
		"4-1, 6-4, 1-6", "4 1\n6 4\n1 6", "4 2 1\n6 5 4\n1 3 6", "3→0; 5→3; 0→5.", "[[3,0],[5,3],[0,5]]", "(4, 1) (6, 4) (1, 6)",
		"Triangle 15, hole 1 empty\n2024-05-06\n1. 4 to 1 (13 pegs left)\n2. 6 to 4\n3. 1 to 6", "1. 4-1 2. 6-4 3. 1-6", "4-1. 6-4. 1-6.",
		"(0,2)->(0,0) (2,2)->(0,2) (0,0)->(2,2)", "Solution: 3x0 5x3 0x5",
	} {
		expectMoves(t, text, triangle(t), "a3-a1 c3-a3 a1-c3")
	}
}

func TestBadMoves(t *testing.T) {
	for _, c := range []struct {
		text  string
		from  model.Puzzle
		line  int
		cause string
	}{
		{"d2-d4\n\nf3-d3 d2-d4", english(t), 3, "jump 3 (d2-d4) is illegal: there is no peg on d2"},
		{"d2-d4-d6", english(t), 1, "jump 2 (d4-d6) is illegal: the hole d6 is taken"},
		{"c3 to d4", english(t), 1, "not a straight line"},
		{"d2-d4\nz9-z7", english(t), 2, "not both holes"},
		{"d2-d4\nf3", english(t), 2, "jump 2 starts on f3 but has no hole to land in"},
		{"d2-d4\nf3-\n", english(t), 2, "no hole to land in"},
		{"d2-d4\nf3-dd3\ne1-e3", english(t), 2, `"dd3" is not a jump`},
		{"d2-d4 xx-yy", english(t), 1, "is not a jump"},
		{"(3,1)->(3,3)\n(3,1)->(3,3)", english(t), 2, "jump 2 (d2-d4) is illegal"},
		{"(0,3)->(2,3)\n(0,3)->(2,3)", english(t), 1, "jump 1 (a4-c4) is illegal"},
		{"4-1\n6-4\n6-4", triangle(t), 3, "jump 3 (c3-a3) is illegal"},
		{"4-1\n16-4", triangle(t), 2, "there is no hole 16"},
	} {
		jumps, err := pegfile.ParseMoves([]byte(c.text), "list", c.from)
		if err == nil {
			t.Errorf("%q was read as %v", c.text, jumps)
			continue
		}
		if fault := refusal(t, err); fault.Line != c.line || !strings.Contains(fault.Cause, c.cause) || errors.Is(err, pegfile.ErrNoMoves) {
			t.Errorf("%q: got %v", c.text, err)
		}
	}
}

func TestIllegalJumpKeepsItsCause(t *testing.T) {
	_, err := pegfile.ParseMoves([]byte("d1-d3"), "list", english(t))
	if illegal, ok := errors.AsType[*model.JumpError](err); !ok || illegal.Fault != model.HoleTaken {
		t.Errorf("got %v", err)
	}
}
