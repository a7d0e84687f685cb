package draft

import (
	"slices"
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/generate"
)

const (
	judgeTimeout   = 5 * time.Second
	measureTimeout = 3 * time.Second
	mostNearest    = 5
	// MostSolutions is where the count of different solutions stops.
	MostSolutions = 20
)

// Measures is what is found out about a drawing after its verdict.
type Measures struct {
	Rated bool
	Score generate.Score
	// Variety has no solutions until they have been counted.
	Variety  solver.Variety
	Shortest solver.Result
	// Nearest holds finishes that can be reached, if the drawing's cannot.
	Nearest []model.Finish
}

func (e *Editor) judge() {
	e.judging.Drop()
	e.Case, e.Measures = why.Case{}, Measures{}
	p, err := e.Sheet.Puzzle()
	if err != nil || !e.Open || p.Start.Len() == 0 {
		return
	}
	limits := e.config.Jobs.Limits(judgeTimeout, job.SmallMemory, 0)
	job.Start(e.judging, func(j *job.Job) why.Case { return why.Judge(j.Context(), p, limits) }, func(c why.Case) {
		e.Case = c
		e.measure(c)
	})
	e.judging.Glance()
}

func (e *Editor) measure(c why.Case) {
	p, v := c.Puzzle, c.Result.Verdict
	limits := e.config.Jobs.Limits(measureTimeout, job.SmallMemory, 0)
	e.judging.Go(func(j *job.Job) {
		switch v {
		case solver.Impossible:
			nearest := generate.NearestFinishes(j.Context(), p, mostNearest, limits)
			j.Tell(func() { e.Nearest = nearest })
			c.Pursue(j, solver.New(p), limits, &e.Case)
		case solver.Solved:
			score := generate.ScoreOf(p)
			j.Tell(func() { e.Rated, e.Score = true, score })
			variety := solver.New(p).Distinct(j.Context(), p.Start, MostSolutions, limits)
			if len(variety.Solutions) == 0 {
				variety.Solutions = [][]model.Jump{c.Result.Jumps}
			}
			j.Tell(func() { e.Variety = variety })
			shortest := solver.New(p).Shortest(j.Context(), p.Start, limits)
			j.Tell(func() { e.Shortest = shortest })
		default:
		}
	})
}

// NextReason draws the next of several reasons.
func (e *Editor) NextReason() {
	e.Turn()
	e.config.Changed()
}

// TakeNearest gives the drawing the nearest finish that can be reached, and keeps the others on offer.
func (e *Editor) TakeNearest() { e.takeFirst(e.Nearest) }

// TakeAnother gives it the next of those finishes, wrapping round.
func (e *Editor) TakeAnother() { e.takeFirst(e.Offered) }

func (e *Editor) takeFirst(finishes []model.Finish) {
	if len(finishes) == 0 {
		return
	}
	e.setFinish(finishes[0])
	e.Offered = append(slices.Clone(finishes[1:]), finishes[0])
	e.config.Changed()
}
