package generate_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/generate"
	"pegsolitaire/solver/internal/naive"
)

func TestWhatIsMadeOfAVariantCanBeWon(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 1))
	offered := 0
	for seed := range uint64(60) {
		p := naive.Variant(random)
		for _, p.Finish = range generate.NearestFinishes(t.Context(), p, 3, solver.Limits{Positions: 100_000}) {
			offered++
			if !naive.New(p).Winnable(p.Start) {
				t.Fatal("offered", p.Spelling())
			}
		}
		if made, _, err := generate.Random(p.Board, generate.Beginner, seed); err == nil && !naive.New(made).Winnable(made.Start) {
			t.Fatal("made", made.Spelling())
		}
	}
	if offered < 60 {
		t.Errorf("only %d finishes were offered", offered)
	}
}

func TestAStuckFinishIsRatedAndOfferedByItsOwnRules(t *testing.T) {
	p := wishing(t, "triangle15", "a1", "stuck 9")
	if got := fmt.Sprint(generate.NearestFinishes(t.Context(), p, 2, solver.Limits{})); got != "[stuck 8 stuck 7]" {
		t.Error(got)
	}
	ratings := map[int]generate.Difficulty{}
	for _, left := range []int{4, 8} {
		p.Finish = model.Finish{Stuck: left}
		ratings[left] = generate.Rate(p)
	}
	if ratings[8] <= ratings[4] {
		t.Errorf("two games in 568,630 leave eight, but the ratings are %v", ratings)
	}
}
