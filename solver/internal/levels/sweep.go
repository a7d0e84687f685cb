package levels

import (
	"cmp"
	"math/big"
	"sync"
)

// setOf returns the level that holds the given positions, each with the same value.
// Every walk begins here.
func (p *Problem[B]) setOf(kind valueKind, value []uint64, positions ...B) (*set[B], error) {
	for len(p.feeders) < p.Meter.Workers {
		p.feeders = append(p.feeders, new(feeder[B]))
	}
	level, err := newSet[B](p.Meter, len(positions), kind)
	if err != nil {
		return nil, err
	}
	f := p.feeder(0, level)
	for _, position := range positions {
		err = cmp.Or(err, f.feed([]B{p.Group.Key(position)}, value))
	}
	return level, cmp.Or(err, f.done())
}

// kindAfter returns values with room for what a level can push to the next.
func (p *Problem[B]) kindAfter(level *set[B]) valueKind {
	kind := level.valueKind
	if kind.words > 0 {
		// No position has more jumps than the board has lines.
		words := wordsFor(new(big.Int).Mul(level.games, big.NewInt(int64(len(p.Layout.Lines)))))
		if kind.chance {
			words++
		}
		kind.words = max(kind.words, words)
	}
	return kind
}

// tally counts positions, with no reduction by symmetry, and their keys.
type tally struct{ positions, keys uint64 }

// sweep pushes every key of a level, with its value, one step into another.
// It returns the tally of the first.
func (p *Problem[B]) sweep(from *set[B], s step, into *set[B]) (tally, error) {
	var total tally
	var lock sync.Mutex
	err := p.each(from, func(w *walker[B]) visitor[B] {
		f := p.feeder(w.worker, into)
		return visitor[B]{
			visit: func(key B, value []uint64) error {
				keys := w.next(key, s)
				if from.sifted {
					w.count()
				}
				return f.feed(keys, value)
			},
			done: func() error {
				lock.Lock()
				total = tally{total.positions + w.tally.positions, total.keys + w.tally.keys}
				lock.Unlock()
				return f.done()
			},
		}
	})
	return total, err
}

// count adds the position that next was last given to the walker's tally.
func (w *walker[B]) count() {
	w.tally = tally{w.tally.positions + uint64(w.Group.OrbitSize(&w.images)), w.tally.keys + 1}
}

// sift keeps, of a level, what is one step from another, with the values that the step brings.
func (p *Problem[B]) sift(from *set[B], s step, level *set[B]) (tally, error) {
	if err := level.resetValues(p.kindAfter(from)); err != nil {
		return tally{}, err
	}
	level.sifted = true
	return p.sweep(from, s, level)
}

// complemented returns a level's keys with pegs and holes swapped, each with the value one.
func (p *Problem[B]) complemented(level *set[B], keys int) (*set[B], error) {
	into, err := newSet[B](p.Meter, keys, valueKind{words: 1})
	if err != nil {
		return nil, err
	}
	return into, p.each(level, func(w *walker[B]) visitor[B] {
		f := p.feeder(w.worker, into)
		return visitor[B]{
			visit: func(key B, _ []uint64) error { return f.feed([]B{p.Group.Key(p.Layout.Complement(key))}, []uint64{1}) },
			done:  f.done,
		}
	})
}

// nextSize guesses a level's size from the two before it. Growth slows as play goes on.
func nextSize(before, last int) int {
	return int(float64(last) * min(4, 0.88*float64(last)/float64(max(1, before))))
}
