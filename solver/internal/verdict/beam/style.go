package beam

import (
	"math"
	"math/rand/v2"

	"pegsolitaire/solver/internal/board/bitboard"
)

// Style is a way to score positions; lower is better. No one style suits every
// problem, so a search tries several. Weights are in points, and a jump's change
// is clamped to maxChange.
type Style struct {
	Pair     float64 // off for each two pegs side by side
	Distance float64 // for each peg, times its squared distance from the finish over the board's radius
	Edge     float64 // for each peg, times the share of directions in which it cannot be jumped
	Keep     float64 // off for each peg in a hole of the finish
	Noise    float64 // the spread of a random weight for each hole, which also breaks symmetry
	Seed     uint64
}

const (
	maxChange = 767
	// Given likely counts, a jump costs so many points times the logarithm of one over its count. None is ruled out.
	unlikelyPoints = 32
	leastCount     = 0.03
)

// neighbours are a hole's neighbours, as a mask over a bitboard.Window.
type neighbours struct {
	mask  uint64
	first uint
}

// scoredLine holds what scoring a jump needs, in one cache line.
type scoredLine struct {
	from, over, to neighbours
	hash           uint64
	change         int32
}

func (b *Beam[B]) describeLines() {
	l := b.layout
	around := make([]neighbours, len(l.Holes))
	size := uint(8 * bitboard.Size[B]())
	for n, other := range l.Links() {
		if size > 64 {
			around[n].first = (uint(l.Bit[n]) + size - 32) % size
		}
		around[n].mask |= 1 << ((uint(l.Bit[other]) + size - around[n].first) % size)
	}
	b.lines = make([]scoredLine, len(l.Lines))
	for i, line := range l.Lines {
		b.lines[i] = scoredLine{
			from: around[line.From], over: around[line.Over], to: around[line.To],
			hash: holeHash(line.From) ^ holeHash(line.Over) ^ holeHash(line.To),
		}
	}
}

func holeHash(hole int) uint64 {
	h := bitboard.Hash([1]uint64{uint64(hole + 1)})
	return bitboard.Hash([1]uint64{h ^ h>>31})
}

// weigh prepares the lines for a task's style.
func (b *Beam[B]) weigh(t *Task[B]) {
	weights := Weights(b.layout, t.Style, t.Finishes)
	for i, line := range b.layout.Lines {
		change := weights[line.To] - weights[line.From] - weights[line.Over]
		if t.Counts != nil {
			change -= unlikelyPoints * math.Log(t.Counts[i]+leastCount)
		}
		b.lines[i].change = int32(max(-maxChange, min(maxChange, math.Round(change))))
	}
}

// Weights returns a style's points for a peg in each hole, on the way to some finishes.
func Weights[B bitboard.Bits](l *bitboard.Layout[B], style Style, finishes []B) []float64 {
	focus := l.Full
	if len(finishes) == 1 {
		focus = finishes[0]
	}
	var cx, cy, radius float64
	holes := l.AppendPegs(nil, focus)
	for _, h := range holes {
		x, y := l.Point(h)
		cx, cy = cx+x/float64(len(holes)), cy+y/float64(len(holes))
	}
	weights := make([]float64, len(l.Holes))
	for h := range weights {
		x, y := l.Point(h)
		weights[h] = (x-cx)*(x-cx) + (y-cy)*(y-cy)
		radius = max(radius, weights[h], 1)
	}
	random := rand.New(rand.NewPCG(style.Seed, 0))
	scale := style.Distance / math.Sqrt(radius)
	for h := range weights {
		weights[h] = scale*weights[h] + style.Edge + style.Noise*random.Float64()
	}
	for _, line := range l.Lines {
		weights[line.Over] -= style.Edge / float64(l.Ways)
	}
	if len(finishes) == 1 {
		for _, h := range holes {
			weights[h] -= style.Keep
		}
	}
	return weights
}
