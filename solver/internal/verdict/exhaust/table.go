package exhaust

import (
	"sync"
	"sync/atomic"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
)

const (
	shardBits   = 6
	bucketSlots = 8 // one cache line of one-word keys
	growth      = 4
	// Copying a shard must not hold up Stop, nor one table starve the rest.
	maxShardBytes = 32 << 20
	memoryShare   = 0.6
)

// Table is a set of lost positions that goroutines share. It stores whole keys,
// so it is never mistaken; when full it forgets the positions with the fewest
// pegs, which are the cheapest to search again.
//
// Shards grow one at a time, which keeps pauses short.
type Table[B bitboard.Bits] struct {
	shards [1 << shardBits]shard[B]
	// Spare is how many bytes of the memory limit the table leaves free for others.
	Spare int64
}

type shard[B bitboard.Bits] struct {
	slots     atomic.Pointer[[]B]
	overflows atomic.Int32
	// lock guards growth, and every access to keys too long for one atomic load.
	lock sync.Mutex
	_    [40]byte // a cache line to itself
}

// Shrink forgets what does not fit in bytes. No search may be running.
func (t *Table[B]) Shrink(bytes int64) {
	buckets := bucketsIn[B](bytes >> shardBits)
	for i := range t.shards {
		if slots := t.shards[i].slots.Load(); slots != nil && len(*slots) > buckets*bucketSlots {
			t.shards[i].resize(buckets)
		}
	}
}

func bucketsIn[B bitboard.Bits](bytes int64) int {
	return int(max(1, bytes/bitboard.Size[B]()/bucketSlots))
}

// Bytes returns the table's size.
func (t *Table[B]) Bytes() int64 {
	var bytes int64
	for i := range t.shards {
		if slots := t.shards[i].slots.Load(); slots != nil {
			bytes += int64(len(*slots)) * bitboard.Size[B]()
		}
	}
	return bytes
}

func bucket[B bitboard.Bits](slots []B, hash uint64) *[bucketSlots]B {
	return (*[bucketSlots]B)(slots[bitboard.Scale(hash<<shardBits, len(slots)/bucketSlots)*bucketSlots:])
}

func load[B bitboard.Bits](slot *B) B {
	var key B
	if len(key) > 1 {
		return *slot
	}
	key[0] = atomic.LoadUint64(&(*slot)[0])
	return key
}

// Has reports whether key is known to be lost.
func (t *Table[B]) Has(key B) bool {
	hash := bitboard.Hash(key)
	s := &t.shards[hash>>(64-shardBits)]
	if len(key) > 1 {
		s.lock.Lock()
		defer s.lock.Unlock()
	}
	slots := s.slots.Load()
	if slots == nil {
		return false
	}
	found := false
	b := bucket(*slots, hash)
	for i := range b {
		if load(&b[i]) == key {
			found = true
		}
	}
	return found
}

// Add records that key is lost. The table grows as far as m allows.
func (t *Table[B]) Add(key B, m *meter.Meter) {
	hash := bitboard.Hash(key)
	s := &t.shards[hash>>(64-shardBits)]
	if len(key) > 1 {
		s.lock.Lock()
	}
	slots := s.slots.Load()
	overflowed := slots == nil || place(*slots, hash, key)
	if len(key) > 1 {
		s.lock.Unlock()
	}
	if overflowed {
		s.grow(slots, m, t.Spare)
	}
}

// place stores key, and reports whether it had to forget another.
func place[B bitboard.Bits](slots []B, hash uint64, key B) bool {
	b := bucket(slots, hash)
	victim := 0
	fewest := 1 << 30
	for i := range b {
		if pegs := bitboard.Count(load(&b[i])); pegs < fewest {
			victim, fewest = i, pegs
		}
	}
	if len(key) > 1 {
		b[victim] = key
	} else {
		atomic.StoreUint64(&b[victim][0], key[0])
	}
	return fewest > 0
}

func (s *shard[B]) grow(seen *[]B, m *meter.Meter, spare int64) {
	buckets := 0
	most := bucketsIn[B](min(maxShardBytes, int64(memoryShare*float64(m.Memory))>>shardBits))
	if seen != nil {
		buckets = len(*seen) / bucketSlots
		if buckets >= most || int(s.overflows.Add(1)) < buckets/32 {
			return
		}
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	next := min(most, max(8, growth*buckets))
	bucketBytes := bucketSlots * bitboard.Size[B]()
	mayGrow := s.slots.Load() == seen && m.Room()-int64(next)*bucketBytes >= spare
	if mayGrow {
		mayGrow = m.Reserve(int64(next) * bucketBytes)
	}
	if !mayGrow {
		s.overflows.Store(0)
		return
	}
	s.resize(next)
	m.Release(int64(buckets) * bucketBytes)
}

// resize may miss keys added meanwhile, which only costs time.
func (s *shard[B]) resize(buckets int) {
	slots := bitboard.NewSlots[B](buckets * bucketSlots)
	if old := s.slots.Load(); old != nil {
		var none B
		for i := range *old {
			if key := load(&(*old)[i]); key != none {
				place(slots, bitboard.Hash(key), key)
			}
		}
	}
	s.overflows.Store(0)
	s.slots.Store(&slots)
}
