// Package scene describes what a board shows: its cells, and the marks laid
// over them. A mark is a method that adds stamps, so a new one needs no change
// to the view. The package knows no rules, and does not import Fyne.
package scene

import (
	"pegsolitaire/gui/internal/art"
	"pegsolitaire/model"
)

// Cell is one place on the board.
type Cell struct {
	Hole model.Hole
	// Spare is a place without a hole, where the editor can make one.
	Spare       bool
	Peg, Finish bool
	// Active is a cell that answers to the pointer: a peg that can jump, or a hole to choose.
	Active bool
	// Held is a peg in the player's hand, and Faint one that is about to be taken.
	Held, Faint bool
}

// Stamp is one figure of a mark.
type Stamp struct {
	Figure art.Figure
	At     art.Point
	// Under puts it beneath the pegs.
	Under bool
	// Still hides it while a peg is in the air.
	Still bool
}

// Note is a short sentence in a callout beside a hole. With no Text there is none.
type Note struct {
	Text string
	At   model.Hole
}

// Scene is all that a view shows. Cells are in reading order.
type Scene struct {
	Lattice model.Lattice
	Cells   []Cell
	Stamps  []Stamp
	Note    Note
	// Coordinates names the columns and rows.
	Coordinates bool
	// Origin is the cell that is called a1.
	Origin model.Step
	// Taken counts the pegs that have left the board.
	Taken int
	// Carry lets the pointer carry pegs; without it a drag paints.
	Carry bool
}

// Of returns a plain view of a position.
func Of(p model.Puzzle, pegs model.Position) Scene {
	holes := p.Board.Holes()
	s := Scene{Lattice: p.Board.Lattice(), Cells: make([]Cell, 0, holes.Len()), Coordinates: true}
	for h := range holes.All() {
		s.Cells = append(s.Cells, Cell{Hole: h, Peg: pegs.Has(h), Finish: p.Finish.Holes.Has(h)})
	}
	return s
}

// Centre returns where a hole lies.
func (s *Scene) Centre(h model.Hole) art.Point { return art.Centre(s.Lattice, h) }

// Change alters the cells of some holes.
func (s *Scene) Change(holes model.Set, change func(*Cell)) {
	for i := range s.Cells {
		if holes.Has(s.Cells[i].Hole) {
			change(&s.Cells[i])
		}
	}
}

// SameShape reports whether two scenes have the same wood.
func (s *Scene) SameShape(other *Scene) bool {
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

// Outline returns the shape of the wood.
func (s *Scene) Outline() *art.Outline {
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
