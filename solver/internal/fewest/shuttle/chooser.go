package shuttle

import (
	"math/bits"
	"slices"
	"unsafe"

	"pegsolitaire/solver/internal/board/bitboard"
)

const (
	scoreBuckets = 2048
	// A level is chosen from this many times its width in candidates, since many are the same position.
	spare = 6
	// A level comes best first, so the cutoff soon falls, and few times that many candidates are filed.
	chooserBytesPerWidth = 4*spare*int(unsafe.Sizeof(candidate{})) + 32
)

// candidate is a jump from a position of the last level.
type candidate struct {
	parent int32
	next   int32 // in the same bucket, counted from one
	line   uint16
}

// chooser sorts candidates by score, and finds the positions of the level that is being made.
type chooser[B bitboard.Bits] struct {
	candidates []candidate
	buckets    [scoreBuckets]int32 // the last candidate of each score, counted from one
	counts     [scoreBuckets]int32
	// No score of cutoff or more is wanted, once enough candidates are below it.
	cutoff, below, enough int32
	slots                 []int32 // indexes into the level, from one
}

func (c *chooser[B]) reset(width int) {
	c.candidates = c.candidates[:0]
	c.buckets = [scoreBuckets]int32{}
	c.counts = [scoreBuckets]int32{}
	c.cutoff = scoreBuckets
	c.below = 0
	c.enough = int32(spare * width)
	size := 4 << bits.Len(uint(width))
	c.slots = slices.Grow(c.slots[:0], size)[:size]
	clear(c.slots)
}

// file takes a candidate whose score is under the cutoff.
func (c *chooser[B]) file(score int32, parent int, line uint16) {
	score = max(0, score)
	c.candidates = append(c.candidates, candidate{int32(parent), c.buckets[score], line})
	c.buckets[score] = int32(len(c.candidates))
	c.counts[score]++
	for c.below++; c.below-c.counts[c.cutoff-1] >= c.enough; {
		c.cutoff--
		c.below -= c.counts[c.cutoff]
	}
}

// slot returns where a position's index is, or would go.
func (c *chooser[B]) slot(level []entry[B], pegs B) *int32 {
	for at := int(bitboard.Hash(pegs) >> 32); ; at++ {
		if slot := &c.slots[at&(len(c.slots)-1)]; *slot == 0 || level[*slot-1].pegs == pegs {
			return slot
		}
	}
}
