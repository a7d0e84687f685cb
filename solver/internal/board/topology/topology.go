// Package topology numbers a board's holes and jump lines, and derives what
// depends on them alone: symmetries, the position class and Merson regions.
package topology

import (
	"slices"

	"pegsolitaire/model"
)

// Line is a jump that the board allows, by hole numbers.
type Line struct {
	From, Over, To int
	Direction      int // index into the lattice's steps
}

// Board is a model.Board with its holes numbered in reading order.
type Board struct {
	Model   model.Board
	Holes   []model.Hole
	Lines   []Line
	Steps   []model.Step
	numbers [model.MaxSide][model.MaxSide]int16
}

// New numbers a board.
func New(board model.Board) *Board {
	b := &Board{Model: board, Steps: board.Lattice().Steps()}
	for h := range board.Holes().All() {
		b.Holes = append(b.Holes, h)
		b.numbers[h.Row][h.Col] = int16(len(b.Holes))
	}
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
	return b
}

// Number returns a hole's number, or -1 where the board has no hole.
func (b *Board) Number(h model.Hole) int {
	if uint(h.Row) >= model.MaxSide || uint(h.Col) >= model.MaxSide {
		return -1
	}
	return int(b.numbers[h.Row][h.Col]) - 1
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
	x = float64(lattice.DrawnColumn(h)) / 2
	y = float64(h.Row)
	if lattice == model.Triangular {
		y *= 0.8660254
	}
	return x, y
}
