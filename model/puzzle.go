package model

import (
	"errors"
	"fmt"
	"strings"
)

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

// Puzzle is a board with a starting position and a finish. Its name, its description and its display do not change the problem.
type Puzzle struct {
	Name    string
	About   string // one line on what the puzzle is
	Board   Board
	Start   Position
	Finish  Finish
	Display Display
}

// Cell describes one hole to NewPuzzle.
type Cell struct {
	Hole        Hole
	Peg, Finish bool
}

// NewPuzzle builds an unnamed puzzle from its holes, which may lie anywhere:
// they are moved to touch column a and row 1.
func NewPuzzle(lattice Lattice, cells []Cell) (Puzzle, error) {
	if lattice == Drawn {
		return Puzzle{}, errors.New("a drawn board is made of holes and lines, not of a picture")
	}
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
			p.Start.Set = p.Start.With(h)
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

// Plain reports whether the puzzle is of the ordinary game: a whole lattice, no marked pegs, and a finish that is not stuck.
func (p Puzzle) Plain() bool { return p.Board.Regular() && p.Reversible() }

// Reversible reports whether the puzzle can be played from its finish back to its start.
func (p Puzzle) Reversible() bool { return !p.Start.HasMarks() && p.Finish.Stuck == 0 }

// Vacated returns the puzzle with a full board but for h. The ordinary game then finishes anywhere. Marked
// pegs and a stuck finish stay, as they are the challenge. It has no About, which spoke of another start.
func (p Puzzle) Vacated(h Hole) Puzzle {
	p.About = ""
	p.Start = p.Start.Refilled(p.Board.holes.Without(h))
	if p.Reversible() {
		p.Finish = Finish{}
	}
	return p
}

// From returns the puzzle that is left when play has reached pegs.
func (p Puzzle) From(pegs Position) Puzzle {
	p.Start = pegs
	return p
}

// Positions returns the start, and the position after each of some legal jumps.
func (p Puzzle) Positions(jumps []Jump) []Position {
	positions := append(make([]Position, 0, len(jumps)+1), p.Start)
	for i, j := range jumps {
		pegs, _ := p.Play(positions[i], j)
		positions = append(positions, pegs)
	}
	return positions
}

// WonAt reports whether a position meets the finish.
func (p Puzzle) WonAt(pegs Position) bool { return p.Finish.metBy(&p.Board, &pegs) }

// WonBy reports whether some jumps, at least one, lead from the start to the finish.
func (p Puzzle) WonBy(jumps []Jump) bool {
	end, err := p.After(jumps)
	return err == nil && len(jumps) > 0 && p.WonAt(end)
}

// Outcome judges a position.
func (p Puzzle) Outcome(pegs Position) Outcome {
	switch {
	case p.WonAt(pegs):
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
func (p Puzzle) Play(pegs Position, j Jump) (Position, error) {
	if p.WonAt(pegs) {
		return pegs, &JumpError{Jump: j, Fault: AlreadyWon}
	}
	return p.Board.Play(pegs, j)
}

// After returns the position that jumps lead to from the start.
func (p Puzzle) After(jumps []Jump) (Position, error) {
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
