package shuttle

import "pegsolitaire/solver/internal/board/bitboard"

// line is what scoring a jump needs.
type line[B bitboard.Bits] struct {
	begin, end     B     // the moving peg, as an end follows it
	from, over, to B     // the neighbours of each hole
	change         int32 // what the jump adds to the weight of the pegs, at the level that is being made
}

func describeLines[B bitboard.Bits](l *bitboard.Layout[B], backward bool) []line[B] {
	around := make([]B, len(l.Holes))
	for n, other := range l.Links() {
		around[n] = bitboard.Or(around[n], l.Peg[other])
	}
	lines := make([]line[B], len(l.Lines))
	for i, jump := range l.Lines {
		lines[i] = line[B]{
			begin: l.Peg[jump.From], end: l.Peg[jump.To],
			from: around[jump.From], over: around[jump.Over], to: around[jump.To],
		}
		if backward {
			lines[i].begin, lines[i].end = lines[i].end, lines[i].begin
		}
	}
	return lines
}

// pairsGained returns what the jump adds to the pairs of neighbours in p.
func (l *line[B]) pairsGained(p *B) int {
	return bitboard.CountShared(p, &l.to) - bitboard.CountShared(p, &l.from) - bitboard.CountShared(p, &l.over)
}
