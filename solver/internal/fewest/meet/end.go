package meet

import (
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

// A walk with one more wasted move is taken to grow by as much as the last did, within these limits.
const leastGrowth, mostGrowth = 2, 16

// hop is the holes where a jump's peg begins and ends, as a walk follows it.
type hop struct{ begin, end int }

// end is the start, or the finishes, from which jumps are undone.
type end[B bitboard.Bits] struct {
	origins []B
	flip    B // takes a position to one whose jumps are the walk's: itself, or its complement
	hops    []hop
	sieves  *pagoda.Sieves
	// The waste is the moves begun, plus sign times the debt, less offset.
	sign, offset int

	walked   *walk[B] // the widest walk that has been finished
	walking  *walk[B] // the next, once begun
	growth   int
	tooLarge bool // a wider walk does not fit in memory
}

func (e *end[B]) wasted(moves, debt int) int { return moves + e.sign*debt - e.offset }

// begin returns a walk that has only its end.
func (e *end[B]) begin(waste int) *walk[B] {
	var origins []entry[B]
	for _, key := range e.origins {
		origins = append(origins, entry[B]{key: key})
	}
	return &walk[B]{end: e, waste: waste, levels: []layer[B]{{origins}}}
}

// forecast returns how many positions the next walk is likely to have.
func (e *end[B]) forecast() int {
	if e.walking == nil {
		return e.walked.size * e.growth
	}
	return max(e.walked.size*e.growth, e.walking.size)
}

// stride returns how much more waste the next walk should allow. Once walks have
// nearly stopped growing, a longer stride costs little more and saves the walk between.
func (e *end[B]) stride() int {
	if e.growth == leastGrowth && e.walked.size > entriesPerShard {
		return 2
	}
	return 1
}

// giveUp drops the walk under way, and begins no more.
func (e *end[B]) giveUp(m *meter.Meter) {
	if e.walking != nil {
		e.walking.free(m)
	}
	e.walking, e.tooLarge = nil, true
}
