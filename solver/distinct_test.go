package solver_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/shape"
	"pegsolitaire/solver"
)

func inAnyOrder(line []model.Jump) string {
	var names []string
	for _, j := range line {
		names = append(names, j.String())
	}
	slices.Sort(names)
	return fmt.Sprint(names)
}

func playEveryGame(p model.Puzzle, pegs model.Position, line []model.Jump, wins map[string]bool) {
	if p.WonAt(pegs) {
		wins[inAnyOrder(line)] = true
		return
	}
	for _, j := range p.Board.Jumps(pegs) {
		playEveryGame(p, must(p.Play(pegs, j)), append(line, j), wins)
	}
}

// smallVariant scatters pegs on a board, and takes its goal from where a random game ends.
func smallVariant(random *rand.Rand, b model.Board) model.Puzzle {
	if links := b.Links(); random.IntN(3) == 0 {
		b = must(b.WithCuts(links[random.IntN(len(links))]))
	}
	p := model.Puzzle{Board: b}
	holes := slices.Collect(b.Holes().All())
	random.Shuffle(len(holes), func(i, k int) { holes[i], holes[k] = holes[k], holes[i] })
	p.Start.Set = model.SetOf(holes[:7]...)
	if random.IntN(2) == 0 {
		p.Start = must(p.Start.WithMarks(model.Mark{At: holes[0]}))
	}
	end := p.Start
	for jumps := b.Jumps(end); len(jumps) > 0; jumps = b.Jumps(end) {
		end = must(b.Play(end, jumps[random.IntN(len(jumps))]))
	}
	p.Finish = []model.Finish{{}, {Holes: end.Set}, {Stuck: end.Len()}}[random.IntN(3)]
	return p
}

func TestDistinctAgreesWithPlayingEveryGame(t *testing.T) {
	wheel, _ := shape.Wheel(6, 2, true)
	boards := []model.Board{
		must(model.ParseGrid(model.Square, "oooo/oooo/oooo", "any")).Board,
		must(model.ParseGrid(model.Diagonal, "oooo/oooo/oooo", "any")).Board,
		builtIn(t, "triangle15").Board,
		must(model.NewDrawnBoard(wheel)),
	}
	const most = 5
	random := rand.New(rand.NewPCG(2, 3))
	sizes := map[int]bool{}
	for i := range 160 {
		p := smallVariant(random, boards[i%len(boards)])
		want := map[string]bool{}
		playEveryGame(p, p.Start, nil, want)
		sizes[min(len(want), most+1)] = true
		v := solver.New(p).Distinct(t.Context(), p.Start, most, solver.Limits{Workers: 1})
		got := map[string]bool{}
		for _, line := range v.Solutions {
			got[inAnyOrder(line)] = p.WonAt(must(p.After(line)))
		}
		counted := len(got) == len(v.Solutions) && len(got) == min(len(want), most)
		if !counted || v.Reason != "" || v.Complete != (len(want) <= most) || v.Complete && !maps.Equal(got, want) {
			t.Fatalf("%s: %+v, want %v", p.Spelling(), v, want)
		}
	}
	if !sizes[0] || !sizes[1] || !sizes[most+1] {
		t.Errorf("the puzzles had only %v solutions", sizes)
	}
}

func TestDistinctPastItsLimitClaimsNoTotal(t *testing.T) {
	p := builtIn(t, "english")
	v := solver.New(p).Distinct(t.Context(), p.Start, 20, solver.Limits{Positions: 100, Workers: 1})
	if v.Complete || v.Reason != solver.PositionLimit {
		t.Errorf("%+v", v)
	}
}

func TestDistinctFindsEnglishSolutionsInLittleMemory(t *testing.T) {
	p := builtIn(t, "english")
	v := solver.New(p).Distinct(t.Context(), p.Start, 8, solver.Limits{Memory: 64 << 20, Workers: 1})
	if len(v.Solutions) != 8 || v.Complete || v.Reason != "" {
		t.Errorf("%d solutions, %v, %v", len(v.Solutions), v.Complete, v.Reason)
	}
}

func BenchmarkTwentyEnglishSolutions(b *testing.B) {
	p := builtIn(b, "english")
	for b.Loop() {
		if v := solver.New(p).Distinct(b.Context(), p.Start, 20, solver.Limits{}); len(v.Solutions) != 20 {
			b.Fatal(v.Reason)
		}
	}
}
