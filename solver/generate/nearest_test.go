package generate_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
	"pegsolitaire/solver/generate"
)

func wishing(t testing.TB, id, vacancy, finish string) model.Puzzle {
	t.Helper()
	entry, _ := catalog.Find(id)
	hole, err := model.ParseHole(vacancy)
	p := entry.Puzzle.Vacated(hole)
	if err == nil {
		p.Finish, err = p.Board.ParseFinish(finish)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func changes(a, b model.Set) int {
	if a.Len() == 1 && b.Len() == 1 {
		return 0
	}
	return a.Minus(b).Len() + b.Minus(a).Len()
}

func TestAMisplacedLastPegMovesToTheClosestHoles(t *testing.T) {
	got := generate.NearestFinishes(t.Context(), wishing(t, "english", "d4", "d2"), 2, solver.Limits{})
	if fmt.Sprint(got) != "[d1 d4]" {
		t.Error(got)
	}
}

// On a small board every position can be listed, which gives the true answer.
func TestNearestFinishesChangeTheFewestHoles(t *testing.T) {
	if testing.Short() {
		t.Skip("has no goroutines for the race detector")
	}
	p := wishing(t, "triangle15", "a1", "any")
	reached := map[model.Set]bool{}
	var walk func(pegs model.Set)
	walk = func(pegs model.Set) {
		for _, j := range p.Board.Jumps(model.Position{Set: pegs}) {
			if next, _ := p.Board.Play(model.Position{Set: pegs}, j); !reached[next.Set] {
				reached[next.Set] = true
				walk(next.Set)
			}
		}
	}
	walk(p.Start.Set)
	random := rand.New(rand.NewPCG(1, 1))
	holes := slices.Collect(p.Board.Holes().All())
	for pegs := range 12 {
		p.Finish = model.Finish{}
		for _, i := range random.Perm(len(holes))[:pegs] {
			p.Finish.Holes = p.Finish.Holes.With(holes[i])
		}
		var want, got []int
		for set := range reached {
			if set != p.Finish.Holes {
				want = append(want, changes(set, p.Finish.Holes))
			}
		}
		slices.Sort(want)
		finishes := generate.NearestFinishes(t.Context(), p, 5, solver.Limits{})
		for i, f := range finishes {
			got = append(got, changes(f.Holes, p.Finish.Holes))
			if !reached[f.Holes] || slices.Contains(finishes[:i], f) {
				t.Errorf("for %v: %v is out of reach or repeated", p.Finish, f)
			}
		}
		if !slices.Equal(got, want[:5]) {
			t.Errorf("for %v: %v change %v holes, want %v", p.Finish, finishes, got, want[:5])
		}
	}
}

var impossibleWishes = map[string][3]string{
	"one peg":  {"english", "d4", "c3"},
	"anywhere": {"french", "d4", "any"},
	"letter":   {"english", "d4", "c3 d3 e3 d4 d5 d6"},
	"corners":  {"english", "d4", "c1 e1 a3 g3 a5 g5 c7 e7"},
	"far off":  {"english", "d4", "c1 d1 e1 c2 d2 e2 a3 b3 c3 d3 e3 f3 g3 a4 b4 c4 d4 e4 f4 g4"},
	"hexagon":  {"hexagon37", "d4", "a1 d1 g7"},
	"large":    {"square15", "h8", "a1 o1 a15 o15 h7"},
}

func TestNearestFinishesCanBeWon(t *testing.T) {
	if testing.Short() {
		t.Skip("has no goroutines for the race detector")
	}
	for _, name := range []string{"anywhere", "corners"} {
		wish := impossibleWishes[name]
		p := wishing(t, wish[0], wish[1], wish[2])
		finishes := generate.NearestFinishes(t.Context(), p, 3, solver.Limits{Positions: 200_000})
		if len(finishes) != 3 || changes(finishes[0].Holes, p.Finish.Holes) > 2 {
			t.Errorf("%s: %v", name, finishes)
		}
		for _, p.Finish = range finishes {
			if r := solver.New(p).Solve(t.Context(), p.Start, solver.Limits{Workers: 1, Positions: 1e7}); r.Verdict != solver.Solved {
				t.Errorf("%s: %v is %v", name, p.Finish, r.Verdict)
			}
		}
	}
}

func TestNoFinishIsOfferedWithoutPlayOrTime(t *testing.T) {
	p := wishing(t, "english", "d4", "c3")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for name, got := range map[string][]model.Finish{
		"stopped":     generate.NearestFinishes(stopped, p, 3, solver.Limits{}),
		"none wanted": generate.NearestFinishes(t.Context(), p, 0, solver.Limits{}),
		"no jumps":    generate.NearestFinishes(t.Context(), p.From(model.Position{Set: p.Board.Holes()}), 3, solver.Limits{}),
		"no pegs":     generate.NearestFinishes(t.Context(), p.From(model.Position{Set: model.Set{}}), 3, solver.Limits{}),
	} {
		if len(got) > 0 {
			t.Errorf("%s: %v", name, got)
		}
	}
}

// BenchmarkNearestFinishes asks for four, and reports the holes changed in the first and the last.
func BenchmarkNearestFinishes(b *testing.B) {
	for name, wish := range impossibleWishes {
		b.Run(name, func(b *testing.B) {
			p := wishing(b, wish[0], wish[1], wish[2])
			var finishes []model.Finish
			for b.Loop() {
				finishes = generate.NearestFinishes(b.Context(), p, 4, solver.Limits{})
			}
			b.ReportMetric(float64(changes(finishes[0].Holes, p.Finish.Holes)), "first")
			b.ReportMetric(float64(changes(finishes[len(finishes)-1].Holes, p.Finish.Holes)), "last")
		})
	}
}
