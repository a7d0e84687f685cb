package solver_test

import (
	"strconv"
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// checkFewest proves the rows of a table of fewest moves whose ids begin so.
func checkFewest(t *testing.T, prefixes ...string) {
	checked := 0
	for _, row := range rowsOf("testdata/fewest/classic.tsv") {
		for _, prefix := range prefixes {
			if !strings.HasPrefix(row[0], prefix) {
				continue
			}
			p := must(model.ParseGrid(must(model.ParseLattice(row[1])), row[2], row[3]))
			r := solver.New(p).Shortest(t.Context(), p.Start, solver.Limits{Positions: 20_000_000_000})
			t.Logf("%s: %d moves, at least %d, after %+v", row[0], r.Moves(), r.LowerBound, r.Effort)
			if !r.Optimal || r.Moves() != must(strconv.Atoi(row[5])) {
				t.Fail()
			}
			checked++
		}
	}
	if checked < len(prefixes) {
		t.Errorf("only %d rows were found", checked)
	}
}

func TestSomeFewestMovesOfTheEnglishTable(t *testing.T) {
	if testing.Short() {
		t.Skip("millions of positions")
	}
	checkFewest(t, "english/c1-c7", "english/d2-d2")
}

func TestLongFewestMovesTables(t *testing.T) {
	needLong(t)
	checkFewest(t, "english/", "french/", "diamond41/")
}
