package solver_test

import (
	"os"
	"slices"
	"strings"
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

// rowsOf reads a corpus file: id, lattice, grid, finish, truth, and the fewest moves or nothing.
func rowsOf(file string) (rows [][]string) {
	for _, line := range strings.Split(strings.TrimRight(string(must(os.ReadFile(file))), "\n"), "\n")[1:] {
		rows = append(rows, append(strings.Split(line, "\t"), ""))
	}
	return rows
}
