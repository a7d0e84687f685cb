package generate_test

import (
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver/generate"
)

func TestAScoreTellsPuzzlesOfOneDifficultyApart(t *testing.T) {
	// Random play always wins these, which is one point. The rest is for their length.
	for spelling, want := range map[string]generate.Score{
		"square oo. any":                      1,
		"square oo.o.o.o. any; marked a1":     3,
		"square oo.o.o.o.o.o. any; marked a1": 4,
	} {
		p, err := model.ParseSpelling(spelling)
		if got := generate.ScoreOf(p); err != nil || got != want || got.Difficulty() != generate.Beginner {
			t.Errorf("%s scores %d, want %d (%v)", spelling, got, want, err)
		}
	}
}
