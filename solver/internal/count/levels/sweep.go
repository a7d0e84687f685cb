package levels

import (
	"math/bits"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
)

const (
	// Parts are small enough to build in the processor's cache, and many enough to share out.
	positionsPerPart = 1 << 14
	routesPerPart    = 1 << 12
	maxParts         = 1 << 16
	sampledBlocks    = 256
	// Routes beyond this share of the free memory wait for another pass.
	routeMemoryDivisor = 3
	// Each pass finds all the routes again, so a sweep that needs more has in effect run out of memory.
	maxPasses = 24
)

// step says how to get from a position to the next level's.
type step[B bitboard.Bits] struct {
	backward   bool // undo jumps
	complement bool // swap the pegs and holes of the results
	// within, if not nil, holds the only positions that are wanted.
	within *level[B]
	filter filter[B] // may be nil
}

// filter drops positions from a new block.
type filter[B bitboard.Bits] func(b *block[B], words int)

// worker is one goroutine's buffers, which last from level to level.
type worker[B bitboard.Bits] struct {
	router[B]
	gatherer
	block block[B]
	part  part[B]
	_     [64]byte // keeps the next worker off this cache line
}

// sweep is a step under way.
type sweep[B bitboard.Bits] struct {
	*Problem[B]
	step[B]
	from, into *level[B]
	planes     []planes // by part of from
}

// advance returns the positions one step from a level, with the values that the step brings them.
func (p *Problem[B]) advance(from *level[B], st step[B]) (*level[B], error) {
	s := &sweep[B]{Problem: p, step: st, from: from, into: &level[B]{kind: p.kindAfter(from)}, planes: make([]planes, len(from.parts))}
	blocks, positions := from.size()
	routes := s.expectedRoutes(blocks)
	parts := min(maxParts, 1+max(positions/positionsPerPart, routes/routesPerPart))
	if s.within != nil {
		// Each new part then lies in one of those.
		parts = max(1, parts/len(s.within.parts)) * len(s.within.parts)
	}
	s.into.parts = make([]part[B], parts)

	bucketSize := routes / parts / len(p.workers) * 5 / 4
	allRoutes := routeBytes[B]() * int64(bucketSize*len(p.workers)) * int64(parts)
	passes := min(parts, 1+int(allRoutes/max(1, p.Meter.Room()/routeMemoryDivisor)))
	scratch := allRoutes/int64(passes) + int64(len(p.workers))*gathererBytes(p.slotMask, s.into.words)
	planed := positions >= blocks*leastForPlanes/4
	if planed {
		scratch += planeBytes(positions, len(p.inner))
	}
	if passes > maxPasses {
		return nil, meter.ErrMemory
	}
	reserved := p.Meter.Reserve(scratch)
	if !reserved {
		return nil, meter.ErrMemory
	}
	defer func() {
		for w := range p.workers {
			p.workers[w].shed()
		}
		p.Meter.Release(scratch)
	}()

	var err error
	if planed {
		err = p.share(positions, len(from.parts), func(_ *worker[B], i int) error {
			s.planes[i] = newPlanes(from.parts[i].patterns, len(p.inner))
			return nil
		})
	}
	room := p.Meter.Room()
	for pass := 1; pass <= passes && err == nil; pass++ {
		err = s.fill(parts*(pass-1)/passes, parts*pass/passes, bucketSize)
		// Each pass is a fair sample of the level, so one that cannot fit need not be finished.
		if used := room - p.Meter.Room(); err == nil && used/int64(pass)*int64(passes) > room+room/8 {
			err = meter.ErrMemory
		}
	}
	return s.into, err
}

// expectedRoutes scales up from the first blocks, which hashing has made a fair sample.
func (s *sweep[B]) expectedRoutes(blocks int) int {
	var lines []uint16
	sampled, routes := 0, 0
	for i := 0; i < len(s.from.parts) && sampled < sampledBlocks; i++ {
		source := &s.from.parts[i]
		for n := range min(len(source.outers), sampledBlocks) {
			lines = s.possibleLines(lines[:0], source.block(n, 0))
			sampled++
			routes += len(lines)
		}
	}
	return int(int64(routes) * int64(blocks) / int64(max(1, sampled)))
}

// fill builds the parts from first to end.
func (s *sweep[B]) fill(first, end, bucketSize int) error {
	for w := range s.workers {
		s.workers[w].reset(end-first, bucketSize)
	}
	positions := s.from.len()
	err := s.share(positions, len(s.from.parts), func(w *worker[B], i int) error {
		for n := range s.from.parts[i].outers {
			// On a large board each block has hundreds of routes.
			if err := s.Meter.Err(); err != nil {
				return err
			}
			s.routeBlock(&w.router, i, n, first)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return s.share(positions, end-first, func(w *worker[B], bucket int) error {
		w.merged = w.merged[:0]
		for i := range s.workers {
			w.merged = append(w.merged, s.workers[i].buckets[bucket]...)
		}
		i := int64(first + bucket)
		parts := int64(len(s.into.parts))
		s.Meter.Spend(int(int64(positions)*(i+1)/parts - int64(positions)*i/parts))
		return s.build(w, first+bucket)
	})
}

// build makes a part from the worker's merged routes.
func (s *sweep[B]) build(w *worker[B], i int) error {
	w.link()
	w.prepare(s.slotMask, s.into.words)
	finish := func(outer B, head int32, wanted []pattern) error {
		s.gather(w, head)
		w.block.outer = outer
		w.block.patterns, w.block.values = w.drain(w.block.patterns, w.block.values, wanted)
		if s.filter != nil && len(w.block.patterns) > 0 {
			s.filter(&w.block, s.into.words)
		}
		w.part.add(w.block)
		return s.Meter.Err()
	}
	var err error
	if s.within == nil {
		for _, head := range w.heads {
			if head != 0 && err == nil {
				err = finish(w.merged[head-1].to, head, nil)
			}
		}
	} else {
		wanted := &s.within.parts[i*len(s.within.parts)/len(s.into.parts)]
		for n, outer := range wanted.outers {
			if head := *w.head(outer); head != 0 && err == nil {
				err = finish(outer, head, wanted.block(n, 0).patterns)
			}
		}
	}
	if err != nil {
		return err
	}
	return w.part.moveTo(&s.into.parts[i], s.Meter)
}

// kindAfter returns values with room for what a level can bring to the next.
func (p *Problem[B]) kindAfter(l *level[B]) kind {
	k := l.kind
	if k.words == 0 {
		return k
	}
	var top uint64
	for i := range l.parts {
		values := l.parts[i].values
		for w := k.words - 1; w < len(values); w += k.words {
			top |= values[w]
		}
	}
	// No position is reached by more jumps than the board has lines.
	if bits.Len64(top)+bits.Len(uint(len(p.Layout.Lines))) > 64 {
		k.words++
	}
	return k
}
