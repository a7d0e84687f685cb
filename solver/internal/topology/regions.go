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

// MovesNeeded returns a lower bound on the moves from pegs to the finish.
//
// No jump from outside can take a peg from a full Merson region, so each such
// region that must change costs a move of its own that starts inside it.
func (b *Board) MovesNeeded(pegs model.Set, finish model.Finish) int {
	if finish.MetBy(pegs) {
		return 0
	}
	regions, free := 0, pegs
	for _, shape := range regionShapes {
		for anchor := range pegs.All() {
			var region model.Set
			for _, step := range shape {
				region = region.With(anchor.Plus(step))
			}
			full := region.Minus(free).Len() == 0
			// A lone peg may stay where it is only if it never has to jump, and the last peg does.
			mustChange := region.Minus(finish.Holes).Len() > 0
			if full && mustChange && b.sealed(b.Numbers(region)) {
				regions++
				free = free.Minus(region)
			}
		}
	}
	return max(1, regions)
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
