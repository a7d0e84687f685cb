package teach_test

import (
	"slices"
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

func chantOf(s teach.Step) string {
	var words []string
	for _, c := range s.Chant() {
		words = append(words, teach.English.Call(c))
	}
	return strings.Join(words, ", ")
}

func TestEachShapeHasOneChantInTheEnglishPlan(t *testing.T) {
	want := map[teach.Shape]string{
		teach.Three: "helper out, far peg in, helper back",
		teach.Six:   "corner, far row, near row, helper out, corner again, helper back",
		teach.L:     "helper out, corner, short end, long end, corner again, helper back",
	}
	steps, _ := teach.Plan(t.Context(), builtIn(t, "english"), solver.Limits{})
	var corners []string
	for _, s := range steps {
		if got := chantOf(s); got != want[s.Shape] {
			t.Errorf("%v: %s", s.Jumps, got)
		}
		if corner, found := s.Corner(); found {
			corners = append(corners, corner.String())
		}
	}
	if !slices.Equal(corners, []string{"e1", "g5", "e7", "a5"}) {
		t.Errorf("the corners are %v", corners)
	}
}

func TestAChantFollowsTheOrderThatIsTaken(t *testing.T) {
	p := builtIn(t, "arm")
	six := teach.Cut(p, line("d1-d3 b1-d1 b2-d2 e3-c3 d1-d3 c3-e3"))[0]
	other := six.InOrder(line("d1-d3 b2-d2 e3-c3 b1-d1 d1-d3 c3-e3"))
	if got := chantOf(other); got != "corner, near row, helper out, far row, corner again, helper back" {
		t.Error(got)
	}
	if at, left := other.HelperAfter(p.Board, 3); !left || at.String() != "c3" {
		t.Errorf("the helper is on %v, %v", at, left)
	}
}

func TestTheCardHasEachCornerAndChant(t *testing.T) {
	p := builtIn(t, "english")
	steps, _ := teach.Plan(t.Context(), p, solver.Limits{})
	var page strings.Builder
	if err := teach.WriteCard(&page, teach.Card{Title: "<i>Mine", Puzzle: p, Steps: steps}, teach.English); err != nil {
		t.Fatal(err)
	}
	wanted := map[string]int{`class="corner"`: 4, ">far row<": 3, ">helper back<": 6, "<section>": 7, "<i>": 0, "ZgotmplZ": 0}
	for text, want := range wanted {
		if got := strings.Count(page.String(), text); got != want {
			t.Errorf("the card has %q %d times, want %d", text, got, want)
		}
	}
	astray := teach.Card{Puzzle: p, Steps: steps, Openings: []teach.Opening{{Puzzle: p, Jumps: line("d2-d4")}}}
	if teach.WriteCard(&page, astray, teach.English) == nil {
		t.Error("an opening need not lead to the plan")
	}
}

func TestASweepIsFoundAtParFromEveryPositionOnTheWay(t *testing.T) {
	puzzles := slices.DeleteFunc(catalog.All(), func(e catalog.Entry) bool { return e.Sweep == 0 })
	for _, e := range puzzles[:min(len(puzzles), trials(12))] {
		p := e.Puzzle
		var played []model.Jump
		for !p.WonBy(played) {
			rest, found := teach.Sweep(t.Context(), p.From(must(p.After(played))), played, e.Sweep)
			if !found {
				t.Fatalf("%s has no sweep after %v", e.ID, played)
			}
			played = append(played, rest[0])
		}
		moves := model.Moves(played)
		if len(moves) != e.Par || len(moves[e.Par-1]) < e.Sweep {
			t.Errorf("%s: %v", e.ID, moves)
		}
		if _, found := teach.Sweep(t.Context(), p, nil, p.Start.Len()-1); found {
			t.Errorf("%s is won in one move", e.ID)
		}
	}
	if len(puzzles) == 0 {
		t.Error("no puzzle asks for a sweep")
	}
}
