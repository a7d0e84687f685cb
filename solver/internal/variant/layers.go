package variant

import (
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

// layers is the board as pagodas see it. Each kind of marked peg has a copy of the holes in its
// range, and jumps from copy to copy over the ordinary holes. No line passes over a copy, so a
// pagoda of this board knows that a marked peg is never taken, which one of the plain board cannot.
type layers[B bitboard.Bits] struct {
	*game[B]
	board *topology.Board // has only holes and lines
	// hole and line give, by kind, the number of each one's copy.
	hole [][]int
	line [][]uint16

	pool      *pagoda.Pool
	programme *pagoda.Programme // nil until a search has cost enough to repay it
	surplus   []int
}

func newLayers[B bitboard.Bits](g *game[B]) *layers[B] {
	l := g.layout
	y := &layers[B]{game: g, board: &topology.Board{Holes: slices.Clone(l.Holes), Lines: slices.Clone(l.Lines)}}
	for _, reach := range g.ranges[:g.kinds()] {
		hole := make([]int, len(l.Holes))
		for _, h := range l.Numbers(reach) {
			hole[h] = len(y.board.Holes)
			y.board.Holes = append(y.board.Holes, l.Holes[h])
		}
		line := make([]uint16, len(l.Lines))
		for n, jump := range l.Lines {
			if reach.Has(l.Holes[jump.From]) {
				line[n] = uint16(len(y.board.Lines))
				y.board.Lines = append(y.board.Lines, topology.Line{From: hole[jump.From], Over: jump.Over, To: hole[jump.To]})
			}
		}
		y.hole = append(y.hole, hole)
		y.line = append(y.line, line)
	}
	y.pool = pagoda.NewPool(y.board)
	y.surplus = make([]int, len(y.board.Holes))
	return y
}

// pegsOf returns the numbers of a state's pegs, in the storage of buffer.
func (y *layers[B]) pegsOf(buffer []int, s *state[B]) []int {
	pegs := y.layout.AppendPegs(buffer[:0], s.pegs)
	for i, h := range pegs {
		if mark := y.markOn(&s.marks, h); mark >= 0 {
			pegs[i] = y.hole[y.kind(mark)][h]
		}
	}
	return pegs
}

// lineOf returns the number of a jump from a state.
func (y *layers[B]) lineOf(s *state[B], line uint16) uint16 {
	if mark := y.markOn(&s.marks, y.layout.Lines[line].From); mark >= 0 {
		return y.line[y.kind(mark)][line]
	}
	return line
}
