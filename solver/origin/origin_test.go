package origin_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
	"pegsolitaire/solver/origin"
)

const every = 1000 // fixes

func puzzle(id string) model.Puzzle {
	entry, _ := catalog.Find(id)
	return entry.Puzzle
}

// walk returns every position that play reaches from the starts.
func walk(board model.Board, starts []model.Set) map[model.Set]bool {
	reached := map[model.Set]bool{}
	var visit func(model.Set)
	visit = func(pegs model.Set) {
		if reached[pegs] {
			return
		}
		reached[pegs] = true
		for _, j := range board.Jumps(model.Position{Set: pegs}) {
			after, _ := board.Play(model.Position{Set: pegs}, j)
			visit(after.Set)
		}
	}
	for _, start := range starts {
		visit(start)
	}
	return reached
}

func toggled(pegs model.Set, h model.Hole) model.Set {
	if pegs.Has(h) {
		return pegs.Without(h)
	}
	return pegs.With(h)
}

func checkGame(t *testing.T, board model.Board, starts []model.Set, g origin.Game, want model.Set) {
	t.Helper()
	end, err := model.Puzzle{Board: board, Start: model.Position{Set: g.Start}}.After(g.Jumps)
	if err != nil || end.Set != want || !slices.Contains(starts, g.Start) {
		t.Errorf("the game to %v starts from %v and ends on %v: %v", want, g.Start, end, err)
	}
}

// nearby returns the reached positions that differ by one peg or, with none, by one peg's step.
func nearby(board model.Board, reached map[model.Set]bool, pegs model.Set) (near []model.Set) {
	for h := range board.Holes().All() {
		if reached[toggled(pegs, h)] {
			near = append(near, toggled(pegs, h))
		}
	}
	if len(near) > 0 {
		return near
	}
	for h := range pegs.All() {
		for _, step := range board.Lattice().Steps() {
			moved := pegs.Without(h).With(h.Plus(step))
			if moved.Len() == pegs.Len() && reached[moved] {
				near = append(near, moved)
			}
		}
	}
	return near
}

func TestTraceAgreesWithAWalkOfEveryGame(t *testing.T) {
	triangle, square := puzzle("triangle15"), puzzle("square4")
	random := rand.New(rand.NewPCG(1, 2))
	seen := map[string]int{}
	for _, c := range []struct {
		board  model.Board
		starts []model.Set
	}{
		{triangle.Board, []model.Set{triangle.Start.Set}},
		{triangle.Board, origin.Vacancies(triangle.Board)},
		{square.Board, []model.Set{square.Board.Holes(), square.Start.Set}},
	} {
		reached := walk(c.board, c.starts)
		for i := range 121 {
			var pegs model.Set // from empty to full
			for h := range c.board.Holes().All() {
				if random.IntN(120) < i {
					pegs = pegs.With(h)
				}
			}
			f := origin.Trace(t.Context(), c.board, c.starts, pegs, every, solver.Limits{})
			seen[string(f.Verdict)]++
			if reached[pegs] {
				checkGame(t, c.board, c.starts, f.Game, pegs)
				if f.Verdict != solver.Solved || f.Reason != "" || f.Fixes != nil {
					t.Errorf("%v can be reached: %+v", pegs, f)
				}
				continue
			}
			want := nearby(c.board, reached, pegs)
			if f.Verdict != solver.Impossible || f.Reason == "" || len(f.Fixes) != len(want) {
				t.Errorf("%v is %s (%s) with %d fixes, not impossible with %d", pegs, f.Verdict, f.Reason, len(f.Fixes), len(want))
			}
			for _, fix := range f.Fixes {
				checkGame(t, c.board, c.starts, fix.Game, fix.Pegs)
				if !slices.Contains(want, fix.Pegs) || fix.Add != fix.Pegs.Minus(pegs) || fix.Remove != pegs.Minus(fix.Pegs) {
					t.Errorf("%v: adding %v and removing %v gives %v", pegs, fix.Add, fix.Remove, fix.Pegs)
				}
				if fix.Pegs.Len() == pegs.Len() {
					seen["moved"]++
				}
			}
		}
	}
	if seen["solved"] < 20 || seen["impossible"] < 20 || seen["moved"] < 5 {
		t.Errorf("the cases are one-sided: %v", seen)
	}
}

// miscopy plays at random, and returns the position with a hole to get wrong.
func miscopy(p model.Puzzle, random *rand.Rand) (copied model.Set, wrong model.Hole) {
	pegs := p.Start
	for range random.IntN(pegs.Len() - 4) {
		if jumps := p.Board.Jumps(pegs); len(jumps) > 0 {
			pegs, _ = p.Board.Play(pegs, jumps[random.IntN(len(jumps))])
		}
	}
	holes := slices.Collect(p.Board.Holes().All())
	return pegs.Set, holes[random.IntN(len(holes))]
}

func TestAMiscopiedHoleIsAmongTheFixes(t *testing.T) {
	p := puzzle("english")
	starts := []model.Set{p.Start.Set}
	random := rand.New(rand.NewPCG(3, 4))
	for range 25 {
		pegs, wrong := miscopy(p, random)
		checkGame(t, p.Board, starts, origin.Trace(t.Context(), p.Board, starts, pegs, 3, solver.Limits{}).Game, pegs)

		f := origin.Trace(t.Context(), p.Board, starts, toggled(pegs, wrong), every, solver.Limits{})
		if f.Reason != solver.Class || !slices.ContainsFunc(f.Fixes, func(fix origin.Fix) bool { return fix.Pegs == pegs }) {
			t.Fatalf("%v, wrong on %v: %s (%s), with %d fixes", pegs, wrong, f.Verdict, f.Reason, len(f.Fixes))
		}
		best := origin.Trace(t.Context(), p.Board, starts, toggled(pegs, wrong), 1, solver.Limits{})
		if len(best.Fixes) != 1 || best.Fixes[0].Pegs != f.Fixes[0].Pegs {
			t.Errorf("%v, wrong on %v: the best fix is not the first of all", pegs, wrong)
		}
	}
}

func TestALimitGivesUnknownAndNoFixes(t *testing.T) {
	p := puzzle("english")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	late, release := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer release()
	for want, f := range map[solver.Reason]origin.Finding{
		solver.PositionLimit: origin.Trace(t.Context(), p.Board, []model.Set{p.Start.Set}, p.Finish.Holes, 3, solver.Limits{Positions: 1}),
		solver.Stopped:       origin.Trace(stopped, p.Board, []model.Set{p.Start.Set}, p.Finish.Holes, 3, solver.Limits{}),
		solver.Timeout:       origin.Trace(late, p.Board, []model.Set{p.Start.Set}, p.Finish.Holes, 3, solver.Limits{}),
	} {
		if f.Verdict != solver.Unknown || f.Reason != want || f.Fixes != nil {
			t.Errorf("%s: got %s (%s), with %d fixes", want, f.Verdict, f.Reason, len(f.Fixes))
		}
	}
}

// BenchmarkTrace gets one hole wrong in positions from random play. It also reports
// how often that is noticed, and how often the hole is then the first fix or among the first four.
func BenchmarkTrace(b *testing.B) {
	for _, c := range []struct {
		name, id  string
		anyVacant bool
	}{{"english", "english", false}, {"english-any", "english", true}, {"french", "french", false}, {"triangle-any", "triangle15", true}} {
		b.Run(c.name, func(b *testing.B) {
			p := puzzle(c.id)
			starts := []model.Set{p.Start.Set}
			if c.anyVacant {
				starts = origin.Vacancies(p.Board)
			}
			random := rand.New(rand.NewPCG(5, 6))
			var noticed, first, listed float64
			var slowest time.Duration
			for b.Loop() {
				pegs, wrong := miscopy(p, random)
				began := time.Now()
				f := origin.Trace(b.Context(), p.Board, starts, toggled(pegs, wrong), 4, solver.Limits{})
				slowest = max(slowest, time.Since(began))
				if f.Verdict == solver.Impossible {
					noticed++
				}
				place := slices.IndexFunc(f.Fixes, func(fix origin.Fix) bool { return fix.Pegs == pegs })
				if place == 0 {
					first++
				}
				if place >= 0 {
					listed++
				}
			}
			b.ReportMetric(100*noticed/float64(b.N), "%noticed")
			b.ReportMetric(100*first/max(1, noticed), "%first")
			b.ReportMetric(100*listed/max(1, noticed), "%listed")
			b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
		})
	}
}

func TestTheLikelyStartsOfARealBoard(t *testing.T) {
	// The French board's own start has eight images, and its owners begin in the centre.
	for id, want := range map[string]int{"english": 1, "french": 9, "triangle15": 15, "cross": 4} {
		p := puzzle(id)
		if got := origin.Starts(p); len(got) != want || !slices.Contains(got, p.Start.Set) {
			t.Errorf("%s has %d starts, want %d", id, len(got), want)
		}
	}
}
