package catalog_test

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
	"pegsolitaire/solver/generate"
)

var long = flag.Bool("long", false, "check every puzzle, and not a sample")

var budget = solver.Limits{Workers: 1, Positions: 500_000_000}

func shelf(t *testing.T, id string) []catalog.Entry {
	t.Helper()
	shelves := catalog.Shelves()
	return shelves[slices.IndexFunc(shelves, func(s catalog.Shelf) bool { return s.ID == id })].Entries
}

// sample returns a few of the entries, the same on every run, or all of them in a long test.
func sample(entries []catalog.Entry, size int) []catalog.Entry {
	if *long {
		return entries
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
	return entries[:size]
}

func TestShelvesClimb(t *testing.T) {
	lastMean := 0.0
	for _, s := range catalog.Shelves() {
		if s.Name == "" || s.About == "" {
			t.Errorf("%s is incomplete", s.ID)
		}
		sum := 0
		last := generate.Beginner
		for _, e := range s.Entries {
			// The lessons stand in the order in which they teach.
			d, err := generate.ParseDifficulty(e.Difficulty)
			if err != nil || e.Group != s.ID || d < last && s.ID != "lessons" {
				t.Errorf("%s, of group %s and rated %s, follows a puzzle rated %v on %s", e.ID, e.Group, e.Difficulty, last, s.ID)
			}
			sum += int(d)
			last = d
		}
		mean := float64(sum) / float64(len(s.Entries))
		if mean < lastMean {
			t.Errorf("%s has a mean difficulty of %.2f, after %.2f", s.ID, mean, lastMean)
		}
		lastMean = mean
	}
}

// No two puzzles are alike and each can be won, so the published totals show that none is missing.
func TestEverySolvableStartAndFinishIsThere(t *testing.T) {
	for id, want := range map[string]int{"english": 21, "french": 10, "triangle15": 12} {
		full, _ := catalog.Find(id)
		got := 0
		for _, e := range catalog.All() {
			p := e.Puzzle
			if p.Plain() && p.Board == full.Puzzle.Board && p.Start.Len() == full.Puzzle.Start.Len() && p.Finish.Holes.Len() == 1 {
				got++
			}
		}
		if got != want {
			t.Errorf("%s has %d, want %d", id, got, want)
		}
	}
}

func TestEndgamesHaveOneWinningFirstJump(t *testing.T) {
	for _, e := range shelf(t, "endgames") {
		verdicts := map[solver.Verdict]int{}
		hints := solver.New(e.Puzzle).Hints(t.Context(), e.Puzzle.Start, budget, nil)
		for _, hint := range hints {
			verdicts[hint.Verdict]++
		}
		namesTheCount := strings.Contains(e.Puzzle.About, fmt.Sprintf("the %d first jumps", len(hints)))
		if verdicts[solver.Solved] != 1 || verdicts[solver.Unknown] > 0 || !namesTheCount {
			t.Errorf("%s: %v, and it says %q", e.ID, verdicts, e.Puzzle.About)
		}
	}
}

// shortestSweep returns the fewest jumps in the last move of any solution of so many moves, or 0 if there is none.
func shortestSweep(p model.Puzzle, moves int) (shortest int) {
	var run func(pegs model.Position, j model.Jump, length int, reach func(pegs model.Position, length int))
	run = func(pegs model.Position, j model.Jump, length int, reach func(model.Position, int)) {
		pegs, _ = p.Board.Play(pegs, j)
		reach(pegs, length)
		for _, next := range p.Board.JumpsFrom(pegs, j.To) {
			run(pegs, next, length+1, reach)
		}
	}
	level := map[model.Position]bool{p.Start: true}
	for left := moves; left > 0; left-- {
		next := map[model.Position]bool{}
		for from := range level {
			for _, j := range p.Board.Jumps(from) {
				run(from, j, 1, func(pegs model.Position, length int) {
					if left > 1 {
						next[pegs] = true
					} else if p.WonAt(pegs) && (shortest == 0 || length < shortest) {
						shortest = length
					}
				})
			}
		}
		level = next
	}
	return shortest
}

func TestParNeedsTheLongSweep(t *testing.T) {
	for _, e := range sample(shelf(t, "sweeps"), 5) {
		sweep := shortestSweep(e.Puzzle, e.Par)
		if sweep != e.Sweep || !strings.HasPrefix(e.Puzzle.Name, fmt.Sprintf("Sweep of %d,", sweep)) {
			t.Errorf("%s can make par with a sweep of %d", e.ID, sweep)
		}
	}
}

// checkPar finds a solution at par, and proves it the best if the entry says that it is.
func checkPar(t *testing.T, e catalog.Entry) {
	t.Helper()
	ctx, found := context.WithCancel(t.Context())
	defer found()
	limits := budget
	if !e.ParProved {
		limits.Progress = func(p solver.Progress) {
			if p.BestMoves > 0 && p.BestMoves <= e.Par {
				found()
			}
		}
	}
	r := solver.New(e.Puzzle).Shortest(ctx, e.Puzzle.Start, limits)
	switch {
	case r.Verdict != solver.Solved || r.Moves() > e.Par || e.ParProved && (r.Moves() < e.Par || !r.Optimal):
		t.Errorf("%s has par %d, proved %v; the solver finds %d, proved %v", e.ID, e.Par, e.ParProved, r.Moves(), r.Optimal)
	case r.Moves() < e.Par:
		// How far the search runs on before it is stopped depends on the clock, so this is no failure.
		t.Logf("%s: lower its par from %d to %d", e.ID, e.Par, r.Moves())
	}
}

func TestPars(t *testing.T) {
	const mostJumps = 15
	entries := slices.DeleteFunc(catalog.All(), func(e catalog.Entry) bool {
		return !*long && e.Puzzle.Start.Len()-e.Puzzle.Finish.Pegs() > mostJumps
	})
	for _, e := range sample(entries, 20) {
		t.Run(e.ID, func(t *testing.T) { checkPar(t, e) })
	}
}

func TestDifficulties(t *testing.T) {
	for _, e := range sample(catalog.All(), 40) {
		if got := generate.Rate(e.Puzzle).String(); got != e.Difficulty {
			t.Errorf("%s measures %s, and its pack says %s", e.ID, got, e.Difficulty)
		}
	}
}
