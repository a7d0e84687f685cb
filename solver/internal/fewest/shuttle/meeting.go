package shuttle

import (
	"math"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
)

// meeting is a position that both ends have reached.
type meeting[B bitboard.Bits] struct {
	pegs   B
	movers B // the pegs whose move can run through it
	moves  int
}

// meet compares the level just chosen with the other end's, and improves on best.
func (p *pass[B]) meet(depth int, best *meeting[B]) {
	for _, theirs := range p.other.levels[p.jumps-depth] {
		at := p.index.Find(theirs.pegs)
		if at < 0 {
			continue
		}
		ours := &p.levels[depth][at]
		moves := int(ours.moves+theirs.moves) - oneIf(bitboard.Meets(&ours.movers, &theirs.movers))
		if moves < best.moves {
			*best = meeting[B]{ours.pegs, bitboard.And(ours.movers, theirs.movers), moves}
		}
	}
}

// lineThrough returns a solution with no more than a meeting's moves.
func (s *Shuttle[B]) lineThrough(m meeting[B]) []uint16 {
	mover := bitboard.Lowest(m.movers)
	played := bitboard.Count(s.ends[0].origins[0].pegs) - bitboard.Count(m.pegs)
	lines := s.retrace(s.ends[0], played, m.pegs, mover)
	slices.Reverse(lines)
	return append(lines, s.retrace(s.ends[1], s.jumps-played, m.pegs, mover)...)
}

// retrace returns the jumps from a position back to an end that add the fewest moves to one of mover's.
func (s *Shuttle[B]) retrace(from *end[B], depth int, p, mover B) (lines []uint16) {
	for _, level := range slices.Backward(from.levels[:depth]) {
		best := uint16(0)
		fewest := math.MaxInt
		for _, n := range s.layout.AppendJumps(nil, s.layout.Complement(bitboard.Xor(p, from.flip))) {
			before := bitboard.Xor(p, s.layout.Flips[n])
			line := &from.lines[n]
			if at := slices.IndexFunc(level, func(e entry[B]) bool { return e.pegs == before }); at >= 0 {
				if moves := level[at].after(line) - oneIf(line.end == mover); moves < fewest {
					best, fewest = n, moves
				}
			}
		}
		lines = append(lines, best)
		p = bitboard.Xor(p, s.layout.Flips[best])
		mover = from.lines[best].begin
	}
	return lines
}
