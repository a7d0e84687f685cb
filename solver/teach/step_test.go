package teach_test

import (
	"slices"
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

func line(text string) (jumps []model.Jump) {
	for _, name := range strings.Fields(text) {
		var j model.Jump
		if err := j.UnmarshalText([]byte(name)); err != nil {
			panic(err)
		}
		jumps = append(jumps, j)
	}
	return jumps
}

// checkSteps holds steps to their definitions, and returns their jumps.
func checkSteps(t *testing.T, p model.Puzzle, steps []teach.Step) (jumps []model.Jump) {
	t.Helper()
	pegs := p.Start
	for _, s := range steps {
		after := played(p.Board, pegs.Set, s.Jumps)
		if s.Shape == teach.Move && len(model.Moves(s.Jumps)) != 1 {
			t.Fatalf("%v is not one move", s.Jumps)
		}
		clearsBlock := after == pegs.Minus(s.Clears) && s.Clears.Len() == len(s.Jumps)
		keepsHelper := pegs.Has(s.Helper) && after.Has(s.Helper)
		if s.Shape != teach.Move && (!clearsBlock || !keepsHelper) {
			t.Fatalf("%+v is not a purge in %s", s, p.Board.Grid(pegs))
		}
		pegs.Set = after
		jumps = append(jumps, s.Jumps...)
	}
	return jumps
}

func TestCutNamesTheTextbookPurges(t *testing.T) {
	p := scattered(seeded(0), model.Square, 7, 7, 0)
	for _, c := range []struct {
		jumps, clears, helper string
		shape                 teach.Shape
	}{
		{"c2-c4 e3-c3 c4-c2", "c3 d3 e3", "c2", teach.Three},
		{"c3-c5 e3-c3 c2-c4 c5-c3 e4-c4 c4-c2", "c3 c4 d3 d4 e3 e4", "c2", teach.Six},
		{"b5-d5 c3-c5 c6-c4 e3-c3 c3-c5 d5-b5", "c3 c4 c5 c6 d3 e3", "b5", teach.L},
	} {
		steps := teach.Cut(p, line(c.jumps))
		if len(steps) != 1 || steps[0].Shape != c.shape || steps[0].Clears.String() != c.clears || steps[0].Helper.String() != c.helper {
			t.Errorf("%s is cut as %+v", c.jumps, steps)
		}
	}
}

func TestCutKeepsTheLineAndFindsTheFewestSteps(t *testing.T) {
	random := seeded(1)
	purges := 0
	for i := range trials(1000) {
		p := scattered(random, model.Lattice(i%3), 4, 4, 85)
		jumps, _ := wander(random, p.Board, p.Start.Set, 11)
		steps := teach.Cut(p, jumps)
		if !slices.Equal(checkSteps(t, p, steps), jumps) {
			t.Fatalf("%v is cut as %v", jumps, steps)
		}
		for at := 1; at < len(jumps); at++ {
			if apart := len(teach.Cut(p, jumps[:at])) + len(teach.Cut(p, jumps[at:])); apart < len(steps) {
				t.Fatalf("%v takes %d steps, but %d if cut after %d", jumps, len(steps), apart, at)
			}
		}
		if slices.ContainsFunc(steps, func(s teach.Step) bool { return s.Shape != teach.Move }) {
			purges++
		}
	}
	if purges == 0 {
		t.Error("no line held a purge")
	}
}

func TestRouteAgreesWithTryingEveryLine(t *testing.T) {
	random := seeded(2)
	verdicts := map[bool]int{}
	for i := range trials(90) {
		p := scattered(random, model.Lattice(i%3), 4, 4, 75)
		reached := reachable(p.Board, p.Start.Set, 6)
		for range 30 {
			// A position from another start of the same class is often only just out of reach.
			holes := slices.Collect(p.Start.All())
			other := p.Start
			back := p.Board.Jumps(model.Position{Set: p.Board.Holes().Minus(p.Start.Set)})
			if len(back) > 0 && random.IntN(2) == 0 {
				j := back[random.IntN(len(back))]
				other.Set = other.With(j.From).With(j.Midway()).Without(j.To)
			} else if random.IntN(3) == 0 {
				other.Set = other.Without(holes[random.IntN(len(holes))])
			}
			_, to := wander(random, p.Board, other.Set, random.IntN(6))
			jumps, found := teach.Route(p.Board, p.Start, model.Position{Set: to})
			if found != reached[to] || found && played(p.Board, p.Start.Set, jumps) != to {
				t.Fatalf("%s to %v: %v, %v", p.Spelling(), to, jumps, found)
			}
			verdicts[found]++
		}
	}
	if verdicts[true] == 0 || verdicts[false] == 0 {
		t.Errorf("verdicts: %v", verdicts)
	}
}

// roaming is the largest board, with every hole empty that the peg on a1 could land on.
func roaming(lattice model.Lattice) model.Puzzle {
	p := scattered(seeded(0), lattice, model.MaxSide, model.MaxSide, 0)
	for h := range p.Board.Holes().All() {
		if h.Col%2+h.Row%2 > 0 || h == (model.Hole{}) {
			p.Start.Set = p.Start.With(h)
		}
	}
	return p
}

func TestRouteFindsLongMoves(t *testing.T) {
	random := seeded(3)
	for i := range trials(60) {
		p := roaming(model.Lattice(i % 3))
		pegs := p.Start
		at := model.Hole{}
		for n := 0; n < 100 && len(p.Board.JumpsFrom(pegs, at)) > 0; n++ {
			jumps := p.Board.JumpsFrom(pegs, at)
			j := jumps[random.IntN(len(jumps))]
			pegs = must(p.Board.Play(pegs, j))
			at = j.To
		}
		if jumps, found := teach.Route(p.Board, p.Start, pegs); !found || played(p.Board, p.Start.Set, jumps) != pegs.Set {
			t.Fatalf("%v to %s: %v, %v", p.Board.Lattice(), p.Board.Grid(pegs), jumps, found)
		}
	}
}

// BenchmarkRoute asks for the rest of a purge after a slip, on the most open board there is.
func BenchmarkRoute(b *testing.B) {
	random := seeded(6)
	p := scattered(random, model.Diagonal, model.MaxSide, model.MaxSide, 60)
	for b.Loop() {
		_, to := wander(random, p.Board, p.Start.Set, 6)
		_, from := wander(random, p.Board, p.Start.Set, random.IntN(2))
		teach.Route(p.Board, model.Position{Set: from}, model.Position{Set: to})
	}
}
