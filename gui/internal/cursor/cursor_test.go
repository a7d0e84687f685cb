package cursor

import (
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/model/shape"
)

func builtIn(id string) model.Puzzle {
	entry, _ := catalog.Find(id)
	return entry.Puzzle
}

func TestTheArrowsFollowTheView(t *testing.T) {
	for display, want := range map[model.Display]string{
		{}:                     "e4 e5",
		{Turn: 90}:             "d3 e3",
		{Turn: 180}:            "c4 c3",
		{Flip: true}:           "c4 c5",
		{Flip: true, Turn: 90}: "d3 c3",
	} {
		p := builtIn("english")
		p.Display = display
		c := Centred(On(p))
		c.Move(On(p), 1, 0)
		got := c.At.String()
		c.Move(On(p), 0, 1)
		got += " " + c.At.String()
		if got != want {
			t.Errorf("%+v: right and down lead to %s, want %s", display, got, want)
		}
	}
}

func TestGoingDownATriangleDoesNotDrift(t *testing.T) {
	spots := On(builtIn("triangle15"))
	var c Cursor
	for range 4 {
		c.Move(spots, 0, 1)
	}
	if c.At.String() != "c5" {
		t.Errorf("from the top, down leads to %v", c.At)
	}
}

func TestEveryHoleCanBeReachedAtAnyTurn(t *testing.T) {
	puzzles := []model.Puzzle{builtIn("english"), builtIn("triangle15")}
	star, _ := shape.Star(5, 2)
	wheel, _ := shape.Wheel(7, 3, true)
	for _, d := range []model.Drawing{star, wheel} {
		b, err := model.NewDrawnBoard(d)
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, model.Puzzle{Board: b})
	}
	for _, p := range puzzles {
		for p.Display.Turn = 0; p.Display.Turn < 360; p.Display.Turn += 15 {
			spots := On(p)
			queue := []model.Hole{Centred(spots).At}
			reached := model.SetOf(queue[0])
			for i := 0; i < len(queue); i++ {
				for _, key := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
					c := Cursor{At: queue[i]}
					c.Move(spots, key[0], key[1])
					if !reached.Has(c.At) {
						reached = reached.With(c.At)
						queue = append(queue, c.At)
					}
				}
			}
			if reached != p.Board.Holes() {
				t.Fatalf("turned by %d, %d of %d holes are reached", p.Display.Turn, reached.Len(), len(spots))
			}
		}
	}
}
