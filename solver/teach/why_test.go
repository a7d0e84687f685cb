package teach_test

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/internal/naive"
	"pegsolitaire/solver/teach"
)

// excludes says what a reason claims of a position that play cannot reach, from its definition alone.
func excludes(r teach.Reason, start, pegs model.Set) bool {
	change := 0
	for h := range r.Holes.All() {
		weight := 1
		if r.Kind == teach.Pagoda {
			weight = r.Weights[h]
		}
		if pegs.Has(h) && !start.Has(h) {
			change += weight
		} else if start.Has(h) && !pegs.Has(h) {
			change -= weight
		}
	}
	return map[teach.ReasonKind]bool{teach.Stranded: change != 0, teach.Pagoda: change > 0, teach.Parity: change%2 != 0}[r.Kind]
}

func TestReasonsHoldOnEveryLineAndRuleOutEveryFinish(t *testing.T) {
	type sort struct {
		model.Lattice
		teach.ReasonKind
	}
	random := seeded(4)
	seen := map[sort]bool{}
	for range trials(700) {
		p := naive.Puzzle(random)
		why := teach.Why(t.Context(), p, solver.Limits{})
		formal := teach.Certify(t.Context(), p, solver.Limits{})
		if len(why) == 0 && len(formal) == 0 {
			continue
		}
		name := fmt.Sprint(p.Board.Lattice(), " ", p.Board.Grid(p.Start), " to ", p.Finish)
		all := slices.Concat(why, formal)
		for pegs := range reachable(p.Board, p.Start.Set, p.Start.Len()) {
			belied := slices.ContainsFunc(all, func(r teach.Reason) bool { return excludes(r, p.Start.Set, pegs) })
			if belied || p.WonAt(model.Position{Set: pegs}) {
				t.Fatalf("%s reaches %s, against %+v", name, p.Board.Grid(model.Position{Set: pegs}), all)
			}
		}
		for h := range p.Board.Holes().All() {
			end := cmp.Or(p.Finish.Holes, model.SetOf(h))
			if len(formal) > 0 && !slices.ContainsFunc(formal, func(r teach.Reason) bool { return excludes(r, p.Start.Set, end) }) {
				t.Fatalf("%s: %+v leave %v", name, formal, end)
			}
			if p.Finish.Any() && !slices.ContainsFunc(why, func(r teach.Reason) bool { return r.RulesOut.Has(h) }) {
				t.Fatalf("%s: %+v leave %v", name, why, end)
			}
		}
		for _, r := range why {
			seen[sort{p.Board.Lattice(), r.Kind}] = true
			if words := teach.English.Reason(p, r); strings.Contains(words, "%!") {
				t.Fatalf("%s: %s", name, words)
			}
		}
	}
	if len(seen) < 9 && !testing.Short() {
		t.Errorf("not every kind came up on every lattice: %v", seen)
	}
}

func TestAVariantHasOnlyReasonsThatAreTrueOfIt(t *testing.T) {
	random := seeded(5)
	seen := map[string]int{}
	for range trials(500) {
		p := naive.Variant(random)
		why := slices.Concat(teach.Why(t.Context(), p, solver.Limits{}), teach.Certify(t.Context(), p, solver.Limits{}))
		if why == nil {
			continue
		}
		visited := map[model.Position]bool{}
		var walk func(model.Position)
		walk = func(pegs model.Position) {
			visited[pegs] = true
			belied := func(r teach.Reason) bool {
				inRange := slices.ContainsFunc(pegs.Marks(), func(m model.Mark) bool { return r.Holes.Has(m.At) })
				return excludes(r, p.Start.Set, pegs.Set) || r.Kind == teach.Range && !inRange
			}
			if p.WonAt(pegs) || slices.ContainsFunc(why, belied) {
				t.Fatalf("%s reaches %v, against %+v", p.Spelling(), pegs, why)
			}
			for _, j := range p.Board.Jumps(pegs) {
				if after := must(p.Board.Play(pegs, j)); !visited[after] {
					walk(after)
				}
			}
		}
		walk(p.Start)
		seen[fmt.Sprint("drawn ", p.Board.Lattice() == model.Drawn, ", marked ", p.Start.HasMarks())]++
	}
	if len(seen) < 4 && !testing.Short() {
		t.Errorf("not every variant had a reason: %v", seen)
	}
}

func TestWhyGivesTheSimplestReason(t *testing.T) {
	const french = "##ooo##/#ooooo#/ooooooo/ooo.ooo/ooooooo/#ooooo#/##ooo##"
	for _, c := range []struct{ grid, finish, holes, words string }{
		{"##o..##/##...##/......./......./....oo./##...##/##...##", "d5", "c1",
			"The ringed peg can never move or be jumped again, so you can never get rid of it."},
		{"o...o", "any", "a1 e1", "The ringed pegs can never move or be jumped again, so you cannot get down to one."},
		{"##ooo##/##o.o##/ooooooo/o.o.o.o/oo.oo.o/##o.o##/##.oo##", "d4", "b4 d2 d4 d6 f4",
			"Count the pegs on the shaded holes. No jump adds to that. The finish needs 1, and you have 0, so you can never get there."},
		{french, "any", "", "Count the pegs on each colour: 12, 12 and 12. " +
			"Every jump changes each count by one, so they stay all odd or all even. One last peg would make them 1, 0 and 0."},
	} {
		p := must(model.ParseGrid(model.Square, c.grid, c.finish))
		why := teach.Why(t.Context(), p, solver.Limits{})
		if len(why) != 1 || c.holes != "" && why[0].Holes.String() != c.holes || teach.English.Reason(p, why[0]) != c.words {
			t.Errorf("%s: %+v", c.grid, why)
		}
	}
}

func TestColoursShareOutTheBoardAndEachJump(t *testing.T) {
	for _, p := range []model.Puzzle{builtIn(t, "english"), builtIn(t, "triangle15")} {
		p.Finish.Holes = model.SetOf(model.Hole{Col: 2, Row: 2})
		why := teach.Why(t.Context(), p, solver.Limits{})
		if len(why) != 1 || why[0].Kind != teach.Parity {
			t.Fatalf("%s: %+v", p.Name, why)
		}
		colours := why[0].Colours
		if p.Board.Holes().Minus(why[0].Holes) != colours[2] || why[0].Holes.Minus(colours[0]) != colours[1] {
			t.Errorf("%s: %+v", p.Name, why)
		}
		for h := range p.Board.Holes().All() {
			pegs := model.SetOf(h, h.Plus(model.Step{Cols: 1}), h.Plus(model.Step{Rows: 1}))
			for _, j := range p.Board.JumpsFrom(model.Position{Set: pegs}, h) {
				if slices.ContainsFunc(colours[:], func(c model.Set) bool { return model.SetOf(h, j.Midway(), j.To).Minus(c).Len() != 2 }) {
					t.Errorf("%s: %v does not touch each colour once", p.Name, j)
				}
			}
		}
	}
}

func TestWhyHasNoReasonForAGameThatCanBeWon(t *testing.T) {
	p := builtIn(t, "english")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, ctx := range []context.Context{t.Context(), stopped} {
		won := p.From(model.Position{Set: p.Finish.Holes})
		if why := slices.Concat(teach.Why(ctx, p, solver.Limits{}), teach.Why(ctx, won, solver.Limits{})); why != nil {
			t.Errorf("%+v", why)
		}
	}
}
