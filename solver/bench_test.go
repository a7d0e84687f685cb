package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// BenchmarkSolveCold includes all the set-up for a board.
func BenchmarkSolveCold(b *testing.B) {
	anywhere := func(id, start string) model.Puzzle { return problem(b, id, start, "any") }
	for _, c := range []struct {
		name   string
		puzzle model.Puzzle
	}{
		{"english-d4-d4", builtIn(b, "english")},
		{"english-d4", anywhere("english", "d4")},
		{"french-c1", anywhere("french", "c1")},
		{"wiegleb-e5", anywhere("wiegleb", "e5")},
		{"square9-e5", anywhere("square9", "e5")},
		{"diamond41-d2", anywhere("diamond41", "d2")},
		{"square26", builtIn(b, "square26")},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if r := solver.New(c.puzzle).Solve(b.Context(), c.puzzle.Start, solver.Limits{}); r.Verdict != solver.Solved {
					b.Fatal(r.Verdict)
				}
			}
		})
	}
}

func BenchmarkCount(b *testing.B) {
	for name, c := range map[string]struct {
		id  string
		all bool
	}{"triangle15-all": {"triangle15", true}, "english": {"english", false}} {
		p := builtIn(b, c.id)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				count := (*solver.Solver).Count
				if c.all {
					count = (*solver.Solver).CountAll
				}
				if _, err := count(solver.New(p), b.Context(), p.Start, solver.Limits{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkCoach plays seeded games with one warm solver, and judges every legal
// jump of every position, with the window's limits. Half of the games are random,
// and half stay winnable for twelve jumps.
func BenchmarkCoach(b *testing.B) {
	const games = 20
	limits := solver.Limits{Timeout: 10 * time.Second, Memory: 256 << 20}
	for _, id := range []string{"english", "french", "wiegleb", "triangle21"} {
		p := builtIn(b, id)
		b.Run(id, func(b *testing.B) {
			var times []time.Duration
			var judged, undecided float64
			for b.Loop() {
				s := solver.New(p)
				random := rand.New(rand.NewPCG(1, 1))
				for game := range games {
					for pegs, played := p.Start, 0; p.Outcome(pegs) == model.Playing; played++ {
						began := time.Now()
						hints := s.Hints(b.Context(), pegs, limits, nil)
						times = append(times, time.Since(began))
						judged += float64(len(hints))
						undecided += float64(len(withVerdict(hints, solver.Unknown)))
						if good := withVerdict(hints, solver.Solved); game%2 == 1 && played < 12 && len(good) > 0 {
							hints = good
						}
						pegs, _ = p.Play(pegs, hints[random.IntN(len(hints))].Jump)
					}
				}
			}
			slices.Sort(times)
			for unit, share := range map[string]float64{"median-ms": 0.5, "p95-ms": 0.95, "worst-ms": 1} {
				b.ReportMetric(1000*times[int(share*float64(len(times)-1))].Seconds(), unit)
			}
			b.ReportMetric(100*undecided/judged, "undecided-%")
		})
	}
}

// BenchmarkTrap proves a trap of three holes among 20 pegs.
func BenchmarkTrap(b *testing.B) {
	p := must(model.ParseGrid(model.Square, "##ooo##/##o..##/oo.o.oo/o....oo/o..oooo/##o..##/##o.o##", "d4"))
	for b.Loop() {
		if trap := solver.New(p).Trap(b.Context(), p.Start, solver.Limits{}); trap.Len() != 3 {
			b.Fatal(trap)
		}
	}
}
