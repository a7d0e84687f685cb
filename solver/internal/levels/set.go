// Package levels walks a puzzle a jump at a time, holding whole levels of
// positions: breadth-first searches, counting and fewest moves.
package levels

import (
	"math/big"
	"math/bits"
	"sync"
	"sync/atomic"

	"pegsolitaire/solver/internal/bitboard"
	"pegsolitaire/solver/internal/meter"
)

const (
	maxShardBits = 10
	// Shards stay small enough to grow in a moment, and many enough to share out.
	keysPerShard = 1 << 13
	// Shards are cut from slabs, which are large enough to get huge pages.
	slabBytes = 16 << 20
	// runLength is how many keys are looked up together.
	runLength      = 128
	warmingDivisor = 48
	wordsPerLine   = 8
)

// valueKind is what a set keeps with each key.
type valueKind struct {
	words int
	// chance makes the first word a float's bits. The rest are a number.
	chance bool
}

// set holds one level's keys, each with a value. The empty position, which play
// never reaches, marks a free slot.
//
// The value is usually the games that reach the key, summed over all positions
// that share it. Pushing that sum along the jumps of just one of them gives the
// next level's sums exactly.
type set[B bitboard.Bits] struct {
	valueKind
	shards    []shard[B]
	shardBits uint
	firstSize int // of each shard
	meter     *meter.Meter
	stranded  atomic.Int64 // bytes of outgrown slots
	// games is at least the sum of the numbers.
	games *big.Int
	// sifted makes the set take no new keys, and count only those whose value is not zero.
	sifted bool
}

type shard[B bitboard.Bits] struct {
	lock   sync.Mutex
	keys   []B
	values []uint64
	count  int
	_      [64]byte // keeps the next shard's lock off this cache line
}

// slab cuts slices from large allocations.
type slab[T any] struct {
	rest []T
	left int // items still to be cut in all
}

func (s *slab[T]) cut(n int, itemBytes int64) []T {
	if len(s.rest) < n {
		s.rest = bitboard.NewSlots[T](min(s.left, max(1, slabBytes/int(itemBytes)/n)*n))
	}
	part := s.rest[:n:n]
	s.rest, s.left = s.rest[n:], s.left-n
	return part
}

// newSet makes room for about expected keys.
func newSet[B bitboard.Bits](m *meter.Meter, expected int, kind valueKind) (*set[B], error) {
	s := &set[B]{shardBits: uint(min(maxShardBits, bits.Len(uint(expected/keysPerShard)))), meter: m, games: new(big.Int)}
	s.shards = make([]shard[B], 1<<s.shardBits)
	size := max(16, expected>>s.shardBits*7/4)
	s.firstSize = size
	if !m.Reserve(bitboard.Size[B]() * int64(size*len(s.shards))) {
		return nil, meter.ErrMemory
	}
	keys := slab[B]{left: size * len(s.shards)}
	for i := range s.shards {
		if err := m.Err(); err != nil {
			return nil, err
		}
		s.shards[i].keys = keys.cut(size, bitboard.Size[B]())
	}
	return s, s.resetValues(kind)
}

func (s *set[B]) slotBytes() int64 { return bitboard.Size[B]() + 8*int64(s.words) }

func (s *set[B]) slots() int {
	slots := 0
	for i := range s.shards {
		slots += len(s.shards[i].keys)
	}
	return slots
}

func (s *set[B]) free() {
	s.meter.Release(s.slotBytes()*int64(s.slots()) + s.stranded.Swap(0))
	s.shards = nil
}

// len returns the number of keys, before any sifting.
func (s *set[B]) len() int {
	count := 0
	for i := range s.shards {
		count += s.shards[i].count
	}
	return count
}

// resetValues gives every key a zero value.
func (s *set[B]) resetValues(kind valueKind) error {
	reuse := kind.words == s.words
	if !reuse {
		if !s.meter.Reserve(8 * int64(kind.words*s.slots())) {
			return meter.ErrMemory
		}
		s.meter.Release(8 * int64(s.words*s.slots()))
	}
	s.valueKind, s.games = kind, new(big.Int)
	values := slab[uint64]{left: kind.words * s.slots()}
	for i := range s.shards {
		if sh := &s.shards[i]; reuse {
			clear(sh.values)
		} else {
			sh.values = values.cut(len(sh.keys)*kind.words, 8)
		}
		if err := s.meter.Err(); err != nil {
			return err
		}
	}
	return nil
}

// lendValues returns a set with the same keys, which takes over s's values.
// Releasing them is up to the caller; the keys stay on s's account.
func (s *set[B]) lendValues() *set[B] {
	twin := &set[B]{valueKind: s.valueKind, shards: make([]shard[B], len(s.shards)), shardBits: s.shardBits, meter: s.meter, games: s.games}
	for i := range s.shards {
		from, to := &s.shards[i], &twin.shards[i]
		to.keys, to.count, to.values, from.values = from.keys, from.count, from.values, nil
	}
	s.valueKind = valueKind{}
	return twin
}

func (s *set[B]) shardOf(hash uint64) int { return int(hash >> 1 >> ((63 - s.shardBits) % 64)) }

// home returns the first slot to try in a shard of the given size.
func (s *set[B]) home(hash uint64, size int) int { return bitboard.Scale(hash<<(s.shardBits%64), size) }

// probe returns the slot that holds key, or the free one where it belongs.
func probe[B bitboard.Bits](keys []B, slot int, key B) int {
	var none B
	for {
		// One branch for both cases is easier to predict than one for each.
		if len(key) == 1 {
			if min(keys[slot][0], keys[slot][0]^key[0]) == 0 {
				return slot
			}
		} else if keys[slot] == key || keys[slot] == none {
			return slot
		}
		if slot++; slot == len(keys) {
			slot = 0
		}
	}
}

// find returns key's value, and whether key is there.
func (s *set[B]) find(key B) ([]uint64, bool) {
	hash := bitboard.Hash(key)
	sh := &s.shards[s.shardOf(hash)]
	slot := probe(sh.keys, s.home(hash, len(sh.keys)), key)
	value := sh.values[slot*s.words:][:s.words]
	return value, sh.keys[slot] == key && (!s.sifted || !number(value).isZero())
}

func (s *set[B]) has(key B) bool {
	_, found := s.find(key)
	return found
}

// addBatch puts keys, all of one shard, into the set, and adds each one's value to what it holds.
func (s *set[B]) addBatch(shardIndex int, keys []B, values []uint64) error {
	sh := &s.shards[shardIndex]
	sh.lock.Lock()
	defer sh.lock.Unlock()
	// Reading a shard from end to end costs a tenth as much, for each cache line, as fetching them at random.
	if len(keys) >= len(sh.keys)/warmingDivisor {
		var touched uint64
		for i := 0; i < len(sh.keys); i += max(1, wordsPerLine/len(sh.keys[0])) {
			touched |= sh.keys[i][0]
		}
		for i := 0; i < len(sh.values); i += wordsPerLine {
			touched |= sh.values[i]
		}
		keepLoads(touched)
	}
	for first := 0; first < len(keys); first += runLength {
		run := keys[first:min(first+runLength, len(keys))]
		for !s.sifted && sh.count+len(run) > len(sh.keys)*13/16 {
			if err := s.grow(sh); err != nil {
				return err
			}
		}
		s.addRun(sh, run, values[first*s.words:])
	}
	return nil
}

func (s *set[B]) addRun(sh *shard[B], keys []B, values []uint64) {
	// Loads that nothing depends on overlap their cache misses.
	var found [runLength]int32
	var touched uint64
	slots, sums, words := sh.keys, sh.values, s.words
	for i, key := range keys {
		home := s.home(bitboard.Hash(key), len(slots))
		found[i%runLength] = int32(home)
		touched |= slots[home][0]
	}
	keepLoads(touched)
	if s.sifted {
		// A stranger's value lands on a free slot, where it does no harm.
		for i, key := range keys {
			found[i%runLength] = int32(probe(slots, int(found[i%runLength]), key))
		}
	} else {
		added := 0
		for i, key := range keys {
			slot := probe(slots, int(found[i%runLength]), key)
			if slots[slot] != key {
				added++
			}
			slots[slot], found[i%runLength] = key, int32(slot)
		}
		sh.count += added
	}
	switch {
	case words == 1:
		for i, slot := range found[:len(keys)] {
			sums[slot] += values[i]
		}
	case words > 1:
		for _, slot := range found[:len(keys)] {
			touched |= sums[int(slot)*words]
		}
		keepLoads(touched)
		for i, slot := range found[:len(keys)] {
			s.add(sums[int(slot)*words:][:words], values[i*words:][:words])
		}
	}
}

// keepLoads stops the compiler from dropping loads made only to warm the cache.
//
//go:noinline
func keepLoads(uint64) {}

func (s *set[B]) grow(sh *shard[B]) error {
	size := len(sh.keys) * 8 / 5
	if !s.meter.Reserve(s.slotBytes() * int64(size)) {
		return meter.ErrMemory
	}
	keys, values := bitboard.NewSlots[B](size), bitboard.NewSlots[uint64](size*s.words)
	var none B
	for i, key := range sh.keys {
		if key != none {
			slot := probe(keys, s.home(bitboard.Hash(key), size), key)
			keys[slot] = key
			copy(values[slot*s.words:][:s.words], sh.values[i*s.words:])
		}
	}
	// The old slots stay on the meter, since a slab lives until all of it is given up.
	s.stranded.Add(s.slotBytes() * int64(len(sh.keys)))
	sh.keys, sh.values = keys, values
	return nil
}
