// Package levels walks a puzzle a jump at a time, holding whole levels of
// positions: breadth-first searches, counting and fewest moves.
package levels

import (
	"math/bits"
	"sync"

	"pegsolitaire/solver/internal/bitboard"
	"pegsolitaire/solver/internal/meter"
)

const (
	maxShardBits = 10
	// Shards stay small enough to grow in a moment, and many enough to share out.
	keysPerShard = 1 << 14
)

// set holds one level's keys, each with a value of a fixed number of words.
// The empty position, which play never reaches, marks a free slot.
type set[B bitboard.Bits] struct {
	shards    []shard[B]
	shardBits uint
	words     int
	meter     *meter.Meter
}

type shard[B bitboard.Bits] struct {
	lock   sync.Mutex
	keys   []B
	values []uint64
	count  int
}

// newSet makes room for about expected keys.
func newSet[B bitboard.Bits](m *meter.Meter, expected, words int) (*set[B], error) {
	s := &set[B]{shardBits: uint(min(maxShardBits, bits.Len(uint(expected/keysPerShard)))), words: words, meter: m}
	s.shards = make([]shard[B], 1<<s.shardBits)
	size := max(16, expected>>s.shardBits*7/4)
	if !m.Reserve(s.slotBytes() * int64(size*len(s.shards))) {
		return nil, meter.ErrMemory
	}
	for i := range s.shards {
		if err := m.Err(); err != nil {
			return nil, err
		}
		s.shards[i].keys, s.shards[i].values = bitboard.NewSlots[B](size), make([]uint64, size*words)
	}
	return s, nil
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
	s.meter.Release(s.slotBytes() * int64(s.slots()))
	s.shards = nil
}

func (s *set[B]) len() int {
	count := 0
	for i := range s.shards {
		count += s.shards[i].count
	}
	return count
}

// resetValues gives every key a zero value of the given words.
func (s *set[B]) resetValues(words int) error {
	if !s.meter.Reserve(8 * int64(words*s.slots())) {
		return meter.ErrMemory
	}
	s.meter.Release(8 * int64(s.words*s.slots()))
	s.words = words
	for i := range s.shards {
		s.shards[i].values = make([]uint64, len(s.shards[i].keys)*words)
	}
	return nil
}

func (s *set[B]) shardOf(hash uint64) int { return int(hash >> (64 - s.shardBits)) }

// home returns the first slot to try in a shard of the given size.
func (s *set[B]) home(hash uint64, size int) int { return bitboard.Scale(hash<<(s.shardBits%64), size) }

// probe returns the slot that holds key, or the free one where it belongs.
func probe[B bitboard.Bits](keys []B, slot int, key B) int {
	var none B
	for keys[slot] != key && keys[slot] != none {
		if slot++; slot == len(keys) {
			slot = 0
		}
	}
	return slot
}

// find returns key's value, and whether key is there.
func (s *set[B]) find(key B) ([]uint64, bool) {
	hash := bitboard.Hash(key)
	sh := &s.shards[s.shardOf(hash)]
	slot := probe(sh.keys, s.home(hash, len(sh.keys)), key)
	return sh.values[slot*s.words:][:s.words], sh.keys[slot] == key
}

func (s *set[B]) has(key B) bool {
	_, found := s.find(key)
	return found
}

// addBatch puts keys, all of one shard, into the set, and adds each one's
// tally, if the set has values, to what it holds for that key.
func (s *set[B]) addBatch(shardIndex int, keys []B, tallies []uint64) error {
	sh := &s.shards[shardIndex]
	sh.lock.Lock()
	defer sh.lock.Unlock()
	for len(keys) > 0 {
		if sh.count > len(sh.keys)*3/4 {
			if err := s.grow(sh); err != nil {
				return err
			}
		}
		// Loads that nothing depends on overlap their cache misses.
		var homes [batchSize]int32
		var touched uint64
		slots, part := sh.keys, keys[:min(len(keys), batchSize, len(sh.keys)/8)]
		for i, key := range part {
			homes[i] = int32(s.home(bitboard.Hash(key), len(slots)))
			touched |= slots[homes[i]][0]
		}
		keepLoads(touched)
		for i, key := range part {
			slot := probe(slots, int(homes[i]), key)
			if slots[slot] != key {
				sh.count++
			}
			slots[slot] = key
			if s.words > 0 {
				tally(sh.values[slot*s.words:][:s.words]).add(tallies[i*s.words:][:s.words])
			}
		}
		keys, tallies = keys[len(part):], tallies[len(part)*s.words:]
	}
	return nil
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
	keys, values := bitboard.NewSlots[B](size), make([]uint64, size*s.words)
	var none B
	for i, key := range sh.keys {
		if key != none {
			slot := probe(keys, s.home(bitboard.Hash(key), size), key)
			keys[slot] = key
			copy(values[slot*s.words:][:s.words], sh.values[i*s.words:])
		}
	}
	s.meter.Release(s.slotBytes() * int64(len(sh.keys)))
	sh.keys, sh.values = keys, values
	return nil
}

// keepPresent drops the keys that are not in the set.
func (s *set[B]) keepPresent(keys []B) []B {
	var touched uint64
	for _, key := range keys {
		hash := bitboard.Hash(key)
		slots := s.shards[s.shardOf(hash)].keys
		touched |= slots[s.home(hash, len(slots))][0]
	}
	keepLoads(touched)
	kept := keys[:0]
	for _, key := range keys {
		hash := bitboard.Hash(key)
		slots := s.shards[s.shardOf(hash)].keys
		if slots[probe(slots, s.home(hash, len(slots)), key)] == key {
			kept = append(kept, key)
		}
	}
	return kept
}
