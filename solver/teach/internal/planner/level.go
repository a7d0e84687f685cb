package planner

import (
	"math"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
)

type entry[B bitboard.Bits] struct {
	pegs         B
	key          uint64
	score        int32
	steps, loose int16
}

// level gathers the best positions that have one number of pegs.
type level[B bitboard.Bits] struct {
	entries []entry[B]
	// cutoff is the score that a position must beat, once some have been dropped.
	cutoff int32
}

func (l *level[B]) reset() {
	l.entries = l.entries[:0]
	l.cutoff = math.MaxInt32
}

// trimmer cuts levels down, and reuses its buffers.
type trimmer[B bitboard.Bits] struct {
	order []int64
	seen  []uint64
	spare []entry[B]
}

// trim keeps a level's best different positions, up to width of them.
func (t *trimmer[B]) trim(l *level[B], width int) {
	t.order = t.order[:0]
	for i := range l.entries {
		t.order = append(t.order, int64(l.entries[i].score)<<32|int64(i))
	}
	slices.Sort(t.order)
	size := 2*min(width, len(l.entries)) + 1
	t.seen = slices.Grow(t.seen[:0], size)[:size]
	clear(t.seen)
	kept := t.spare[:0]
	for _, rank := range t.order {
		e := &l.entries[uint32(rank)]
		slot := bitboard.Scale(e.key, size)
		for t.seen[slot] != 0 && t.seen[slot] != e.key {
			slot++
			if slot == size {
				slot = 0
			}
		}
		if t.seen[slot] == e.key {
			continue
		}
		t.seen[slot] = e.key
		kept = append(kept, *e)
		if len(kept) == width {
			l.cutoff = e.score
			break
		}
	}
	l.entries, t.spare = kept, l.entries
}
