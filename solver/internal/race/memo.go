package race

import (
	"pegsolitaire/solver/internal/bitboard"
	"pegsolitaire/solver/internal/verdict"
)

const maxRemembered = 1 << 15

// memo keeps the answers given. Each position on a winning line keeps its first
// known jump, so that hints follow one line.
type memo[B bitboard.Bits] struct {
	layout *bitboard.Layout[B]
	next   map[B]uint16
	lost   map[B]verdict.Proof
}

// remember stores an answer, and returns it as recall will.
func (m *memo[B]) remember(start B, a verdict.Answer) verdict.Answer {
	if m.next == nil || len(m.next)+len(m.lost) > maxRemembered {
		m.next, m.lost = make(map[B]uint16, len(a.Lines)), map[B]verdict.Proof{}
	}
	if !a.Solved {
		m.lost[start] = a.Proof
		return a
	}
	p := start
	for _, line := range a.Lines {
		if _, known := m.next[p]; known {
			break
		}
		m.next[p] = line
		p = bitboard.Xor(p, m.layout.Flips[line])
	}
	return m.recall(start, len(a.Lines))
}

// recall answers from what is known of p, or of a position one jump away.
func (m *memo[B]) recall(p B, jumps int) verdict.Answer {
	if _, known := m.next[p]; known {
		lines := make([]uint16, jumps)
		for i := range lines {
			lines[i] = m.next[p]
			p = bitboard.Xor(p, m.layout.Flips[lines[i]])
		}
		return verdict.Answer{Solved: true, Lines: lines}
	}
	if proof, known := m.lost[p]; known {
		return verdict.Answer{Proof: proof}
	}
	if m.next == nil {
		return verdict.Answer{}
	}
	for _, line := range m.layout.AppendJumps(nil, m.layout.Complement(p)) {
		if proof, known := m.lost[bitboard.Xor(p, m.layout.Flips[line])]; known {
			return m.remember(p, verdict.Answer{Proof: proof})
		}
	}
	for _, line := range m.layout.AppendJumps(nil, p) {
		if _, known := m.next[bitboard.Xor(p, m.layout.Flips[line])]; known {
			m.next[p] = line
			return m.recall(p, jumps)
		}
	}
	return verdict.Answer{}
}
