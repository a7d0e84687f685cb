package race

import (
	"math"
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
	t := &task[B]{question: &question[B]{}, meter: m}
	for round := 0; pegs.Len()-len(best) > floor; round++ {
		if m.Err() != nil {
			return best, false
		}
		width, style := beam.Plan(round, false)
		job := beam.Task[B]{Starts: []B{start}, Pegs: floor, Style: style}
		if lines, _ := w.runBeam(m, job, width, t.allowing(math.MaxInt)); len(lines) > len(best) {
			best = lines
			continue
		}
		goal.Pegs = pegs.Len() - len(best) - 1
		var outcome atomic.Uint32
		t.decided.Store(false)
		meter.Together(m.Workers, func(n int) {
			result, lines := exhaust.New(e.layout, n).Run(goal, start, m, t.allowing(4*width*pegs.Len()))
			if result != exhaust.Unfinished && !t.decided.Swap(true) {
				outcome.Store(uint32(result))
				if result == exhaust.Found {
					best = lines
				}
			}
		})
		if t.decided.Store(false); exhaust.Outcome(outcome.Load()) == exhaust.Lost {
			break
		}
	}
	return best, true
}

// FewMoves runs one round of beams that favour long moves, and returns the
// solutions that they find.
func (e *Engine[B]) FewMoves(m *meter.Meter, pegs model.Set, round int) [][]uint16 {
	q := &question[B]{start: e.layout.Encode(pegs), finishes: e.layout.EncodeAll(e.Finishes(pegs))}
	q.ruledOut = make([]atomic.Uint32, len(q.finishes))
	var found [2][]uint16
	workers := min(2, m.Workers)
	meter.Together(workers, func(n int) {
		w := &worker[B]{layout: e.layout}
		defer w.rest(m)
		for side := n; side < len(found); side += workers {
			t := &task[B]{question: q, backward: side == 1, meter: m}
			width, style := beam.PlanFewMoves(round, t.backward)
			if lines, won := w.find(t, width, style); won {
				found[side] = lines
			}
		}
	})
	return found[:]
}
