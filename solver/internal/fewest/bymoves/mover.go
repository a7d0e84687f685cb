package bymoves

import (
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/fewest/regions"
	"pegsolitaire/solver/internal/verdict/exhaust"
)

const (
	// With fewer moves left than this, searching a position again costs less than looking it up.
	leastToTable  = 3
	workPerReport = 4096
	// A move must be this long before it can have been made in another order.
	leastToRecall = 3
	recallBits    = 12
)

// stage is how things stand after a jump.
type stage[B bitboard.Bits] struct {
	images bitboard.Images[B]
	key    B
	line   uint16
}

// turn is the move that is being tried from one position.
type turn[B bitboard.Bits] struct {
	began int // jumps made before it
	left  int // moves after it
	pegs  []int
	tried B // the pegs of which every move has lost
	// touched is the holes that the move has used so far.
	touched B
	// A move that touches none of wakers is known to lose.
	wakers B
}

// stop is a position in the middle of a move, from which every way on has lost.
type stop[B bitboard.Bits] struct {
	pegs       B
	hole, left uint16
}

// mover is one goroutine's search.
type mover[B bitboard.Bits] struct {
	*Search[B]
	order  int
	ledger *regions.Ledger[B]
	stages []stage[B] // by jumps made
	turns  []turn[B]  // by moves made
	recent []stop[B]
	work   int
	spend  func(work int) bool
}

func newMover[B bitboard.Bits](s *Search[B], followed *regions.Regions[B], order int) *mover[B] {
	return &mover[B]{
		Search: s,
		order:  order,
		ledger: regions.NewLedger(followed),
		stages: make([]stage[B], s.jumps+1),
		turns:  make([]turn[B], s.jumps),
		recent: make([]stop[B], 1<<recallBits),
	}
}

func (m *mover[B]) run(moves int, spend func(work int) bool) (exhaust.Outcome, []uint16) {
	m.spend = spend
	m.group.FindImages(m.start, &m.stages[0].images)
	m.stages[0].key = m.group.Key(m.start)
	outcome := m.explore(0, 0, moves)
	m.report()
	if outcome != exhaust.Found {
		return outcome, nil
	}
	var lines []uint16
	for i := range m.jumps {
		lines = append(lines, m.stages[i+1].line)
	}
	return outcome, lines
}

func (m *mover[B]) report() (going bool) {
	work := m.work + m.ledger.TakeWork()
	m.work = 0
	return m.spend(work)
}

// explore searches the position after so many moves and jumps, with so many moves left.
func (m *mover[B]) explore(moves, jumps, left int) exhaust.Outcome {
	now := &m.stages[jumps]
	p := now.images[0]
	if left == 1 {
		return m.tryPegs(moves, jumps, left, m.lastMovers(p))
	}
	movers := p
	if left == 2 {
		movers = m.lastMoversButOne(p)
	}
	var none B
	if movers == none {
		return exhaust.Lost
	}
	debt := m.ledger.Of(p)
	if debt.Moves > left {
		return exhaust.Lost
	}
	if debt.Moves == left {
		movers = bitboard.And(movers, debt.Payers)
	}
	if left < leastToTable {
		return m.tryPegs(moves, jumps, left, movers)
	}
	if m.lost[left].Has(now.key) {
		return exhaust.Lost
	}
	outcome := m.tryPegs(moves, jumps, left, movers)
	if outcome == exhaust.Lost {
		m.lost[left].Add(now.key, m.meter)
	}
	return outcome
}

// tryPegs tries every move of some pegs. No other peg's move can win.
func (m *mover[B]) tryPegs(moves, jumps, left int, movers B) exhaust.Outcome {
	var none B
	if movers == none {
		return exhaust.Lost
	}
	p := &m.stages[jumps].images[0]
	t := &m.turns[moves]
	t.began = jumps
	t.left = left - 1
	t.tried = bitboard.Xor(*p, movers)
	t.pegs = m.layout.AppendPegs(t.pegs[:0], movers)
	m.arrange(t.pegs)
	for _, hole := range t.pegs {
		t.wakers = m.wakers(moves, hole)
		outcome := m.jumpOn(moves, jumps, hole, none)
		if outcome != exhaust.Lost {
			return outcome
		}
		t.tried = bitboard.Or(t.tried, m.layout.Peg[hole])
	}
	return exhaust.Lost
}

// arrange gives each goroutine its own order of pegs, so that they mostly work on different positions.
func (m *mover[B]) arrange(pegs []int) {
	if m.order%2 == 1 {
		slices.Reverse(pegs)
	}
	slices.Reverse(pegs[:min(len(pegs), m.order/2+1)])
}

// wakers returns holes of which a peg's move must touch one, unless it is to lose.
//
// Suppose that every move of the peg lost from an earlier position. A move that shares no hole with
// those made since could have come before them, with the same outcome. So it loses here too.
func (m *mover[B]) wakers(moves, hole int) (since B) {
	peg := &m.layout.Peg[hole]
	for i := moves - 1; i >= 0 && !bitboard.Meets(&since, peg); i-- {
		since = bitboard.Or(since, m.turns[i].touched)
		if bitboard.Meets(&m.turns[i].tried, peg) {
			return since
		}
	}
	return *peg
}

// jumpOn tries each next jump of the moving peg, which is in a hole and has touched some.
func (m *mover[B]) jumpOn(moves, jumps, hole int, touched B) exhaust.Outcome {
	before, after := &m.stages[jumps], &m.stages[jumps+1]
	for _, line := range m.linesFrom[hole] {
		if !m.layout.CanJump(&before.images[0], line) {
			continue
		}
		after.line = line
		after.key = m.group.Advance(&before.images, line, &after.images)
		outcome := m.land(moves, jumps+1, m.layout.Lines[line].To, bitboard.Or(touched, m.layout.Flips[line]))
		if outcome != exhaust.Lost {
			return outcome
		}
	}
	return exhaust.Lost
}

// land tries to go on with the move that has just landed in a hole, and then to end it there.
func (m *mover[B]) land(moves, jumps, hole int, touched B) exhaust.Outcome {
	p := m.stages[jumps].images[0]
	if jumps == m.jumps {
		if slices.Contains(m.finishes, p) {
			return exhaust.Found
		}
		return exhaust.Lost
	}
	m.work++
	if m.work >= workPerReport {
		going := m.report()
		if !going {
			return exhaust.Unfinished
		}
	}
	t := &m.turns[moves]
	var recalled *stop[B]
	here := stop[B]{p, uint16(hole), uint16(t.left)}
	if jumps-t.began >= leastToRecall {
		recalled = &m.recent[bitboard.Hash(p)>>(64-recallBits)]
		if *recalled == here {
			return exhaust.Lost
		}
	}
	outcome := m.jumpOn(moves, jumps, hole, touched)
	if outcome == exhaust.Lost && t.left > 0 && bitboard.Meets(&touched, &t.wakers) {
		t.touched = touched
		outcome = m.explore(moves+1, jumps, t.left)
	}
	if outcome == exhaust.Lost && recalled != nil {
		*recalled = here
	}
	return outcome
}
