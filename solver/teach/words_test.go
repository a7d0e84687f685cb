package teach_test

import (
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

func TestHeadingsNameThePlace(t *testing.T) {
	for _, c := range []struct {
		board       string
		shape       teach.Shape
		holes, want string
	}{
		{"english", teach.Six, "c1 d1 e1 c2 d2 e2", "Clear the top arm: a block of six"},
		{"english", teach.Six, "c3 d3 e3 c4 d4 e4", "Clear the middle: a block of six"},
		{"english", teach.L, "g3 g4 g5 f5 e5 d5", "Clear an L in the right arm"},
		{"english", teach.Three, "c3 c4 c5", "Clear a line of three, c3 to c5"},
		{"wiegleb", teach.Six, "a4 a5 a6 b4 b5 b6", "Clear the left arm: a block of six"},
		{"french", teach.Six, "c6 d6 e6 c7 d7 e7", "Clear the bottom: a block of six"},
		{"square6", teach.Six, "d5 e5 f5 d6 e6 f6", "Clear the bottom right: a block of six"},
		{"triangle21", teach.Six, "a1 a2 a3 b2 b3 b4", "Clear the top: a block of six"},
		{"triangle21", teach.Six, "a5 b5 c5 a6 b6 c6", "Clear the bottom left: a block of six"},
		{"square26", teach.Six, "l1 m1 n1 l2 m2 n2", "Clear a block of six, l1 to n2"},
	} {
		p := builtIn(t, c.board)
		s := teach.Step{Shape: c.shape, Clears: must(p.Board.ParseFinish(c.holes)).Holes, Jumps: make([]model.Jump, 3)}
		if got := teach.English.Step(p, s); got != c.want {
			t.Errorf("%s %s: %q, want %q", c.board, c.holes, got, c.want)
		}
	}
}

func TestHeadingsFollowTheDisplay(t *testing.T) {
	p := builtIn(t, "english")
	six := teach.Step{Shape: teach.Six, Clears: must(p.Board.ParseFinish("c1 d1 e1 c2 d2 e2")).Holes, Jumps: line("e1-e3")}
	for display, want := range map[model.Display]string{
		{Turn: 90}:                "Clear the right arm: a block of six",
		{Turn: 180, Flip: true}:   "Clear the bottom arm: a block of six",
		{Turn: 45, Numbers: true}: "Clear a block of six, 1 to 6",
	} {
		p.Display = display
		if got := teach.English.Step(p, six); got != want {
			t.Errorf("%+v: %q, want %q", display, got, want)
		}
	}
}

func TestSheetHasEachStepAndKeepsANameAsText(t *testing.T) {
	p := must(model.ParseGrid(model.Square, ".o../.ooo/.o../....", "any"))
	p.Name = `</title><script>alert("x")</script> & {{.}}`
	p.Start.Set = must(p.Board.ParseFinish("b1 b2 c2 d2 a1")).Holes
	steps := teach.Cut(p, line("b1-b3 d2-b2 b3-b1 a1-c1"))
	var page strings.Builder
	if err := teach.WriteSheet(&page, p, steps, nil, teach.English); err != nil {
		t.Fatal(err)
	}
	// The start, the end, two steps, and a frame for each jump of the purge.
	for text, want := range map[string]int{
		"<svg": 7, "<script": 0, "ZgotmplZ": 0, "NaN": 0, "http": 0, "&lt;/title&gt;&lt;script&gt;": 2,
		"</b> Clear a line of three, b2 to d2<": 1, "</b> Jump from a1 to c1<": 1, "<span>d2-b2<": 1, "The helper on b1": 1,
	} {
		if got := strings.Count(page.String(), text); got != want {
			t.Errorf("the sheet has %q %d times, want %d", text, got, want)
		}
	}
	page.Reset()
	if err := teach.WriteSheet(&page, p, steps[1:], nil, teach.English); err != nil {
		t.Errorf("a plan may stop short of the finish: %v", err)
	}
	page.Reset()
	if err := teach.WriteSheet(&page, p.From(model.Position{Set: model.Set{}}), steps, nil, teach.English); err == nil || page.Len() > 0 {
		t.Errorf("illegal jumps gave %d bytes and %v", page.Len(), err)
	}
}
