package draft

import (
	"iter"
	"maps"
	"math"

	"pegsolitaire/model"
)

// Content is what a place on the sheet holds.
type Content struct{ Hole, Peg, Finish bool }

// Sheet is a board being drawn. Its places may have any coordinates. A sheet is
// copied before it is changed, so old ones can be kept for undo.
type Sheet struct {
	Lattice model.Lattice
	Places  map[model.Hole]Content // only those with a hole
	// The places on offer lie between these drawn columns and rows. The frame
	// grows evenly, since the mirrors run through its middle.
	left, right, top, bottom int
}

func newSheet(l model.Lattice, places map[model.Hole]Content) Sheet {
	s := Sheet{Lattice: l, Places: places, left: -8, right: 8, top: -4, bottom: 4}
	if len(places) > 0 {
		s.left, s.right, s.top, s.bottom = s.extent()
		for s.right-s.left < 12 {
			s.left, s.right = s.left-2, s.right+2
		}
		for s.bottom-s.top < 6 {
			s.top, s.bottom = s.top-1, s.bottom+1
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
		left, right, top, bottom = min(left, x), max(right, x), min(top, h.Row), max(bottom, h.Row)
	}
	return left, right, top, bottom
}

// makeRoom keeps a free place beyond the outermost holes, while the board may still grow.
func (s *Sheet) makeRoom() {
	if len(s.Places) == 0 {
		return
	}
	left, right, top, bottom := s.extent()
	if (left-2 < s.left || right+2 > s.right) && (right-left)/2+1 < model.MaxSide {
		s.left, s.right = s.left-2, s.right+2
	}
	if (top == s.top || bottom == s.bottom) && bottom-top+1 < model.MaxSide {
		s.top, s.bottom = s.top-1, s.bottom+1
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
		for row := s.top; row <= s.bottom; row++ {
			for x := s.left; x <= s.right; x++ {
				if h, is := s.placeAt(x, row); is && !yield(h) {
					return
				}
			}
		}
	}
}

func (s *Sheet) offers(h model.Hole) bool {
	x := s.Lattice.DrawnColumn(h)
	return s.left <= x && x <= s.right && s.top <= h.Row && h.Row <= s.bottom
}

// images returns a place with its mirror images.
func (s *Sheet) images(h model.Hole, across, down bool) []model.Hole {
	xs, rows := []int{s.Lattice.DrawnColumn(h)}, []int{h.Row}
	if across {
		xs = append(xs, s.left+s.right-xs[0])
	}
	if down {
		rows = append(rows, s.top+s.bottom-h.Row)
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
		if change(&c); c.Hole {
			s.Places[h] = c
		} else {
			delete(s.Places, h)
		}
	}
	return s
}

// Puzzle returns the drawing as an unnamed puzzle. It fails if there are no holes, or too many.
func (s *Sheet) Puzzle() (model.Puzzle, error) {
	cells := make([]model.Cell, 0, len(s.Places))
	for h, c := range s.Places {
		cells = append(cells, model.Cell{Hole: h, Peg: c.Peg, Finish: c.Finish})
	}
	return model.NewPuzzle(s.Lattice, cells)
}
