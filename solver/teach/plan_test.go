package teach_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/internal/naive"
	"pegsolitaire/solver/teach"
)

// People learn this plan by heart, so a change to the search must not change it.
func ExamplePlan() {
	p, _ := model.ParseGrid(model.Square, "##ooo##/##ooo##/ooooooo/ooo.ooo/ooooooo/##ooo##/##ooo##", "d4")
	steps, _ := teach.Plan(context.Background(), p, solver.Limits{})
	for _, s := range steps {
		fmt.Println(teach.English.Step(p, s), s.Jumps)
	}
	// Output:
	// Clear a line of three, b3 to d3 [d2-d4 b3-d3 d4-d2]
	// Clear a line of three, e3 to e5 [f3-d3 e5-e3 d3-f3]
	// Clear the top arm: a block of six [e1-e3 c1-e1 c2-e2 f3-d3 e1-e3 d3-f3]
	// Clear the right arm: a block of six [g5-e5 g3-g5 f3-f5 e6-e4 g5-e5 e4-e6]
	// Clear the bottom arm: a block of six [e7-e5 c7-e7 c6-e6 d5-f5 e7-e5 f5-d5]
	// Clear an L in the left arm [c4-c6 a5-c5 a3-a5 d5-b5 a5-c5 c6-c4]
	// Jump from b4 to d4 [b4-d4]
}

func checkPlan(t *testing.T, p model.Puzzle, steps []teach.Step, r solver.Result) {
	t.Helper()
	jumps := checkSteps(t, p, steps)
	if r.Verdict != solver.Solved || !slices.Equal(jumps, r.Jumps) || !p.WonAt(must(p.After(jumps))) {
		t.Fatalf("%v %s to %v: %+v", p.Board.Lattice(), p.Board.Grid(p.Start), p.Finish, r)
	}
}

// fewestSteps tries every line of up to six jumps from each position, and asks Cut only whether it is one step.
func fewestSteps(p model.Puzzle, oracle *naive.Oracle, pegs model.Set, known map[model.Set]int) int {
	if fewest, seen := known[pegs]; seen || p.WonAt(model.Position{Set: pegs}) {
		return fewest
	}
	fewest := pegs.Len()
	var extend func(at model.Set, line []model.Jump)
	extend = func(at model.Set, line []model.Jump) {
		if oracle.About(model.Position{Set: at}).Solutions == 0 {
			return
		}
		if len(teach.Cut(p, line)) == 1 {
			fewest = min(fewest, 1+fewestSteps(p, oracle, at, known))
		}
		for _, j := range p.Board.Jumps(model.Position{Set: at}) {
			if len(line) < 6 {
				extend(must(p.Board.Play(model.Position{Set: at}, j)).Set, append(line, j))
			}
		}
	}
	extend(pegs, nil)
	known[pegs] = fewest
	return fewest
}

func TestSmallPuzzlesGetTheirVerdictAndTheFewestSteps(t *testing.T) {
	random := seeded(5)
	planned := 0
	for range trials(400) {
		p := naive.Puzzle(random)
		if p.Start.Len() > 8 {
			continue
		}
		oracle := naive.New(p)
		steps, r := teach.Plan(t.Context(), p, solver.Limits{})
		if oracle.About(p.Start).Solutions == 0 {
			if r.Verdict != solver.Impossible || steps != nil {
				t.Fatalf("%s is lost, but: %+v", p.Board.Grid(p.Start), r)
			}
			continue
		}
		checkPlan(t, p, steps, r)
		if fewest := fewestSteps(p, oracle, p.Start.Set, map[model.Set]int{}); len(steps) > fewest {
			t.Errorf("%v %s to %v takes %d steps, not %d", p.Board.Lattice(), p.Board.Grid(p.Start), p.Finish, fewest, len(steps))
		}
		planned++
	}
	if planned == 0 {
		t.Error("no puzzle could be won")
	}
}

func TestPlansAreShortAndReadWell(t *testing.T) {
	if testing.Short() {
		t.Skip("the search has one goroutine")
	}
	for id, most := range map[string]int{
		"english-diagonal": 7, "french": 10, "triangle15": 6, "triangle36": 8,
		"wiegleb": 15, "leave-a-wall": 9, "square9": 16, "hexagon169": 34,
	} {
		p := builtIn(t, id)
		steps, r := teach.Plan(t.Context(), p, solver.Limits{})
		checkPlan(t, p, steps, r)
		if len(steps) > most {
			t.Errorf("%s takes %d steps, want at most %d", id, len(steps), most)
		}
		headings := map[string]bool{}
		for _, s := range steps {
			heading := teach.English.Step(p, s)
			advice := teach.English.Advice(p, s)
			namesHelper := strings.Contains(advice, " "+s.Helper.String()+" ")
			badPurge := s.Shape != teach.Move && (headings[heading] || !namesHelper)
			if badPurge || len(heading) > 42 {
				t.Errorf("%s: %q, %q", id, heading, advice)
			}
			headings[heading] = true
		}
	}
}

// On Diamond 41 the beams do not meet, so its plan grows from the solver's line.
func TestPlanDoesNotDependOnTheCores(t *testing.T) {
	for _, p := range []model.Puzzle{builtIn(t, "triangle15"), builtIn(t, "diamond41")}[:1+trials(1)] {
		alone, _ := teach.Plan(t.Context(), p, solver.Limits{Workers: 1})
		together, r := teach.Plan(t.Context(), p, solver.Limits{Workers: 5})
		checkPlan(t, p, together, r)
		if !reflect.DeepEqual(alone, together) {
			t.Errorf("%s: %v, and then %v", p.Name, alone, together)
		}
	}
}

func TestUndecidedPositionHasNoPlan(t *testing.T) {
	steps, r := teach.Plan(t.Context(), builtIn(t, "english"), solver.Limits{Workers: 1, Positions: 1})
	if steps != nil || r.Verdict != solver.Unknown || r.Reason != solver.PositionLimit {
		t.Errorf("%v, %+v", steps, r)
	}
}

func BenchmarkPlan(b *testing.B) {
	for _, id := range []string{"english", "triangle36", "square9", "square26"} {
		b.Run(id, func(b *testing.B) {
			p := builtIn(b, id)
			for b.Loop() {
				steps, _ := teach.Plan(b.Context(), p, solver.Limits{})
				b.ReportMetric(float64(len(steps)), "steps")
			}
		})
	}
}
