package draft

import (
	"iter"
	"math"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// framed returns the sheet with a frame that suits its holes.
func (s Sheet) framed() Sheet {
	s.frame = store.Frame{Left: -8, Right: 8, Top: -4, Bottom: 4}
	if s.IsDrawn() {
		s.fitDrawing()
	}
	if len(s.Places) == 0 {
		return s
	}
	s.frame = s.extent()
	for s.frame.Right-s.frame.Left < 12 {
		s.frame.Left, s.frame.Right = s.frame.Left-2, s.frame.Right+2
	}
	for s.frame.Bottom-s.frame.Top < 6 {
		s.frame.Top, s.frame.Bottom = s.frame.Top-1, s.frame.Bottom+1
	}
	s.makeRoom()
	return s
}

// extent returns the least frame round the holes.
func (s *Sheet) extent() store.Frame {
	f := store.Frame{Left: math.MaxInt, Right: math.MinInt, Top: math.MaxInt, Bottom: math.MinInt}
	for h := range s.Places {
		x := s.Lattice.DrawnColumn(h)
		row := h.Row
		if s.IsDrawn() {
			at := s.Place(h)
			x = 2 * int(math.Round(at.X))
			row = int(math.Round(at.Y))
		}
		f = store.Frame{Left: min(f.Left, x), Right: max(f.Right, x), Top: min(f.Top, row), Bottom: max(f.Bottom, row)}
	}
	return f
}

// makeRoom keeps a free place beyond the outermost holes, while the board may still grow.
func (s *Sheet) makeRoom() {
	if len(s.Places) == 0 {
		return
	}
	used := s.extent()
	f := &s.frame
	margin := func(span int) int {
		if span+1 < model.MaxSide || s.IsDrawn() {
			return 1
		}
		return 0
	}
	across := 2 * margin((used.Right-used.Left)/2)
	down := margin(used.Bottom - used.Top)
	for used.Left-across < f.Left || used.Right+across > f.Right {
		f.Left, f.Right = f.Left-2, f.Right+2
	}
	for used.Top-down < f.Top || used.Bottom+down > f.Bottom {
		f.Top, f.Bottom = f.Top-1, f.Bottom+1
	}
}

// placeAt is the inverse of DrawnColumn. On a triangular lattice half of the points are no place.
func (s *Sheet) placeAt(x, row int) (model.Hole, bool) {
	doubled := x - s.Lattice.DrawnColumn(model.Hole{Row: row})
	return model.Hole{Col: doubled / 2, Row: row}, doubled%2 == 0
}

// All yields the places on offer with where they lie, in reading order. A drawn board's dots follow its holes.
func (s *Sheet) All() iter.Seq2[model.Hole, model.Point] {
	if s.IsDrawn() {
		return s.holesAndDots
	}
	return func(yield func(model.Hole, model.Point) bool) {
		for row := s.frame.Top; row <= s.frame.Bottom; row++ {
			for x := s.frame.Left; x <= s.frame.Right; x++ {
				h, is := s.placeAt(x, row)
				if is && !yield(h, s.Lattice.Place(h)) {
					return
				}
			}
		}
	}
}

// find returns where a place lies, if it is on offer.
func (s *Sheet) find(wanted model.Hole) (at model.Point, offered bool) {
	for h, at := range s.All() {
		if h == wanted {
			return at, true
		}
	}
	return at, false
}

// images returns a place with its mirror images. A drawn board has no mirrors.
func (s *Sheet) images(h model.Hole, across, down bool) []model.Hole {
	if s.IsDrawn() {
		return []model.Hole{h}
	}
	xs := []int{s.Lattice.DrawnColumn(h)}
	rows := []int{h.Row}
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
