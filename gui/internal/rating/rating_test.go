package rating

import (
	"slices"
	"testing"

	"pegsolitaire/gui/internal/job/jobtest"
	"pegsolitaire/model"
	"pegsolitaire/model/pack"
	"pegsolitaire/model/pegfile"
)

func TestOnlyWhatStaysInViewIsRatedAndTheEasiestComesFirst(t *testing.T) {
	var puzzles []model.Puzzle
	var parts []pack.Part
	for _, grid := range []string{"o.o", "oo.o.o.o.", "oo.", "oo.o."} {
		p, _ := model.ParseGrid(model.Square, grid, "any")
		puzzles = append(puzzles, p)
		parts = append(parts, pack.Part{Document: pegfile.Document{Puzzle: p}})
	}
	desk := jobtest.New()
	b := New(desk.Runner)
	b.SeekSoon(puzzles[3:])
	b.SeekSoon(puzzles[:3])
	desk.Wait(pause)
	desk.Settle()
	if _, known := b.Of(puzzles[3]); known {
		t.Error("a puzzle that was scrolled past was rated")
	}
	var sorted []model.Puzzle
	for _, part := range b.EasiestFirst(parts[:3]) {
		sorted = append(sorted, part.Document.Puzzle)
	}
	if !slices.Equal(sorted, []model.Puzzle{puzzles[2], puzzles[1], puzzles[0]}) {
		t.Error(sorted)
	}
}
