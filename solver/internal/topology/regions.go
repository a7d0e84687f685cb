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

// Regions returns Merson regions that do not overlap, as many as it can of them
// full in pegs. No jump from outside can take a peg from a full region, so until
// the game is won each full one needs a move of its own that starts inside it.
func (b *Board) Regions(pegs model.Set, finish model.Finish) (regions []model.Set) {
	var taken model.Set
	for _, within := range []model.Set{pegs, b.Model.Holes()} {
		for _, shape := range regionShapes {
			for anchor := range within.Minus(taken).All() {
				var region model.Set
				for _, step := range shape {
					region = region.With(anchor.Plus(step))
				}
				// A region that the finish fills need never change. With "any", even the last peg must jump.
				free, mustChange := region.Minus(within.Minus(taken)).Len() == 0, region.Minus(finish.Holes).Len() > 0
				if free && mustChange && b.sealed(b.Numbers(region)) {
					regions, taken = append(regions, region), Union([]model.Set{taken, region})
				}
			}
		}
	}
	return regions
}

// sealed reports whether every line over a hole of the region has an end in it.
func (b *Board) sealed(region []int) bool {
	for _, l := range b.Lines {
		if slices.Contains(region, l.Over) && !slices.Contains(region, l.From) && !slices.Contains(region, l.To) {
			return false
		}
	}
	return true
}
