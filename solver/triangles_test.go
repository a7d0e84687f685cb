package solver_test

import (
	"math"
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/fewest/bymoves"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict/exhaust"
)

func fullTriangle(side int) model.Puzzle {
	var rows []string
	for row := range side {
		rows = append(rows, strings.Repeat("o", row+1))
	}
	return must(model.ParseGrid(model.Triangular, strings.Join(rows, "/"), "any"))
}

// trianglePairs returns the problems with one vacancy and one survivor, up to symmetry.
func trianglePairs(side int) (problems []model.Puzzle) {
	full := fullTriangle(side)
	board := topology.New(full.Board)
	seen := map[[2]int]bool{}
	symmetries := board.Symmetries()
	for pair := range len(board.Holes) * len(board.Holes) {
		start, finish := pair/len(board.Holes), pair%len(board.Holes)
		if seen[[2]int{start, finish}] {
			continue
		}
		for _, s := range symmetries {
			seen[[2]int{s[start], s[finish]}] = true
		}
		p := full.Vacated(board.Holes[start])
		p.Finish.Holes = model.SetOf(board.Holes[finish])
		problems = append(problems, p)
	}
	return problems
}

func TestSolvableTrianglePairsMatchOEISA130516(t *testing.T) {
	for side, want := range map[int]int{4: 1, 5: 12, 6: 29, 7: 27, 8: 80, 9: 125, 10: 108} {
		if testing.Short() && side > 6 {
			continue
		}
		verdicts := map[solver.Verdict]int{}
		for _, p := range trianglePairs(side) {
			verdicts[solver.New(p).Solve(t.Context(), p.Start, budget).Verdict]++
		}
		if verdicts[solver.Solved] != want || verdicts[solver.Unknown] > 0 {
			t.Errorf("side %d: %v, want %d solved", side, verdicts, want)
		}
	}
}

// checkFewestOnTriangle proves that no start can be won in fewer moves, and has
// Shortest find and prove a solution in so many from the third hole down a side.
func checkFewestOnTriangle(t *testing.T, side, moves int) {
	const memory = 4 << 30
	full := fullTriangle(side)
	layout := bitboard.NewLayout[[2]uint64](topology.New(full.Board), bitboard.Packing{Words: 2, Across: 1, Down: side})
	sealed := layout.EncodeAll(layout.Regions(model.Finish{}))
	tried := map[model.Set]bool{}
	for _, p := range trianglePairs(side) {
		finishes := layout.Finishes(layout.Span(nil), p.Start.Set, model.Finish{})
		if tried[p.Start.Set] || finishes == nil {
			continue
		}
		tried[p.Start.Set] = true
		m := meter.New(t.Context(), 0, memory, 2)
		search := bymoves.New(layout, m, layout.Encode(p.Start.Set), layout.EncodeAll(finishes), sealed)
		outcome, _ := search.Within(moves-1, math.MaxInt)
		if outcome != exhaust.Lost {
			t.Errorf("side %d: %d moves are not ruled out for %s", side, moves-1, p.Board.Grid(p.Start))
		}
	}
	p := full.Vacated(model.Hole{Row: 2})
	r := solver.New(p).Shortest(t.Context(), p.Start, solver.Limits{Positions: 20_000_000_000, Memory: memory})
	t.Logf("side %d: %d starts; %d moves, at least %d, after %+v", side, len(tried), r.Moves(), r.LowerBound, r.Effort)
	if !r.Optimal || r.Moves() != moves {
		t.Fail()
	}
}

func TestShortestTrianglesMatchOEISA127500(t *testing.T) {
	for side, moves := range map[int]int{4: 5, 5: 9, 6: 9, 7: 12, 8: 13} {
		if !testing.Short() || side < 7 {
			checkFewestOnTriangle(t, side, moves)
		}
	}
}

func TestLongShortestTrianglesMatchOEISA127500(t *testing.T) {
	needLong(t)
	checkFewestOnTriangle(t, 9, 16)
	checkFewestOnTriangle(t, 10, 18)
}
