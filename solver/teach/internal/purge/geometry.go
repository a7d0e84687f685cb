package purge

import (
	"cmp"
	"slices"

	"pegsolitaire/model"
)

// shapes lays each shape along every pair of the lattice's directions.
func shapes(lattice model.Lattice) (blocks []Block) {
	sides := lattice.Steps()
	for _, u := range sides {
		blocks = append(blocks, Block{Shape: Three, Holes: row(model.Hole{}, u)})
	}
	// A slanting six on a square grid is not a block to the eye.
	if lattice == model.Diagonal {
		sides = model.Square.Steps()
	}
	for _, u := range sides {
		for _, v := range sides {
			if u.Cols*v.Rows != u.Rows*v.Cols {
				first := row(model.Hole{}, u)
				beside := model.Hole{}.Plus(v)
				blocks = append(blocks,
					Block{Shape: Six, Holes: slices.Concat(first, row(beside, u))},
					Block{Shape: L, Holes: slices.Concat(first, row(beside, v))})
			}
		}
	}
	return blocks
}

func row(from model.Hole, s model.Step) []model.Hole {
	return []model.Hole{from, from.Plus(s), from.Plus(s).Plus(s)}
}

// symmetries returns the lattice's turns and mirrors about one hole.
func symmetries(lattice model.Lattice) (all []func(model.Hole) model.Hole) {
	turns, shear := 4, 0
	if lattice == model.Triangular {
		turns, shear = 6, 1
	}
	for i := range 2 * turns {
		all = append(all, func(h model.Hole) model.Hole {
			if i >= turns {
				h.Col, h.Row = h.Row, h.Col
			}
			for range i % turns {
				h.Col, h.Row = shear*h.Col-h.Row, h.Col
			}
			return h
		})
	}
	return all
}

// outline is the same for any two groups of holes that differ only by a slide.
func outline(holes []model.Hole) model.Set {
	low := holes[0]
	for _, h := range holes {
		low = model.Hole{Col: min(low.Col, h.Col), Row: min(low.Row, h.Row)}
	}
	var set model.Set
	for _, h := range holes {
		set = set.With(minus(h, low))
	}
	return set
}

func mapped(holes []model.Hole, move func(model.Hole) model.Hole) []model.Hole {
	images := make([]model.Hole, len(holes))
	for i, h := range holes {
		images[i] = move(h)
	}
	return images
}

func plus(a, b model.Hole) model.Hole  { return model.Hole{Col: a.Col + b.Col, Row: a.Row + b.Row} }
func minus(a, b model.Hole) model.Hole { return model.Hole{Col: a.Col - b.Col, Row: a.Row - b.Row} }

func readingOrder(a, b model.Hole) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }
