package intprog

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"pegsolitaire/solver/internal/board/topology"
)

// A weight may be up to this many times the largest multiplier.
const weightRange = 1 << 10

// precisionFor returns the largest multiplier at which no sum can overflow. A gain has three weights,
// and twice each of at most a multiplier a line. It is added up for each line, times at most the holes.
func precisionFor(board *topology.Board) float64 {
	lines, holes := float64(len(board.Lines)+1), float64(len(board.Holes))
	return math.MaxInt64 / 4 / (lines * holes * (3*weightRange + 2*lines))
}

// checker turns a stuck row into a proof in whole numbers.
type checker struct {
	rates, rough   []float64
	weights, gains []int64
}

// refute returns bounds that cannot all hold, or false if the row proves nothing.
//
// The row only suggests a weight for each hole and a multiplier, not negative,
// for each demand. Whatever they are, the counts x of every solution satisfy
//
//	Σ gain(jump)·x(jump) ≥ Σ weight(hole)·surplus(hole) + Σ multiplier·least
//
// where a jump's gain is its cost under the weights, plus the multipliers of the
// demands that count it. The proof is that the bounds keep the left side below the right.
func (c *checker) refute(t *tableau, stuck *row, b *bounds) (nogood, bool) {
	board := t.basis.board
	sign := math.Copysign(1, stuck.miss())
	c.rates, c.gains = zeros(c.rates, len(board.Lines)), zeros(c.gains, len(board.Lines))
	largest := 1.0
	for _, rate := range stuck.rates {
		largest = max(largest, math.Abs(rate))
	}
	precision := precisionFor(board)
	unit := precision / largest
	short := int64(0)
	var given nogood
	use := func(v *variable, rate float64) {
		if v.line >= 0 {
			c.rates[v.line] = rate * unit
		} else if multiplier := rounded(-rate*unit, precision+1); multiplier > 0 {
			if least := v.demand.within(b); least > 0 {
				short += multiplier * int64(least)
				given = append(given, v.demand.given)
			}
			for _, line := range v.demand.lines {
				c.gains[line] += multiplier * int64(v.demand.times[line])
			}
		}
	}
	use(&stuck.variable, -sign)
	for k := range t.free {
		use(&t.free[k], sign*stuck.rates[k])
	}
	c.rough = zeros(c.rough, len(board.Holes))
	c.weights = c.weights[:0]
	for r, line := range t.basis.basic {
		if rest := c.rates[line] - float64(c.gains[line]); rest != 0 {
			floats.AddScaled(c.rough, rest, t.basis.inverse[r])
		}
	}
	for h, w := range c.rough {
		c.weights = append(c.weights, rounded(w, weightRange*precision))
		short += c.weights[h] * int64(t.surplus[h])
	}
	for line, l := range board.Lines {
		c.gains[line] += cost(c.weights, l)
		short -= max(c.gains[line]*int64(b.low(line)), c.gains[line]*int64(b.high(line)))
	}
	t.work += len(board.Lines) / 2
	if short <= 0 {
		return nil, false
	}
	return append(given, c.needed(b, short)...), true
}

// needed returns the steps without which the left side would no longer fall short.
func (c *checker) needed(b *bounds, short int64) (steps nogood) {
	for _, s := range slices.Backward(b.trail) {
		line := s.side.line()
		loss := c.gains[line] * int64(s.least-s.before)
		if s.side == count(line) {
			loss = -loss
		}
		if loss >= short {
			// With this bound kept, the side's earlier ones do not matter.
			steps = append(steps, s.claim)
			c.gains[line] = 0
		} else if loss > 0 && s.guesses > 0 {
			short -= loss
		}
	}
	return steps
}

// rounded gives zero for what is past the limit, or is no number.
func rounded(x, limit float64) int64 {
	if math.Abs(x) < limit {
		return int64(math.RoundToEven(x))
	}
	return 0
}

func zeros[T any](buffer []T, n int) []T { return append(buffer[:0], make([]T, n)...) }
