package purge

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pegsolitaire/model"
)

const side = 15

var middle = model.Hole{Col: side / 2, Row: side / 2}

func boardOf(t *testing.T, lattice model.Lattice, holes model.Set) model.Board {
	t.Helper()
	cells := []model.Cell{{}} // a1 keeps the other holes where they are
	for h := range holes.All() {
		cells = append(cells, model.Cell{Hole: h})
	}
	p, err := model.NewPuzzle(lattice, cells)
	if err != nil {
		t.Fatal(err)
	}
	return p.Board
}

func placed(offsets ...[]model.Hole) model.Set {
	return model.SetOf(mapped(slices.Concat(offsets...), func(h model.Hole) model.Hole { return plus(h, middle) })...)
}

func TestEveryWayClearsItsBlockWithNoOtherHoles(t *testing.T) {
	for lattice := range model.Lattice(3) {
		for _, block := range For(lattice).Blocks {
			if found, at := For(lattice).Find(placed(block.Holes)); found != block || at != middle {
				t.Errorf("%v: %v is not found", lattice, block.Holes)
			}
			for _, way := range block.Ways {
				helper := []model.Hole{way.Helper}
				p := model.Puzzle{Board: boardOf(t, lattice, placed(block.Holes, helper, way.Spare))}
				p.Start.Set = placed(block.Holes, helper)
				if end, err := p.After(way.At(middle)); err != nil || end.Set != placed(helper) || !way.Fits(p.Board, p.Start.Set, middle) {
					t.Errorf("%v: %+v leaves %v (%v)", lattice, way, end, err)
				}
			}
		}
	}
}

func leadsTo(b model.Board, pegs, goal model.Set, failed map[model.Set]bool) bool {
	if pegs.Len() <= goal.Len() || failed[pegs] {
		return pegs == goal
	}
	failed[pegs] = true
	return slices.ContainsFunc(b.Jumps(model.Position{Set: pegs}), func(j model.Jump) bool {
		after, _ := b.Play(model.Position{Set: pegs}, j)
		return leadsTo(b, after.Set, goal, failed)
	})
}

func TestWaysAgreeWithTryingEveryLine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for lattice := range model.Lattice(3) {
		steps := lattice.Steps()
		cleared := 0
		for range 1500 {
			block := For(lattice).Blocks[random.IntN(len(For(lattice).Blocks))]
			holes := placed(block.Holes)
			var full model.Set
			for holes.Len() < len(block.Holes)+catalystHoles(lattice) {
				h := slices.Collect(holes.All())[random.IntN(holes.Len())].Plus(steps[random.IntN(len(steps))])
				if !holes.Has(h) && full.Len() == 0 && random.IntN(2) == 0 {
					full = full.With(h)
				}
				holes = holes.With(h)
			}
			b := boardOf(t, lattice, holes)
			pegs := holes.Minus(holes.Minus(placed(block.Holes)).Minus(full))
			want := leadsTo(b, pegs, full, map[model.Set]bool{})
			if slices.ContainsFunc(block.Ways, func(w Way) bool { return w.Fits(b, pegs, middle) }) != want {
				t.Fatalf("%v: clearing %v from %s should be %v", lattice, placed(block.Holes), b.Grid(model.Position{Set: pegs}), want)
			}
			if want {
				cleared++
			}
		}
		if cleared < 30 {
			t.Errorf("%v: only %d blocks could be cleared", lattice, cleared)
		}
	}
}

func TestNumbersOfCatalysts(t *testing.T) {
	for lattice, want := range map[model.Lattice]map[Shape]int{
		model.Square:     {Three: 4, Six: 32, L: 10},
		model.Triangular: {Three: 8, Six: 46},
	} {
		for _, block := range For(lattice).Blocks {
			if n, listed := want[block.Shape]; listed && len(block.Ways) != n {
				t.Errorf("%v: a %s has %d catalysts, want %d", lattice, block.Shape, len(block.Ways), n)
			}
		}
	}
}
