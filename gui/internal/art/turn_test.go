package art

import (
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/shape"
)

func TestAStarTurnsFromPointToNotch(t *testing.T) {
	for points, want := range map[int]int{5: 36, 6: 30, 7: 30, 8: 45} {
		d, _ := shape.Star(points, 2)
		b, err := model.NewDrawnBoard(d)
		if got := TurnStep(b); err != nil || got != want {
			t.Errorf("a star of %d points turns by %d, want %d: %v", points, got, want, err)
		}
	}
}
