package solver_test

import (
	"errors"
	"flag"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/internal/naive"
)

var long = flag.Bool("long", false, "also run the tests that take minutes")

func checkCensus(t *testing.T, p model.Puzzle, oracle *naive.Oracle) {
	t.Helper()
	want := oracle.About(p.Start)
	c := must(solver.New(p).CountAll(t.Context(), p.Start, solver.Limits{Workers: 2}))
	var winning uint64
	for _, f := range oracle.Known {
		winning += min(1, f.Solutions)
	}
	if c.Solutions.Uint64() != want.Solutions || c.Games().Uint64() != want.Games || math.Abs(c.Chance-want.Chance) > 1e-9 ||
		c.WinningPositions() != winning || c.ReachablePositions() != uint64(len(oracle.Known)) {
		t.Errorf("%+v, want %+v with %d of %d positions winning", c, want, winning, len(oracle.Known))
	}
	for j, n := range c.SolutionsAfter {
		if want := oracle.About(must(p.Play(p.Start, j))).Solutions; n.Uint64() != want {
			t.Errorf("%v solutions after %v, want %d", n, j, want)
		}
	}
}

func TestCountsAgreeWithANaiveSearch(t *testing.T) {
	eachSmallPuzzle(t, 1000, func(p model.Puzzle, oracle *naive.Oracle) { checkCensus(t, p, oracle) })
}

// Complement problems take a path of their own, which differs for odd and even lengths.
func TestComplementCountsAgreeWithANaiveSearch(t *testing.T) {
	for _, id := range []string{"triangle10", "first-full-board", "diamond13", "triangle15", "square4", "trapezoid"} {
		for h := range builtIn(t, id).Board.Holes().All() {
			if p := problem(t, id, h.String(), h.String()); !testing.Short() || p.Start.Len() < 13 {
				checkCensus(t, p, naive.New(p))
			}
		}
	}
}

func TestTriangleCountsMatchPublishedOnes(t *testing.T) {
	for start, want := range map[string][3]uint64{
		"a1": {29760, 6816, 568630}, "a2": {14880, 720, 294543}, "a3": {85258, 51452, 1149568}, "b3": {1550, 0, 137846},
	} {
		anywhere := problem(t, "triangle15", start, "any")
		home := problem(t, "triangle15", start, start)
		all := must(solver.New(anywhere).CountAll(t.Context(), anywhere.Start, budget))
		toHome := must(solver.New(home).Count(t.Context(), home.Start, budget))
		got := [3]uint64{all.Solutions.Uint64(), toHome.Solutions.Uint64(), all.Games().Uint64()}
		if got != want || start == "a1" && all.ReachablePositions() != 3016 {
			t.Errorf("from %s: %v and %d positions, want %v", start, got, all.ReachablePositions(), want)
		}
	}
}

// Four rows of ten jumps can be interleaved in 40!/(10!)^4 ways, which passes 2^64.
func TestCountsAreExactPast64Bits(t *testing.T) {
	if testing.Short() {
		t.Skip("160,000 positions")
	}
	p := must(model.ParseGrid(model.Square, strings.Repeat("o"+strings.Repeat("o.", 10)+"//", 4), "u1 u3 u5 u7"))
	want := new(big.Int).MulRange(1, 40)
	for range 4 {
		want.Div(want, new(big.Int).MulRange(1, 10))
	}
	c := must(solver.New(p).CountAll(t.Context(), p.Start, solver.Limits{}))
	lowWord := new(big.Int).And(c.Games(), new(big.Int).SetUint64(math.MaxUint64)).Uint64()
	if c.Solutions.Cmp(want) != 0 || want.BitLen() <= 64 || c.Games().Cmp(want) <= 0 || lowWord != naive.New(p).About(p.Start).Games {
		t.Errorf("%v solutions and %v games, want %v solutions", c.Solutions, c.Games(), want)
	}
}

// Less memory makes for shorter blocks and more passes, until the count fails.
func TestACountDoesNotDependOnItsMemory(t *testing.T) {
	eachMidgame(t, func(p model.Puzzle) {
		want := must(solver.New(p).CountAll(t.Context(), p.Start, solver.Limits{Workers: 2}))
		for memory := want.Memory; ; memory = memory * 2 / 3 {
			c, err := solver.New(p).CountAll(t.Context(), p.Start, solver.Limits{Workers: 2, Memory: memory})
			if err != nil {
				break
			}
			sameTotals := c.Solutions.Cmp(want.Solutions) == 0 && c.Games().Cmp(want.Games()) == 0
			sameLevels := slices.Equal(c.Winning, want.Winning) && slices.Equal(c.Reachable, want.Reachable)
			if !sameTotals || !sameLevels || c.ReachableUpToSymmetry != want.ReachableUpToSymmetry || c.Memory > memory {
				t.Errorf("in %d bytes: %+v, want %+v", memory, c, want)
			}
		}
	})
}

func TestASolverRemembersItsLastCount(t *testing.T) {
	p := builtIn(t, "triangle15")
	s := solver.New(p)
	want := must(solver.New(p).CountAll(t.Context(), p.Start, budget))
	first := must(s.Count(t.Context(), p.Start, budget))
	first.Solutions.SetInt64(0)
	clear(first.Winning)
	all := must(s.CountAll(t.Context(), p.Start, budget))
	sameCounts := all.Solutions.Cmp(want.Solutions) == 0 && slices.Equal(all.Winning, want.Winning)
	if !sameCounts || first.Positions+all.Positions != want.Positions {
		t.Errorf("%+v after %d positions, want %+v", all, first.Positions, want)
	}
	jump := p.Board.Jumps(p.Start)[0]
	if after := must(s.Count(t.Context(), must(p.Play(p.Start, jump)), budget)); after.Solutions.Cmp(want.SolutionsAfter[jump]) != 0 {
		t.Errorf("%v solutions after %v, want %v", after.Solutions, jump, want.SolutionsAfter[jump])
	}
}

func TestACountThatRunsOutGivesNoFigure(t *testing.T) {
	p := builtIn(t, "square9")
	c, err := solver.New(p).CountAll(t.Context(), p.Start, solver.Limits{Memory: 4 << 20})
	if limit, failed := errors.AsType[*solver.LimitError](err); !failed || limit.Reason != solver.MemoryLimit || c.Solutions != nil {
		t.Errorf("%+v, %v", c, err)
	}
}

func TestEnglishSolutionsAndFewestMoves(t *testing.T) {
	if testing.Short() {
		t.Skip("millions of positions")
	}
	p := builtIn(t, "english")
	c := must(solver.New(p).Count(t.Context(), p.Start, solver.Limits{Memory: 150 << 20}))
	if c.Solutions.String() != "40861647040079968" || c.WinningPositions() != 13_428_122 {
		t.Errorf("%v solutions, %d winning positions", c.Solutions, c.WinningPositions())
	}
	if r := solver.New(p).Shortest(t.Context(), p.Start, solver.Limits{}); !r.Optimal || r.Moves() != 18 {
		t.Errorf("%d moves, optimal %v", r.Moves(), r.Optimal)
	}
}

func needLong(t *testing.T) {
	t.Helper()
	if !*long {
		t.Skip("run by make test-long")
	}
}

func TestLongEnglishReachablePositions(t *testing.T) {
	needLong(t)
	p := builtIn(t, "english")
	c := must(solver.New(p).CountAll(t.Context(), p.Start, solver.Limits{}))
	first := []uint64{1, 4, 12, 60, 296, 1338, 5648, 21842, 77559, 249690}
	deadEnd := slices.IndexFunc(c.Ended, func(games *big.Int) bool { return games.Sign() > 0 })
	if c.ReachablePositions() != 187_636_299 || !slices.Equal(c.Reachable[:len(first)], first) || deadEnd != 6 {
		t.Errorf("%d positions, %v, first dead end after %d jumps", c.ReachablePositions(), c.Reachable, deadEnd)
	}
	if c.ReachableUpToSymmetry != 23_475_688 || c.WinningUpToSymmetry != 1_679_072 {
		t.Errorf("up to symmetry, %d reachable and %d winning", c.ReachableUpToSymmetry, c.WinningUpToSymmetry)
	}
}

func TestLongSMTSolvesTheEnglishGame(t *testing.T) {
	needLong(t)
	needZ3(t)
	if r := (solver.Engine{Method: solver.SMT}).Solve(t.Context(), builtIn(t, "english"), solver.Limits{}); r.Verdict != solver.Solved {
		t.Errorf("%+v", r)
	}
}
