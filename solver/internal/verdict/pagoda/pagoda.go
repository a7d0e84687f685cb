// Package pagoda proves finishes unreachable by counting. A pagoda function
// weighs the holes so that no jump raises the pegs' total weight; a position
// lighter than the finish is then lost.
package pagoda

import (
	"math"

	"pegsolitaire/solver/internal/board/topology"
)

// Pagoda is a weight for each hole.
type Pagoda []int64

// Cost returns how much a jump lowers the total.
func (p Pagoda) Cost(l topology.Line) int64 { return p[l.From] + p[l.Over] - p[l.To] }

// Weigh returns the total of pegs in the numbered holes.
func (p Pagoda) Weigh(holes []int) int64 {
	var total int64
	for _, h := range holes {
		total += p[h]
	}
	return total
}

// Lightest returns the least total among some positions.
func (p Pagoda) Lightest(positions [][]int) int64 {
	lightest := int64(math.MaxInt64)
	for _, holes := range positions {
		lightest = min(lightest, p.Weigh(holes))
	}
	return lightest
}

// span returns the most by which two positions' totals can differ.
func (p Pagoda) span() (span int64) {
	for _, w := range p {
		span += max(w, -w)
	}
	return span
}

// proves checks, in whole numbers, that jumps cannot remove surplus.
// Nothing computed in floating point is believed until it has passed here.
func (p Pagoda) proves(lines []topology.Line, surplus []int) bool {
	for _, l := range lines {
		if p.Cost(l) < 0 {
			return false
		}
	}
	var total int64
	for h, n := range surplus {
		total += p[h] * int64(n)
	}
	return total < 0
}

// maxWeight keeps every total far from overflow.
const maxWeight = 1 << 30

// scaleToWhole fills p with the least whole multiple of sign × weights.
func (p Pagoda) scaleToWhole(weights []float64, sign float64) bool {
	scale := 1.0
	for _, w := range weights {
		scale *= denominator(w * scale)
		if scale > maxWeight {
			return false
		}
	}
	var divisor int64
	for h, w := range weights {
		whole := math.Round(sign * w * scale)
		if !(math.Abs(whole) <= maxWeight) {
			return false
		}
		p[h] = int64(whole)
		for rest := max(p[h], -p[h]); rest != 0 && divisor != 1; {
			divisor, rest = rest, divisor%rest
		}
	}
	if divisor > 1 {
		for h := range p {
			p[h] /= divisor
		}
	}
	return true
}

// denominator finds the least q that makes q·x whole, by continued fractions.
func denominator(x float64) float64 {
	before, q := 0.0, 1.0
	for rest := x - math.Floor(x); math.Abs(q*x-math.Round(q*x)) > 1e-5 && q <= maxWeight; {
		term := math.Floor(1 / rest)
		rest = 1/rest - term
		before, q = q, term*q+before
	}
	return q
}
