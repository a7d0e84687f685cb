package model

import "strings"

// Board is a set of holes on a lattice. Its holes touch column a and row 1.
// Boards come from NewPuzzle.
type Board struct {
	lattice    Lattice
	holes      Set
	cols, rows int
}

// Lattice returns the board's lattice.
func (b Board) Lattice() Lattice { return b.lattice }

// Holes returns all the board's holes.
func (b Board) Holes() Set { return b.holes }

// Size returns the columns and rows of the smallest box that holds every hole.
func (b Board) Size() (cols, rows int) { return b.cols, b.rows }

// Grid spells a position on one line: rows joined by "/", with "o" for a peg,
// "." for an empty hole and "#" for no hole.
func (b Board) Grid(pegs Set) string {
	var grid strings.Builder
	for row := range b.rows {
		if row > 0 {
			grid.WriteByte('/')
		}
		for col := range b.cols {
			switch h := (Hole{col, row}); {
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

// Play returns the position after j, or pegs and a *JumpError. It is the one
// judge of a jump, for players, files and the solver's answers alike.
func (b Board) Play(pegs Set, j Jump) (Set, error) {
	if fault := b.fault(&pegs, j); fault != 0 {
		return pegs, &JumpError{Jump: j, Fault: fault}
	}
	return pegs.Without(j.From).Without(j.Over()).With(j.To), nil
}

func (b *Board) fault(pegs *Set, j Jump) Fault {
	switch {
	case !b.holes.Has(j.From) || !b.holes.Has(j.To):
		return OffBoard
	case !pegs.Has(j.From):
		return NoPeg
	case pegs.Has(j.To):
		return HoleTaken
	}
	for _, s := range latticeSteps[b.lattice] {
		if over := j.From.Plus(s); over.Plus(s) == j.To {
			if !pegs.Has(over) {
				return NothingToJump
			}
			return 0
		}
	}
	return NotStraight
}

// JumpsFrom returns the legal jumps of the peg on from.
func (b Board) JumpsFrom(pegs Set, from Hole) []Jump { return b.appendJumps(nil, &pegs, from) }

// Jumps returns every legal jump, in reading order of the pegs.
func (b Board) Jumps(pegs Set) []Jump {
	var jumps []Jump
	for from := range pegs.All() {
		jumps = b.appendJumps(jumps, &pegs, from)
	}
	return jumps
}

func (b *Board) appendJumps(jumps []Jump, pegs *Set, from Hole) []Jump {
	for _, s := range latticeSteps[b.lattice] {
		if j := (Jump{from, from.Plus(s).Plus(s)}); b.fault(pegs, j) == 0 {
			jumps = append(jumps, j)
		}
	}
	return jumps
}
