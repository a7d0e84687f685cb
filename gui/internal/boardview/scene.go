// Package boardview draws a snapshot of a board, and reports what the player
// did to it. It knows no rules.
package boardview

import (
	"pegsolitaire/gui/internal/art"
	"pegsolitaire/model"
)

// Mark is a verdict shown on a hole or a jump.
type Mark uint8

// The marks.
const (
	Unmarked Mark = iota
	Winning
	Losing
	Undecided
)

var markKinds = [...]art.Kind{Winning: art.Winning, Losing: art.Losing, Undecided: art.Undecided}

// Cell is one place on the board.
type Cell struct {
	Hole model.Hole
	// Spare is a place without a hole, where the editor can make one.
	Spare       bool
	Peg, Finish bool
	// Active is a cell that answers to the pointer: a peg that can jump, or a hole to choose.
	Active  bool
	Chosen  bool
	Landing bool // the chosen peg can land here
	LastPeg bool // a last peg could end here
	Cursor  bool
	Mark    Mark
}

// JumpMark is a verdict on a jump.
type JumpMark struct {
	Jump model.Jump
	Mark Mark
}

// Scene is all that the view shows. Cells are in reading order.
type Scene struct {
	Lattice model.Lattice
	Cells   []Cell
	Arrow   *model.Jump
	Jumps   []JumpMark
	// Coordinates names the columns and rows.
	Coordinates bool
	// Carry lets the pointer carry pegs; without it a drag paints.
	Carry bool
	// Celebrate throws confetti when it turns true.
	Celebrate bool
	// Description is what a screen reader says.
	Description string
}

// SceneOf returns a plain view of a position.
func SceneOf(p model.Puzzle, pegs model.Set) Scene {
	holes := p.Board.Holes()
	s := Scene{Lattice: p.Board.Lattice(), Cells: make([]Cell, 0, holes.Len()), Coordinates: true}
	for h := range holes.All() {
		s.Cells = append(s.Cells, Cell{Hole: h, Peg: pegs.Has(h), Finish: p.Finish.Holes.Has(h)})
	}
	return s
}

func (s *Scene) sameShape(other *Scene) bool {
	if s.Lattice != other.Lattice || len(s.Cells) != len(other.Cells) || s.Coordinates != other.Coordinates {
		return false
	}
	for i, c := range s.Cells {
		if c.Hole != other.Cells[i].Hole || c.Spare != other.Cells[i].Spare {
			return false
		}
	}
	return true
}

func (s *Scene) outline() *art.Outline {
	var holes, spare []model.Hole
	for _, c := range s.Cells {
		if c.Spare {
			spare = append(spare, c.Hole)
		} else {
			holes = append(holes, c.Hole)
		}
	}
	return art.NewOutline(s.Lattice, holes, spare)
}

// flightFrom returns the one jump, played or undone, that leads from before to s.
func (s *Scene) flightFrom(before *Scene) (f flight, found bool) {
	var changed []Cell
	for i, c := range s.Cells {
		if c.Peg != before.Cells[i].Peg {
			changed = append(changed, c)
		}
	}
	if len(changed) != 3 || changed[0].Peg == changed[2].Peg {
		return f, false
	}
	f = flight{jump: model.Jump{From: changed[0].Hole, To: changed[2].Hole}, undone: changed[1].Peg}
	if changed[0].Peg {
		f.jump.From, f.jump.To = f.jump.To, f.jump.From
	}
	return f, f.jump.Over() == changed[1].Hole
}

// flight is a peg in the air. When undone is set, the peg that it passes comes back.
type flight struct {
	jump     model.Jump
	undone   bool
	dropped  bool // the pointer carried it there already
	progress float64
}
