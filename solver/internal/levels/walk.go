package levels

import (
	"cmp"
	"sync/atomic"

	"pegsolitaire/solver/internal/bitboard"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/pagoda"
)

const (
	// Below this many positions a second goroutine costs more than it saves.
	parallelKeys   = 2048
	slotsPerReport = 4096
	keysPerCheck   = 16
)

// walker is one goroutine's scratch space for stepping from a position.
type walker[B bitboard.Bits] struct {
	*Problem[B]
	worker int
	images bitboard.Images[B]
	lines  []uint16
	keys   []B
	tally  tally
}

// step says how to get from a position to the next level's.
type step struct {
	backward   bool // undo jumps
	complement bool // look at the results with pegs and holes swapped
	// sieve, if not nil, drops jumps that cannot lie on a solution.
	sieve *pagoda.Sieve
}

// mover returns the position whose jumps are the step's.
func (p *Problem[B]) mover(position B, s step) B {
	if s.backward {
		return p.Layout.Complement(position)
	}
	return position
}

// next returns the keys of the positions one step from p, until the next call.
func (w *walker[B]) next(p B, s step) []B {
	mover := w.mover(p, s)
	w.lines = w.Layout.AppendJumps(w.lines[:0], mover)
	if s.sieve != nil {
		w.lines = sift(s.sieve, mover, w.lines)
	}
	if s.complement {
		p = w.Layout.Complement(p)
	}
	w.Group.FindImages(p, &w.images)
	w.keys = w.Group.AppendKeys(w.keys[:0], &w.images, w.lines)
	return w.keys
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
	} else {
		p.Group.Tabulate()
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
			errs[worker] = p.visitChunk(level, &level.shards[chunks[n].shard], chunks[n].first, v)
		}
		next.Store(int64(len(chunks)))
	})
	return cmp.Or(errs...)
}

func (p *Problem[B]) visitChunk(level *set[B], sh *shard[B], first int, v visitor[B]) error {
	// Gathering the used slots first spares a hard-to-predict branch for each.
	var used [slotsPerReport + 1]int32
	var none B
	count, words := 0, level.words
	for slot := first; slot < min(first+slotsPerReport, len(sh.keys)); slot++ {
		used[count] = int32(slot)
		if sh.keys[slot] != none {
			count++
		}
	}
	if level.sifted {
		all := used[:count]
		count = 0
		for _, slot := range all {
			used[count] = slot
			if !number(sh.values[int(slot)*words:][:words]).isZero() {
				count++
			}
		}
	}
	for i, slot := range used[:count] {
		// On a large board each key has hundreds of jumps, and a chunk takes seconds.
		if i%keysPerCheck == 0 && p.Meter.Err() != nil {
			break
		}
		if err := v.visit(sh.keys[slot], sh.values[int(slot)*words:][:words]); err != nil {
			return err
		}
	}
	p.Meter.Spend(count)
	return p.Meter.Err()
}
