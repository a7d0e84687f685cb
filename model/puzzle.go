package model

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// Finish is the exact set of holes that hold a peg at the end. The zero value
// is one peg anywhere.
type Finish struct{ Holes Set }

// Any reports whether the last peg may end anywhere.
func (f Finish) Any() bool { return f.Holes == Set{} }

// Pegs returns how many pegs the finish keeps.
func (f Finish) Pegs() int { return max(1, f.Holes.Len()) }

// MetBy reports whether pegs is the finish.
func (f Finish) MetBy(pegs Set) bool {
	if f.Any() {
		return pegs.Len() == 1
	}
	return pegs == f.Holes
}

// String returns "any" or the holes' names.
func (f Finish) String() string {
	if f.Any() {
		return "any"
	}
	return f.Holes.String()
}

// ParseHole reads the name of one of the board's holes.
func (b Board) ParseHole(name string) (Hole, error) {
	h, err := ParseHole(name)
	if err == nil && !b.holes.Has(h) {
		err = fmt.Errorf("%v is not a hole of this board", h)
	}
	return h, err
}

// ParseFinish reads "any", or names of the board's holes between spaces or commas.
func (b Board) ParseFinish(text string) (Finish, error) {
	names := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
	if len(names) == 0 {
		return Finish{}, errors.New(`the finish is blank: use "any" or holes such as d4`)
	}
	var f Finish
	if len(names) == 1 && strings.EqualFold(names[0], "any") {
		return f, nil
	}
	for _, name := range names {
		h, err := b.ParseHole(name)
		if err != nil {
			return Finish{}, err
		}
		f.Holes = f.Holes.With(h)
	}
	return f, nil
}

// Outcome is how a game stands.
type Outcome uint8

// The outcomes. NearMiss is one peg in the wrong hole.
const (
	Playing Outcome = iota
	Won
	NearMiss
	Stuck
)

// String returns the outcome's name in JSON.
func (o Outcome) String() string { return [...]string{"playing", "won", "near-miss", "stuck"}[o] }

// Puzzle is a board with a starting position and a finish.
type Puzzle struct {
	Name   string
	About  string // one line on what the puzzle is
	Board  Board
	Start  Set
	Finish Finish
}

// Cell describes one hole to NewPuzzle.
type Cell struct {
	Hole        Hole
	Peg, Finish bool
}

// NewPuzzle builds an unnamed puzzle from its holes, which may lie anywhere:
// they are moved to touch column a and row 1.
func NewPuzzle(lattice Lattice, cells []Cell) (Puzzle, error) {
	if len(cells) == 0 {
		return Puzzle{}, errors.New("the board has no holes")
	}
	low, high := cells[0].Hole, cells[0].Hole
	for _, c := range cells {
		low = Hole{min(low.Col, c.Hole.Col), min(low.Row, c.Hole.Row)}
		high = Hole{max(high.Col, c.Hole.Col), max(high.Row, c.Hole.Row)}
	}
	p := Puzzle{Board: Board{lattice: lattice, cols: high.Col - low.Col + 1, rows: high.Row - low.Row + 1}}
	if p.Board.cols > MaxSide || p.Board.rows > MaxSide {
		return Puzzle{}, fmt.Errorf("the board is %d×%d, and the limit is %d×%d", p.Board.cols, p.Board.rows, MaxSide, MaxSide)
	}
	for _, c := range cells {
		h := c.Hole.Plus(Step{-low.Col, -low.Row})
		p.Board.holes = p.Board.holes.With(h)
		if c.Peg {
			p.Start = p.Start.With(h)
		}
		if c.Finish {
			p.Finish.Holes = p.Finish.Holes.With(h)
		}
	}
	return p, nil
}

// ParseGrid reads what Board.Grid and Finish.String write.
func ParseGrid(lattice Lattice, grid, finish string) (Puzzle, error) {
	var cells []Cell
	for row, line := range strings.Split(grid, "/") {
		for col, symbol := range line {
			switch symbol {
			case 'o', '.':
				cells = append(cells, Cell{Hole: Hole{col, row}, Peg: symbol == 'o'})
			case '#':
			default:
				return Puzzle{}, fmt.Errorf("row %d of the grid holds %q, not o, . or #", row+1, symbol)
			}
		}
	}
	p, err := NewPuzzle(lattice, cells)
	if err == nil {
		p.Finish, err = p.Board.ParseFinish(finish)
	}
	return p, err
}

// Vacated returns the puzzle with a full board but for h, to finish anywhere.
// It has no About, which spoke of another start.
func (p Puzzle) Vacated(h Hole) Puzzle {
	return Puzzle{Name: p.Name, Board: p.Board, Start: p.Board.holes.Without(h)}
}

// From returns the puzzle that is left when play has reached pegs.
func (p Puzzle) From(pegs Set) Puzzle {
	p.Start = pegs
	return p
}

// Positions returns the start, and the position after each of some legal jumps.
func (p Puzzle) Positions(jumps []Jump) []Set {
	positions := append(make([]Set, 0, len(jumps)+1), p.Start)
	for i, j := range jumps {
		pegs, _ := p.Play(positions[i], j)
		positions = append(positions, pegs)
	}
	return positions
}

// WonBy reports whether some jumps, at least one, lead from the start to the finish.
func (p Puzzle) WonBy(jumps []Jump) bool {
	end, err := p.After(jumps)
	return err == nil && len(jumps) > 0 && p.Finish.MetBy(end)
}

// Outcome judges a position.
func (p Puzzle) Outcome(pegs Set) Outcome {
	switch {
	case p.Finish.MetBy(pegs):
		return Won
	case pegs.Len() == 1 && p.Finish.Pegs() == 1:
		return NearMiss
	case len(p.Board.Jumps(pegs)) == 0:
		return Stuck
	default:
		return Playing
	}
}

// Play is Board.Play, but refuses to play on from a win.
func (p Puzzle) Play(pegs Set, j Jump) (Set, error) {
	if p.Finish.MetBy(pegs) {
		return pegs, &JumpError{Jump: j, Fault: AlreadyWon}
	}
	return p.Board.Play(pegs, j)
}

// After returns the position that jumps lead to from the start.
func (p Puzzle) After(jumps []Jump) (Set, error) {
	pegs := p.Start
	for i, j := range jumps {
		var err error
		pegs, err = p.Play(pegs, j)
		if err != nil {
			return pegs, fmt.Errorf("jump %d (%v): %w", i+1, j, err)
		}
	}
	return pegs, nil
}
