package race

import (
	"sync/atomic"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/beam"
	"pegsolitaire/solver/internal/exhaust"
	"pegsolitaire/solver/internal/meter"
)

// FewestPegs returns the longest line that it finds before m says to stop, and
// whether no line is longer. The caller has proved that fewer than floor pegs
// cannot be left.
func (e *Engine[B]) FewestPegs(m *meter.Meter, pegs model.Set, floor int) (best []uint16, proved bool) {
	start, w := e.layout.Encode(pegs), &worker[B]{layout: e.layout}
	defer w.rest(m)
	if len(e.layout.Finishes(e.span, pegs, model.Finish{})) == 0 {
		floor = max(floor, 2)
	}
	// Every position that cannot get down to one count cannot get lower, so the table carries over.
	goal := exhaust.NewGoal(e.layout, nil, 0)
	for round := 0; pegs.Len()-len(best) > floor; round++ {
		if m.Err() != nil {
			return best, false
		}
		width, style := beam.Plan(round, false)
		job := beam.Task[B]{Starts: []B{start}, Pegs: floor, Style: style}
		if lines, _ := w.runBeam(m, job, width, m.Spend); len(lines) > len(best) {
			best = lines
			continue
		}
		goal.Pegs = pegs.Len() - len(best) - 1
		outcome, lines := firstOutcome(m, 4*width*pegs.Len(), func(n int, spend func(int) bool) (exhaust.Outcome, []uint16) {
			return exhaust.New(e.layout, n).Run(goal, start, m, spend)
		})
		if outcome == exhaust.Lost {
			break
		} else if outcome == exhaust.Found {
			best = lines
		}
	}
	return best, true
}

// firstOutcome runs a search on every worker, each for up to work, until one of them knows.
func firstOutcome(m *meter.Meter, work int, search func(worker int, spend func(int) bool) (exhaust.Outcome, []uint16)) (outcome exhaust.Outcome, lines []uint16) {
	var known atomic.Bool
	meter.Together(m.Workers, func(n int) {
		if o, l := search(n, allowing(m, work, &known)); o != exhaust.Unfinished && !known.Swap(true) {
			outcome, lines = o, l
		}
	})
	return outcome, lines
}
