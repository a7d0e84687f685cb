package teach_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/internal/naive"
	"pegsolitaire/solver/teach"
)

func TestAVariantHasAPlanIfItCanBeWonAndReasonsOnlyIfNot(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 1))
	kinds := map[teach.ReasonKind]int{}
	for range 300 {
		p := naive.Variant(random)
		oracle := naive.New(p)
		winnable := oracle.About(p.Start).Solutions > 0
		steps, r := teach.Plan(t.Context(), p, solver.Limits{})
		var jumps []model.Jump
		for _, step := range steps {
			jumps = append(jumps, step.Jumps...)
		}
		if (r.Verdict == solver.Solved) != winnable || winnable && !p.WonAt(must(p.After(jumps))) {
			t.Fatalf("%s: %v by %v", p.Spelling(), r.Verdict, jumps)
		}
		for _, reason := range slices.Concat(teach.Why(t.Context(), p, solver.Limits{}), teach.Certify(t.Context(), p, solver.Limits{})) {
			kinds[reason.Kind]++
			for pegs := range oracle.Known {
				if winnable || excludes(reason, p.Start.Set, pegs.Set) {
					t.Fatalf("%s reaches %s, against %+v", p.Spelling(), p.Board.Grid(pegs), reason)
				}
			}
		}
	}
	if len(kinds) < 4 {
		t.Errorf("not every kind of reason came up: %v", kinds)
	}
}

func TestARouteKeepsToAVariantsRules(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 1))
	for range 300 {
		p := naive.Variant(random)
		p.Finish = model.Finish{}
		oracle := naive.New(p)
		oracle.About(p.Start)
		to := p.Start
		for played := 0; played < 5 && p.Outcome(to) == model.Playing; played++ {
			jumps := p.Board.Jumps(model.Position{Set: to.Set})
			j := jumps[random.IntN(len(jumps))]
			after, err := p.Board.Play(to, j)
			if err != nil { // it takes a marked peg, so the rest is likely out of reach
				after = to.Refilled(to.Without(j.From).Without(p.Board.Over(j)).With(j.To))
			}
			to = after
		}
		_, want := oracle.Known[to]
		jumps, found := teach.Route(p.Board, p.Start, to)
		if found != want || found && must(p.After(jumps)) != to {
			t.Fatalf("%s to %s: %v, %v", p.Spelling(), p.From(to).Spelling(), jumps, found)
		}
	}
}
