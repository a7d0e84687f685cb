package meet

import (
	"slices"
	"sync/atomic"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/fewest/regions"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

// walk is every position that can be reached from one end with at most so much waste.
type walk[B bitboard.Bits] struct {
	*end[B]
	waste  int
	levels []layer[B] // by jumps from the end
	size   int
	bytes  int64
	// cut says that some jump was left out for its waste. If none was, the walk has every solution.
	cut atomic.Bool
}

func (w *walk[B]) free(m *meter.Meter) {
	m.Release(w.bytes)
	w.levels = nil
	w.size = 0
	w.bytes = 0
}

// walker is one goroutine's tools.
type walker[B bitboard.Bits] struct {
	ledger        *regions.Ledger[B]
	pile          pile[B]
	table         table[B]
	lines         []uint16
	parent, child bitboard.Images[B]
}

// share runs work on each of some shards, until it returns false or the meter says to stop.
func (s *Search[B]) share(shards int, work func(w *walker[B], shard int) (goOn bool)) (done bool) {
	var next atomic.Int64
	var stopped atomic.Bool
	meter.Together(min(shards, len(s.walkers)), func(n int) {
		for i := int(next.Add(1)) - 1; i < shards && !stopped.Load(); i = int(next.Add(1)) - 1 {
			if !work(s.walkers[n], i) || s.meter.Err() != nil {
				stopped.Store(true)
			}
		}
	})
	return !stopped.Load()
}

// extend adds a level to a walk. It reports false if a limit ran out.
func (s *Search[B]) extend(w *walk[B]) bool {
	from := w.levels[len(w.levels)-1]
	sieve := w.sieves.After(len(w.levels), from.len(), func() [][]int {
		// Hashing has made any shard a fair sample.
		return s.layout.SampleAfter(len(from[0]), pagoda.Samples, func(i int) B { return bitboard.Xor(from[0][i].key, w.flip) })
	})
	next := make(layer[B], shardsFor(from.len()))
	for _, walker := range s.walkers {
		walker.pile.reset(len(next))
	}
	done := s.share(len(from), func(walker *walker[B], i int) bool { return s.expand(walker, w, from[i], sieve) }) &&
		s.share(len(next), func(walker *walker[B], i int) bool { return s.gather(walker, next, i) })
	w.levels = append(w.levels, next)
	w.size += next.len()
	w.bytes += next.bytes()
	return done
}

// expand piles up all that one jump can make of some positions. It reports false if the memory has run out.
func (s *Search[B]) expand(walker *walker[B], w *walk[B], entries []entry[B], sieve *pagoda.Sieve) bool {
	work := 0
	cut := false
	for i := range entries {
		e := &entries[i]
		facing := bitboard.Xor(e.key, w.flip)
		var slack pagoda.Lanes
		if sieve != nil {
			slack = sieve.Empty
			for word := range len(facing) {
				slack = sieve.Slack(slack, 8*word, facing[word])
			}
			if !slack.Enough() {
				continue
			}
		}
		d := walker.ledger.Of(e.key)
		s.group.FindImages(e.key, &walker.parent)
		walker.lines = s.layout.AppendJumps(walker.lines[:0], facing)
		work += 1 + len(walker.lines)/2
		for _, line := range walker.lines {
			mover := &s.layout.Peg[w.hops[line].begin]
			moves := int(e.moves) + oneIf(!bitboard.Meets(mover, &e.movers))
			if w.wasted(moves, d.Without(mover)) > w.waste {
				cut = true
				continue
			}
			if sieve != nil && !slack.Plus(&sieve.Jumps[line]).Enough() {
				continue
			}
			added := walker.pile.add(s.after(walker, line, w.hops[line].end, moves), s.meter)
			if !added {
				return false
			}
		}
	}
	if cut {
		w.cut.Store(true)
	}
	s.meter.Spend(work + walker.ledger.TakeWork())
	return true
}

// after returns the entry for a jump from the walker's parent, which leaves the moving peg in a hole.
func (s *Search[B]) after(walker *walker[B], line uint16, hole, moves int) entry[B] {
	e := entry[B]{key: s.group.Advance(&walker.parent, line, &walker.child), moves: uint16(moves)}
	for k, symmetry := range s.group.Symmetries {
		if walker.child[k] == e.key {
			e.movers = bitboard.Or(e.movers, s.layout.Peg[symmetry[hole]])
		}
	}
	return e
}

// gather makes one shard of a level from every pile. It reports false if the memory has run out.
func (s *Search[B]) gather(walker *walker[B], l layer[B], shard int) bool {
	chunks := 0
	for _, other := range s.walkers {
		chunks += 1 + len(other.pile.filled[shard])
	}
	t := &walker.table
	t.reset(chunks * chunkSize)
	for _, other := range s.walkers {
		for _, chunk := range other.pile.filled[shard] {
			t.add(chunk)
		}
		t.add(other.pile.filling[shard])
	}
	gathered := slices.Clone(t.entries)
	reserved := s.meter.Reserve(layer[B]{gathered}.bytes())
	if reserved {
		l[shard] = gathered
	}
	return reserved
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
