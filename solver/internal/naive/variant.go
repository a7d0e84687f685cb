package naive

import (
	"math/rand/v2"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/model/shape"
)

// mostVariantPegs keeps the oracle quick.
const mostVariantPegs = 11

// Variant returns a small puzzle with a random mixture of a drawn board, cut links, marked pegs and a stuck finish.
func Variant(random *rand.Rand) model.Puzzle {
	for {
		p := Puzzle(random)
		if random.IntN(2) == 0 {
			p = drawnPuzzle(random)
		}
		if random.IntN(3) == 0 {
			p.Board = must(p.Board.WithCuts(some(random, p.Board.Links(), 1+random.IntN(4))...))
		}
		if random.IntN(2) == 0 {
			p.Start = withMarks(random, p.Start)
		}
		p = withGoal(random, p)
		if !p.Plain() && p.Start.Len() <= mostVariantPegs {
			return p
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// some picks up to n of a list, which it shuffles.
func some[T any](random *rand.Rand, list []T, n int) []T {
	random.Shuffle(len(list), func(i, k int) { list[i], list[k] = list[k], list[i] })
	return list[:min(n, len(list))]
}

// drawnPuzzle fills most of a star, a wheel or a tangle. Some have idle holes, to need several words.
func drawnPuzzle(random *rand.Rand) model.Puzzle {
	var d model.Drawing
	switch random.IntN(4) {
	case 0:
		d, _ = shape.Star(5+random.IntN(3), 2)
	case 1:
		d, _ = shape.Wheel(5+random.IntN(4), 2, true)
	default:
		d = tangle(random)
	}
	inPlay := len(d.Places)
	for random.IntN(8) == 0 && len(d.Places) < model.MaxDrawn-60 {
		for range 60 {
			d.Places = append(d.Places, model.Point{X: float64(len(d.Places) % 12), Y: float64(9 + len(d.Places)/12)})
		}
	}
	board := must(model.NewDrawnBoard(d))
	holes := slices.Collect(board.Holes().All())[:inPlay]
	pegs := some(random, holes, min(mostVariantPegs, inPlay-1-random.IntN(3)))
	return model.Puzzle{Board: board, Start: model.Position{Set: model.SetOf(pegs...)}}
}

// tangle runs lines and rings at random, so that it has what no lattice does: odd rings, triangles and lines that share a link.
func tangle(random *rand.Rand) (d model.Drawing) {
	var numbers []int
	for i := range 5 + random.IntN(7) {
		d.Places = append(d.Places, model.Point{X: float64(i % 3), Y: float64(i / 3)})
		numbers = append(numbers, i+1)
	}
	for range 2 + random.IntN(6) {
		more := d
		more.Runs = append(more.Runs, model.Run{Holes: slices.Clone(some(random, numbers, 3+random.IntN(3))), Ring: random.IntN(3) == 0})
		if _, err := model.NewDrawnBoard(more); err == nil {
			d = more
		}
	}
	return d
}

func withMarks(random *rand.Rand, pegs model.Position) model.Position {
	var marks []model.Mark
	for _, h := range some(random, slices.Collect(pegs.All()), []int{1, 1, 1, 2, 2, 3, 4}[random.IntN(7)]) {
		marks = append(marks, model.Mark{At: h})
	}
	return must(pegs.WithMarks(marks...))
}

// withGoal takes the finish, and homes for some marks, from where a random game gets to. Often it then spoils them.
func withGoal(random *rand.Rand, p model.Puzzle) model.Puzzle {
	end := p.Start
	marks := end.Marks()
	went := slices.Clone(marks)
	for left := []int{1, 1, 2, 4}[random.IntN(4)]; end.Len() > left && len(p.Board.Jumps(end)) > 0; {
		j := some(random, p.Board.Jumps(end), 1)[0]
		end = must(p.Board.Play(end, j))
		if i := slices.IndexFunc(went, func(m model.Mark) bool { return m.At == j.From }); i >= 0 {
			went[i].At = j.To
		}
	}
	if random.IntN(3) == 0 {
		some(random, went, 0)
	}
	for i := range marks {
		marks[i].Bound = random.IntN(2) == 0
		marks[i].Home = went[i].At
	}
	p.Start = must(p.Start.WithMarks(marks...))
	switch random.IntN(5) {
	case 0:
		p.Finish = model.Finish{}
	case 1:
		p.Finish = model.Finish{Holes: end.Set}
	case 2:
		p.Finish = model.Finish{Stuck: max(1, end.Len()+random.IntN(3)-1)}
	case 3:
		p.Finish = model.Finish{Stuck: 1 + random.IntN(4)}
	}
	return p
}
