package planner

import "pegsolitaire/solver/internal/board/bitboard"

const (
	firstSlots = 1 << 10
	stepsMask  = 1<<16 - 1
)

// table holds a number of steps for each key, in the key's low bits. Nearly
// every look-up misses, which costs a Go map several times as much.
type table struct {
	slots []uint64
	used  int
}

func (t *table) reset() {
	t.slots = make([]uint64, firstSlots)
	t.used = 0
}

func (t *table) find(key uint64) *uint64 {
	for i := bitboard.Scale(key&^stepsMask, len(t.slots)); ; i = (i + 1) & (len(t.slots) - 1) {
		if slot := &t.slots[i]; *slot == 0 || (*slot^key)&^stepsMask == 0 {
			return slot
		}
	}
}

// get returns noSteps for a key that is not there.
func (t *table) get(key uint64) int { return noSteps - int(*t.find(key)&stepsMask) }

// lower records steps unless fewer are known, and returns the fewest.
func (t *table) lower(key uint64, steps int) int {
	slot := t.find(key)
	if *slot == 0 {
		t.used++
	}
	steps = min(steps, noSteps-int(*slot&stepsMask))
	*slot = key&^stepsMask | uint64(noSteps-steps)
	if 4*t.used > len(t.slots) {
		old := t.slots
		t.slots = make([]uint64, 2*len(old))
		for _, kept := range old {
			if kept != 0 {
				*t.find(kept) = kept
			}
		}
	}
	return steps
}
