// Package scene describes what a board shows: its cells, and the marks laid
// over them. A mark is a method that adds stamps, so a new one needs no change
// to the view. The package knows no rules, and does not import Fyne.
package scene

import (
	"strconv"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/model"
)

// Cell is one place on the board.
type Cell struct {
	Hole model.Hole
	// Spare is a place without a hole, where the editor can make one.
	Spare       bool
	Peg, Finish bool
	// Emblem is on a marked peg, and Home on the hole where one must end.
	Emblem, Home art.Emblem
	// Name is written on the hole, if there is one.
	Name art.HoleName
	// Active is a cell that answers to the pointer: a peg that can jump, or a hole to choose.
	Active bool
	// Held is a peg in the player's hand, and Faint one that is about to be taken.
	Held, Faint bool
}

// Piece returns the figure of the cell's peg.
func (c Cell) Piece() art.Figure { return art.Piece(c.Hole, c.Emblem) }

// Ring returns the figure that says what must end on the cell, or nil.
func (c Cell) Ring() art.Figure {
	switch {
	case c.Home != 0:
		return art.Home{Emblem: c.Home}
	case c.Finish:
		return art.Sprite{Kind: art.FinishRing}
	}
	return nil
}

// Stamp is one figure of a mark.
type Stamp struct {
	Figure art.Figure
	At     art.Point
	// Under puts it beneath the pegs, and Top above even the names of the holes.
	Under, Top bool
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
	// Places holds where a drawn board's holes lie, hole 1 first, and Strokes the lines of any board. Both are before Display turns them.
	Places  []model.Point
	Strokes []model.Stroke
	Cuts    []model.Link
	Display model.Display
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

	board model.Board // knows the middles of jumps
}

// Of returns a plain view of a position, as the puzzle is displayed.
func Of(p model.Puzzle, pegs model.Position) Scene {
	holes := p.Board.Holes()
	s := Scene{Lattice: p.Board.Lattice(), Strokes: art.StrokesOf(p), Cuts: p.Board.Cuts(), Display: p.Display, board: p.Board}
	s.Cells = make([]Cell, 0, holes.Len())
	for h := range holes.All() {
		s.Cells = append(s.Cells, Cell{Hole: h, Peg: pegs.Has(h), Finish: p.Finish.Holes.Has(h)})
		if s.Lattice == model.Drawn {
			s.Places = append(s.Places, p.Board.Place(h))
		}
	}
	s.MarkPegs(pegs)
	switch {
	case p.Labels().Numbers():
		s.Number()
	case art.Slanted(p): // letters and numbers would stand mixed along one edge
		s.Change(holes, func(c *Cell) { c.Name = art.HoleName(c.Hole.String()) })
	default:
		s.Coordinates = true
	}
	return s
}

// MarkPegs gives a position's marked pegs and their homes their emblems.
func (s *Scene) MarkPegs(pegs model.Position) {
	emblems, homes := art.Emblems(pegs)
	for i := range s.Cells {
		c := &s.Cells[i]
		c.Emblem = emblems[c.Hole]
		c.Home = homes[c.Hole]
	}
}

// Number writes each hole's number on it.
func (s *Scene) Number() {
	n := 0
	for i := range s.Cells {
		if !s.Cells[i].Spare {
			n++
			s.Cells[i].Name = art.HoleName(strconv.Itoa(n))
		}
	}
}

// Centre returns where a hole is seen.
func (s *Scene) Centre(h model.Hole) art.Point {
	place := s.Lattice.Place(h)
	if s.Lattice == model.Drawn && h.Col < len(s.Places) {
		place = s.Places[h.Col]
	}
	return art.Point(s.Display.Move(place))
}

// Over returns the hole that a jump passes.
func (s *Scene) Over(j model.Jump) model.Hole { return s.board.Over(j) }

// Course returns the way of a jump, about the hole that it passes.
func (s *Scene) Course(j model.Jump) art.Course {
	return art.CourseOf(s.Centre(j.From), s.Centre(s.Over(j)), s.Centre(j.To))
}

// Cell returns a hole's cell.
func (s *Scene) Cell(h model.Hole) Cell {
	for _, c := range s.Cells {
		if c.Hole == h {
			return c
		}
	}
	return Cell{Hole: h}
}

// Below returns what is drawn beneath the pegs, from the bottom up.
func (s *Scene) Below() []Stamp { return s.stamps(func(stamp Stamp) bool { return stamp.Under }) }

// Above returns what is drawn over the pegs, from the bottom up. An arrow must not hide the names of its own holes.
func (s *Scene) Above() []Stamp {
	above := s.stamps(func(stamp Stamp) bool { return !stamp.Under && !stamp.Top })
	for _, c := range s.Cells {
		if c.Name != "" {
			above = append(above, Stamp{Figure: c.Name, At: s.Centre(c.Hole)})
		}
	}
	return append(above, s.stamps(func(stamp Stamp) bool { return stamp.Top })...)
}

func (s *Scene) stamps(wanted func(Stamp) bool) (stamps []Stamp) {
	for _, stamp := range s.Stamps {
		if wanted(stamp) {
			stamps = append(stamps, stamp)
		}
	}
	return stamps
}

// Change alters the cells of some holes.
func (s *Scene) Change(holes model.Set, change func(*Cell)) {
	for i := range s.Cells {
		if holes.Has(s.Cells[i].Hole) {
			change(&s.Cells[i])
		}
	}
}

// Layout returns where the holes and the lines are seen.
func (s *Scene) Layout() art.Layout {
	l := art.Layout{Lines: art.LinesOf(s.Strokes, s.Display), Solid: s.Lattice == model.Drawn}
	for _, c := range s.Cells {
		if c.Spare {
			l.Spare = append(l.Spare, s.Centre(c.Hole))
		} else {
			l.Holes = append(l.Holes, s.Centre(c.Hole))
		}
	}
	for _, cut := range s.Cuts {
		l.Cuts = append(l.Cuts, [2]art.Point{s.Centre(cut.A), s.Centre(cut.B)})
	}
	return l
}
