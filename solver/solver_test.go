package solver_test

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"go.uber.org/goleak"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
	"pegsolitaire/solver/internal/naive"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// eachSmallPuzzle checks seeded random puzzles, and half as many variants: a tenth as many under -short.
// The few crowded ones cost the oracle more than all the rest, and wait for -long.
func eachSmallPuzzle(t *testing.T, count int, check func(model.Puzzle, *naive.Oracle)) {
	t.Helper()
	if testing.Short() {
		count /= 10
	}
	random := rand.New(rand.NewPCG(uint64(len(t.Name())), 1))
	for i := range count + count/2 {
		p := naive.Puzzle(random)
		if i >= count {
			p = naive.Variant(random)
		}
		if !*long && p.Board.Lattice() != model.Square && p.Start.Len() > 12 {
			continue
		}
		check(p, naive.New(p))
		if t.Failed() {
			t.Fatal("on", p.Spelling())
		}
	}
}

func truth(winnable bool) solver.Verdict {
	if winnable {
		return solver.Solved
	}
	return solver.Impossible
}

func TestEnginesAgreeWithANaiveSearch(t *testing.T) {
	engines := []solver.Engine{
		{Method: solver.Auto}, {Method: solver.DFS}, {Method: solver.DFS, NoSymmetry: true},
		{Method: solver.BFS}, {Method: solver.Backward}, {Method: solver.Bidirectional},
	}
	eachSmallPuzzle(t, 1000, func(p model.Puzzle, oracle *naive.Oracle) {
		for _, e := range engines {
			// Backward from every hole of a large empty board is beyond a quick test.
			if e.Method == solver.Backward && p.Board.Holes().Len() > 21 {
				continue
			}
			want := truth(oracle.Winnable(p.Start))
			if !p.Reversible() && e.Method != solver.Auto {
				want = solver.Unknown
			}
			if r := e.Solve(t.Context(), p, solver.Limits{Workers: 2}); r.Verdict != want {
				t.Errorf("%+v: %v (%v %v)", e, r.Verdict, r.Reason, r.Err)
			}
		}
	})
}

func TestWarmHintsAgreeWithANaiveSearch(t *testing.T) {
	eachSmallPuzzle(t, 500, func(p model.Puzzle, oracle *naive.Oracle) {
		s := solver.New(p)
		for pegs := p.Start; p.Outcome(pegs) == model.Playing; {
			heard := 0
			hints := s.Hints(t.Context(), pegs, solver.Limits{Workers: 2}, func(solver.Hint) { heard++ })
			for _, h := range hints {
				if h.Verdict != truth(oracle.Winnable(must(p.Play(pegs, h.Jump)))) {
					t.Errorf("%v: %v", h.Jump, h.Verdict)
				}
			}
			if heard != len(p.Board.Jumps(pegs)) {
				t.Errorf("heard of %d jumps", heard)
			}
			pegs = must(p.Play(pegs, hints[pegs.Len()%len(hints)].Jump))
		}
	})
}

func TestBestLinesAgreeWithANaiveSearch(t *testing.T) {
	eachSmallPuzzle(t, 600, func(p model.Puzzle, oracle *naive.Oracle) {
		facts := oracle.About(p.Start)
		s := solver.New(p)
		if facts.Solutions == 0 {
			best := s.FewestPegs(t.Context(), p.Start, solver.Limits{Workers: 2})
			if !best.Proved || best.Pegs != facts.FewestPegs || must(p.After(best.Jumps)).Len() != best.Pegs {
				t.Errorf("%+v, want %d pegs", best, facts.FewestPegs)
			}
		} else if r := s.Shortest(t.Context(), p.Start, budget); !r.Optimal || r.Moves() != oracle.FewestMoves() {
			t.Errorf("%d moves, optimal %v, want %d", r.Moves(), r.Optimal, oracle.FewestMoves())
		}
	})
}

func TestDeadEndsAgreeWithANaiveSearch(t *testing.T) {
	eachSmallPuzzle(t, 120, func(p model.Puzzle, oracle *naive.Oracle) {
		s := solver.New(p)
		endings := oracle.About(p.Start).Endings
		for left := range p.Start.Len() + 1 {
			if r := s.Ending(t.Context(), p.Start, left, budget); r.Verdict != truth(endings>>left&1 != 0) {
				t.Errorf("an ending with %d pegs: %v", left, r.Verdict)
			}
		}
		p.Finish = model.Finish{}
		want := bits.Len64(naive.New(p).About(p.Start).Endings) - 1
		if most := s.MostPegs(t.Context(), p.Start, budget); !most.Proved() || most.Pegs != want || most.Bound != want {
			t.Errorf("%+v, want %d pegs", most, want)
		}
	})
}

func TestTheMostPegsAreThePublishedOnes(t *testing.T) {
	for _, c := range []struct {
		id, start string
		want      int
	}{{"triangle15", "a1", 8}, {"triangle15", "a2", 8}, {"triangle15", "a3", 7}, {"triangle15", "b3", 10}, {"english", "d4", 26}} {
		p := problem(t, c.id, c.start, "any")
		if most := solver.New(p).MostPegs(t.Context(), p.Start, budget); !most.Proved() || most.Pegs != c.want {
			t.Errorf("%s from %s: %+v", c.id, c.start, most)
		}
	}
	p := problem(t, "english", "c1", "any")
	most := solver.New(p).MostPegs(t.Context(), p.Start, solver.Limits{Positions: 100, Workers: 1})
	if most.Reason != solver.PositionLimit || most.Bound <= most.Pegs || p.Outcome(must(p.After(most.Jumps))) != model.Stuck {
		t.Errorf("cut short: %+v", most)
	}
}

func TestCorpus(t *testing.T) {
	for _, file := range must(filepath.Glob("testdata/*.tsv")) {
		for i, row := range rowsOf(file) {
			if testing.Short() && i%20 != 0 {
				continue
			}
			p := must(model.ParseGrid(must(model.ParseLattice(row[1])), row[2], row[3]))
			r := solver.New(p).Solve(t.Context(), p.Start, budget)
			if r.Verdict == solver.Unknown || string(r.Verdict) != row[4] && row[4] != "open" {
				t.Errorf("%s: %v, want %s", row[0], r.Verdict, row[4])
			}
			if fewest, err := strconv.Atoi(row[5]); err == nil && !testing.Short() {
				if r := solver.New(p).Shortest(t.Context(), p.Start, budget); !r.Optimal || r.Moves() != fewest {
					t.Errorf("%s: %d moves, want %d", row[0], r.Moves(), fewest)
				}
			}
		}
	}
}

func TestLongFewCrowdedSquaresAreUnknown(t *testing.T) {
	needLong(t)
	unknown := 0
	for _, row := range rowsOf("testdata/long/crowded.tsv") {
		p := must(model.ParseGrid(must(model.ParseLattice(row[1])), row[2], row[3]))
		switch r := solver.New(p).Solve(t.Context(), p.Start, budget); {
		case r.Verdict == solver.Unknown:
			unknown++
		case string(r.Verdict) != row[4] && row[4] != "open":
			t.Errorf("%s: %v, want %s", row[0], r.Verdict, row[4])
		}
	}
	t.Logf("%d unknown", unknown)
	if unknown > 6 {
		t.Fail()
	}
}

func TestEveryBuiltInPuzzleIsSolved(t *testing.T) {
	for _, e := range catalog.All() {
		if testing.Short() && e.Group == "large" {
			continue
		}
		if r := solver.New(e.Puzzle).Solve(t.Context(), e.Puzzle.Start, budget); r.Verdict != solver.Solved || len(r.Jumps) < 2 {
			t.Errorf("%s: %v in %d jumps", e.ID, r.Verdict, len(r.Jumps))
		}
	}
}

func TestPatternsTakeThePublishedFewestMoves(t *testing.T) {
	for id, want := range map[string]int{"cross": 5, "plus": 6, "fireplace": 8, "pyramid": 8, "arrow": 9, "diamond": 8} {
		p := builtIn(t, id)
		if r := solver.New(p).Shortest(t.Context(), p.Start, budget); !r.Optimal || r.Moves() != want || r.LowerBound != want {
			t.Errorf("%s: %d moves, optimal %v", id, r.Moves(), r.Optimal)
		}
	}
}

func TestFrenchCentreFallsToTheClass(t *testing.T) {
	p := problem(t, "french", "d4", "any")
	if r := solver.New(p).Solve(t.Context(), p.Start, budget); r.Reason != solver.Class || r.Positions != 0 {
		t.Errorf("%+v", r)
	}
	english := builtIn(t, "english")
	if got := solver.LastPegHoles(english.Board, english.Start).String(); got != "a4 d1 d4 d7 g4" {
		t.Errorf("the English last peg could end on %s", got)
	}
}

func TestSolvingAlongASolutionKeepsToIt(t *testing.T) {
	p := builtIn(t, "english")
	s := solver.New(p)
	pegs := p.Start
	line := s.Solve(t.Context(), pegs, budget).Jumps
	for i, j := range line {
		s.Hints(t.Context(), pegs, solver.Limits{Workers: 1, Positions: 20_000}, nil)
		if got := s.Solve(t.Context(), pegs, budget).Jumps; !slices.Equal(got, line[i:]) {
			t.Fatalf("after %d jumps the line became %v", i, got)
		}
		pegs = must(p.Play(pegs, j))
	}
}

func TestALimitGivesUnknownAndItsName(t *testing.T) {
	hard := problem(t, "wiegleb", "e1", "e1")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, method := range []solver.Method{solver.Auto, solver.DFS, solver.BFS, solver.Backward, solver.Bidirectional} {
		e := solver.Engine{Method: method}
		results := map[solver.Reason]solver.Result{
			solver.PositionLimit: e.Solve(t.Context(), hard, solver.Limits{Positions: 20_000}),
			solver.Stopped:       e.Solve(stopped, hard, solver.Limits{}),
			solver.Timeout:       e.Solve(t.Context(), hard, solver.Limits{Timeout: 1}),
		}
		if method != solver.Auto && method != solver.DFS { // those two forget, and go on
			results[solver.MemoryLimit] = e.Solve(t.Context(), hard, solver.Limits{Memory: 1 << 20})
		}
		for want, r := range results {
			if r.Verdict != solver.Unknown || r.Reason != want || want == solver.MemoryLimit && r.Memory > 1<<20 {
				t.Errorf("%s: %v (%v) in %d bytes, want %v", method, r.Verdict, r.Reason, r.Memory, want)
			}
		}
	}
}

func TestAStoppedShortestGivesItsBestAndABound(t *testing.T) {
	p := builtIn(t, "english")
	r := solver.New(p).Shortest(t.Context(), p.Start, solver.Limits{Workers: 1, Positions: 500_000})
	cutShort := r.Verdict == solver.Solved && !r.Optimal && r.Reason == solver.PositionLimit
	if !cutShort || r.LowerBound > 18 || r.LowerBound < 8 || r.Moves() < 18 {
		t.Errorf("%v, %d moves, at least %d, optimal %v (%v)", r.Verdict, r.Moves(), r.LowerBound, r.Optimal, r.Reason)
	}
}

func TestEveryQuestionKeepsToItsBudgetOnTheLargestBoard(t *testing.T) {
	if testing.Short() {
		t.Skip("millions of positions")
	}
	p := builtIn(t, "square26")
	limits := solver.Limits{Workers: 1, Positions: 200_000, Memory: 256 << 20}
	s := solver.New(p)
	line := s.Solve(t.Context(), p.Start, budget).Jumps
	halfway := must(p.After(line[:len(line)/2]))
	_, err := s.Count(t.Context(), halfway, limits)
	limits.Positions = 30_000_000
	shortest := s.Shortest(t.Context(), p.Start, limits)
	if err == nil || shortest.Reason != solver.PositionLimit || shortest.Positions > limits.Positions+100_000 {
		t.Errorf("count: %v; shortest: %v after %d positions", err, shortest.Reason, shortest.Positions)
	}
}

func TestMemoAndSymmetryEachSavePositions(t *testing.T) {
	p := problem(t, "triangle15", "b3", "b3")
	var last uint64
	for _, e := range []solver.Engine{{}, {NoSymmetry: true}, {NoMemo: true}, {NoMemo: true, NoSymmetry: true}} {
		e.Method = solver.DFS
		r := e.Solve(t.Context(), p, budget)
		if r.Verdict != solver.Impossible || r.Positions <= last {
			t.Errorf("%+v: %v after %d positions, and %d before", e, r.Verdict, r.Positions, last)
		}
		last = r.Positions
	}
}
