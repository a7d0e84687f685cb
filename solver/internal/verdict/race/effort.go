package race

// These share each round's time between the methods. They change how soon an answer
// comes, never what it is, and were tuned on the corpus and BenchmarkCoach.
const (
	// Most positions that can be won fall to the beams of the first rounds, which cost less
	// than setting up a proof. The delay also lets a pagoda, the simplest proof, be named first.
	firstSearchRound = 1
	firstCountRound  = 2

	// With up to this many jumps left, a search often ends before a linear programme could be set up.
	quickSearchJumps = 12
	// With more than this many, a search rarely ends before the whole-number programme, and gets only a trickle.
	searchableJumps = 26
	trickleDivisor  = 16
	// The longer the beams fail, the likelier the position is lost. The search's share grows
	// by a sixth each round, and stops growing here, so that the beams are never starved.
	lastGrowingRound = 22

	// On a board of countHoles holes, the whole-number programme gets countShare times the beam's
	// positions, which is about twice its time. It decides less the larger the board, so its share falls with the square of the holes.
	countShare = 9
	countHoles = 37
	// Wider beams gain less and less, so each round adds half of that first share.
	countGrowthDivisor = 2
	// The programme's work is cut into so many turns, but none so short that its counts would say little.
	countTurns     = 4
	leastCountTurn = 100_000
	// The beam that follows a turn does about half as much work, and is left out if that makes it too narrow.
	workPerGuidedPosition = 32
	leastGuidedWidth      = 32
)

// effort is how much work each proof gets in one task.
type effort struct {
	weigh, search, count int
	// The count is spent in turns of countTurn, each followed by a beam of guidedWidth.
	countTurn, guidedWidth int
	// programmes says that the effort repays setting up a linear programme, which costs by the square of the holes.
	programmes bool
}

// effortFor sizes the proofs by the beam that has just failed, which kept up to width positions after each jump.
func effortFor(round, width, jumps, holes int) effort {
	positions := width * jumps
	e := effort{search: positions * (2 + min(round, lastGrowingRound)) / 6}
	if jumps > searchableJumps {
		e.search /= trickleDivisor
	}
	size := max(holes, countHoles)
	e.count = positions * countShare * countHoles * countHoles / (size * size)
	e.weigh = max(e.search, e.count/countShare)
	e.count += e.count * max(0, min(round, lastGrowingRound)-firstCountRound) / countGrowthDivisor
	e.countTurn = min(e.count, max(leastCountTurn, e.count/countTurns))
	e.guidedWidth = e.countTurn / (workPerGuidedPosition * jumps)
	if e.guidedWidth < leastGuidedWidth {
		e.guidedWidth = 0
	}
	e.programmes = e.weigh >= holes*holes/4
	if round < firstSearchRound || !e.programmes && jumps > quickSearchJumps {
		e.search = 0
	}
	if round < firstCountRound || !e.programmes {
		e.count = 0
	}
	return e
}
