// Package topology numbers a board's holes and jump lines, and derives what
// depends on them alone: symmetries, the position class and Merson regions.
package topology

import (
	"iter"
	"math"
	"slices"

	"pegsolitaire/model"
)

// Line is a jump that the board allows, by hole numbers.
type Line struct {
	From, Over, To int
	// Direction is an index into the lattice's steps. On a drawn board, lines share one if their numbers differ alike.
	Direction int
}

// Board is a model.Board with its holes numbered in reading order.
type Board struct {
	Model model.Board
	Holes []model.Hole
	Lines []Line
	// Steps are the lattice's, and Directions counts those of the lines. A drawn board has no steps.
	Steps      []model.Step
	Directions int
	// Ways is the most lines that can pass over one hole.
	Ways    int
	numbers [model.MaxSide][model.MaxSide]int16
}

// New numbers a board.
func New(board model.Board) *Board {
	b := &Board{Model: board, Steps: board.Lattice().Steps()}
	b.Holes = slices.AppendSeq(make([]model.Hole, 0, board.Holes().Len()), board.Holes().All())
	if b.Drawn() {
		b.addDrawnLines()
		return b
	}
	for n, h := range b.Holes {
		b.numbers[h.Row][h.Col] = int16(n + 1)
	}
	b.Directions = len(b.Steps)
	b.Ways = len(b.Steps)
	b.Lines = make([]Line, 0, len(b.Holes)*len(b.Steps))
	for d, step := range b.Steps {
		for from, h := range b.Holes {
			over := b.Number(h.Plus(step))
			to := b.Number(h.Plus(step).Plus(step))
			if over >= 0 && to >= 0 {
				b.Lines = append(b.Lines, Line{from, over, to, d})
			}
		}
	}
	if !board.Regular() {
		b.Lines = slices.DeleteFunc(b.Lines, func(l Line) bool {
			path := model.Path{From: b.Holes[l.From], Over: b.Holes[l.Over], To: b.Holes[l.To]}
			return !slices.Contains(board.PathsFrom(path.From), path)
		})
	}
	return b
}

// Drawn reports whether the board has no lattice.
func (b *Board) Drawn() bool { return b.Steps == nil }

func (b *Board) addDrawnLines() {
	directions := map[[2]int]int{}
	b.Ways = 1
	linesOver := make([]int, len(b.Holes))
	for _, path := range b.Model.Paths() {
		l := Line{From: b.Number(path.From), Over: b.Number(path.Over), To: b.Number(path.To)}
		offsets := [2]int{l.Over - l.From, l.To - l.From}
		if _, known := directions[offsets]; !known {
			directions[offsets] = len(directions)
		}
		l.Direction = directions[offsets]
		b.Lines = append(b.Lines, l)
		linesOver[l.Over]++
		b.Ways = max(b.Ways, linesOver[l.Over])
	}
	b.Directions = len(directions)
}

// Number returns a hole's number, or -1 where the board has no hole.
func (b *Board) Number(h model.Hole) int {
	if uint(h.Row) < model.MaxSide && uint(h.Col) < model.MaxSide {
		return int(b.numbers[h.Row][h.Col]) - 1
	}
	return b.drawnNumber(h)
}

func (b *Board) drawnNumber(h model.Hole) int {
	if uint(h.Col) < uint(len(b.Holes)) && b.Holes[h.Col] == h {
		return h.Col
	}
	return -1
}

// Links yields each hole with each neighbour that it is not cut off from.
func (b *Board) Links() iter.Seq2[int, int] {
	return func(yield func(hole, neighbour int) bool) {
		if b.Model.Regular() {
			b.yieldLatticeLinks(yield)
			return
		}
		for _, link := range b.Model.Links() {
			one, other := b.Number(link.A), b.Number(link.B)
			if !yield(one, other) || !yield(other, one) {
				return
			}
		}
	}
}

// yieldLatticeLinks spares a short search the model's sorting.
func (b *Board) yieldLatticeLinks(yield func(hole, neighbour int) bool) {
	for n, h := range b.Holes {
		for _, step := range b.Steps {
			if other := b.Number(h.Plus(step)); other >= 0 && !yield(n, other) {
				return
			}
		}
	}
}

// Unreachable is the distance to a hole that no jumps lead to.
const Unreachable = math.MaxInt16

// Distances returns, for each hole, the fewest jumps that could take one peg from there to any of some holes, or back.
func (b *Board) Distances(holes ...int) []int {
	distances := slices.Repeat([]int{Unreachable}, len(b.Holes))
	for _, h := range holes {
		distances[h] = 0
	}
	for grown := true; grown; {
		grown = false
		for _, l := range b.Lines {
			if distances[l.From]+1 < distances[l.To] {
				distances[l.To] = distances[l.From] + 1
				grown = true
			}
		}
	}
	return distances
}

// Numbers returns the numbers of a set's holes.
func (b *Board) Numbers(set model.Set) []int {
	numbers := make([]int, 0, set.Len())
	for h := range set.All() {
		numbers = append(numbers, b.Number(h))
	}
	return numbers
}

// LinesFrom returns, for each hole, the numbers of the lines that start there.
func (b *Board) LinesFrom() [][]uint16 {
	from := make([][]uint16, len(b.Holes))
	for n, line := range b.Lines {
		from[line.From] = append(from[line.From], uint16(n))
	}
	return from
}

// Jumps turns line numbers into the model's jumps.
func (b *Board) Jumps(lines []uint16) []model.Jump {
	jumps := make([]model.Jump, len(lines))
	for i, n := range lines {
		jumps[i] = model.Jump{From: b.Holes[b.Lines[n].From], To: b.Holes[b.Lines[n].To]}
	}
	return jumps
}

// LinesOf is the inverse of Jumps.
func (b *Board) LinesOf(jumps []model.Jump) (lines []uint16) {
	for _, j := range jumps {
		from, to := b.Number(j.From), b.Number(j.To)
		lines = append(lines, uint16(slices.IndexFunc(b.Lines, func(l Line) bool { return l.From == from && l.To == to })))
	}
	return lines
}

// Point returns a hole's place on the screen, with neighbours one apart.
func (b *Board) Point(hole int) (x, y float64) {
	h := b.Holes[hole]
	lattice := b.Model.Lattice()
	switch lattice {
	case model.Drawn:
		p := b.Model.Place(h)
		return p.X, p.Y
	case model.Triangular:
		// The searches' scores are rounded from this, so more digits would change which lines they find.
		return float64(lattice.DrawnColumn(h)) / 2, float64(h.Row) * 0.8660254
	default:
		return float64(h.Col), float64(h.Row)
	}
}
