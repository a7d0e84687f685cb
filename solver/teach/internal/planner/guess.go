package planner

import (
	"math/bits"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/bitboard"
)

// style weighs a position against the one aimed at; lower is better. The pegs
// that the aim does not have are the spare ones.
type style struct {
	step     int // for each step so far
	pair     int // off for each two spare pegs side by side
	odd      int // for each spare peg that is in no line of three spare ones
	lonely   int // for each spare peg with no spare neighbour
	missing  int // for each peg of the aim that is not there
	distance int // for a spare peg as far as can be from the aim's pegs
	edge     int // for a spare peg that cannot be jumped
}

// No one style suits every problem, so the sweeps take them in turn.
var styles = []style{
	{step: 64, pair: 12, odd: 8, lonely: 8, missing: 32, distance: 40, edge: 20},
	{step: 40, pair: 12, odd: 4, lonely: 8, missing: 32, distance: 30, edge: 30},
	{step: 64, pair: 16, odd: 8, lonely: 8, missing: 48, distance: 16, edge: 16},
}

const weightBits = 6

// guesser scores positions in one style.
type guesser[B bitboard.Bits] struct {
	style
	aim B
	// axes holds, for each direction and its opposite, the views one and two holes along.
	axes [][4]view[B]
	// weights holds the holes' weights, a binary digit at a time.
	weights [weightBits]B
}

func (m *mover[B]) axes() (axes [][4]view[B]) {
	for d := 0; d < len(m.Steps); d += 2 {
		var axis [4]view[B]
		for i, times := range []int{1, -1, 2, -2} {
			axis[i] = m.viewFrom(model.Hole{Col: times * m.Steps[d].Cols, Row: times * m.Steps[d].Rows})
		}
		axes = append(axes, axis)
	}
	return axes
}

// aimAt readies the guesser for a sweep. An aim without pegs is the middle of the board.
func (g *guesser[B]) aimAt(l *bitboard.Layout[B], aim B, s style) {
	g.style, g.aim, g.weights = s, aim, [weightBits]B{}
	focus := l.AppendPegs(nil, aim)
	if len(focus) == 0 {
		focus = l.AppendPegs(nil, l.Full)
	}
	lattice := l.Model.Lattice()
	var x, y int
	for _, n := range focus {
		x, y = x+lattice.DrawnColumn(l.Holes[n]), y+l.Holes[n].Row
	}
	far, farthest := make([]int64, len(l.Holes)), int64(1)
	for n, h := range l.Holes {
		far[n] = squared(lattice, len(focus)*lattice.DrawnColumn(h)-x, len(focus)*h.Row-y)
		farthest = max(farthest, far[n])
	}
	jumpable := make([]int, len(l.Holes))
	for _, line := range l.Lines {
		jumpable[line.Over]++
	}
	for n := range l.Holes {
		weight := int(int64(s.distance)*far[n]/farthest) + s.edge*(len(l.Steps)-jumpable[n])/len(l.Steps)
		for digit := range g.weights {
			g.weights[digit][l.Bit[n]/64] |= uint64(min(weight, 1<<weightBits-1)>>digit&1) << (l.Bit[n] % 64)
		}
	}
}

// squared returns four times the square of a distance on the screen, given in half columns and in rows.
func squared(lattice model.Lattice, across, down int) int64 {
	x, y := int64(across), int64(down)
	if lattice == model.Triangular {
		return x*x + 3*y*y
	}
	return x*x + 4*y*y
}

// guess returns p's score, but for its steps, and how many pegs of the aim it lacks.
func (g *guesser[B]) guess(p *B) (score, missing int) {
	var spare B
	for w := range len(spare) {
		spare[w] = (*p)[w] &^ g.aim[w]
		missing += bits.OnesCount64(g.aim[w] &^ (*p)[w])
	}
	for w := range len(spare) {
		pegs := spare[w]
		if pegs == 0 {
			continue
		}
		var beside, inLine uint64
		pairs := 0
		for i := range g.axes {
			axis := &g.axes[i]
			ahead, behind := axis[0].of(&spare, w), axis[1].of(&spare, w)
			pairs += bits.OnesCount64(pegs & ahead)
			beside |= ahead | behind
			inLine |= ahead&(behind|axis[2].of(&spare, w)) | behind&axis[3].of(&spare, w)
		}
		score += g.odd*bits.OnesCount64(pegs&^inLine) + g.lonely*bits.OnesCount64(pegs&^beside) - g.pair*pairs
		for digit := range g.weights {
			score += bits.OnesCount64(pegs&g.weights[digit][w]) << digit
		}
	}
	return score + g.missing*missing, missing
}
