package waste

import (
	"math"
	"math/bits"

	"pegsolitaire/solver/internal/bitboard"
)

// MaxRegions is the most regions of more than one hole that a search can follow.
const MaxRegions = 64

// A board's positions have few enough patterns of full regions that this many are mostly found again.
const cacheBits = 16

// regionSet has a bit for each region.
type regionSet = uint64

// regions holds Merson regions, which may overlap.
type regions[B bitboard.Bits] struct {
	layout  *bitboard.Layout[B]
	corners B           // the regions of one hole, which overlap no others
	holes   [][]int     // of each other region
	at      []regionSet // by hole
	// spoilt holds, for each byte of a position and each value of it, the regions that its empty holes are in.
	spoilt   [][256]regionSet
	overlaps [MaxRegions]regionSet
}

func newRegions[B bitboard.Bits](layout *bitboard.Layout[B], sealed []B) *regions[B] {
	r := &regions[B]{layout: layout, at: make([]regionSet, len(layout.Holes)), spoilt: make([][256]regionSet, bitboard.Size[B]())}
	for _, region := range sealed {
		if bitboard.Count(region) == 1 {
			r.corners = bitboard.Or(r.corners, region)
			continue
		}
		holes := layout.AppendPegs(nil, region)
		for _, hole := range holes {
			r.at[hole] |= 1 << len(r.holes)
		}
		r.holes = append(r.holes, holes)
	}
	for hole, bit := range layout.Bit {
		for value := range 256 {
			if value>>(bit%8)&1 == 0 {
				r.spoilt[bit/8][value] |= r.at[hole]
			}
		}
		for rest := r.at[hole]; rest != 0; rest &= rest - 1 {
			r.overlaps[bits.TrailingZeros64(rest)] |= r.at[hole]
		}
	}
	return r
}

// debt is the fewest holes that include one of every full region. No jump from outside can
// disturb a full region, so a move must begin in each: the position needs so many moves at least.
type debt[B bitboard.Bits] struct {
	moves int
	// payers is the holes that are in some such set. Without the peg in one of them, and no other, the debt is one less.
	payers B
}

// ledger works out debts, for one goroutine.
type ledger[B bitboard.Bits] struct {
	*regions[B]
	cache []cached[B]
	work  int
}

type cached[B bitboard.Bits] struct {
	full regionSet
	debt[B]
}

func newLedger[B bitboard.Bits](r *regions[B]) *ledger[B] {
	return &ledger[B]{regions: r, cache: make([]cached[B], 1<<min(cacheBits, len(r.holes)))}
}

func (l *ledger[B]) debtOf(p B) debt[B] {
	full := regionSet(1)<<len(l.holes) - 1
	for w := range len(p) {
		for i := range 8 {
			full &^= l.spoilt[8*w+i][uint8(p[w]>>(8*i))]
		}
	}
	d, corners := l.debtFor(full), bitboard.And(p, l.corners)
	return debt[B]{d.moves + bitboard.Count(corners), bitboard.Xor(d.payers, corners)}
}

func (l *ledger[B]) debtFor(full regionSet) (d debt[B]) {
	if full == 0 {
		return d
	}
	slot := &l.cache[bitboard.Scale(bitboard.Hash([1]uint64{full}), len(l.cache))]
	if slot.full == full {
		return slot.debt
	}
	l.work++
	if part := l.cluster(full); part != full {
		a, b := l.debtFor(part), l.debtFor(full&^part)
		d = debt[B]{a.moves + b.moves, bitboard.Xor(a.payers, b.payers)}
	} else {
		d.moves = math.MaxInt
		for _, hole := range l.holes[bits.TrailingZeros64(full)] {
			rest := l.debtFor(full &^ l.at[hole])
			if rest.moves+1 < d.moves {
				d = debt[B]{moves: rest.moves + 1}
			}
			if rest.moves+1 == d.moves {
				d.payers = bitboard.Or(d.payers, bitboard.Or(rest.payers, l.layout.Of(hole)))
			}
		}
	}
	*slot = cached[B]{full, d}
	return d
}

// cluster returns the first of some regions, with all of them that a chain of overlaps leads to.
func (r *regions[B]) cluster(full regionSet) (part regionSet) {
	for next := full & -full; next != 0; next &^= part {
		i := bits.TrailingZeros64(next)
		part, next = part|1<<i, next|r.overlaps[i%MaxRegions]&full
	}
	return part
}
