package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/internal/naive"
)

func checkEachMethodOfShortest(t *testing.T, p model.Puzzle, want int) {
	t.Helper()
	s := solver.New(p)
	limits := solver.Limits{Workers: 2}
	r, bounds := s.ShortestByProof(t.Context(), p.Start.Set, limits)
	if r.Verdict != solver.Solved || r.Moves() != want || r.LowerBound != want || slices.Max(bounds) > want {
		t.Errorf("the proof: %v in %d moves, with bounds %v, want %d", r.Verdict, r.Moves(), bounds, want)
	}
	for _, limit := range []int{want - 1, want} {
		r := s.WithinMoves(t.Context(), p.Start.Set, limits, max(1, limit))
		enough := max(1, limit) == want
		if (r.Verdict == solver.Solved) != enough || r.Verdict == solver.Unknown || r.Moves() > want {
			t.Errorf("within %d moves: %v in %d, want %d", limit, r.Verdict, r.Moves(), want)
		}
	}
	for _, r := range s.ShortestByBeams(t.Context(), p.Start.Set, limits) {
		if r.Verdict != solver.Solved || r.Moves() < want {
			t.Errorf("a beam: %v in %d moves (%v), want %d", r.Verdict, r.Moves(), r.Err, want)
		}
	}
}

func TestEachMethodOfShortestAgreesWithANaiveSearch(t *testing.T) {
	eachSmallPuzzle(t, 600, func(p model.Puzzle, oracle *naive.Oracle) {
		if p.Reversible() && oracle.About(p.Start).Solutions > 0 && !p.WonAt(p.Start) {
			checkEachMethodOfShortest(t, p, oracle.FewestMoves())
		}
	})
}

func TestShortestClaimsNoMoreThanItsLimitsProved(t *testing.T) {
	p := builtIn(t, "triangle15")
	proved := map[bool]int{}
	want := naive.New(p).FewestMoves()
	for memory := int64(1 << 10); memory <= 64<<10; memory += memory / 2 {
		limits := solver.Limits{Workers: 1, Positions: uint64(4 * memory), Memory: memory}
		r := solver.New(p).Shortest(t.Context(), p.Start, limits)
		proved[r.Optimal]++
		if r.LowerBound > want || r.Optimal != (r.LowerBound == r.Moves()) || r.Memory > memory {
			t.Errorf("in %d of %d bytes: %d moves, at least %d", r.Memory, memory, r.Moves(), r.LowerBound)
		}
	}
	if len(proved) < 2 {
		t.Errorf("the limits do not straddle the proof: %v", proved)
	}
}

// Full boards have the most regions, and these problems the most symmetry.
func TestEachMethodOfShortestAgreesOnComplementProblems(t *testing.T) {
	for _, id := range []string{"first-full-board", "diamond13", "triangle15", "trapezoid"} {
		for h := range builtIn(t, id).Board.Holes().All() {
			p := problem(t, id, h.String(), h.String())
			if !*long && p.Start.Len() >= 13 && h.Col > 0 || testing.Short() && p.Start.Len() >= 13 {
				continue
			}
			if oracle := naive.New(p); oracle.About(p.Start).Solutions > 0 {
				checkEachMethodOfShortest(t, p, oracle.FewestMoves())
			}
		}
	}
}

// eachMidgame checks winnable positions that are too large for the naive search,
// and large enough for pagodas, long blocks and both goroutines. The larger boards wait for -long.
func eachMidgame(t *testing.T, check func(model.Puzzle)) {
	random := rand.New(rand.NewPCG(1, 1))
	for i, c := range []struct {
		id   string
		pegs int
	}{{"english", 21}, {"french", 19}, {"triangle28", 17}, {"diamond41", 21}, {"wiegleb", 21}, {"square9", 15}} {
		p := builtIn(t, c.id)
		s := solver.New(p)
		p.Start = must(p.After(s.Solve(t.Context(), p.Start, budget).Jumps[:p.Start.Len()-c.pegs]))
		if testing.Short() && i > 0 || !*long && i > 2 {
			continue
		}
		if random.IntN(2) == 0 {
			p.Finish = model.Finish{}
		}
		check(p)
		if t.Failed() {
			t.Fatalf("on %s, finish %v", p.Board.Grid(p.Start), p.Finish)
		}
	}
}

func TestTheMethodsOfShortestAgreeOnMidgames(t *testing.T) {
	eachMidgame(t, func(p model.Puzzle) {
		checkEachMethodOfShortest(t, p, solver.New(p).Shortest(t.Context(), p.Start, budget).Moves())
	})
}
