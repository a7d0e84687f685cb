package learn

import (
	"math/rand/v2"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/fewest/regions"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

const (
	// One peg's moves can be exponentially many on a large board.
	maxWorkPerJump = 2000
	// A move must be this long before it can have been made in another order.
	leastToRecall = 3
	recallBits    = 10
)

// stop is a position in the middle of a move.
type stop[B bitboard.Bits] struct {
	pegs B
	hole int
	from *node[B]
}

// stage is how things stand after a jump.
type stage[B bitboard.Bits] struct {
	pegs         B
	slack        pagoda.Lanes
	score, noise float32 // the score leaves out the debt
	line         uint16
}

// mover scores every move from a position.
type mover[B bitboard.Bits] struct {
	layout    *bitboard.Layout[B]
	ledger    *regions.Ledger[B]
	linesFrom [][]uint16
	*estimate
	chooser[B]
	sieve                *pagoda.Sieve // may be nil
	holeNoise, lineNoise []float32

	// wanted is the finishes, or the next position of a line that is being retraced. found is a move that reaches one.
	wanted []B
	found  []stage[B]

	from   *node[B]
	parent int32 // its index
	jumps  int   // from there to what is wanted
	left   int   // moves, after this one
	owed   int   // moves, for the regions that are full without the peg that moves. No jump of its can change those.

	stages         []stage[B] // by jumps made
	recent         [1 << recallBits]stop[B]
	holes          []int
	first          []uint16
	work, giveUpAt int
}

// lookWork returns the work of scoring a position from scratch.
func lookWork(pegs []int) int { return 2 + len(pegs)/8 }

// shake gives each hole a random weight for one pass, so that the beam tries new ways.
func (m *mover[B]) shake(size float64, random *rand.Rand) {
	for hole := range m.holeNoise {
		m.holeNoise[hole] = float32(size * random.NormFloat64())
	}
	for n, l := range m.layout.Lines {
		m.lineNoise[n] = m.holeNoise[l.To] - m.holeNoise[l.From] - m.holeNoise[l.Over]
	}
}

// expand offers the chooser all that one move can make of a position.
func (m *mover[B]) expand(n *node[B]) {
	n.best = never
	n.bestAt = -1
	m.from = n
	m.holes = m.layout.AppendPegs(m.holes[:0], n.pegs)
	m.jumps = len(m.holes) - bitboard.Count(m.wanted[0])
	start := &m.stages[0]
	*start = stage[B]{pegs: n.pegs, score: m.look(m.holes)}
	for _, hole := range m.holes {
		start.noise += m.holeNoise[hole]
	}
	if m.sieve != nil {
		start.slack = m.sieve.Empty
		for w := range len(n.pegs) {
			start.slack = m.sieve.Slack(start.slack, 8*w, n.pegs[w])
		}
	}
	debt := m.ledger.Of(n.pegs)
	m.first = m.layout.AppendJumps(m.first[:0], n.pegs)
	m.work += lookWork(m.holes)
	for _, line := range m.first {
		m.owed = debt.Without(&m.layout.Peg[m.layout.Lines[line].From])
		if m.owed <= m.left {
			m.giveUpAt = m.work + maxWorkPerJump
			m.jump(line, 1)
		}
	}
}

// jump makes the nth jump of a move, ends the move there, and then goes on with it.
func (m *mover[B]) jump(line uint16, n int) {
	before, now := &m.stages[n-1], &m.stages[n]
	if m.sieve != nil {
		now.slack = before.slack.Plus(&m.sieve.Jumps[line])
		if !now.slack.Enough() {
			return
		}
	}
	m.work++
	now.pegs = bitboard.Xor(before.pegs, m.layout.Flips[line])
	now.line = line
	if n == m.jumps {
		if slices.Contains(m.wanted, now.pegs) {
			m.from.best = won
			m.found = append(m.found[:0], m.stages[1:n+1]...)
		}
		return
	}
	hole := m.layout.Lines[line].To
	if n >= leastToRecall {
		here := stop[B]{now.pegs, hole, m.from}
		recalled := &m.recent[bitboard.Hash(now.pegs)>>(64-recallBits)]
		if *recalled == here || m.work > m.giveUpAt {
			return
		}
		*recalled = here
	}
	now.score = before.score + m.change(line)
	now.noise = before.noise + m.lineNoise[line]
	m.endMove(now)
	entered := false
	for _, next := range m.linesFrom[hole] {
		if !m.layout.CanJump(&now.pegs, next) {
			continue
		}
		if !entered {
			m.flip(m.byLine[line])
			entered = true
		}
		m.jump(next, n+1)
	}
	if entered {
		m.flip(m.byLine[line])
	}
}

// endMove offers the chooser a position. Most fall at the cutoff before their debt is worked out.
func (m *mover[B]) endMove(now *stage[B]) {
	least := now.score + debtWeight*float32(m.owed)
	if least >= m.from.best && least+now.noise >= m.cutoff {
		return
	}
	owed := m.ledger.Of(now.pegs).Moves
	if max(1, owed) > m.left {
		return
	}
	score := now.score + debtWeight*float32(owed)
	if score < m.from.best {
		m.from.best = score
		m.from.bestPegs = now.pegs
	}
	if score+now.noise < m.cutoff {
		m.add(candidate[B]{now.pegs, m.parent, score, score + now.noise})
	}
}
