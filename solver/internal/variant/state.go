package variant

import (
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
)

// marks holds the hole of each marked peg, in the order of the game's cast.
type marks [model.MaxMarks]uint16

// state is a position.
type state[B bitboard.Bits] struct {
	pegs  B
	marks marks
}

func (s *state[B]) less(other *state[B]) bool {
	if s.pegs != other.pegs {
		return bitboard.Less(s.pegs, other.pegs)
	}
	return slices.Compare(s.marks[:], other.marks[:]) < 0
}

// cast is what no jump changes about the marked pegs. The bound ones come first. The
// free ones are alike, so a state keeps them sorted.
type cast struct {
	count, bound int
	homes        marks
	// ranges holds the holes that each bound peg could ever reach, and then those that any free one could.
	ranges [model.MaxMarks]model.Set
}

func castOf[B bitboard.Bits](l *bitboard.Layout[B], pegs model.Position) (c cast, s state[B]) {
	s.pegs = l.Encode(pegs.Set)
	for i, m := range pegs.Marks() {
		s.marks[i] = uint16(l.Number(m.At))
		reach := &c.ranges[c.bound]
		for h, distance := range l.Distances(int(s.marks[i])) {
			if distance < len(l.Holes) {
				*reach = reach.With(l.Holes[h])
			}
		}
		c.count++
		if m.Bound {
			c.homes[i] = uint16(l.Number(m.Home))
			c.bound++
		}
	}
	return c, s
}

// kinds counts the bound pegs, and one more if there are free ones.
func (c *cast) kinds() int { return min(c.count, c.bound+1) }

// kind returns which of the ranges a mark keeps to.
func (c *cast) kind(mark int) int { return min(mark, c.bound) }

// markOn returns the index of the mark on a hole, or -1.
func (c *cast) markOn(m *marks, hole int) int { return slices.Index(m[:c.count], uint16(hole)) }

// moved returns the marks after the peg on one hole has gone to another.
func (c *cast) moved(m marks, from, to int) marks {
	i := c.markOn(&m, from)
	if i < 0 {
		return m
	}
	m[i] = uint16(to)
	return c.sorted(m)
}

func (c *cast) sorted(m marks) marks {
	for i := c.bound + 1; i < c.count; i++ {
		for k := i; k > c.bound && m[k] < m[k-1]; k-- {
			m[k], m[k-1] = m[k-1], m[k]
		}
	}
	return m
}
