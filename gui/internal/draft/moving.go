package draft

import (
	"math"

	"pegsolitaire/model"
)

// drawnTurn is the degrees by which Turn turns a drawn board.
const drawnTurn = 30

// SetPegsOnly says whether Turn, Flip and Slide leave a lattice's holes and cuts where they are.
func (e *Editor) SetPegsOnly(only bool) {
	e.PegsOnly = only
	e.config.Changed()
}

// TurnDrawing turns the drawing clockwise, as it is seen, as little as brings its lattice onto itself.
func (e *Editor) TurnDrawing() {
	s := e.Sheet
	if s.IsDrawn() {
		degrees := drawnTurn
		if s.Display.Flip {
			degrees = -degrees
		}
		e.replace(s.withPlacesMoved(model.Display{}.Turned(degrees)))
		return
	}
	turn := func(h model.Hole) model.Hole {
		if s.Lattice == model.Triangular {
			return model.Hole{Col: h.Col - h.Row, Row: h.Col}
		}
		return model.Hole{Col: -h.Row, Row: h.Col}
	}
	if s.Display.Flip {
		e.moveInPlace(s, func(h model.Hole) model.Hole { return s.mirrored(turn(s.mirrored(h))) })
	} else {
		e.moveInPlace(s, turn)
	}
}

// FlipDrawing swaps the left and the right of what is seen.
func (e *Editor) FlipDrawing() {
	s := e.Sheet
	if !e.PegsOnly || s.IsDrawn() {
		s.Display = s.Display.Turned(-2 * s.Display.Turn)
	}
	if s.IsDrawn() {
		e.replace(s.withPlacesMoved(model.Display{Flip: true}))
	} else {
		e.moveInPlace(s, s.mirrored)
	}
}

// Slide moves the drawing one step along its lattice, as nearly as it can in a direction on the screen.
func (e *Editor) Slide(across, down int) {
	s := e.Sheet
	var best model.Step
	furthest := 0.0
	for _, step := range s.Lattice.Steps() {
		seen := s.Display.Move(s.Lattice.Place(model.Hole{}.Plus(step)))
		along := (seen.X*float64(across) + seen.Y*float64(down)) / seen.Distance(model.Point{})
		if along > furthest+0.01 { // a tie goes the same way out and back
			best, furthest = step, along
		}
	}
	if furthest > 0 {
		e.move(s, func(h model.Hole) model.Hole { return h.Plus(best) })
	}
}

func (s *Sheet) mirrored(h model.Hole) model.Hole {
	if s.Lattice == model.Triangular {
		return model.Hole{Col: h.Row - h.Col, Row: h.Row}
	}
	return model.Hole{Col: -h.Col, Row: h.Row}
}

// withPlacesMoved turns or flips a drawn board about its middle.
func (s Sheet) withPlacesMoved(by model.Display) Sheet {
	var places []model.Point
	for _, h := range s.Holes() {
		places = append(places, s.Place(h))
	}
	middle := meanOf(places)
	for i, p := range places {
		p = by.Move(model.Point{X: p.X - middle.X, Y: p.Y - middle.Y})
		places[i] = s.inDrawing(model.Point{X: p.X + middle.X, Y: p.Y + middle.Y})
	}
	s.Drawing.Places = places
	return s.framed()
}

// moveInPlace is move, followed by the slide that brings the middle of the holes back to where it was.
func (e *Editor) moveInPlace(s Sheet, motion func(model.Hole) model.Hole) {
	var cols, rows int
	for h := range s.Places {
		cols += h.Col - motion(h).Col
		rows += h.Row - motion(h).Row
	}
	mean := func(sum int) int { return int(math.Round(float64(sum) / float64(max(1, len(s.Places))))) }
	back := model.Step{Cols: mean(cols), Rows: mean(rows)}
	e.move(s, func(h model.Hole) model.Hole { return motion(h).Plus(back) })
}

func (e *Editor) move(s Sheet, motion func(model.Hole) model.Hole) {
	moved := s.renamed(motion)
	if e.PegsOnly {
		e.takePegsOf(moved)
		return
	}
	if moved.isTooLarge() {
		e.refuse(TooLarge)
		return
	}
	moved.makeRoom()
	if moved.frame.Right-moved.frame.Left > 4*model.MaxSide || moved.frame.Bottom-moved.frame.Top > 2*model.MaxSide {
		moved = moved.framed() // sliding on and on would shrink it to nothing
	}
	e.replace(moved)
}

// takePegsOf puts another sheet's pegs, marks and finish on the holes of this one, if all of them fit.
func (e *Editor) takePegsOf(moved Sheet) {
	bare := Content{Hole: true}
	sheet := e.Sheet.with(e.Sheet.Holes(), func(c *Content) { *c = bare })
	for h, c := range moved.Places {
		if c == bare {
			continue
		}
		if !sheet.Places[h].Hole || c.Bound && !sheet.Places[c.Home].Hole {
			e.refuse(OffTheBoard)
			return
		}
		sheet.Places[h] = c
	}
	e.replace(sheet)
}
