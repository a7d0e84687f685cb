package bymoves

import (
	"math"
	"math/bits"
	"sort"
	"sync"
	"sync/atomic"
	"unsafe"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
)

const (
	// Shards are small enough to tidy in the processor's cache, and many enough to share out.
	entriesPerShard = 1 << 12
	shardBits       = 12
	maxShards       = 1 << shardBits
	indexBits       = 32 - shardBits
)

// entry is a position between two moves.
type entry[B bitboard.Bits] struct {
	key    B
	parent uint32 // its shard in the level before, and then its index there
	score  int32
}

func entryBytes[B bitboard.Bits]() int64 { return int64(unsafe.Sizeof(entry[B]{})) }

// level is the positions after so many moves. Each shard keeps its own best, and
// hashing makes those nearly the best of all.
type level[B bitboard.Bits] struct {
	shards  []shard[B]
	quota   int         // for each shard
	trimmed atomic.Bool // a position was dropped for its score
}

type shard[B bitboard.Bits] struct {
	lock    sync.Mutex
	entries []entry[B] // with duplicates, until tidied
	worst   atomic.Int32
	_       [24]byte // keeps the next shard's lock off this cache line
}

func newLevel[B bitboard.Bits](expected, width int) *level[B] {
	shards := min(maxShards, 1+min(expected, width)/entriesPerShard)
	l := &level[B]{shards: make([]shard[B], shards), quota: min(width/shards, 1<<indexBits)}
	for i := range l.shards {
		l.shards[i].worst.Store(math.MaxInt32)
	}
	return l
}

func (l *level[B]) at(index uint32) entry[B] {
	return l.shards[index>>indexBits].entries[index%(1<<indexBits)]
}

func (l *level[B]) len() (n int) {
	for i := range l.shards {
		n += len(l.shards[i].entries)
	}
	return n
}

func (l *level[B]) free(m *meter.Meter) {
	for i := range l.shards {
		m.Release(entryBytes[B]() * int64(cap(l.shards[i].entries)))
	}
	l.shards = nil
}

// add puts positions in a shard. It reports false if the memory has run out.
func (l *level[B]) add(shard int, entries []entry[B], m *meter.Meter, table *[]int32) bool {
	sh := &l.shards[shard]
	sh.lock.Lock()
	defer sh.lock.Unlock()
	if len(sh.entries)+len(entries) > cap(sh.entries) {
		l.tidy(sh, table)
		if n := len(sh.entries) + len(entries); n*3/2 >= cap(sh.entries) {
			resized := sh.resize(2*n, m)
			if !resized {
				return false
			}
		}
	}
	sh.entries = append(sh.entries, entries...)
	return true
}

func (sh *shard[B]) resize(room int, m *meter.Meter) bool {
	reserved := m.Reserve(entryBytes[B]() * int64(room))
	if !reserved {
		return false
	}
	m.Release(entryBytes[B]() * int64(cap(sh.entries)))
	sh.entries = append(make([]entry[B], 0, room), sh.entries...)
	return true
}

// tidy drops a shard's duplicates, and then all but its best. table is scratch.
func (l *level[B]) tidy(sh *shard[B], table *[]int32) {
	size := 2 << bits.Len(uint(len(sh.entries)))
	if cap(*table) < size {
		*table = make([]int32, size)
	}
	slots, kept := (*table)[:size], sh.entries[:0]
	clear(slots)
	lowest, highest := int32(math.MaxInt32), int32(math.MinInt32)
	for _, e := range sh.entries {
		// The hash's highest bits chose the shard.
		slot := int(bitboard.Hash(e.key)>>24) & (size - 1)
		for slots[slot] != 0 && kept[slots[slot]-1].key != e.key {
			slot = (slot + 1) & (size - 1)
		}
		if slots[slot] == 0 {
			kept = append(kept, e)
			slots[slot] = int32(len(kept))
			lowest = min(lowest, e.score)
			highest = max(highest, e.score)
		}
	}
	sh.entries = kept
	if len(kept) <= l.quota {
		return
	}
	fillsQuota := func(above int) bool { return countUpTo(kept, lowest+int32(above)) >= l.quota }
	worst := lowest + int32(sort.Search(int(highest-lowest), fillsQuota))
	ties := l.quota - countUpTo(kept, worst-1)
	sh.entries = kept[:0]
	for _, e := range kept {
		if e.score == worst {
			ties--
		}
		if e.score < worst || e.score == worst && ties >= 0 {
			sh.entries = append(sh.entries, e)
		}
	}
	sh.worst.Store(worst - 1)
	l.trimmed.Store(true)
}

func countUpTo[B bitboard.Bits](entries []entry[B], score int32) (n int) {
	for i := range entries {
		if entries[i].score <= score {
			n++
		}
	}
	return n
}
