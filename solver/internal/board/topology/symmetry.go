package topology

import "pegsolitaire/model"

// MaxSymmetries is the size of the largest group, a hexagon's.
const MaxSymmetries = 12

// Symmetry maps each hole's number to its image's.
type Symmetry []int

// Symmetries returns the turns and mirrors that map the board onto itself,
// the identity first.
func (b *Board) Symmetries() []Symmetry {
	turns := 4
	turn := func(h model.Hole) model.Hole { return model.Hole{Col: -h.Row, Row: h.Col} }
	if b.Model.Lattice() == model.Triangular {
		turns = 6
		turn = func(h model.Hole) model.Hole { return model.Hole{Col: h.Col - h.Row, Row: h.Col} }
	}
	var group []Symmetry
	images := append([]model.Hole(nil), b.Holes...)
	for range 2 {
		for range turns {
			if s := b.fit(images); s != nil {
				group = append(group, s)
			}
			for i, h := range images {
				images[i] = turn(h)
			}
		}
		for i, h := range images {
			images[i] = model.Hole{Col: h.Row, Row: h.Col}
		}
	}
	return group
}

// fit slides the images back to the corner, and returns nil if they miss the board.
func (b *Board) fit(images []model.Hole) Symmetry {
	low := images[0]
	for _, h := range images {
		low = model.Hole{Col: min(low.Col, h.Col), Row: min(low.Row, h.Row)}
	}
	s := make(Symmetry, len(images))
	for i, h := range images {
		s[i] = b.Number(h.Plus(model.Step{Cols: -low.Col, Rows: -low.Row}))
		if s[i] < 0 {
			return nil
		}
	}
	return s
}

// Image returns where s takes a set of holes.
func (b *Board) Image(s Symmetry, set model.Set) model.Set {
	var image model.Set
	for h := range set.All() {
		image = image.With(b.Holes[s[b.Number(h)]])
	}
	return image
}
