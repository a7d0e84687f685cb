package origin

import "pegsolitaire/model"

// Fix is a small change to a position, after which a game leads to it.
type Fix struct {
	// Add is the hole that gets a peg, and Remove the one that loses its peg. Both have a hole if a peg is moved.
	Add, Remove model.Set
	// Pegs is the position after the change, and Game leads to it.
	Pegs model.Set
	Game Game
}

// toggles returns every way to add or remove one peg.
func toggles(board model.Board, pegs model.Set) (fixes []Fix) {
	for h := range board.Holes().Minus(pegs).All() {
		fixes = append(fixes, Fix{Add: model.SetOf(h), Pegs: pegs.With(h)})
	}
	for h := range pegs.All() {
		fixes = append(fixes, Fix{Remove: model.SetOf(h), Pegs: pegs.Without(h)})
	}
	return fixes
}

// shifts returns every way to move one peg to an empty hole beside it.
func shifts(board model.Board, pegs model.Set) (fixes []Fix) {
	empty := board.Holes().Minus(pegs)
	for _, link := range board.Links() {
		for _, ends := range [][2]model.Hole{{link.A, link.B}, {link.B, link.A}} {
			if from, to := ends[0], ends[1]; pegs.Has(from) && empty.Has(to) {
				fixes = append(fixes, Fix{Add: model.SetOf(to), Remove: model.SetOf(from), Pegs: pegs.Without(from).With(to)})
			}
		}
	}
	return fixes
}
