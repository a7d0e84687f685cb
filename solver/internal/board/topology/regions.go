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
	// A shape may hang over the edge, by as much as the largest reaches: what is left of it can still be sealed.
	const overhang = 2
	var sealed []model.Set
	cols, rows := b.Model.Size()
	for _, shape := range regionShapes {
		for i := range (cols + overhang) * (rows + overhang) {
			anchor := model.Hole{Col: i%(cols+overhang) - overhang, Row: i/(cols+overhang) - overhang}
			var holes []model.Hole
			for _, step := range shape {
				if h := anchor.Plus(step); b.Number(h) >= 0 {
					holes = append(holes, h)
				}
			}
			// A region that the finish fills need never change, but a last peg must have jumped to where it is.
			region := model.SetOf(holes...)
			mustChange := finish.Pegs() == 1 || region.Minus(finish.Holes).Len() > 0
			if holes != nil && mustChange && b.sealed(holes) {
				sealed = append(sealed, region)
			}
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
func (b *Board) sealed(region []model.Hole) bool {
	for _, h := range region {
		for _, step := range b.Steps {
			from, to := h.Plus(step), h.Plus(model.Step{Cols: -step.Cols, Rows: -step.Rows})
			if b.Number(from) >= 0 && b.Number(to) >= 0 && !slices.Contains(region, from) && !slices.Contains(region, to) {
				return false
			}
		}
	}
	return true
}
