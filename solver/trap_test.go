package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/internal/naive"
)

// endingsOf plays every game through the model.
func endingsOf(p model.Puzzle) (endings []model.Set) {
	seen := map[model.Set]bool{}
	var walk func(model.Set)
	walk = func(pegs model.Set) {
		if seen[pegs] {
			return
		}
		seen[pegs] = true
		jumps := p.Board.Jumps(model.Position{Set: pegs})
		if len(jumps) == 0 {
			endings = append(endings, pegs)
		}
		for _, j := range jumps {
			walk(must(p.Board.Play(model.Position{Set: pegs}, j)).Set)
		}
	}
	walk(p.Start.Set)
	return endings
}

// trapsOf tries every set of so many of the holes.
func trapsOf(endings []model.Set, chosen model.Set, holes []model.Hole, size int) (traps []model.Set) {
	if size == 0 {
		if slices.ContainsFunc(endings, func(pegs model.Set) bool { return pegs.Minus(chosen) == pegs }) {
			return nil
		}
		return []model.Set{chosen}
	}
	for i, h := range holes {
		traps = append(traps, trapsOf(endings, chosen.With(h), holes[i+1:], size-1)...)
	}
	return traps
}

func TestATrapIsTheSmallestAndHasTheMostPegs(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 7))
	var sizes [4]int
	for trial := range 300 {
		p := naive.Puzzle(random)
		if trial%2 == 0 {
			p = naive.Variant(random)
		}
		var traps []model.Set
		if p.Reversible() && !naive.New(p).Winnable(p.Start) {
			endings := endingsOf(p)
			var used model.Set
			for _, pegs := range endings {
				for h := range pegs.Minus(p.Finish.Holes).All() {
					used = used.With(h)
				}
			}
			for size := 1; size <= 3 && traps == nil; size++ {
				traps = trapsOf(endings, model.Set{}, slices.Collect(used.All()), size)
			}
		}
		got := solver.New(p).Trap(t.Context(), p.Start, budget)
		fuller := func(trap model.Set) bool { return trap.Minus(p.Start.Set).Len() < got.Minus(p.Start.Set).Len() }
		if (got.Len() > 0 || traps != nil) && !slices.Contains(traps, got) || slices.ContainsFunc(traps, fuller) {
			t.Fatalf("%v %s to %v: %v, want one of %v", p.Board.Lattice(), p.Board.Grid(p.Start), p.Finish, got, traps)
		}
		sizes[got.Len()]++
	}
	if slices.Contains(sizes[:], 0) {
		t.Errorf("not every size came up: %v", sizes)
	}
}

func TestATrapThatIsNotProvedIsNotGiven(t *testing.T) {
	p := must(model.ParseGrid(model.Square, "##o..##/##...##/.oooooo/......./o.oo..o/##..o##/##...##", "d4"))
	s := solver.New(p)
	if got := s.Trap(t.Context(), p.Start, budget).String(); got != "c1" {
		t.Errorf("the trap is %q", got)
	}
	if got := s.Trap(t.Context(), p.Start, solver.Limits{Workers: 1, Positions: 30}); got.Len() > 0 {
		t.Errorf("30 positions proved %v", got)
	}
}
