package bymoves

import (
	"math"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/fewest/regions"
	"pegsolitaire/solver/internal/verdict/pagoda"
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

// stage is how things stand after a jump.
type stage[B bitboard.Bits] struct {
	pegs  B
	slack pagoda.Lanes
	line  uint16
	// key is the least of images while mirror images are merged, and else the pegs.
	key    B
	images bitboard.Images[B]
}

// mover tries every move from a position. It belongs to one goroutine.
type mover[B bitboard.Bits] struct {
	*run[B]
	parent    uint32
	symmetric bool // mirror images are merged
	left      int  // moves, after this one
	ledger    *regions.Ledger[B]
	owed      int // moves, for the regions that are full without the peg that moves. No jump of its can change those.
	// cutoff is the worst score that one shard still takes. Hashing makes it about that of all.
	cutoff int
	stages []stage[B] // by jumps made
	first  []uint16
	recent []stop[B]
	table  []int32
	// A batch for each shard takes its lock less often.
	batches [][batchSize]entry[B]
	batched []uint8

	// wanted is set while a known move is looked for again, and found is then its stages.
	wanted *B
	found  []stage[B]

	work, reported, giveUpAt int
}

func newMover[B bitboard.Bits](r *run[B], worker int) *mover[B] {
	return &mover[B]{
		run:    r,
		ledger: r.ledgers[worker],
		stages: make([]stage[B], bitboard.Count(r.start)+1),
		recent: make([]stop[B], 1<<recallBits),
	}
}

// moveTo returns the stages of a move from a position to another or a mirror image of it, or nil.
func (m *mover[B]) moveTo(p, to B) []stage[B] {
	clear(m.recent)
	key := m.group.Key(to)
	m.wanted = &key
	m.found = nil
	m.left = m.limit
	m.symmetric = true
	m.expand(p)
	return m.found
}

// expand offers the next level all that one move can make of a position.
func (m *mover[B]) expand(p B) {
	m.giveUpAt = m.work + maxWorkPerPosition
	from := &m.stages[0]
	*from = stage[B]{pegs: p}
	if m.sieve != nil {
		from.slack = m.sieve.Empty
		for w := range len(p) {
			from.slack = m.sieve.Slack(from.slack, 8*w, p[w])
		}
		if !from.slack.Enough() {
			return
		}
	}
	if m.symmetric {
		m.group.FindImages(p, &from.images)
	}
	debt := m.ledger.Of(p)
	m.first = m.layout.AppendJumps(m.first[:0], p)
	for _, line := range m.first {
		m.owed = debt.Without(&m.layout.Peg[m.layout.Lines[line].From])
		if m.owed <= m.left {
			m.jump(line, 1, bitboard.Count(p)-m.finishPegs)
		}
	}
	m.countWork()
}

func (m *mover[B]) countWork() {
	m.work++
	if m.work-m.reported >= workPerReport {
		m.report()
	}
}

func (m *mover[B]) report() {
	going := m.meter.Spend(m.work - m.reported + m.ledger.TakeWork())
	if !going || m.meter.Positions() > m.until {
		m.abandoned.Store(true)
	}
	m.reported = m.work
}

// jump makes the nth jump of a move, where the game has so many in all still to go.
func (m *mover[B]) jump(line uint16, n, jumps int) {
	before, now := &m.stages[n-1], &m.stages[n]
	if m.sieve != nil {
		now.slack = before.slack.Plus(&m.sieve.Jumps[line])
		if !now.slack.Enough() {
			return
		}
	}
	now.pegs = bitboard.Xor(before.pegs, m.layout.Flips[line])
	now.line = line
	now.key = now.pegs
	if m.symmetric {
		now.key = m.group.Advance(&before.images, line, &now.images)
	}
	p, at := &now.pegs, m.layout.Lines[line].To
	if m.wanted != nil && now.key == *m.wanted {
		m.found = slices.Clone(m.stages[1 : n+1])
		m.giveUpAt = 0
		return
	} else if n == jumps {
		if slices.Contains(m.finishes, *p) {
			m.won.CompareAndSwap(nil, &entry[B]{key: *p, parent: m.parent})
		}
		return
	}
	m.countWork()
	if m.work > m.giveUpAt || m.abandoned.Load() {
		m.incomplete.Store(true)
		return
	}
	if n >= leastToRecall {
		here := stop[B]{*p, uint16(at), uint16(m.left)}
		recalled := &m.recent[bitboard.Hash(*p)>>(64-recallBits)]
		if *recalled == here {
			return
		}
		*recalled = here
	}
	if m.left > 0 && m.wanted == nil {
		m.endMove(now)
	}
	for _, next := range m.linesFrom[at] {
		if m.layout.CanJump(p, next) {
			m.jump(next, n+1, jumps)
		}
	}
}

// endMove offers the next level a position. Most fall at the cutoff, so the cheap parts of the score come first.
func (m *mover[B]) endMove(now *stage[B]) {
	style, p := &m.style, &now.pegs
	points := m.weigh(p) + style.Move*m.owed
	if points > m.cutoff {
		return
	}
	points += style.Lonely * m.layout.CountLonely(*p)
	if points > m.cutoff {
		return
	}
	owed := m.ledger.Of(*p).Moves
	points += style.Move * (owed - m.owed)
	if points > m.cutoff || owed > m.left {
		return
	}
	if m.left == 1 && !m.oneMoveMayWin(*p) {
		return
	}
	hash := bitboard.Hash(now.key)
	e := entry[B]{now.key, m.parent, int32(points + style.noise(hash))}
	shard := bitboard.Scale(hash, len(m.next.shards))
	m.cutoff = int(m.next.shards[shard].worst.Load())
	if int(e.score) > m.cutoff {
		return
	}
	m.batches[shard][m.batched[shard]] = e
	m.batched[shard]++
	if m.batched[shard] == batchSize {
		m.flush(shard)
	}
}

func (m *mover[B]) flush(shard int) {
	if !m.next.add(shard, m.batches[shard][:m.batched[shard]], m.meter, &m.table) {
		m.runOutOfMemory()
	}
	m.batched[shard] = 0
}

// beginTurns and endTurns bracket a stretch of work on one level.
func (m *mover[B]) beginTurns() {
	m.left = m.limit - len(m.levels)
	m.cutoff = math.MaxInt
	m.symmetric = len(m.levels) <= m.symmetricMoves
	if shards := len(m.next.shards); len(m.batches) < shards {
		m.batches = make([][batchSize]entry[B], shards)
		m.batched = make([]uint8, shards, shards+64)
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
