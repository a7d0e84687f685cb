package draft

import (
	"iter"
	"maps"
	"math"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// Content is what a place on the sheet holds.
type Content struct{ Hole, Peg, Finish bool }

// Sheet is a board being drawn. Its places may have any coordinates. A sheet is
// copied before it is changed, so old ones can be kept for undo.
type Sheet struct {
	Lattice model.Lattice
	Places  map[model.Hole]Content // only those with a hole
	// The places on offer lie within the frame, which
	// grows evenly, since the mirrors run through its middle.
	frame store.Frame
}

func newSheet(l model.Lattice, places map[model.Hole]Content) Sheet {
	s := Sheet{Lattice: l, Places: places, frame: store.Frame{Left: -8, Right: 8, Top: -4, Bottom: 4}}
	if len(places) > 0 {
		s.frame.Left, s.frame.Right, s.frame.Top, s.frame.Bottom = s.extent()
		for s.frame.Right-s.frame.Left < 12 {
			s.frame.Left, s.frame.Right = s.frame.Left-2, s.frame.Right+2
		}
		for s.frame.Bottom-s.frame.Top < 6 {
			s.frame.Top, s.frame.Bottom = s.frame.Top-1, s.frame.Bottom+1
		}
		s.makeRoom()
	}
	return s
}

func sheetOf(p model.Puzzle) Sheet {
	places := map[model.Hole]Content{}
	for h := range p.Board.Holes().All() {
		places[h] = Content{true, p.Start.Has(h), p.Finish.Holes.Has(h)}
	}
	return newSheet(p.Board.Lattice(), places)
}

func (s *Sheet) extent() (left, right, top, bottom int) {
	left, right, top, bottom = math.MaxInt, math.MinInt, math.MaxInt, math.MinInt
	for h := range s.Places {
		x := s.Lattice.DrawnColumn(h)
		left, right = min(left, x), max(right, x)
		top, bottom = min(top, h.Row), max(bottom, h.Row)
	}
	return left, right, top, bottom
}

// makeRoom keeps a free place beyond the outermost holes, while the board may still grow.
func (s *Sheet) makeRoom() {
	if len(s.Places) == 0 {
		return
	}
	left, right, top, bottom := s.extent()
	if (left-2 < s.frame.Left || right+2 > s.frame.Right) && (right-left)/2+1 < model.MaxSide {
		s.frame.Left, s.frame.Right = s.frame.Left-2, s.frame.Right+2
	}
	if (top == s.frame.Top || bottom == s.frame.Bottom) && bottom-top+1 < model.MaxSide {
		s.frame.Top, s.frame.Bottom = s.frame.Top-1, s.frame.Bottom+1
	}
}

// placeAt is the inverse of DrawnColumn. On a triangular lattice half of the points are no place.
func (s *Sheet) placeAt(x, row int) (model.Hole, bool) {
	doubled := x - s.Lattice.DrawnColumn(model.Hole{Row: row})
	return model.Hole{Col: doubled / 2, Row: row}, doubled%2 == 0
}

// All yields the places on offer, in reading order.
func (s *Sheet) All() iter.Seq[model.Hole] {
	return func(yield func(model.Hole) bool) {
		for row := s.frame.Top; row <= s.frame.Bottom; row++ {
			for x := s.frame.Left; x <= s.frame.Right; x++ {
				if h, is := s.placeAt(x, row); is && !yield(h) {
					return
				}
			}
		}
	}
}

func (s *Sheet) offers(h model.Hole) bool {
	x := s.Lattice.DrawnColumn(h)
	return s.frame.Left <= x && x <= s.frame.Right && s.frame.Top <= h.Row && h.Row <= s.frame.Bottom
}

// images returns a place with its mirror images.
func (s *Sheet) images(h model.Hole, across, down bool) []model.Hole {
	xs, rows := []int{s.Lattice.DrawnColumn(h)}, []int{h.Row}
	if across {
		xs = append(xs, s.frame.Left+s.frame.Right-xs[0])
	}
	if down {
		rows = append(rows, s.frame.Top+s.frame.Bottom-h.Row)
	}
	var images []model.Hole
	for _, row := range rows {
		for _, x := range xs {
			if image, is := s.placeAt(x, row); is {
				images = append(images, image)
			}
		}
	}
	return images
}

// with returns the sheet after change has been made to some places.
func (s Sheet) with(holes []model.Hole, change func(*Content)) Sheet {
	s.Places = maps.Clone(s.Places)
	for _, h := range holes {
		c := s.Places[h]
		change(&c)
		if c.Hole {
			s.Places[h] = c
		} else {
			delete(s.Places, h)
		}
	}
	return s
}

func (s *Sheet) cells() []model.Cell {
	cells := make([]model.Cell, 0, len(s.Places))
	for h, c := range s.Places {
		cells = append(cells, model.Cell{Hole: h, Peg: c.Peg, Finish: c.Finish})
	}
	return cells
}

// Puzzle returns the drawing as an unnamed puzzle. It fails if there are no holes, or too many.
func (s *Sheet) Puzzle() (model.Puzzle, error) { return model.NewPuzzle(s.Lattice, s.cells()) }

// Origin returns the place that is a1 of its Puzzle.
func (s *Sheet) Origin() model.Step {
	origin := model.Step{Cols: math.MaxInt, Rows: math.MaxInt}
	for h := range s.Places {
		origin = model.Step{Cols: min(origin.Cols, h.Col), Rows: min(origin.Rows, h.Row)}
	}
	return origin
}
