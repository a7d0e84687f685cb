package scene_test

import (
	"image"
	"testing"

	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/model"
	"pegsolitaire/model/shape"
	"pegsolitaire/solver"
	"pegsolitaire/themes"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func marked(t *testing.T, p model.Puzzle, text string) model.Puzzle {
	marks, err := p.Board.ParseMarks(text)
	must(t, err)
	p.Start, err = p.Start.WithMarks(marks...)
	must(t, err)
	return p
}

func drawn(t *testing.T, d model.Drawing, empty int) model.Puzzle {
	b, err := model.NewDrawnBoard(d)
	must(t, err)
	return model.Puzzle{Board: b}.Vacated(model.DrawnHole(empty))
}

func cutRim(t *testing.T) *image.RGBA {
	p := puzzle("hexagon37")
	cuts, err := p.Board.ParseLinks("b1-c1 a2-a3 e2-f3 b5-c6 g5-g6 e7-f7")
	must(t, err)
	p.Board, err = p.Board.WithCuts(cuts...)
	must(t, err)
	s := scene.Of(p, p.Start)
	return s.Picture(new(themes.Find("marbles").Light), pictureSide)
}

func frogs(t *testing.T) *image.RGBA {
	p, err := model.ParseGrid(model.Diagonal, "##o##/#o.o#/..oo./#.o.#/##.##", "any")
	must(t, err)
	p = marked(t, p, "d2")
	p.Display.Turn = 45
	s := scene.Of(p, p.Start)
	s.Arrow(jump("d2", "b4"))
	return s.Picture(new(themes.Find("marbles").Dark), pictureSide)
}

func star(t *testing.T) *image.RGBA {
	d, _ := shape.Star(5, 2)
	p := drawn(t, d, 1)
	s := scene.Of(p, p.Start)
	jumps := p.Board.Jumps(p.Start)
	s.Arrow(jumps[0])
	s.JumpVerdict(jumps[1], solver.Solved)
	return s.Picture(new(themes.Find("marbles").Dark), pictureSide)
}

func wheel(t *testing.T) *image.RGBA {
	d, _ := shape.Wheel(7, 2, true)
	p := drawn(t, d, 15)
	s := scene.Of(p, p.Start)
	jumps := p.Board.Jumps(p.Start)
	s.Arrow(jumps[len(jumps)-1])
	s.WrongJump(jumps[len(jumps)-2])
	return s.Picture(new(themes.Find("marbles").Light), pictureSide)
}

func swap(t *testing.T) *image.RGBA {
	p := marked(t, puzzle("french"), "a4>g4 g4>a4 d1>d7 c5")
	p.Display = model.Display{Turn: 90, Flip: true}
	s := scene.Of(p, p.Start)
	return s.Picture(new(themes.Find("flat").Light), pictureSide)
}

func numbered() *image.RGBA {
	p := puzzle("triangle15")
	p.Display.Numbers = true
	s := scene.Of(p, p.Start)
	return s.Picture(new(themes.Find("tees").Light), pictureSide)
}
