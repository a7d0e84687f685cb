package variant

import (
	"math"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/verdict/beam"
)

// Points against a state; the fewer the better. They change how soon a solution is found, never whether.
const (
	// replyPoints is for each legal jump on the way to a stuck finish, and lastReplyPoints what is added as that comes near.
	replyPoints     = 48
	lastReplyPoints = 192
	// movePoints is for each move made or sure to be needed.
	movePoints = 96
)

// strayPoints is for each jump that a marked peg lies from where it must end. The rounds take turns with them.
var strayPoints = [...]int32{24, 64, 8}

// scorer holds what a sweep needs to score states.
type scorer[B bitboard.Bits] struct {
	weights []int32 // by hole
	pair    int32   // off for each two pegs side by side
	stray   int32
	// distances holds, by mark and hole, the jumps to where the mark must end. It is nil for a mark that may end anywhere.
	distances [][]int
	// quiet has it favour states with few jumps all the way, and not only near a stuck finish.
	quiet bool

	// These are set only if moves are counted.
	linesFrom [][]uint16
	regions   []B // disjoint; each needs a move of its own while it is full

	replies []uint16
}

// newSweep gives a beam the width and the style of a round.
func (q *question[B]) newSweep(round int, backward bool) *sweep[B] {
	width, style := beam.Plan(round, backward)
	b := &sweep[B]{question: q, width: width, backward: backward}
	targets := q.ends
	focus := holesOf(q.ends)
	if backward {
		targets = []state[B]{q.start}
		focus = []B{q.layout.Complement(q.start.pegs)}
	}
	// Many pegs are left stuck by keeping play small, and few by keeping the pegs together.
	b.quiet = q.aim.stuck && q.ends == nil && round%2 == 0
	if b.quiet {
		style = beam.Style{Noise: style.Noise, Seed: style.Seed}
	}
	for _, weight := range beam.Weights(q.layout, style, focus) {
		b.weights = append(b.weights, int32(math.Round(weight)))
	}
	b.pair = int32(style.Pair)
	b.stray = strayPoints[round%len(strayPoints)]
	b.distances = make([][]int, q.count)
	for mark := range q.count {
		if holes := q.targetsOf(mark, targets); holes != nil {
			b.distances[mark] = q.layout.Distances(holes...)
		}
	}
	return b
}

// targetsOf returns the holes where a mark may be in one of some states, or nil for anywhere.
func (q *question[B]) targetsOf(mark int, states []state[B]) (holes []int) {
	if states == nil && q.aim.homes && mark < q.bound {
		return []int{int(q.homes[mark])}
	}
	for _, s := range states {
		for other, h := range s.marks[:q.count] {
			if q.kind(other) == q.kind(mark) {
				holes = append(holes, int(h))
			}
		}
	}
	return holes
}

// change returns what a jump adds to an entry's shape. Backward, the empty holes are scored as pegs are forward.
func (b *sweep[B]) change(e *entry[B], line uint16) int32 {
	pegs := e.pegs
	if b.backward {
		pegs = b.layout.Complement(pegs)
	}
	l := &b.layout.Lines[line]
	rest := bitboard.Xor(pegs, bitboard.Or(b.layout.Peg[l.From], b.layout.Peg[l.Over]))
	parted := 1 + bitboard.CountShared(&rest, &b.around[l.From]) + bitboard.CountShared(&rest, &b.around[l.Over])
	joined := bitboard.CountShared(&rest, &b.around[l.To])
	return b.weights[l.To] - b.weights[l.From] - b.weights[l.Over] + b.pair*int32(parted-joined)
}

// score also reports whether an entry, with so many jumps to go, can still get where the sweep is going.
func (b *sweep[B]) score(e *entry[B], left int) (points int32, hopeful bool) {
	points = e.shape
	strays := 0
	for mark, distances := range b.distances {
		if distances != nil {
			strays += distances[e.marks[mark]]
		}
	}
	if strays > left {
		return 0, false
	}
	points += b.stray * int32(strays)
	if b.fewerThan > 0 {
		moves := int(e.moves) + b.movesNeeded(e, left)
		if moves >= b.fewerThan {
			return 0, false
		}
		points += movePoints * int32(moves)
	}
	switch {
	case b.backward:
		return points, left > 0 || e.state == b.start
	case left == 0:
		return points, b.won(&e.state)
	case !b.aim.stuck:
		return points, true
	}
	b.replies = b.jumps(b.replies, &e.state)
	each := lastReplyPoints / int32(left)
	if b.quiet {
		each += replyPoints
	}
	return points + each*int32(len(b.replies)), b.untilStuck || !b.hopeless(&e.state, b.replies, left)
}

// movesNeeded returns a least number of moves that are still to begin.
func (b *sweep[B]) movesNeeded(e *entry[B], left int) int {
	if left == 0 {
		return 0
	}
	if e.mover == noMover {
		return max(1, bitboard.CountFull(e.pegs, b.regions))
	}
	// The peg that is moving may open the region that it is in.
	return bitboard.CountFull(bitboard.Xor(e.pegs, b.layout.Peg[e.mover]), b.regions)
}
