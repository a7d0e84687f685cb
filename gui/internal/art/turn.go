package art

import (
	"slices"

	"pegsolitaire/model"
)

// TurnStep returns by how many degrees a board is best turned at a time: from resting on a side to standing on a corner.
func TurnStep(b model.Board) int {
	const usual = 30
	switch b.Lattice() {
	case model.Square, model.Diagonal:
		return 45
	case model.Drawn:
		holes := LayoutOf(model.Puzzle{Board: b}).Holes
		for _, corners := range []int{10, 9, 5, 4} {
			if looksTheSame(holes, 360/corners) {
				return 180 / corners
			}
		}
	default:
	}
	return usual
}

// looksTheSame reports whether turning some holes about their middle puts each where one was.
func looksTheSame(holes []Point, degrees int) bool {
	const tolerance = 0.05 // for places that were rounded
	var middle Point
	for _, h := range holes {
		middle = middle.Plus(h.Times(1 / float64(len(holes))))
	}
	for _, h := range holes {
		moved := middle.Plus(Point(model.Display{Turn: degrees}.Move(model.Point(h.Minus(middle)))))
		if !slices.ContainsFunc(holes, func(p Point) bool { return p.Minus(moved).Length() < tolerance }) {
			return false
		}
	}
	return true
}
