package intprog

import "pegsolitaire/solver/internal/board/bitboard"

// A pair's demand is missed if the counts fall short by more than this.
const pairShortfall = 0.1

// pairs holds what each jump demands if it is made.
//
// The hole that it jumps over and the hole that it lands in have one peg between
// them, before and after. A jump that touches both holes keeps their number of pegs odd or
// even, and one that touches just one changes it. So if the number is even at the start,
// a jump of the second kind comes earlier, and if it is even at the finish, another comes later.
//
// Without these, most counts that pass for a game have two jumps that only undo each other in a pair.
type pairs[B bitboard.Bits] struct {
	layout        *bitboard.Layout[B]
	start, finish B
	demands       []*demand // by line, each made when first needed
	times         []float64 // by line
}

func newPairs[B bitboard.Bits](layout *bitboard.Layout[B], start, finish B) *pairs[B] {
	return &pairs[B]{layout: layout, start: start, finish: finish, demands: make([]*demand, len(layout.Lines))}
}

func (p *pairs[B]) demand(line int) *demand {
	if p.demands[line] == nil {
		pair := p.layout.Of(p.layout.Lines[line].Over, p.layout.Lines[line].To)
		odd := func(holes B) int { return bitboard.Count(bitboard.And(holes, pair)) % 2 }
		d := &demand{times: make([]uint8, len(p.demands)), least: 2 - odd(p.start) - odd(p.finish), given: atLeast(line, 1)}
		for other, holes := range p.layout.Flips {
			if odd(holes) == 1 {
				d.times[other] = 1
				d.lines = append(d.lines, uint16(other))
			}
		}
		p.demands[line] = d
	}
	return p.demands[line]
}

// mostMissed returns a demand that some counts miss: one that applies if there is any,
// or else the one that they miss by the most, for how nearly its jump is made.
func (p *pairs[B]) mostMissed(amounts []amount, b *bounds) (worst *demand, by float64) {
	p.times = zeros(p.times, len(p.demands))
	for _, a := range amounts {
		p.times[a.line] = a.times
	}
	for _, a := range amounts {
		d := p.demand(a.line)
		miss := float64(d.least)
		for _, line := range d.lines {
			miss -= p.times[line]
		}
		miss *= min(1, a.times)
		if miss <= pairShortfall {
			continue
		}
		if b.holds(d.given) {
			return d, miss
		}
		if miss > by {
			worst, by = d, miss
		}
	}
	return worst, by
}
