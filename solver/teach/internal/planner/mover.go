package planner

import (
	"math/bits"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/teach/internal/purge"
)

// longestStep is the most jumps that the search puts in one step.
const longestStep = 6

// view is the board as seen from so many columns and rows away.
type view[B bitboard.Bits] struct {
	shift uint
	holes B // that have a hole there
}

// of returns, for a word of holes, whether p has a peg in view of each.
func (v *view[B]) of(p *B, word int) uint64 {
	if len(*p) == 1 {
		return bits.RotateLeft64((*p)[0], -int(v.shift)) & v.holes[0]
	}
	return bitboard.Window(p, (uint(64*word)+v.shift)%uint(64*len(*p))) & v.holes[word]
}

// pattern is a block as tests on planes. Plane 2n is the pegs in view n, and plane 2n+1 the empty holes.
type pattern[B bitboard.Bits] struct {
	holes     []uint8
	catalysts [][3]uint8
	clears    []B // by the bit of the first hole
}

// successor is a position one step on.
type successor[B bitboard.Bits] struct {
	pegs  B
	jumps int
	loose int // the jumps, if they are a move
}

// mover finds all the steps from a position. It tests a purge on every hole of a word at once.
type mover[B bitboard.Bits] struct {
	*bitboard.Layout[B]
	packing  bitboard.Packing
	views    []view[B]
	numbers  map[model.Hole]uint8
	patterns []pattern[B]
	planes   [256]uint64
	// onward holds the lines that can follow each in one move, going forward and going backward.
	onward [2][][]uint16
	lines  []uint16
	// cost is the work of looking for purges in one word.
	cost int
}

func newMover[B bitboard.Bits](board *topology.Board, packing bitboard.Packing) *mover[B] {
	m := &mover[B]{Layout: bitboard.NewLayout[B](board, packing), packing: packing, numbers: map[model.Hole]uint8{}}
	for _, block := range purge.For(board.Model.Lattice()).Blocks {
		m.addPattern(block)
	}
	m.cost += 3 * len(m.views)
	from := board.LinesFrom()
	into := make([][]uint16, len(board.Holes))
	for n, l := range board.Lines {
		into[l.To] = append(into[l.To], uint16(n))
	}
	for _, l := range board.Lines {
		m.onward[forward] = append(m.onward[forward], from[l.To])
		m.onward[backward] = append(m.onward[backward], into[l.From])
	}
	return m
}

func (m *mover[B]) viewFrom(offset model.Hole) view[B] {
	size := 64 * m.packing.Words
	v := view[B]{shift: uint(((offset.Col*m.packing.Across+offset.Row*m.packing.Down)%size + size) % size)}
	for n, h := range m.Holes {
		if m.Number(h.Plus(model.Step{Cols: offset.Col, Rows: offset.Row})) >= 0 {
			v.holes[m.Bit[n]/64] |= 1 << (m.Bit[n] % 64)
		}
	}
	return v
}

func (m *mover[B]) planesOf(offsets []model.Hole, empty uint8) (planes []uint8) {
	for _, offset := range offsets {
		if _, known := m.numbers[offset]; !known {
			m.numbers[offset] = uint8(len(m.views))
			m.views = append(m.views, m.viewFrom(offset))
		}
		planes = append(planes, 2*m.numbers[offset]+empty)
	}
	return planes
}

func (m *mover[B]) addPattern(block *purge.Block) {
	p := pattern[B]{holes: m.planesOf(block.Holes, 0), clears: make([]B, 64*m.packing.Words)}
	for _, way := range block.Ways {
		helper, spare := m.planesOf([]model.Hole{way.Helper}, 0), m.planesOf(way.Spare, 1)
		p.catalysts = append(p.catalysts, [3]uint8{helper[0], spare[0], spare[len(spare)-1]})
	}
	for n, first := range m.Holes {
		for _, offset := range block.Holes {
			if h := m.Number(first.Plus(model.Step{Cols: offset.Col, Rows: offset.Row})); h >= 0 {
				p.clears[m.Bit[n]][m.Bit[h]/64] |= 1 << (m.Bit[h] % 64)
			}
		}
	}
	m.patterns = append(m.patterns, p)
	m.cost += len(p.holes) + len(p.catalysts)/2
}

// appendSteps appends the positions one purge, or one move of up to longest jumps,
// on from p. Going backward, p and they are complements.
func (m *mover[B]) appendSteps(next []successor[B], p B, s side, longest int) []successor[B] {
	for word := range len(p) {
		if p[word] != 0 {
			next = m.appendPurges(next, &p, word, s)
		}
	}
	m.lines = m.AppendJumps(m.lines[:0], p)
	for _, line := range m.lines {
		next = m.appendMoves(next, successor[B]{pegs: p}, line, s, longest)
	}
	return next
}

func (m *mover[B]) appendPurges(next []successor[B], p *B, word int, s side) []successor[B] {
	planes := &m.planes
	for n := range m.views {
		v := &m.views[n]
		pegs := v.of(p, word)
		planes[uint8(2*n)] = pegs
		planes[uint8(2*n+1)] = v.holes[word] &^ pegs
	}
	for i := range m.patterns {
		pattern := &m.patterns[i]
		full := ^uint64(0)
		for _, plane := range pattern.holes {
			full &= planes[plane]
		}
		if full == 0 {
			continue
		}
		// In a complement the helper is an empty hole, and the spare holes are pegs.
		var helped uint64
		for _, c := range pattern.catalysts {
			helped |= planes[c[0]^uint8(s)] & planes[c[1]^uint8(s)] & planes[c[2]^uint8(s)]
		}
		for full &= helped; full != 0; full &= full - 1 {
			next = append(next, successor[B]{bitboard.Xor(*p, pattern.clears[64*word+bits.TrailingZeros64(full)]), len(pattern.holes), 0})
		}
	}
	return next
}

func (m *mover[B]) appendMoves(next []successor[B], at successor[B], line uint16, s side, longest int) []successor[B] {
	at = successor[B]{bitboard.Xor(at.pegs, m.Flips[line]), at.jumps + 1, at.loose + 1}
	next = append(next, at)
	if at.jumps < longest {
		for _, onward := range m.onward[s][line] {
			if m.CanJump(&at.pegs, onward) {
				next = m.appendMoves(next, at, onward, s, longest)
			}
		}
	}
	return next
}

// decode returns a position as the model's.
func (m *mover[B]) decode(p B) (pegs model.Set) {
	for _, n := range m.AppendPegs(nil, p) {
		pegs = pegs.With(m.Holes[n])
	}
	return pegs
}
