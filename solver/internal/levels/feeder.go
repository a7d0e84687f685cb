package levels

import "pegsolitaire/solver/internal/bitboard"

const (
	maxFeederBytes = 4 << 20
	// Feeders are too small to meter, as long as all together keep to this share of the memory.
	feederMemoryDivisor = 16
)

// feeder batches one goroutine's keys by shard. A long batch takes the lock
// rarely, and finds the shard in the processor's cache.
type feeder[B bitboard.Bits] struct {
	into   *set[B]
	keys   []B
	values []uint64
	counts []int
	batch  int
	games  number // all that it has fed
}

// feeder returns a worker's feeder, whose buffers last from level to level.
func (p *Problem[B]) feeder(worker int, into *set[B]) *feeder[B] {
	f, shards := p.feeders[worker], len(into.shards)
	bytes := min(maxFeederBytes, min(p.Meter.Memory/feederMemoryDivisor, 4*maxFeederBytes)/int64(p.Meter.Workers))
	f.into, f.batch = into, max(8, min(into.firstSize/4, int(bytes/into.slotBytes())/shards))
	f.keys, f.values = resized(f.keys, shards*f.batch), resized(f.values, shards*f.batch*into.words)
	// The spare capacity keeps two goroutines' hot words off one cache line.
	f.counts, f.games = make([]int, shards, shards+16), make(number, into.words, into.words+16)
	if into.words > 1 {
		clear(f.values) // a short value leaves its high words as they are
	}
	return f
}

func resized[T any](buffer []T, n int) []T {
	if cap(buffer) < n {
		return bitboard.NewSlots[T](n)
	}
	return buffer[:n]
}

// feed adds keys, each with the same value, which may be shorter than the set's.
func (f *feeder[B]) feed(keys []B, value []uint64) error {
	into, words := f.into, f.into.words
	if words > 0 {
		f.games.addTimes(into.numberOf(value), len(keys))
	}
	for _, key := range keys {
		shard := into.shardOf(bitboard.Hash(key))
		count := f.counts[shard]
		at := shard*f.batch + count
		f.keys[at], f.counts[shard] = key, count+1
		if words == 1 {
			f.values[at] = value[0]
		} else {
			for i, word := range value {
				f.values[at*words+i] = word
			}
		}
		if count+1 == f.batch {
			if err := f.flush(shard); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *feeder[B]) flush(shard int) error {
	count := f.counts[shard]
	f.counts[shard] = 0
	return f.into.addBatch(shard, f.keys[shard*f.batch:][:count], f.values[shard*f.batch*f.into.words:])
}

func (f *feeder[B]) done() error {
	for shard := range f.counts {
		if err := f.flush(shard); err != nil {
			return err
		}
	}
	first := &f.into.shards[0].lock
	first.Lock()
	defer first.Unlock()
	f.into.games.Add(f.into.games, f.games.big())
	return nil
}
