// Package levels walks a puzzle a jump at a time, holding whole levels of
// positions: breadth-first searches, counting and fewest moves.
//
// Positions that agree in the outer holes form a block, and only the least of a
// block's mirror images is kept. A jump takes part of one block to one other, so
// hashing and symmetry are paid for by the block, and what is done for each
// position stays in the processor's cache.
package levels

import (
	"cmp"
	"slices"
	"sync/atomic"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
)

const (
	patternBytes = 4
	// Below this many positions a second goroutine costs more than it saves.
	parallelPositions = 4096
)

// block is the positions that share their outer pegs, in no order.
type block[B bitboard.Bits] struct {
	outer    B
	patterns []pattern
	values   []uint64 // as many words for each pattern as the level's kind has
}

// keep moves a position up to index to, as a filter does.
func (b *block[B]) keep(from, to, words int) {
	b.patterns[to] = b.patterns[from]
	for w := range words {
		b.values[to*words+w] = b.values[from*words+w]
	}
}

func (b *block[B]) truncate(n, words int) { b.patterns, b.values = b.patterns[:n], b.values[:n*words] }

// part is the blocks whose hashes begin alike, end to end. One goroutine builds it.
type part[B bitboard.Bits] struct {
	outers   []B
	ends     []uint32
	patterns []pattern
	values   []uint64
}

func (p *part[B]) span(n int) (first, end int) {
	if n > 0 {
		first = int(p.ends[n-1])
	}
	return first, int(p.ends[n])
}

func (p *part[B]) block(n, words int) block[B] {
	first, end := p.span(n)
	return block[B]{p.outers[n], p.patterns[first:end], p.values[first*words : end*words]}
}

func (p *part[B]) add(b block[B]) {
	if len(b.patterns) > 0 {
		p.patterns, p.values = append(p.patterns, b.patterns...), append(p.values, b.values...)
		p.outers = append(p.outers, b.outer)
		p.ends = append(p.ends, uint32(len(p.patterns)))
	}
}

func (p *part[B]) bytes() int64 {
	return (bitboard.Size[B]()+4)*int64(len(p.outers)) + patternBytes*int64(len(p.patterns)) + 8*int64(len(p.values))
}

// moveTo copies the part to memory of its own, and empties it for reuse.
func (p *part[B]) moveTo(to *part[B], m *meter.Meter) error {
	reserved := m.Reserve(p.bytes())
	if !reserved {
		return meter.ErrMemory
	}
	*to = part[B]{slices.Clone(p.outers), slices.Clone(p.ends), slices.Clone(p.patterns), slices.Clone(p.values)}
	*p = part[B]{p.outers[:0], p.ends[:0], p.patterns[:0], p.values[:0]}
	return nil
}

// level is the positions after so many jumps, each with a value.
type level[B bitboard.Bits] struct {
	kind
	parts []part[B]
}

func partOf[B bitboard.Bits](outer B, parts int) int {
	return bitboard.Scale(bitboard.Hash(outer), parts)
}

// size counts what is stored.
func (l *level[B]) size() (blocks, positions int) {
	for i := range l.parts {
		blocks, positions = blocks+len(l.parts[i].outers), positions+len(l.parts[i].patterns)
	}
	return blocks, positions
}

func (l *level[B]) len() int {
	_, positions := l.size()
	return positions
}

// effort estimates the work of a step from the level. A block's routes cost about as much as this many positions.
func (l *level[B]) effort() int {
	const positionsPerBlock = 24
	blocks, positions := l.size()
	return positions + positionsPerBlock*blocks
}

// bare returns a view of the positions alone.
func (l *level[B]) bare() *level[B] { return &level[B]{parts: l.parts} }

// dropValues leaves only the positions.
func (l *level[B]) dropValues(m *meter.Meter) {
	for i := range l.parts {
		m.Release(8 * int64(len(l.parts[i].values)))
		l.parts[i].values = nil
	}
	l.kind = kind{}
}

func (l *level[B]) bytes() (bytes int64) {
	for i := range l.parts {
		bytes += l.parts[i].bytes()
	}
	return bytes
}

func (l *level[B]) free(m *meter.Meter) {
	m.Release(l.bytes())
	l.parts = nil
}

// levelOf returns the level that holds the given positions, each with the same
// value. The symmetries must preserve them as a whole. Every walk begins here.
func (p *Problem[B]) levelOf(k kind, value []uint64, positions ...B) (*level[B], error) {
	if p.split == nil {
		p.split = newSplit(p)
		p.workers = make([]worker[B], p.Meter.Workers)
	}
	var blocks []block[B]
	for _, position := range positions {
		outer, inner, _ := p.locate(position)
		if outer != bitboard.And(position, p.outer) {
			continue
		}
		at := slices.IndexFunc(blocks, func(b block[B]) bool { return b.outer == outer })
		if at < 0 {
			at = len(blocks)
			blocks = append(blocks, block[B]{outer: outer})
		}
		blocks[at].patterns = append(blocks[at].patterns, inner)
		blocks[at].values = append(blocks[at].values, value...)
	}
	var all part[B]
	for _, b := range blocks {
		all.add(b)
	}
	l := &level[B]{k, make([]part[B], 1)}
	return l, all.moveTo(&l.parts[0], p.Meter)
}

// find returns the value that stands for a position, or false. It is for occasional use.
func (p *Problem[B]) find(l *level[B], position B) (value []uint64, found bool) {
	outer, inner, _ := p.locate(position)
	in := &l.parts[partOf(outer, len(l.parts))]
	n := slices.Index(in.outers, outer)
	if n < 0 {
		return nil, false
	}
	b := in.block(n, l.words)
	at := slices.Index(b.patterns, inner)
	if at < 0 {
		return nil, false
	}
	return b.values[at*l.words:][:l.words], true
}

// share runs a job for each number below n, on as many goroutines as a level of so many positions pays for.
func (p *Problem[B]) share(positions, n int, job func(w *worker[B], i int) error) error {
	workers := min(n, len(p.workers))
	if positions < parallelPositions {
		workers = 1
	}
	var next atomic.Int64
	errs := make([]error, len(p.workers))
	meter.Together(workers, func(w int) {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			errs[w] = cmp.Or(job(&p.workers[w], i), p.Meter.Err())
			if errs[w] != nil {
				next.Store(int64(n))
			}
		}
	})
	return cmp.Or(errs...)
}
