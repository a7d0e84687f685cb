package bymoves

import (
	"math"
	"slices"
	"sync/atomic"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/fewest/regions"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

const (
	// Below this many positions a second goroutine costs more than it saves.
	parallelEntries = 128
	entriesPerTurn  = 32
	// Mirror images are dear to find, and once a beam's opening has kept one of each, few turn up.
	symmetricMoves = 8
	// A level is expected to be at most this many times the one before.
	growth = 4
)

// run is one attempt at a number of moves.
type run[B bitboard.Bits] struct {
	*Search[B]
	meter          *meter.Meter
	limit, width   int
	until          uint64 // the meter's positions at which it gives up
	symmetricMoves int    // after so many, mirror images are no longer merged
	style          Style
	levels         []*level[B]
	next           *level[B]
	sieve          *pagoda.Sieve // for next; may be nil
	movers         []*mover[B]

	won                    atomic.Pointer[entry[B]]
	abandoned, outOfMemory atomic.Bool
	incomplete             atomic.Bool // something was dropped that might have won
}

// Beam looks for a solution of up to limit moves, keeping the best width positions after each.
// It returns nil if it finds none, and reports whether the memory was enough.
func (s *Search[B]) Beam(m *meter.Meter, limit, width int, style Style) (lines []uint16, fitted bool) {
	r := &run[B]{Search: s, meter: m, limit: limit, width: width, style: style, symmetricMoves: symmetricMoves, until: math.MaxUint64}
	return r.play(), !r.outOfMemory.Load()
}

// Exhaust is Beam with nothing dropped for its score, for up to so much work.
// Unless it finds a solution, it reports whether there is none.
func (s *Search[B]) Exhaust(m *meter.Meter, limit, work int) (lines []uint16, none, fitted bool) {
	r := &run[B]{Search: s, meter: m, limit: limit, width: math.MaxInt, symmetricMoves: limit, until: m.Positions() + uint64(work)}
	lines = r.play()
	return lines, !r.over() && !r.incomplete.Load(), !r.outOfMemory.Load()
}

func (r *run[B]) play() (lines []uint16) {
	s, m := r.Search, r.meter
	r.next = newLevel[B](1, 1)
	r.movers = make([]*mover[B], m.Workers)
	for len(s.ledgers) < m.Workers {
		s.ledgers = append(s.ledgers, regions.NewLedger(s.regions))
	}
	if !r.next.add(0, []entry[B]{{key: s.start}}, m, new([]int32)) {
		r.runOutOfMemory()
	}
	for r.next.len() > 0 && !r.over() {
		r.closeLevel()
		r.expandLevel()
	}
	if won := r.won.Load(); won != nil {
		lines = r.retrace(*won)
	}
	for _, l := range append(r.levels, r.next) {
		l.free(m)
		if l.trimmed.Load() {
			r.incomplete.Store(true)
		}
	}
	return lines
}

func (r *run[B]) runOutOfMemory() {
	r.outOfMemory.Store(true)
	r.abandoned.Store(true)
}

func (r *run[B]) over() bool { return r.abandoned.Load() || r.won.Load() != nil }

// share runs work on as many movers as the level pays for.
func (r *run[B]) share(entries int, work func(m *mover[B])) {
	workers := len(r.movers)
	if entries < parallelEntries {
		workers = 1
	}
	meter.Together(workers, func(n int) {
		if r.movers[n] == nil {
			r.movers[n] = newMover(r, n)
		}
		work(r.movers[n])
	})
}

// expandLevel fills the next level from the last, which the movers take in turns of a few positions.
func (r *run[B]) expandLevel() {
	from := r.levels[len(r.levels)-1]
	var turns []uint32 // where each begins
	for i := range from.shards {
		for first := 0; first < len(from.shards[i].entries); first += entriesPerTurn {
			turns = append(turns, uint32(i<<indexBits+first))
		}
	}
	var next atomic.Int64
	r.share(from.len(), func(m *mover[B]) {
		m.beginTurns()
		defer m.endTurns()
		for turn := int(next.Add(1)) - 1; turn < len(turns) && !r.over(); turn = int(next.Add(1)) - 1 {
			first := turns[turn]
			entries := from.shards[first>>indexBits].entries[first%(1<<indexBits):]
			for i, e := range entries[:min(len(entries), entriesPerTurn)] {
				m.parent = first + uint32(i)
				m.expand(e.key)
			}
		}
	})
}

// closeLevel tidies the level that has been built, and begins the next.
func (r *run[B]) closeLevel() {
	l := r.next
	var next atomic.Int64
	r.share(l.len(), func(m *mover[B]) {
		for i := int(next.Add(1)) - 1; i < len(l.shards) && !r.over(); i = int(next.Add(1)) - 1 {
			sh := &l.shards[i]
			l.tidy(sh, &m.table)
			sh.resize(len(sh.entries), r.meter) // if there is no room, the shard stays as it is
			if r.meter.Err() != nil {
				r.abandoned.Store(true)
			}
		}
	})
	r.sieve = r.sieves.After(len(r.levels), l.len(), func() [][]int {
		// Hashing has made any shard a fair sample.
		entries := l.shards[0].entries
		return r.layout.SampleAfter(len(entries), pagoda.Samples, func(i int) B { return entries[i].key })
	})
	r.levels = append(r.levels, l)
	r.next = newLevel[B](growth*l.len(), r.width)
}

// retrace follows the parents back, and then has a mover find the moves between them.
// It returns nil if the search was stopped meanwhile.
func (r *run[B]) retrace(won entry[B]) (lines []uint16) {
	keys := []B{won.key}
	e := won
	for moves := len(r.levels) - 1; moves > 0; moves-- {
		e = r.levels[moves].at(e.parent)
		keys = append(keys, e.key)
	}
	r.sieve = nil
	m := newMover(r, 0)
	position := r.start
	for _, key := range slices.Backward(keys) {
		move := m.moveTo(position, key)
		if move == nil {
			return nil
		}
		for _, stage := range move {
			lines = append(lines, stage.line)
			position = stage.pegs
		}
	}
	return lines
}
