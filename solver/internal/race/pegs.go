package race

import (
	"pegsolitaire/model"
	"pegsolitaire/solver/internal/beam"
	"pegsolitaire/solver/internal/exhaust"
	"pegsolitaire/solver/internal/meter"
)

// FewestPegs returns the longest line that it finds before m says to stop, and
// whether no line is longer. The caller has proved that fewer than floor pegs
// cannot be left.
func (e *Engine[B]) FewestPegs(m *meter.Meter, pegs model.Set, floor int) (best []uint16, proved bool) {
	start, beams := e.layout.Encode(pegs), beam.NewRunner(e.layout)
	defer beams.Rest(m)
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
		job := beam.Task[B]{Starts: []B{start}, Pegs: floor, Width: width, Style: style}
		if lines, _ := beams.Run(m, job, m.Spend); len(lines) > len(best) {
			best = lines
			continue
		}
		goal.Pegs = pegs.Len() - len(best) - 1
		outcome, lines := exhaust.First(m, 4*width*pegs.Len(), func(n int, spend func(int) bool) (exhaust.Outcome, []uint16) {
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
