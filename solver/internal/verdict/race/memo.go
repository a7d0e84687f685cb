package race

import (
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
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
		m.next = make(map[B]uint16, len(a.Lines))
		m.lost = map[B]verdict.Proof{}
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
		return verdict.Answer{Solved: true, Lines: m.line(p, jumps)}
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

// borrow looks for a solution made of another's jumps. A position one jump
// before p may have a known way to win that makes that jump later.
func (m *memo[B]) borrow(p B, jumps int) verdict.Answer {
	if len(m.next) == 0 {
		return verdict.Answer{}
	}
	for _, played := range m.layout.AppendJumps(nil, m.layout.Complement(p)) {
		parent := bitboard.Xor(p, m.layout.Flips[played])
		for _, other := range m.layout.AppendJumps(nil, parent) {
			sibling := bitboard.Xor(parent, m.layout.Flips[other])
			if _, known := m.next[sibling]; !known {
				continue
			}
			lines := m.line(sibling, jumps)
			if at := slices.Index(lines, played); at >= 0 {
				lines = slices.Insert(slices.Delete(lines, at, at+1), 0, other)
				if m.reorder(p, lines) {
					return verdict.Answer{Solved: true, Lines: lines}
				}
			}
		}
	}
	return verdict.Answer{}
}

// reorder plays the earliest of some jumps that is legal, again and again, and reports whether that plays them all.
func (m *memo[B]) reorder(p B, lines []uint16) bool {
	for ; len(lines) > 0; lines = lines[1:] {
		at := slices.IndexFunc(lines, func(line uint16) bool { return m.layout.CanJump(&p, line) })
		if at < 0 {
			return false
		}
		line := lines[at]
		copy(lines[1:], lines[:at])
		lines[0] = line
		p = bitboard.Xor(p, m.layout.Flips[line])
	}
	return true
}

// line returns the solution of a position that is known to have one.
func (m *memo[B]) line(p B, jumps int) []uint16 {
	lines := make([]uint16, jumps)
	for i := range lines {
		lines[i] = m.next[p]
		p = bitboard.Xor(p, m.layout.Flips[lines[i]])
	}
	return lines
}
