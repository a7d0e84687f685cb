package teach_test

import (
	"math/rand/v2"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func builtIn(tb testing.TB, id string) model.Puzzle {
	tb.Helper()
	entry, found := catalog.Find(id)
	if !found {
		tb.Fatalf("no puzzle %q", id)
	}
	return entry.Puzzle
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 11)) }

// trials is fewer under the race detector.
func trials(n int) int {
	if testing.Short() {
		return n / 10
	}
	return n
}

// scattered returns a rectangle with pegs in about so many per cent of its holes.
func scattered(random *rand.Rand, lattice model.Lattice, cols, rows, percent int) model.Puzzle {
	var cells []model.Cell
	for i := range cols * rows {
		cells = append(cells, model.Cell{Hole: model.Hole{Col: i % cols, Row: i / cols}, Peg: random.IntN(100) < percent})
	}
	return must(model.NewPuzzle(lattice, cells))
}

// wander plays up to so many jumps at random.
func wander(random *rand.Rand, b model.Board, pegs model.Set, most int) (line []model.Jump, end model.Set) {
	for jumps := b.Jumps(model.Position{Set: pegs}); len(jumps) > 0 && len(line) < most; jumps = b.Jumps(model.Position{Set: pegs}) {
		line = append(line, jumps[random.IntN(len(jumps))])
		pegs = must(b.Play(model.Position{Set: pegs}, line[len(line)-1])).Set
	}
	return line, pegs
}

// reachable returns every position that up to so many jumps lead to.
func reachable(b model.Board, start model.Set, most int) map[model.Set]bool {
	seen := map[model.Set]bool{start: true}
	for todo := []model.Set{start}; len(todo) > 0 && start.Len()-todo[0].Len() < most; todo = todo[1:] {
		for _, j := range b.Jumps(model.Position{Set: todo[0]}) {
			if after := must(b.Play(model.Position{Set: todo[0]}, j)); !seen[after.Set] {
				seen[after.Set] = true
				todo = append(todo, after.Set)
			}
		}
	}
	return seen
}

func played(b model.Board, pegs model.Set, jumps []model.Jump) model.Set {
	for _, j := range jumps {
		pegs = must(b.Play(model.Position{Set: pegs}, j)).Set
	}
	return pegs
}
