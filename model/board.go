package model

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Board is a set of holes and the jumps between them. Boards come from NewPuzzle,
// whose holes lie on a lattice and touch column a and row 1, and from NewDrawnBoard.
type Board struct {
	lattice    Lattice
	holes      Set
	cols, rows int
	wiring     *wiring // nil if the lattice alone gives the jumps
}

// Path is a way to jump that a board offers: three holes in a row.
type Path struct{ From, Over, To Hole }

// Jump returns the jump along the path.
func (p Path) Jump() Jump { return Jump{p.From, p.To} }

// Lattice returns the board's lattice.
func (b Board) Lattice() Lattice { return b.lattice }

// Regular reports whether the board has every jump of a lattice: it is not drawn, and no link is cut.
func (b Board) Regular() bool { return b.wiring == nil }

// Holes returns all the board's holes.
func (b Board) Holes() Set { return b.holes }

// Size returns the columns and rows of the board's Grid.
func (b Board) Size() (cols, rows int) { return b.cols, b.rows }

// Number returns a hole's number, counted from 1 in reading order, or 0 if the board has no such hole.
func (b Board) Number(h Hole) int { return slices.Index(slices.Collect(b.holes.All()), h) + 1 }

// Numbered returns the hole that has a number, if there is one.
func (b Board) Numbered(number int) (Hole, bool) {
	holes := slices.Collect(b.holes.All())
	if number < 1 || number > len(holes) {
		return Hole{}, false
	}
	return holes[number-1], true
}

// ParseHole reads the name or the number of one of the board's holes.
func (b Board) ParseHole(name string) (Hole, error) {
	number, err := strconv.ParseUint(name, 10, 16)
	if err == nil || b.lattice == Drawn {
		h, found := b.Numbered(int(number))
		if !found {
			return h, fmt.Errorf("%.20q is not a hole of this board: their numbers run from 1 to %d", name, b.holes.Len())
		}
		return h, nil
	}
	h, err := ParseHole(name)
	if err == nil && !b.holes.Has(h) {
		err = fmt.Errorf("%v is not a hole of this board", h)
	}
	return h, err
}

// Grid spells the pegs of a position on one line: rows joined by "/", with "o" for a peg, "." for
// an empty hole and "#" for no hole. A drawn board has one row, in the order of its numbers.
func (b Board) Grid(pegs Position) string {
	var grid strings.Builder
	for row := range b.rows {
		if row > 0 {
			grid.WriteByte('/')
		}
		for col := range b.cols {
			h := b.cell(col, row)
			switch {
			case pegs.Has(h):
				grid.WriteByte('o')
			case b.holes.Has(h):
				grid.WriteByte('.')
			default:
				grid.WriteByte('#')
			}
		}
	}
	return grid.String()
}

// cell returns the place that a symbol of the Grid stands for.
func (b *Board) cell(col, row int) Hole {
	if b.lattice == Drawn {
		return DrawnHole(col + 1)
	}
	return Hole{col, row}
}

// ParsePegs reads a Grid of this board.
func (b Board) ParsePegs(grid string) (pegs Set, err error) {
	for row, line := range strings.Split(grid, "/") {
		for col, symbol := range line {
			if symbol == 'o' && b.holes.Has(b.cell(col, row)) {
				pegs = pegs.With(b.cell(col, row))
			}
		}
	}
	if b.Grid(Position{Set: pegs}) != grid {
		return Set{}, errors.New("the pegs are on another board")
	}
	return pegs, nil
}

// Paths returns every way to jump, in reading order of where they start.
func (b Board) Paths() (paths []Path) {
	for from := range b.holes.All() {
		paths = b.appendPaths(paths, from)
	}
	return paths
}

// PathsFrom returns the ways to jump from a hole.
func (b Board) PathsFrom(from Hole) []Path { return b.appendPaths(nil, from) }

func (b *Board) appendPaths(paths []Path, from Hole) []Path {
	if b.wiring != nil {
		return append(paths, b.wiring.paths[from]...)
	}
	for _, s := range latticeSteps[b.lattice] {
		over := from.Plus(s)
		to := over.Plus(s)
		if b.holes.Has(over) && b.holes.Has(to) {
			paths = append(paths, Path{from, over, to})
		}
	}
	return paths
}

// Over returns the hole whose peg one of the board's jumps removes.
func (b Board) Over(j Jump) Hole {
	over, _ := b.middle(j)
	return over
}

// middle returns the place between a jump's ends, and whether the three lie in a row. The way may be cut.
func (b *Board) middle(j Jump) (over Hole, inRow bool) {
	if b.lattice == Drawn {
		over, inRow = b.wiring.middles[j]
		return over, inRow
	}
	over = j.Midway()
	step := Step{over.Col - j.From.Col, over.Row - j.From.Row}
	return over, over.Plus(step) == j.To && slices.Contains(latticeSteps[b.lattice], step)
}

// Play returns the position after j, or pegs and a *JumpError. It is the one
// judge of a jump, for players, files and the solver's answers alike.
func (b Board) Play(pegs Position, j Jump) (Position, error) {
	over, inRow := b.middle(j)
	path := Path{j.From, over, j.To}
	var fault Fault
	switch {
	case !b.holes.Has(j.From) || !b.holes.Has(j.To):
		fault = OffBoard
	case !pegs.Has(j.From):
		fault = NoPeg
	case pegs.Has(j.To):
		fault = HoleTaken
	case !inRow:
		fault = NotStraight
	case b.wiring.blocks(path):
		fault = AcrossCut
	case !pegs.Has(over):
		fault = NothingToJump
	case pegs.Marked(over):
		fault = OverMark
	default:
		return pegs.after(path), nil
	}
	return pegs, &JumpError{Jump: j, Fault: fault, Over: over}
}

// JumpsFrom returns the legal jumps of the peg on from.
func (b Board) JumpsFrom(pegs Position, from Hole) []Jump {
	if !pegs.Has(from) {
		return nil
	}
	return b.appendJumps(nil, &pegs, from)
}

// Jumps returns every legal jump, in reading order of the pegs.
func (b Board) Jumps(pegs Position) []Jump {
	var jumps []Jump
	for from := range pegs.All() {
		jumps = b.appendJumps(jumps, &pegs, from)
	}
	return jumps
}

func (b *Board) appendJumps(jumps []Jump, pegs *Position, from Hole) []Jump {
	var room [8]Path
	for _, path := range b.appendPaths(room[:0], from) {
		if !pegs.Has(path.To) && pegs.Has(path.Over) && pegs.markOn(path.Over) < 0 {
			jumps = append(jumps, path.Jump())
		}
	}
	return jumps
}
