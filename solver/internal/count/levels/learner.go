package levels

import (
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

// Smaller levels are swept sooner than their pagodas could be found.
const leastToLearn = 8192

// learner filters a front's levels with pagodas.
type learner[B bitboard.Bits] struct {
	*Problem[B]
	fitter *pagoda.Fitter
}

func newLearner[B bitboard.Bits](p *Problem[B], finishes []B) *learner[B] {
	return &learner[B]{p, pagoda.NewFitter(p.Layout.Board, p.Layout.PegsOfEach(finishes), p.Group.Symmetries)}
}

// filterFor returns a filter fitted to a sample of the positions one step from a level, or nil.
func (l *learner[B]) filterFor(from *level[B], backward bool) filter[B] {
	if from.len() < leastToLearn {
		return nil
	}
	// The sieve sees a position as its pattern, and then its outer pegs.
	sieveBits := make([]int, len(l.Layout.Holes))
	for hole, bit := range l.Layout.Bit {
		sieveBits[hole] = 8*len(l.spreads) + bit
	}
	for bit, hole := range l.inner {
		sieveBits[hole] = bit
	}
	sieve := l.fitter.Fit(l.sampleAfter(from, backward), sieveBits, 8*len(l.spreads)+64*len(l.Start))
	if sieve == nil {
		return nil
	}
	return func(b *block[B], words int) { l.strain(sieve, backward, b, words) }
}

// strain drops the positions of a block that a sieve refutes.
func (l *learner[B]) strain(sieve *pagoda.Sieve, backward bool, b *block[B], words int) {
	outer := b.outer
	invert := pattern(0)
	if backward {
		outer = bitboard.Xor(outer, l.outer)
		invert = l.full
	}
	slack := sieve.Empty
	for w := range len(outer) {
		slack = sieve.Slack(slack, len(l.spreads)+8*w, outer[w])
	}
	kept := 0
	bytes := (*[3][256]pagoda.Lanes)(sieve.Bytes)
	for i, inner := range b.patterns {
		inner ^= invert
		b.keep(i, kept, words)
		kept += int(oneIf(slack.Plus(&bytes[0][uint8(inner)]).Plus(&bytes[1][uint8(inner>>8)]).Plus(&bytes[2][uint8(inner>>16)]).Enough()))
	}
	b.truncate(kept, words)
}

// sampleAfter returns, as hole numbers, some of the movers one step on.
func (l *learner[B]) sampleAfter(from *level[B], backward bool) (positions [][]int) {
	at := 0
	stride := from.len()/pagoda.Samples + 1
	for i := range from.parts {
		in := &from.parts[i]
		for ; at < len(in.patterns); at += stride {
			n, _ := slices.BinarySearch(in.ends, uint32(at+1))
			positions = l.Layout.AppendSample(positions, l.mover(l.join(in.outers[n], in.patterns[at]), backward))
		}
		at -= len(in.patterns)
	}
	return positions
}
