package levels

import (
	"math"

	"pegsolitaire/solver/internal/bitboard"
)

// mover tries every move, a run of jumps by one peg, that stays among the
// winning positions. Their values are the moves that each still needs.
type mover[B bitboard.Bits] struct {
	*Problem[B]
	wins        []*set[B]
	linesFrom   [][]uint16 // by hole
	images      []bitboard.Images[B]
	first       []uint16
	chain, best []uint16
	fewest      uint64
}

func newMover[B bitboard.Bits](p *Problem[B], wins []*set[B]) *mover[B] {
	m := &mover[B]{Problem: p, wins: wins, linesFrom: make([][]uint16, len(p.Layout.Holes)), images: make([]bitboard.Images[B], len(wins)+1)}
	for n, line := range p.Layout.Lines {
		m.linesFrom[line.From] = append(m.linesFrom[line.From], uint16(n))
	}
	return m
}

// bestMove leaves the best move from a winning position in m.best, and returns
// how many moves are needed after it.
func (m *mover[B]) bestMove(position B, played int) uint64 {
	m.fewest = math.MaxUint64
	m.Group.FindImages(position, &m.images[played])
	m.first = m.Layout.AppendJumps(m.first[:0], position)
	for _, line := range m.first {
		m.follow(line, played)
	}
	return m.fewest
}

func (m *mover[B]) follow(line uint16, played int) {
	after := &m.images[played+1]
	value, wins := m.wins[played+1].find(m.Group.Advance(&m.images[played], line, after))
	if !wins {
		return
	}
	m.chain = append(m.chain, line)
	if value[0] < m.fewest {
		m.fewest, m.best = value[0], append(m.best[:0], m.chain...)
	}
	// Going on can save at most the one move that this peg would otherwise begin.
	if value[0] > 0 && value[0] <= m.fewest {
		for _, next := range m.linesFrom[m.Layout.Lines[line].To] {
			if l := m.Layout.Lines[next]; m.Layout.Has(&after[0], l.Over) && !m.Layout.Has(&after[0], l.To) {
				m.follow(next, played+1)
			}
		}
	}
	m.chain = m.chain[:len(m.chain)-1]
}
