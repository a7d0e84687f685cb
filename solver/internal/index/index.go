// Package index finds a position again among those of one level of a search.
package index

import (
	"math/bits"

	"pegsolitaire/solver/internal/board/bitboard"
)

// Index numbers positions in the order in which they are added. It is for one goroutine.
type Index[B bitboard.Bits] struct {
	keys  []B
	slots []int32 // numbers, counted from one
}

// Reset empties the index, and makes room for up to so many positions.
func (x *Index[B]) Reset(most int) {
	x.keys = x.keys[:0]
	x.slots = append(x.slots[:0], make([]int32, 2<<bits.Len(uint(most)))...)
}

// Add returns a position's number, and whether it is new.
func (x *Index[B]) Add(key B) (n int, fresh bool) {
	slot := x.slot(key)
	if *slot != 0 {
		return int(*slot) - 1, false
	}
	x.keys = append(x.keys, key)
	*slot = int32(len(x.keys))
	return len(x.keys) - 1, true
}

// Find returns a position's number, or -1 if it was never added.
func (x *Index[B]) Find(key B) int { return int(*x.slot(key)) - 1 }

// slot returns where a position's number is, or would go.
func (x *Index[B]) slot(key B) *int32 {
	// A caller may have used the hash's highest bits to share its positions out.
	for at := int(bitboard.Hash(key) >> 20); ; at++ {
		slot := &x.slots[at&(len(x.slots)-1)]
		if *slot == 0 || x.keys[*slot-1] == key {
			return slot
		}
	}
}
