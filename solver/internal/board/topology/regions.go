package topology

import (
	"slices"

	"pegsolitaire/model"
)

// regionShapes are the candidates for Merson regions, smallest first.
var regionShapes = [][]model.Step{
	{{}},
	{{}, {Cols: 1}},
	{{}, {Rows: 1}},
	{{}, {Cols: 1, Rows: 1}},
	{{}, {Cols: 1}, {Rows: 1}, {Cols: 1, Rows: 1}},
	{{}, {Cols: 1}, {Rows: 1}, {Cols: 1, Rows: 1}, {Cols: 2, Rows: 1}, {Cols: 1, Rows: 2}, {Cols: 2, Rows: 2}},
}

// Regions returns Merson regions, smallest first, none of which holds another.
// No jump from outside can take a peg from a full region, so until the game is
// won each full one needs a move that starts inside it.
func (b *Board) Regions(finish model.Finish) (regions []model.Set) {
	var sealed []model.Set
	linesOver := make([][]Line, len(b.Holes))
	for _, l := range b.Lines {
		linesOver[l.Over] = append(linesOver[l.Over], l)
	}
	for _, region := range slices.Concat(b.latticeShapes(), b.drawnShapes()) {
		// A region that the finish fills need never change, but a last peg must have jumped to where it is.
		mustChange := finish.Pegs() == 1 || region.Minus(finish.Holes).Len() > 0
		if mustChange && b.sealed(region, linesOver) {
			sealed = append(sealed, region)
		}
	}
	slices.SortStableFunc(sealed, func(x, y model.Set) int { return x.Len() - y.Len() })
	for _, region := range sealed {
		if !slices.ContainsFunc(regions, func(s model.Set) bool { return s.Minus(region) == model.Set{} }) {
			regions = append(regions, region)
		}
	}
	return regions
}

// latticeShapes lays each of the region shapes everywhere on a lattice.
func (b *Board) latticeShapes() (shapes []model.Set) {
	if b.Drawn() {
		return nil
	}
	// A shape may hang over the edge, by as much as the largest reaches: what is left of it can still be sealed.
	const overhang = 2
	cols, rows := b.Model.Size()
	for _, steps := range regionShapes {
		for i := range (cols + overhang) * (rows + overhang) {
			anchor := model.Hole{Col: i%(cols+overhang) - overhang, Row: i/(cols+overhang) - overhang}
			var shape model.Set
			for _, step := range steps {
				if h := anchor.Plus(step); b.Number(h) >= 0 {
					shape = shape.With(h)
				}
			}
			if shape != (model.Set{}) {
				shapes = append(shapes, shape)
			}
		}
	}
	return shapes
}

// drawnShapes returns each hole of a drawn board, and each two neighbours.
func (b *Board) drawnShapes() (shapes []model.Set) {
	if !b.Drawn() {
		return nil
	}
	for _, h := range b.Holes {
		shapes = append(shapes, model.SetOf(h))
	}
	for _, link := range b.Model.Links() {
		shapes = append(shapes, model.SetOf(link.A, link.B))
	}
	return shapes
}

// Disjoint picks regions that do not overlap, as many as it can of them full in pegs.
func Disjoint(regions []model.Set, pegs model.Set) (picked []model.Set) {
	var taken model.Set
	for _, mustBeFull := range []bool{true, false} {
		for _, region := range regions {
			if region.Minus(taken) == region && (!mustBeFull || region.Minus(pegs) == model.Set{}) {
				picked = append(picked, region)
				taken = Union([]model.Set{taken, region})
			}
		}
	}
	return picked
}

// sealed reports whether every line over one of a region's holes has an end in it.
func (b *Board) sealed(region model.Set, linesOver [][]Line) bool {
	for h := range region.All() {
		for _, l := range linesOver[b.Number(h)] {
			if !region.Has(b.Holes[l.From]) && !region.Has(b.Holes[l.To]) {
				return false
			}
		}
	}
	return true
}
