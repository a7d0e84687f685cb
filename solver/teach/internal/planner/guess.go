package planner

import (
	"math/bits"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
)

// style weighs a position against the one aimed at; lower is better. The pegs
// that the aim does not have are the spare ones.
type style struct {
	step     int // for each step so far
	loose    int // for each jump so far that is not in a purge
	pair     int // off for each two spare pegs side by side
	odd      int // for each spare peg that is in no line of three spare ones
	lonely   int // for each spare peg with no spare neighbour
	missing  int // for each peg of the aim that is not there
	distance int // for a spare peg as far as can be from the aim's pegs
	edge     int // for a spare peg that cannot be jumped
}

// No one style suits every problem, so the sweeps take them in turn.
var styles = []style{
	{step: 57, loose: 4, pair: 19, odd: 8, lonely: 21, missing: 42, distance: 52, edge: 26},
	{step: 45, loose: 2, pair: 19, odd: 7, lonely: 21, missing: 66, distance: 52, edge: 42},
	{step: 76, loose: 2, pair: 12, odd: 8, lonely: 8, missing: 32, distance: 30, edge: 20},
}

// careful is the style for a game of so many jumps. In a long one, a peg left behind is never reached again.
func (s style) careful(jumps int) style {
	times := 1 + jumps/endgameJumps
	s.lonely, s.odd = times*s.lonely, times*s.odd
	return s
}

const mostWords = 11 // in a bitboard

// guesser scores positions in one style.
type guesser[B bitboard.Bits] struct {
	style
	aim B
	// axes holds, for each direction and its opposite, the views one and two holes along.
	axes [][4]view[B]
	// weights holds the holes' weights, a binary digit at a time.
	weights []B
	// spare and scores are those of the position last given to from, by word.
	spare  B
	scores [mostWords]int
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
	g.style = s
	g.aim = aim
	g.weights = g.weights[:0]
	focus := l.AppendPegs(nil, aim)
	if len(focus) == 0 {
		focus = l.AppendPegs(nil, l.Full)
	}
	lattice := l.Model.Lattice()
	var x, y int
	for _, n := range focus {
		x += lattice.DrawnColumn(l.Holes[n])
		y += l.Holes[n].Row
	}
	far := make([]int64, len(l.Holes))
	farthest := int64(1)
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
		for digit := range bits.Len(uint(weight)) {
			if digit == len(g.weights) {
				g.weights = append(g.weights, *new(B))
			}
			g.weights[digit][l.Bit[n]/64] |= uint64(weight>>digit&1) << (l.Bit[n] % 64)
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

// from notes the position whose successors are to be scored.
func (g *guesser[B]) from(p *B) {
	for w := range len(g.spare) {
		g.spare[w] = (*p)[w] &^ g.aim[w]
	}
	for w := range len(g.spare) {
		g.scores[w] = g.scoreWord(&g.spare, w)
	}
}

// guess returns a successor's score, but for its steps; how many pegs of the aim
// it lacks; and how many words it had to score afresh.
func (g *guesser[B]) guess(p *B) (score, missing, words int) {
	var spare B
	var changed uint
	for w := range len(spare) {
		spare[w] = (*p)[w] &^ g.aim[w]
		missing += bits.OnesCount64(g.aim[w] &^ (*p)[w])
		// Two rows take less than a word, so a change shows only in the words beside it.
		if spare[w] != g.spare[w] {
			changed |= 7 << w
		}
	}
	for w := range len(spare) {
		if changed>>(w+1)&1 != 0 {
			score += g.scoreWord(&spare, w)
			words++
		} else {
			score += g.scores[w]
		}
	}
	return score + g.missing*missing, missing, words
}

func (g *guesser[B]) scoreWord(spare *B, w int) int {
	pegs := (*spare)[w]
	if pegs == 0 {
		return 0
	}
	var beside, inLine uint64
	pairs := 0
	for i := range g.axes {
		axis := &g.axes[i]
		ahead, behind := axis[0].of(spare, w), axis[1].of(spare, w)
		pairs += bits.OnesCount64(pegs & ahead)
		beside |= ahead | behind
		inLine |= ahead&(behind|axis[2].of(spare, w)) | behind&axis[3].of(spare, w)
	}
	score := g.odd*bits.OnesCount64(pegs&^inLine) + g.lonely*bits.OnesCount64(pegs&^beside) - g.pair*pairs
	for digit := range g.weights {
		score += bits.OnesCount64(pegs&g.weights[digit][w]) << digit
	}
	return score
}
