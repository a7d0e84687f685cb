package course

import (
	"context"
	"maps"
	"slices"
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach"
)

const planTimeout = 10 * time.Second

// Plan is the steps that win a lesson's puzzle. The first Opening of them lead to its course's meeting position.
type Plan struct {
	Steps   []teach.Step
	Opening int
}

// findPlan searches as Solve does, but by way of the meeting position if the lesson has one.
func (l *Lesson) findPlan(ctx context.Context, limits solver.Limits) Plan {
	p, _ := l.Puzzle()
	var opening []teach.Step
	if l.Syllabus.Meeting != nil {
		meeting := p.Board.Holes()
		for _, number := range l.Syllabus.Meeting {
			empty, _ := p.Board.Numbered(number)
			meeting = meeting.Without(empty)
		}
		toMeeting := p
		toMeeting.Finish = model.Finish{Holes: meeting}
		opening, _ = teach.Plan(ctx, toMeeting, limits)
		p.Start, _ = p.After(coach.JumpsOf(opening)) // the solver has replayed them
	}
	rest, _ := teach.Plan(ctx, p, limits)
	if l.Syllabus.Numbers {
		opening = teach.ByMoves(coach.JumpsOf(opening))
		rest = teach.ByMoves(coach.JumpsOf(rest))
	}
	return Plan{slices.Concat(opening, rest), len(opening)}
}

func (l *Lesson) findSteps(ctx context.Context, limits solver.Limits) []teach.Step {
	return l.findPlan(ctx, limits).Steps
}

// remind tells the coach the plan for a new game on the board, if the player has played that from memory in a lesson.
func (c *Course) remind() {
	if c.reminded == c.session.Game {
		return
	}
	c.reminded = c.session.Game
	for _, l := range Lessons() {
		if !l.Whole || !c.Done(l) {
			continue
		}
		if p, _ := l.Puzzle(); store.PuzzleKey(p) == store.PuzzleKey(c.session.Puzzle()) {
			c.session.Coach.Teach(l.findSteps)
		}
	}
}

// withPlans calls then once c.plans has the plan of each of some lessons.
func (c *Course) withPlans(lessons []*Lesson, then func()) {
	wanted := map[model.Puzzle]*Lesson{}
	for _, l := range lessons {
		if c.plan(l).Steps == nil {
			p, _ := l.Puzzle()
			wanted[p] = l
		}
	}
	if len(wanted) == 0 {
		then()
		return
	}
	limits := c.jobs.Limits(planTimeout, job.SmallMemory, 0)
	search := func(j *job.Job) map[model.Puzzle]Plan {
		found := map[model.Puzzle]Plan{}
		for p, l := range wanted {
			found[p] = l.findPlan(j.Context(), limits)
		}
		return found
	}
	job.Start(c.planning, search, func(found map[model.Puzzle]Plan) {
		maps.Copy(c.plans, found)
		then()
	})
}

func (c *Course) plan(l *Lesson) Plan {
	p, _ := l.Puzzle()
	return c.plans[p]
}

// Card hands made the pocket card of a course, which has no title yet.
func (c *Course) Card(s *Syllabus, made func(teach.Card)) {
	whole := slices.DeleteFunc(slices.Clone(s.Lessons), func(l *Lesson) bool { return !l.Whole })
	c.withPlans(whole, func() {
		var card teach.Card
		for _, l := range whole {
			p, _ := l.Puzzle()
			plan := c.plan(l)
			opening := coach.JumpsOf(plan.Steps[:plan.Opening])
			if opening != nil {
				card.Openings = append(card.Openings, teach.Opening{Puzzle: p, Jumps: opening})
			}
			p.Start, _ = p.After(opening) // the solver has replayed them
			card.Puzzle = p
			card.Steps = plan.Steps[plan.Opening:]
		}
		made(card)
	})
}
