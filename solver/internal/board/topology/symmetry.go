package topology

import (
	"slices"

	"pegsolitaire/model"
)

// MaxSymmetries is the size of the largest group, a hexagon's.
const MaxSymmetries = 12

// Symmetry maps each hole's number to its image's.
type Symmetry []int

// Symmetries returns a group of turns and mirrors that map the board's holes and
// lines onto themselves, the identity first. On a lattice it has all of them.
func (b *Board) Symmetries() []Symmetry {
	switch {
	case b.Drawn():
		return b.drawnSymmetries()
	case b.Model.Regular():
		return b.latticeSymmetries()
	}
	return b.keepingLines(b.latticeSymmetries())
}

// keepingLines drops the symmetries that take a line to where the board has none.
func (b *Board) keepingLines(symmetries []Symmetry) []Symmetry {
	lines := make(map[[3]int]bool, len(b.Lines))
	for _, l := range b.Lines {
		lines[[3]int{l.From, l.Over, l.To}] = true
	}
	return slices.DeleteFunc(symmetries, func(s Symmetry) bool {
		return slices.ContainsFunc(b.Lines, func(l Line) bool { return !lines[[3]int{s[l.From], s[l.Over], s[l.To]}] })
	})
}

func (b *Board) latticeSymmetries() []Symmetry {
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
