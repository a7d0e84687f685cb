package levels

import (
	"math"
	"slices"

	"pegsolitaire/solver/internal/bitboard"
)

// mover tries every move, a run of jumps by one peg, that stays among the
// winning positions. Each one's value is one more than the moves that it still needs.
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
	return &mover[B]{Problem: p, wins: wins, linesFrom: p.Layout.LinesFrom(), images: make([]bitboard.Images[B], len(wins)+1)}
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
	needed := value[0] - 1
	if needed < m.fewest {
		m.fewest, m.best = needed, append(m.best[:0], m.chain...)
	}
	// Going on can save at most the one move that this peg would otherwise begin.
	if needed > 0 && needed <= m.fewest {
		for _, next := range m.linesFrom[m.Layout.Lines[line].To] {
			if m.Layout.CanGoOn(&after[0], next) {
				m.follow(next, played+1)
			}
		}
	}
	m.chain = m.chain[:len(m.chain)-1]
}

// FewestMoves returns a solution with the fewest moves, or nil if there is no solution.
func (p *Problem[B]) FewestMoves() ([]uint16, error) {
	w, err := p.winning()
	if err != nil || w.levels == nil {
		return nil, err
	}
	for k, level := range slices.Backward(w.levels) {
		if level == nil {
			mirror := len(w.levels) - 1 - k
			if level, err = p.complemented(w.levels[mirror], int(w.tallies[mirror].keys)); err != nil {
				return nil, err
			}
			w.levels[k] = level
		}
		err := p.each(level, func(*walker[B]) visitor[B] {
			m := newMover(p, w.levels)
			return visitor[B]{visit: func(key B, value []uint64) error {
				if value[0] = 1; k < len(w.levels)-1 {
					value[0] = m.bestMove(key, k) + 2
				}
				return p.Meter.Err()
			}}
		})
		if err != nil {
			return nil, err
		}
	}
	lines, position, m := []uint16{}, p.Start, newMover(p, w.levels)
	for len(lines) < len(w.levels)-1 {
		m.bestMove(position, len(lines))
		for _, line := range m.best {
			position = bitboard.Xor(position, p.Layout.Flips[line])
		}
		lines = append(lines, m.best...)
	}
	return lines, nil
}
