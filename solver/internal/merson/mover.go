package merson

import (
	"slices"

	"pegsolitaire/solver/internal/bitboard"
	"pegsolitaire/solver/internal/pagoda"
)

const (
	workPerReport = 4096
	// One move's branches can be exponentially many on a large board.
	maxWorkPerPosition = 1 << 20
	// A move must be this long before it can have been made in another order.
	leastToRecall = 3
	batchSize     = 16
	recallBits    = 12
)

// stop is a position in the middle of a move.
type stop[B bitboard.Bits] struct {
	pegs        B
	mover, left uint16
}

// mover tries every move from a position. It belongs to one goroutine.
type mover[B bitboard.Bits] struct {
	*run[B]
	parent uint32
	left   int // moves, after this one
	// full is the regions that are full without the peg that moves. No jump of its can change those.
	full   regionSet
	needed int                  // moves, for those regions
	images []bitboard.Images[B] // by jumps made
	slacks []pagoda.Lanes       // likewise
	path   []uint16             // likewise
	first  []uint16
	recent []stop[B]
	table  []int32
	// A batch for each shard takes its lock less often.
	batches [][batchSize]entry[B]
	batched []uint8

	// wanted is set while a known move is looked for again, and found is then its jumps.
	wanted *B
	found  []uint16

	work, reported, giveUpAt int
}

func newMover[B bitboard.Bits](r *run[B]) *mover[B] {
	depths := bitboard.Count(r.start) + 1
	return &mover[B]{
		run: r, images: make([]bitboard.Images[B], depths), slacks: make([]pagoda.Lanes, depths),
		path: make([]uint16, depths), recent: make([]stop[B], 1<<recallBits),
	}
}

// moveTo returns the jumps of a move from a position to one with the given key, or nil.
func (m *mover[B]) moveTo(p, key B) []uint16 {
	clear(m.recent)
	m.wanted, m.found, m.left = &key, nil, m.limit
	m.expand(p)
	return m.found
}

// expand offers the next level all that one move can make of a position.
func (m *mover[B]) expand(p B) {
	m.giveUpAt = m.work + maxWorkPerPosition
	if m.sieve != nil {
		m.slacks[0] = m.sieve.Empty
		for w := range len(p) {
			m.slacks[0] = m.sieve.Slack(m.slacks[0], 8*w, p[w])
		}
		if !m.slacks[0].Enough() {
			return
		}
	}
	m.group.FindImages(p, &m.images[0])
	full, jumps := m.regions.full(p), bitboard.Count(p)-m.finishPegs
	m.first = m.layout.AppendJumps(m.first[:0], p)
	for _, line := range m.first {
		m.full = full &^ m.regions.at[m.layout.Lines[line].From]
		if m.needed = m.regions.moves(m.full); m.needed <= m.left {
			m.jump(line, 1, jumps)
		}
	}
	m.countWork()
}

func (m *mover[B]) countWork() {
	if m.work++; m.work-m.reported >= workPerReport {
		m.report()
	}
}

func (m *mover[B]) report() {
	if !m.meter.Spend(m.work - m.reported) {
		m.abandoned.Store(true)
	}
	m.reported = m.work
}

// jump makes the nth jump of a move, where the game has so many in all still to go.
func (m *mover[B]) jump(line uint16, n, jumps int) {
	if m.sieve != nil {
		if m.slacks[n] = m.slacks[n-1].Plus(&m.sieve.Jumps[line]); !m.slacks[n].Enough() {
			return
		}
	}
	key, at := m.group.Advance(&m.images[n-1], line, &m.images[n]), m.layout.Lines[line].To
	p := &m.images[n][0]
	if m.path[n] = line; m.wanted != nil && key == *m.wanted {
		m.found, m.giveUpAt = slices.Clone(m.path[1:n+1]), 0
		return
	} else if n == jumps {
		if slices.Contains(m.finishes, *p) {
			m.won.CompareAndSwap(nil, &entry[B]{key: key, parent: m.parent})
		}
		return
	}
	m.countWork()
	if m.work > m.giveUpAt || m.abandoned.Load() {
		return
	}
	if n >= leastToRecall {
		here, recalled := stop[B]{*p, uint16(at), uint16(m.left)}, &m.recent[bitboard.Hash(*p)>>(64-recallBits)]
		if *recalled == here {
			return
		}
		*recalled = here
	}
	if m.left > 0 && m.wanted == nil {
		m.endMove(key, p, at)
	}
	for _, next := range m.linesFrom[at] {
		if m.layout.CanJump(p, next) {
			m.jump(next, n+1, jumps)
		}
	}
}

func (m *mover[B]) endMove(key B, p *B, at int) {
	needed := m.needed
	if filled := m.regions.fullAmong(m.regions.at[at], p); filled != 0 {
		needed = max(needed, m.regions.moves(m.full|filled))
	}
	if needed > m.left || m.left == 1 && !m.oneMoveMayWin(*p) {
		return
	}
	e, hash := entry[B]{key: key, parent: m.parent}, bitboard.Hash(key)
	shard := bitboard.Scale(hash, len(m.next.shards))
	if e.score = m.score(&m.style, key, hash, needed); e.score > m.next.shards[shard].worst.Load() {
		return
	}
	m.batches[shard][m.batched[shard]] = e
	if m.batched[shard]++; m.batched[shard] == batchSize {
		m.flush(shard)
	}
}

func (m *mover[B]) flush(shard int) {
	if !m.next.add(shard, m.batches[shard][:m.batched[shard]], m.meter, &m.table) {
		m.outOfMemory.Store(true)
		m.abandoned.Store(true)
	}
	m.batched[shard] = 0
}

// beginTurns and endTurns bracket a stretch of work on one level.
func (m *mover[B]) beginTurns() {
	m.left = m.limit - len(m.levels)
	if shards := len(m.next.shards); len(m.batches) < shards {
		m.batches, m.batched = make([][batchSize]entry[B], shards), make([]uint8, shards, shards+64)
	}
}

func (m *mover[B]) endTurns() {
	for shard, n := range m.batched {
		if n > 0 {
			m.flush(shard)
		}
	}
	m.report()
}
