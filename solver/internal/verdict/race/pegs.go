package race

import (
	"math"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
	"pegsolitaire/solver/internal/verdict/beam"
	"pegsolitaire/solver/internal/verdict/exhaust"
)

// The search for one peg fewer gets this many times the positions of the beam that failed.
const fewerPegsShare = 4

// FewestPegs returns the longest line that it finds before m says to stop, and
// whether no line is longer. The finish plays no part.
//
// Whether one peg can be left is the ordinary question, for a finish of "any". It has
// the strongest proofs, but may never be decided, so it takes turns with the search for few pegs.
func (e *Engine[B]) FewestPegs(m *meter.Meter, pegs model.Set) (best []uint16, proved bool) {
	start := e.layout.Encode(pegs)
	floor := 1
	best = e.memo.recall(start, pegs.Len()-e.finish.Pegs()).Lines
	onePeg := e.anywhere().schedule(m, []model.Set{pegs}, func(_ int, a verdict.Answer) {
		if a.Solved {
			best = a.Lines
		} else {
			floor = 2
		}
	})
	defer onePeg.release()
	left := func() int { return pegs.Len() - len(best) }
	// Every position that cannot get down to one count cannot get lower, so the table carries over.
	goal := exhaust.NewGoal(e.layout, nil, 0)
	for round := 0; left() > 2 && m.Err() == nil; round++ {
		onePeg.runUntil(round + 1)
		if left() == 1 {
			break
		}
		goal.Pegs = left() - 1
		if outcome, lines := e.fewerPegs(m, start, goal, round); outcome == exhaust.Lost {
			return best, true
		} else if outcome == exhaust.Found {
			best = lines
		}
	}
	if left() == 2 {
		onePeg.runUntil(math.MaxInt)
	}
	return best, left() <= floor
}

// anywhere returns an engine for a last peg in any hole.
func (e *Engine[B]) anywhere() *Engine[B] {
	if e.finish.Any() {
		return e
	}
	return New(e.layout, model.Finish{})
}

// fewerPegs spends a round on a line that leaves no more than the goal's pegs.
func (e *Engine[B]) fewerPegs(m *meter.Meter, start B, goal *exhaust.Goal[B], round int) (exhaust.Outcome, []uint16) {
	beams := beam.NewRunner(e.layout)
	pegs := bitboard.Count(start)
	width, style := beam.Plan(round, false)
	lines, _ := beams.Run(m, beam.Task[B]{Starts: []B{start}, Pegs: 1, Width: width, Style: style}, m.Spend)
	beams.Rest(m)
	if pegs-len(lines) <= goal.Pegs {
		return exhaust.Found, lines
	}
	return exhaust.First(m, fewerPegsShare*width*pegs, func(n int, spend func(int) bool) (exhaust.Outcome, []uint16) {
		return exhaust.New(e.layout, n).Run(goal, start, m, spend)
	})
}
