package bymoves

import "pegsolitaire/solver/internal/board/bitboard"

// pegRange is the holes that one peg can move among. On a lattice, that is every second hole of every second row.
type pegRange[B bitboard.Bits] struct {
	holes B
	// beyond is the holes that no move within the range jumps over, less those that a finish of several pegs fills.
	beyond B
	// last says that some finish has a peg in the range, so that the last move can be made there.
	last bool
}

func rangesOf[B bitboard.Bits](layout *bitboard.Layout[B], finishes []B) (ranges []pegRange[B]) {
	var ends, covered B
	for _, finish := range finishes {
		ends = bitboard.Or(ends, finish)
	}
	for _, line := range layout.Lines {
		if bitboard.Meets(&covered, &layout.Peg[line.From]) {
			continue
		}
		holes, taken := rangeFrom(layout, line.From)
		covered = bitboard.Or(covered, holes)
		if bitboard.Count(finishes[0]) > 1 {
			taken = bitboard.Or(taken, ends)
		}
		ranges = append(ranges, pegRange[B]{holes, layout.Complement(taken), bitboard.Meets(&holes, &ends)})
	}
	return ranges
}

// rangeFrom returns the holes that jumps join to one, and the holes that those jumps pass over.
func rangeFrom[B bitboard.Bits](layout *bitboard.Layout[B], hole int) (holes, taken B) {
	holes = layout.Peg[hole]
	for grown := true; grown; {
		before := holes
		for _, line := range layout.Lines {
			ends := layout.Of(line.From, line.To)
			if bitboard.Meets(&holes, &ends) {
				holes = bitboard.Or(holes, ends)
				taken = bitboard.Or(taken, layout.Peg[line.Over])
			}
		}
		grown = holes != before
	}
	return holes, taken
}

// lastMovers returns the pegs that may be able to win in one move. A peg beyond the range must itself be the one to move.
func (s *Search[B]) lastMovers(p B) (movers B) {
	for i := range s.ranges {
		r := &s.ranges[i]
		if !r.last {
			continue
		}
		switch bitboard.CountShared(&p, &r.beyond) {
		case 0:
			movers = bitboard.Or(movers, bitboard.And(p, r.holes))
		case 1:
			movers = bitboard.Or(movers, bitboard.And(bitboard.And(p, r.beyond), r.holes))
		}
	}
	return movers
}

// lastMoversButOne returns the pegs that may be able to begin a win in up to two moves.
// A peg that is beyond both moves' ranges must itself make one of them.
func (s *Search[B]) lastMoversButOne(p B) (movers B) {
	for i := range s.ranges {
		last := &s.ranges[i]
		if !last.last {
			continue
		}
		beyondLast := bitboard.And(p, last.beyond)
		for k := range s.ranges {
			first := &s.ranges[k]
			stranded := bitboard.And(beyondLast, first.beyond)
			// The last move can see to one of them, if it lies in that move's range.
			left := bitboard.Count(stranded) - min(1, bitboard.CountShared(&stranded, &last.holes))
			switch left {
			case 0:
				movers = bitboard.Or(movers, bitboard.And(p, first.holes))
			case 1:
				movers = bitboard.Or(movers, bitboard.And(stranded, first.holes))
			}
		}
	}
	return movers
}
