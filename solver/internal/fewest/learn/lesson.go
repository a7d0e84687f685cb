package learn

// These come from a random search over Wiegleb's board and large triangles.
const (
	// A correction goes this share of the way.
	learningRate = 0.2
	// A position is judged by this share of what became of the next, and for the rest by the next one's score.
	trust = 0.8
	// A dead end counts as so many moves, and more for each peg. If it is cheap, the beam settles for nearly winning.
	deadEndMoves    = 8
	movesPerPegLeft = 2
	// A move of the debt counts as so much. The patches learn the rest.
	debtWeight = 0.85
)

// won stands for the best score of a node that has a winning move.
const won = -never

// study corrects the estimate by what became of the last pass's positions.
func (b *Beam[B]) study() {
	b.judge()
	for _, i := range b.random.Perm(len(b.nodes)) {
		n := &b.nodes[i]
		b.holes = b.layout.AppendPegs(b.holes[:0], n.pegs)
		score := b.look(b.holes) + debtWeight*float32(b.ledger.Of(n.pegs).Moves)
		b.raise(learningRate * (n.outcome - score))
		b.work += lookWork(b.holes)
	}
}

// judge works back from the last level, and gives each node the score that it should have had.
//
// A beam only compares the positions of one level, so each level's outcomes are shifted to have the
// mean of its scores. Otherwise patterns that were never seen would all look better, or all worse, than the rest.
func (b *Beam[B]) judge() {
	for i := range b.nodes {
		b.nodes[i].outcome = never
	}
	shift := b.lastShift()
	for depth := len(b.levels) - 2; depth > 0; depth-- {
		level := b.nodes[b.levels[depth]:b.levels[depth+1]]
		var total float32
		for i := range level {
			n := &level[i]
			n.outcome = b.movesFrom(n, shift)
			total += n.outcome - n.score
		}
		shift = total / float32(len(level))
		for i := range level {
			n := &level[i]
			n.outcome -= shift
			parent := &b.nodes[n.parent]
			parent.outcome = min(parent.outcome, n.blend())
		}
	}
	b.nodes = b.nodes[1:]
}

// lastShift takes the best position after the last level that has not won to need one more move.
func (b *Beam[B]) lastShift() float32 {
	lowest := float32(never)
	for _, c := range b.candidates {
		lowest = min(lowest, c.score)
	}
	return 1 - lowest
}

// movesFrom returns how many moves a node needs, where the next level's scores fall short of moves by shift.
func (b *Beam[B]) movesFrom(n *node[B], shift float32) float32 {
	switch {
	case n.best == won:
		return 1
	case n.best == never:
		return deadEndMoves + movesPerPegLeft*float32(b.jumpsLeft(n.pegs))
	case n.bestAt >= 0:
		return 1 + shift + min(n.outcome, b.nodes[n.bestAt].blend())
	default:
		return 1 + shift + min(n.outcome, n.best)
	}
}

// blend returns a judged node's outcome, drawn a little toward its score.
func (n *node[B]) blend() float32 { return n.score + trust*(n.outcome-n.score) }
