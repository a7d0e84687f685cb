package course

import (
	"slices"

	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// Review is a sitting in which a course comes back. Each part is one round of a lesson.
type Review struct {
	Parts []*Lesson
	// At is the index of the part on the board.
	At int
	// Drill is set if the first part is the block with the most slips.
	Drill bool
	// Next is when the course comes back again. It is set once the last part is done.
	Next *store.Review

	slipped bool
}

// Agenda is what is due for review.
type Agenda struct {
	Courses  []*Syllabus
	Mistakes []store.Mistake
}

// Empty reports whether nothing is due.
func (a Agenda) Empty() bool { return len(a.Courses)+len(a.Mistakes) == 0 }

// First returns the first course that is due or, if none is, the mistakes.
func (a Agenda) First() Agenda {
	if len(a.Courses) > 0 {
		return Agenda{Courses: a.Courses[:1]}
	}
	return a
}

// Agenda returns what is due today.
func (c *Course) Agenda() (a Agenda) {
	now := c.now()
	memory := c.store.Memory()
	for _, s := range Syllabuses() {
		if c.learned(s) != nil && memory.Reviews[s.ID].IsDue(now) {
			a.Courses = append(a.Courses, s)
		}
	}
	a.Mistakes = slices.DeleteFunc(c.store.Mistakes(now), func(m store.Mistake) bool { return !m.Review.IsDue(now) })
	return a
}

// DaysToReview counts the days until a course comes back.
func (c *Course) DaysToReview(s *Syllabus) int {
	return c.store.Memory().Reviews[s.ID].DaysAway(c.now())
}

// learned returns the lessons that a review goes through: the whole plan once the player knows it, and until then each block.
func (c *Course) learned(s *Syllabus) []*Lesson {
	var whole, blocks []*Lesson
	for _, l := range s.Lessons {
		switch {
		case l.Whole && (c.Done(l) || c.Graduated(s)):
			whole = append(whole, l)
		case l.Shape != "" && c.Done(l):
			blocks = append(blocks, l)
		}
	}
	if whole != nil {
		return whole
	}
	return blocks
}

// Reviewing returns the review that is on the board, or nil.
func (c *Course) Reviewing() *Review {
	if c.Active() == nil {
		return nil
	}
	return c.review
}

// Review puts the first part of a course's review on the board, and then calls started.
func (c *Course) Review(s *Syllabus, started func()) {
	lessons := c.learned(s)
	c.withPlans(lessons, func() {
		r := &Review{}
		if weak := c.weakest(lessons); weak != nil {
			r.Parts = append(r.Parts, weak)
			r.Drill = true
		}
		for _, l := range lessons {
			part := *l
			part.Rounds = l.Rounds[len(l.Rounds)-1:]
			r.Parts = append(r.Parts, &part)
		}
		c.rehearse(r.Parts[0], r)
		started()
	})
}

// ReviewOn puts the next part of the review on the board, and then calls started.
func (c *Course) ReviewOn(started func()) {
	r := c.review
	r.At++
	c.rehearse(r.Parts[r.At], r)
	started()
}

// RetryMistake puts one of My mistakes on the board.
func (c *Course) RetryMistake(p model.Puzzle) { c.session.Retry(p, store.Origin{}) }

// weakest returns a drill of the block with the most slips, or nil if none has any.
func (c *Course) weakest(lessons []*Lesson) (drill *Lesson) {
	slips := c.store.Memory().Slips
	most := 0
	for _, l := range lessons {
		plan := c.plan(l)
		first, end := l.Span(plan)
		for i := first; i < end; i++ {
			count := slips[blockKey(l, plan.Steps[i])]
			if count > most {
				most = count
				drill = new(*l)
				drill.Steps = [2]int{i + 1, i + 1}
				drill.FromMeeting = false
				drill.Rounds = []Round{Round(session.BlockOnly)}
			}
		}
	}
	return drill
}

// hearReview sets the next review when the last part is done: later than before, or tomorrow after a slip.
func (c *Course) hearReview(won bool) {
	r, id := c.review, c.lesson.Syllabus.ID
	drilling := r.Drill && r.At == 0
	r.slipped = r.slipped || c.round.faults > 0 && !drilling
	if !won || r.At < len(r.Parts)-1 || r.Next != nil {
		return
	}
	next := c.store.Memory().Reviews[id].Next(c.now())
	if r.slipped {
		next = store.FirstReview(c.now())
	}
	r.Next = &next
	c.store.SaveReview(id, next)
}
