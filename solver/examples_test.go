package solver_test

import (
	"fmt"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
)

func TestThereIsAnEndingExactlyWhereTheCountHasOne(t *testing.T) {
	for _, id := range []string{"triangle15", "two-stay", "six-pack"} {
		entry, _ := catalog.Find(id)
		p := entry.Puzzle
		census, err := solver.New(p).CountAll(t.Context(), p.Start, solver.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		for played := range p.Start.Len() {
			left := p.Start.Len() - played
			r := solver.New(p).Ending(t.Context(), p.Start, left, solver.Limits{})
			want := solver.Impossible
			if played < len(census.Ended) && census.Ended[played].Sign() > 0 {
				want = solver.Solved
			}
			if r.Verdict != want || want == solver.Solved && len(r.Jumps) != played {
				t.Errorf("%s with %d pegs: %v by %v, want %v", id, left, r.Verdict, r.Jumps, want)
			}
		}
	}
}

func TestAnEndingPastItsLimitIsUnknown(t *testing.T) {
	entry, _ := catalog.Find("english")
	r := solver.New(entry.Puzzle).Ending(t.Context(), entry.Puzzle.Start, 25, solver.Limits{Positions: 100, Workers: 1})
	if r.Verdict != solver.Unknown || r.Reason != solver.PositionLimit {
		t.Errorf("%v, %v", r.Verdict, r.Reason)
	}
}

func TestAnotherGivesEachSolutionOnce(t *testing.T) {
	for _, id := range []string{"two-stay", "six-pack", "tee"} {
		entry, _ := catalog.Find(id)
		p := entry.Puzzle
		census, err := solver.New(p).Count(t.Context(), p.Start, solver.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		var known [][]model.Jump
		seen := map[string]bool{}
		for {
			r := solver.New(p).Another(t.Context(), p.Start, known, solver.Limits{})
			if r.Verdict == solver.Impossible {
				break
			}
			if !p.WonBy(r.Jumps) || seen[fmt.Sprint(r.Jumps)] {
				t.Fatalf("%s: %v does not win, or came before", id, r.Jumps)
			}
			seen[fmt.Sprint(r.Jumps)] = true
			known = append(known, r.Jumps)
		}
		if int64(len(known)) != census.Solutions.Int64() {
			t.Errorf("%s: %d solutions of %v", id, len(known), census.Solutions)
		}
	}
}

// BenchmarkEveryEnglishEnding finds a game for each number of pegs that the English game can end with.
func BenchmarkEveryEnglishEnding(b *testing.B) {
	entry, _ := catalog.Find("english")
	p := entry.Puzzle
	census, _ := solver.New(p).CountAll(b.Context(), p.Start, solver.Limits{})
	for b.Loop() {
		for played, games := range census.Ended {
			if games.Sign() == 0 {
				continue
			}
			if r := solver.New(p).Ending(b.Context(), p.Start, p.Start.Len()-played, solver.Limits{}); r.Verdict != solver.Solved {
				b.Fatal(played, r.Verdict)
			}
		}
	}
}

// The count walks every position, and so checks the lists of dead ends by another method.
func TestLongEveryEnglishEndingIsAsCounted(t *testing.T) {
	needLong(t)
	p := builtIn(t, "english")
	census := must(solver.New(p).CountAll(t.Context(), p.Start, solver.Limits{}))
	for played, games := range census.Ended {
		if r := solver.New(p).Ending(t.Context(), p.Start, p.Start.Len()-played, budget); r.Verdict != truth(games.Sign() > 0) {
			t.Errorf("%v games end after %d jumps: %v", games, played, r.Verdict)
		}
	}
}
