package trap

import "pegsolitaire/solver/internal/board/bitboard"

// endings holds the pegs that are left where play ends.
type endings[B bitboard.Bits] []B

// smallestTrap returns the fewest holes that meet every ending and, of those, the ones with the most favourites.
func (e endings[B]) smallestTrap(favourites B) (best B, found bool) {
	var none B
	for size := 1; size <= MostHoles && !found; size++ {
		e.extend(none, size, func(trap B) {
			more := bitboard.CountShared(&trap, &favourites) - bitboard.CountShared(&best, &favourites)
			better := more > 0 || more == 0 && bitboard.Less(trap, best)
			if !found || better {
				best = trap
			}
			found = true
		})
	}
	return best, found
}

// extend visits every trap that adds at most spare holes to some. One of them must lie in any ending that is still unmet.
func (e endings[B]) extend(holes B, spare int, visit func(trap B)) {
	var none B
	unmet, left := e.unmet(holes)
	if !left {
		visit(holes)
		return
	}
	for spare > 0 && unmet != none {
		hole := bitboard.Lowest(unmet)
		unmet = bitboard.Xor(unmet, hole)
		e.extend(bitboard.Or(holes, hole), spare-1, visit)
	}
}

// unmet returns an ending with no peg in the holes. It moves that one forward, since it will likely serve again.
func (e endings[B]) unmet(holes B) (ending B, found bool) {
	for i := range e {
		if !bitboard.Meets(&e[i], &holes) {
			ending = e[i]
			e[i], e[i/16] = e[i/16], ending
			return ending, true
		}
	}
	return ending, false
}
