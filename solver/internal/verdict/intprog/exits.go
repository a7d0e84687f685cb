package intprog

import "pegsolitaire/solver/internal/board/bitboard"

// The two ends of a game.
const (
	first = iota
	last
)

// rule says which of a region's jumps a demand is about: the first, the last, or both.
//
// Take any set of holes in which the start and the finish differ. Some jump
// touches it. Until the first that does, the set is as at the start, so that jump
// is one that the start's pegs in the set allow. Likewise the last is one that leaves
// its holes in the set as the finish has them. They are two jumps, unless
// one makes the whole change. Nothing here depends on the lattice or the finish's size.
//
// For three or more holes that go from full to empty, both kinds are the jumps that take
// a peg from the set and land outside: this is Beasley's rule that there are two exits.
type rule [2]int

var rules = []rule{{first, last}, {first, first}, {last, last}}

// least returns how many jumps the rule demands.
func (r rule) least() int { return 1 + r[1] - r[0] }

// exits makes the demands of regions, for one start and finish.
type exits[B bitboard.Bits] struct {
	layout  *bitboard.Layout[B]
	changed B
	// clashes holds, by line and end, the jump's holes that are not as that end has them.
	clashes [][2]B
}

func newExits[B bitboard.Bits](layout *bitboard.Layout[B], start, finish B) *exits[B] {
	e := &exits[B]{layout, bitboard.Xor(start, finish), make([][2]B, len(layout.Lines))}
	for line := range e.clashes {
		e.clashes[line] = [2]B{layout.Obstacles(start, uint16(line)), layout.Obstacles(layout.Complement(finish), uint16(line))}
	}
	return e
}

// times returns how much a jump counts toward a region's demand.
func (e *exits[B]) times(r rule, region *B, line int) uint8 {
	holes := &e.layout.Flips[line]
	if !bitboard.Meets(region, holes) {
		return 0
	}
	opens := !bitboard.Meets(region, &e.clashes[line][r[0]])
	closes := !bitboard.Meets(region, &e.clashes[line][r[1]])
	if opens && closes && bitboard.And(*region, *holes) == bitboard.And(*region, e.changed) {
		return uint8(r.least())
	} else if opens || closes {
		return 1
	}
	return 0
}

// demand returns what a rule says of a region, which must hold a changed hole.
func (e *exits[B]) demand(r rule, region B) *demand {
	d := &demand{times: make([]uint8, len(e.clashes)), least: r.least()}
	for line := range e.clashes {
		d.times[line] = e.times(r, &region, line)
		if d.times[line] > 0 {
			d.lines = append(d.lines, uint16(line))
		}
	}
	return d
}
