package meet

import (
	"math/bits"
	"unsafe"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/index"
	"pegsolitaire/solver/internal/meter"
)

const (
	// A shard's duplicates are found within the processor's cache.
	entriesPerShard = 1 << 11
	// New positions wait in chunks, so that none is copied as they pile up.
	chunkSize = 64
	// A chunk also has a place in a pile's two lists, which grow by doubling.
	chunkListingBytes = 96
)

// entry is a position, and the fewest moves between it and one end of the game.
type entry[B bitboard.Bits] struct {
	key B
	// movers is the pegs that can have made the nearest of those moves, and so may go on
	// for nothing. A way of more moves is never better: it could save only that one.
	movers B
	moves  uint16
}

func entryBytes[B bitboard.Bits]() int64 { return int64(unsafe.Sizeof(entry[B]{})) }

// layer is the positions after so many jumps, split by their hashes into a power of two of shards.
type layer[B bitboard.Bits] [][]entry[B]

func shardsFor(entries int) int { return 1 << bits.Len(uint(entries/entriesPerShard)) }

func (l layer[B]) len() (n int) {
	for _, shard := range l {
		n += len(shard)
	}
	return n
}

// bytes goes by capacity, since the allocator rounds a shard up by as much as a fifth.
func (l layer[B]) bytes() (n int64) {
	for _, shard := range l {
		n += int64(cap(shard)) * entryBytes[B]()
	}
	return n
}

func (l layer[B]) find(key B) (e entry[B], found bool) {
	for _, e := range l[bitboard.Scale(bitboard.Hash(key), len(l))] {
		if e.key == key {
			return e, true
		}
	}
	return e, false
}

// table holds one shard's positions, each once.
type table[B bitboard.Bits] struct {
	entries []entry[B]
	index   index.Index[B]
}

// reset empties the table, and makes room for so many entries.
func (t *table[B]) reset(entries int) {
	t.entries = t.entries[:0]
	t.index.Reset(entries)
}

func (t *table[B]) add(entries []entry[B]) {
	for i := range entries {
		e := &entries[i]
		n, fresh := t.index.Add(e.key)
		if fresh {
			t.entries = append(t.entries, *e)
			continue
		}
		old := &t.entries[n]
		if e.moves < old.moves {
			*old = *e
		} else if e.moves == old.moves {
			old.movers = bitboard.Or(old.movers, e.movers)
		}
	}
}

// pile is one goroutine's new positions, by shard. Its chunks are used again for each level.
type pile[B bitboard.Bits] struct {
	filling [][]entry[B]   // by shard
	filled  [][][]entry[B] // by shard
	spare   [][]entry[B]
	bytes   int64
}

// reset empties the pile, and gives it so many shards.
func (p *pile[B]) reset(shards int) {
	for i, chunks := range p.filled {
		p.spare = append(p.spare, chunks...)
		if p.filling[i] != nil {
			p.spare = append(p.spare, p.filling[i])
		}
	}
	p.filling, p.filled = make([][]entry[B], shards), make([][][]entry[B], shards)
}

// add reports false if the memory has run out.
func (p *pile[B]) add(e entry[B], m *meter.Meter) bool {
	shard := bitboard.Scale(bitboard.Hash(e.key), len(p.filling))
	chunk := &p.filling[shard]
	if len(*chunk) == cap(*chunk) {
		begun := p.beginChunk(shard, m)
		if !begun {
			return false
		}
	}
	*chunk = append(*chunk, e)
	return true
}

func (p *pile[B]) beginChunk(shard int, m *meter.Meter) bool {
	if len(p.spare) == 0 {
		bytes := chunkSize*entryBytes[B]() + chunkListingBytes
		reserved := m.Reserve(bytes)
		if !reserved {
			return false
		}
		p.spare = append(p.spare, make([]entry[B], chunkSize))
		p.bytes += bytes
	}
	if p.filling[shard] != nil {
		p.filled[shard] = append(p.filled[shard], p.filling[shard])
	}
	last := len(p.spare) - 1
	p.filling[shard] = p.spare[last][:0]
	p.spare = p.spare[:last]
	return true
}

func (p *pile[B]) free(m *meter.Meter) {
	m.Release(p.bytes)
	*p = pile[B]{}
}
