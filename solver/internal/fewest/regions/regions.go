// Package regions works out how many moves a position needs for its Merson regions.
package regions

import (
	"math"
	"math/bits"

	"pegsolitaire/solver/internal/board/bitboard"
)

// MaxRegions is the most regions of more than one hole that a search can follow.
const MaxRegions = 64

// A board's positions have few enough patterns of full regions that this many are mostly found again.
const cacheBits = 16

// Working out a pattern takes about as long as this many positions of a search.
const missWork = 4

// regionSet has a bit for each region.
type regionSet = uint64

// Regions holds Merson regions, which may overlap.
type Regions[B bitboard.Bits] struct {
	layout  *bitboard.Layout[B]
	corners B           // the regions of one hole, which overlap no others
	holes   [][]int     // of each other region
	at      []regionSet // by hole
	// spoilt holds, for each byte of a position and each value of it, the regions that its empty holes are in.
	spoilt   [][256]regionSet
	overlaps [MaxRegions]regionSet
}

// New takes regions of which none holds another, and at most MaxRegions have more than one hole.
func New[B bitboard.Bits](layout *bitboard.Layout[B], sealed []B) *Regions[B] {
	r := &Regions[B]{layout: layout, at: make([]regionSet, len(layout.Holes)), spoilt: make([][256]regionSet, bitboard.Size[B]())}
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

// Debt is the fewest holes that include one of every full region. No jump from outside can
// disturb a full region, so a move must begin in each: the position needs so many moves at least.
type Debt[B bitboard.Bits] struct {
	Moves int
	// Payers is the holes that are in some such set. Without the peg in one of them, and no other, the debt is one less.
	Payers B
}

// Ledger works out debts, for one goroutine.
type Ledger[B bitboard.Bits] struct {
	*Regions[B]
	cache []cached[B]
	work  int
}

type cached[B bitboard.Bits] struct {
	full regionSet
	Debt[B]
}

// NewLedger returns a ledger that has worked nothing out yet.
func NewLedger[B bitboard.Bits](r *Regions[B]) *Ledger[B] {
	return &Ledger[B]{Regions: r, cache: make([]cached[B], 1<<min(cacheBits, len(r.holes)))}
}

// TakeWork returns the work since it was last asked.
func (l *Ledger[B]) TakeWork() (work int) {
	work, l.work = l.work, 0
	return work
}

// Without returns the moves that are owed without the peg in a hole.
func (d *Debt[B]) Without(hole *B) int {
	if bitboard.Meets(hole, &d.Payers) {
		return d.Moves - 1
	}
	return d.Moves
}

// Of returns a position's debt.
func (l *Ledger[B]) Of(p B) Debt[B] {
	full := regionSet(1)<<len(l.holes) - 1
	for w := range len(p) {
		for i := range 8 {
			full &^= l.spoilt[8*w+i][uint8(p[w]>>(8*i))]
		}
	}
	d := l.debtFor(full)
	corners := bitboard.And(p, l.corners)
	return Debt[B]{d.Moves + bitboard.Count(corners), bitboard.Xor(d.Payers, corners)}
}

func (l *Ledger[B]) debtFor(full regionSet) (d Debt[B]) {
	if full == 0 {
		return d
	}
	slot := &l.cache[bitboard.Scale(bitboard.Hash([1]uint64{full}), len(l.cache))]
	if slot.full == full {
		return slot.Debt
	}
	l.work += missWork
	if part := l.cluster(full); part != full {
		a, b := l.debtFor(part), l.debtFor(full&^part)
		d = Debt[B]{a.Moves + b.Moves, bitboard.Xor(a.Payers, b.Payers)}
	} else {
		d.Moves = math.MaxInt
		for _, hole := range l.holes[bits.TrailingZeros64(full)] {
			rest := l.debtFor(full &^ l.at[hole])
			if rest.Moves+1 < d.Moves {
				d = Debt[B]{Moves: rest.Moves + 1}
			}
			if rest.Moves+1 == d.Moves {
				d.Payers = bitboard.Or(d.Payers, bitboard.Or(rest.Payers, l.layout.Peg[hole]))
			}
		}
	}
	*slot = cached[B]{full, d}
	return d
}

// cluster returns the first of some regions, with all of them that a chain of overlaps leads to.
func (r *Regions[B]) cluster(full regionSet) (part regionSet) {
	for next := full & -full; next != 0; next &^= part {
		i := bits.TrailingZeros64(next)
		part, next = part|1<<i, next|r.overlaps[i%MaxRegions]&full
	}
	return part
}
