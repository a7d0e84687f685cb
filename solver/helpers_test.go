package solver_test

import (
	"slices"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
)

// budget makes a search end at the same point on every machine.
var budget = solver.Limits{Workers: 1, Positions: 200_000_000}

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

// problem is a built-in board, full but for start.
func problem(tb testing.TB, id, start, finish string) model.Puzzle {
	tb.Helper()
	p := builtIn(tb, id).Vacated(must(model.ParseHole(start)))
	p.Finish = must(p.Board.ParseFinish(finish))
	return p
}

func withVerdict(hints []solver.Hint, v solver.Verdict) []solver.Hint {
	return slices.DeleteFunc(slices.Clone(hints), func(h solver.Hint) bool { return h.Verdict != v })
}
