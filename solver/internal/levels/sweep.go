package levels

import (
	"cmp"
	"sync/atomic"

	"pegsolitaire/solver/internal/bitboard"
	"pegsolitaire/solver/internal/meter"
)

const (
	batchSize = 128
	// Below this many positions a second goroutine costs more than it saves.
	parallelKeys   = 2048
	slotsPerReport = 4096
)

// walker is one goroutine's scratch space for stepping from a position.
type walker[B bitboard.Bits] struct {
	*Problem[B]
	worker int
	images bitboard.Images[B]
	lines  []uint16
}

// step says how to get from a position to the next level's.
type step struct {
	backward   bool // undo jumps
	complement bool // look at the results with pegs and holes swapped
}

// appendNext appends the keys of the positions one step from p.
func (w *walker[B]) appendNext(keys []B, p B, s step) []B {
	mover := p
	if s.backward {
		mover = w.Layout.Complement(p)
	}
	w.lines = w.Layout.AppendJumps(w.lines[:0], mover)
	if s.complement {
		p = w.Layout.Complement(p)
	}
	w.Group.FindImages(p, &w.images)
	return w.Group.AppendKeys(keys, &w.images, w.lines)
}

// visitor takes one goroutine's share of a level. A nil done has nothing to do.
type visitor[B bitboard.Bits] struct {
	visit func(key B, value []uint64) error
	done  func() error
}

// each visits every key of a level, on as many goroutines as pay.
func (p *Problem[B]) each(level *set[B], newVisitor func(w *walker[B]) visitor[B]) error {
	workers := p.Meter.Workers
	if level.len() < parallelKeys {
		workers = 1
	}
	type chunk struct{ shard, first int }
	var chunks []chunk
	for i := range level.shards {
		for first := 0; first < len(level.shards[i].keys); first += slotsPerReport {
			chunks = append(chunks, chunk{i, first})
		}
	}
	var next atomic.Int64
	errs := make([]error, workers)
	meter.Together(workers, func(worker int) {
		v := newVisitor(&walker[B]{Problem: p, worker: worker})
		for errs[worker] == nil {
			n := int(next.Add(1)) - 1
			if n >= len(chunks) {
				if v.done != nil {
					errs[worker] = v.done()
				}
				return
			}
			errs[worker] = p.visitChunk(&level.shards[chunks[n].shard], chunks[n].first, level.words, v)
		}
		next.Store(int64(len(chunks)))
	})
	return cmp.Or(errs...)
}

func (p *Problem[B]) visitChunk(sh *shard[B], first, words int, v visitor[B]) error {
	// Gathering the used slots first spares a hard-to-predict branch for each.
	var used [slotsPerReport + 1]int32
	var none B
	count := 0
	for slot := first; slot < min(first+slotsPerReport, len(sh.keys)); slot++ {
		used[count] = int32(slot)
		if sh.keys[slot] != none {
			count++
		}
	}
	for _, slot := range used[:count] {
		if err := v.visit(sh.keys[slot], sh.values[int(slot)*words:][:words]); err != nil {
			return err
		}
	}
	p.Meter.Spend(count)
	return p.Meter.Err()
}

// feeder batches one goroutine's keys by shard, so that a lock is taken rarely.
type feeder[B bitboard.Bits] struct {
	into    *set[B]
	keys    []B
	tallies []uint64
	counts  []int
}

func newFeeder[B bitboard.Bits](into *set[B]) *feeder[B] {
	n := len(into.shards)
	return &feeder[B]{into, make([]B, n*batchSize), make([]uint64, n*batchSize*into.words), make([]int, n)}
}

// feed adds keys, each with the same tally.
func (f *feeder[B]) feed(keys []B, t tally) error {
	for _, key := range keys {
		shard := f.into.shardOf(bitboard.Hash(key))
		at := shard*batchSize + f.counts[shard]
		f.keys[at] = key
		if len(t) > 0 {
			copy(f.tallies[at*len(t):], t)
		}
		if f.counts[shard]++; f.counts[shard] == batchSize {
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
	return f.into.addBatch(shard, f.keys[shard*batchSize:][:count], f.tallies[shard*batchSize*f.into.words:])
}

func (f *feeder[B]) done() error {
	for shard := range f.counts {
		if err := f.flush(shard); err != nil {
			return err
		}
	}
	return nil
}

// setOf returns the level that holds the given positions, each with tally t.
func (p *Problem[B]) setOf(t tally, positions ...B) (*set[B], error) {
	level, err := newSet[B](p.Meter, len(positions), len(t))
	if err != nil {
		return nil, err
	}
	f := newFeeder(level)
	for _, position := range positions {
		err = cmp.Or(err, f.feed([]B{p.Group.Key(position)}, t))
	}
	return level, cmp.Or(err, f.done())
}

// sweep returns the positions one step from a level: all of them, or if within
// is not nil only those in it.
func (p *Problem[B]) sweep(from *set[B], s step, within *set[B], expected int) (*set[B], error) {
	into, err := newSet[B](p.Meter, expected, 0)
	if err != nil {
		return nil, err
	}
	return into, p.each(from, func(w *walker[B]) visitor[B] {
		f := newFeeder(into)
		var keys []B
		flush := func() error {
			if within != nil {
				keys = within.keepPresent(keys)
			}
			err := f.feed(keys, nil)
			keys = keys[:0]
			return err
		}
		return visitor[B]{
			visit: func(key B, _ []uint64) error {
				if keys = w.appendNext(keys, key, s); len(keys) < batchSize {
					return nil
				}
				return flush()
			},
			done: func() error { return cmp.Or(flush(), f.done()) },
		}
	})
}

// complemented returns a level with pegs and holes swapped.
func (p *Problem[B]) complemented(level *set[B]) (*set[B], error) {
	into, err := newSet[B](p.Meter, level.len(), 0)
	if err != nil {
		return nil, err
	}
	return into, p.each(level, func(*walker[B]) visitor[B] {
		f := newFeeder(into)
		return visitor[B]{
			visit: func(key B, _ []uint64) error { return f.feed([]B{p.Group.Key(p.Layout.Complement(key))}, nil) },
			done:  f.done,
		}
	})
}

// nextSize guesses a level's size from the two before it. Growth slows as play goes on.
func nextSize(before, last int) int {
	return int(float64(last) * min(4, 0.88*float64(last)/float64(max(1, before))))
}
