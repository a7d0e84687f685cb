package intprog

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"pegsolitaire/solver/internal/board/topology"
)

// Basis is a board's equations, solved for as many jumps as they determine. Each
// hole has one: the jumps that empty it, less those that fill it, make its surplus.
// It does not change, so goroutines may share it.
type Basis struct {
	board       *topology.Board
	basic, free []int       // lines
	inverse     [][]float64 // by basic line and hole: its count for a surplus of one there
	rates       [][]float64 // by basic and free line: how the first changes with the second
}

// NewBasis solves a board's equations by Gauss-Jordan elimination. It
// returns nil if spend, told of the work done, returns false.
func NewBasis(board *topology.Board, spend func(work int) bool) *Basis {
	b := &Basis{board: board}
	holes := len(board.Holes)
	rows := make([][]float64, holes)
	for h := range rows {
		rows[h] = make([]float64, holes)
		rows[h][h] = 1
	}
	isBasic := make([]bool, len(board.Lines))
	for _, row := range rows {
		going := spend(len(board.Lines) / 8)
		if !going {
			return nil
		}
		best := -1
		size := tolerance
		for line, l := range board.Lines {
			if c := math.Abs(cost(row, l)); c > size {
				best, size = line, c
			}
		}
		// An equation that follows from the others, or contradicts them, is left out.
		if best < 0 {
			continue
		}
		floats.Scale(1/cost(row, board.Lines[best]), row)
		for _, other := range rows {
			if c := cost(other, board.Lines[best]); c != 0 && &other[0] != &row[0] {
				floats.AddScaled(other, -c, row)
			}
		}
		b.basic = append(b.basic, best)
		b.inverse = append(b.inverse, row)
		isBasic[best] = true
	}
	for line := range board.Lines {
		if !isBasic[line] {
			b.free = append(b.free, line)
		}
	}
	for _, row := range b.inverse {
		rates := make([]float64, len(b.free))
		for k, line := range b.free {
			rates[k] = -cost(row, board.Lines[line])
		}
		b.rates = append(b.rates, rates)
	}
	return b
}

// cost returns how much a jump lowers the pegs' total weight.
func cost[W float64 | int64](weights []W, l topology.Line) W {
	return weights[l.From] + weights[l.Over] - weights[l.To]
}
