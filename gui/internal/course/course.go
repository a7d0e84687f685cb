// Package course leads a beginner through the lessons of lessons.toml, keeps their place, and brings
// back what they have learned. It drives the session and listens to it, and does not import Fyne.
package course

import (
	"slices"
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// Course is the player's way through the lessons.
type Course struct {
	store    *store.Store
	session  *session.Session
	prefs    *prefs.Prefs
	jobs     *job.Runner
	now      func() time.Time
	planning *job.Task
	place    store.Course
	plans    map[model.Puzzle]Plan
	// game and replay are what lesson put on the board. It lasts for as long as they are there.
	lesson *Lesson
	game   *model.Tree
	replay *session.Replay
	round  round
	// review is the one that the lesson is part of, or nil.
	review *Review
	// reminded is the last game that remind has looked at.
	reminded *model.Tree
}

// New returns the course as the player left it.
func New(stored *store.Store, s *session.Session, settings *prefs.Prefs, jobs *job.Runner, now func() time.Time) *Course {
	c := &Course{store: stored, session: s, prefs: settings, jobs: jobs, now: now, planning: s.Task(), place: stored.Course()}
	c.plans = map[model.Puzzle]Plan{}
	s.Listen(c.hear)
	return c
}

// Resume goes on with the lesson that was on the board when the program last ended, if one was, and then calls started.
func (c *Course) Resume(started func()) {
	if !c.place.Open {
		return
	}
	l := c.Place()
	p, _ := l.Puzzle()
	due := c.Due(l.Syllabus)
	switch {
	case l.Rounds == nil && !l.Lost && p == c.session.Puzzle():
		c.begin(l, nil) // its game has been resumed
		started()
	case !c.Done(l):
		c.Continue(l, started)
	case due != nil:
		c.Start(due, started)
	}
}

// Continue is Start, but that the lesson which the player left undone goes on as it stands, or else in its round.
func (c *Course) Continue(l *Lesson, started func()) {
	guide := session.Guide(c.place.Round)
	switch {
	case l.ID != c.place.Place || c.Done(l):
		c.Start(l, started)
	case c.Active() == l:
		started()
	default:
		c.Start(l, func() {
			if c.Rehearsing() && guide > session.Watch && guide <= session.FromMemory {
				c.replay.Practise(guide)
			}
			started()
		})
	}
}

// Done reports whether the player has completed a lesson.
func (c *Course) Done(l *Lesson) bool { return slices.Contains(c.place.Done, l.ID) }

// DoneCount counts the lessons of a course that the player has completed.
func (c *Course) DoneCount(s *Syllabus) (done int) {
	for _, l := range s.Lessons {
		if c.Done(l) {
			done++
		}
	}
	return done
}

// Graduated reports whether the player has passed a course's goal.
func (c *Course) Graduated(s *Syllabus) bool { return c.Done(s.Goal()) }

// Place returns the lesson that was opened last, or else the very first.
func (c *Course) Place() *Lesson {
	all := Lessons()
	return all[max(0, slices.IndexFunc(all, func(l *Lesson) bool { return l.ID == c.place.Place }))]
}

// Opened reports whether a lesson is the one that was opened last, or follows one of its course that is done.
func (c *Course) Opened(l *Lesson) bool { return l.ID == c.place.Place || c.DoneCount(l.Syllabus) > 0 }

// Due returns the lesson of a course to go on with: the first from the player's place that is not done. A graduate has none.
func (c *Course) Due(s *Syllabus) *Lesson {
	if c.Graduated(s) {
		return nil
	}
	ahead := s.Lessons[max(0, slices.Index(s.Lessons, c.Place())):]
	return ahead[slices.IndexFunc(ahead, func(l *Lesson) bool { return !c.Done(l) })]
}

// Active returns the lesson on the board, or nil.
func (c *Course) Active() *Lesson {
	if c.game != c.session.Game || c.replay != nil && c.replay != c.session.Replay() {
		return nil
	}
	return c.lesson
}

// Rehearsing reports whether the replay on the board is a lesson's.
func (c *Course) Rehearsing() bool { return c.Active() != nil && c.replay != nil }

// NextRound returns the guide that follows the one on the board, if the lesson has one.
func (c *Course) NextRound() (session.Guide, bool) {
	if !c.Rehearsing() {
		return session.Watch, false
	}
	for _, round := range c.lesson.Rounds {
		if session.Guide(round) > c.replay.Guide {
			return session.Guide(round), true
		}
	}
	return session.Watch, false
}

// Start puts a lesson on the board, and then calls started.
func (c *Course) Start(l *Lesson, started func()) {
	if l.Rounds != nil {
		c.withPlans([]*Lesson{l}, func() {
			c.rehearse(l, nil)
			started()
		})
		return
	}
	p, origin := l.Puzzle()
	c.session.Retry(p, origin)
	c.session.Present(p.Display)
	c.begin(l, nil)
	if l.Lost {
		c.complete(l)
		c.session.Prove()
	}
	started()
}

// rehearse begins the first round of a lesson whose plan is known.
func (c *Course) rehearse(l *Lesson, review *Review) {
	plan := c.plan(l)
	first, end := l.Span(plan)
	p, origin := l.Puzzle()
	c.session.Resume(p, origin)
	c.session.Present(p.Display)
	c.session.Rehearse(plan.Steps, first, end, session.Guide(l.Rounds[0]))
	c.begin(l, review)
}

func (c *Course) begin(l *Lesson, review *Review) {
	c.lesson = l
	c.game = c.session.Game
	c.replay = c.session.Replay()
	c.round = round{}
	c.review = review
	if l.IsGoal() {
		c.session.Coach.Teach(l.findSteps)
	}
	c.place.Open = review == nil
	if review == nil {
		c.place.Place = l.ID
		c.place.Round = 0
	}
	c.store.SaveCourse(c.place)
	// From here on the player knows what a block is.
	outlined := l.Rounds != nil && slices.Max(l.Rounds) > Round(session.Arrows) && !l.Syllabus.Numbers
	if outlined && !c.prefs.Blocks {
		c.prefs.Change(func(settings *store.Settings) { settings.Blocks = true })
	}
}

func (c *Course) complete(l *Lesson) {
	if c.Done(l) {
		return
	}
	c.place.Done = append(c.place.Done, l.ID)
	c.store.SaveCourse(c.place)
	if l.Shape != "" || l.Whole || l.IsGoal() {
		c.store.SaveReview(l.Syllabus.ID, store.FirstReview(c.now()))
	}
}

func (c *Course) hear(e session.Event) {
	c.remind()
	l := c.Active()
	_, won := e.(session.Won)
	_, adjusted := e.(session.Adjusted)
	switch {
	case l == nil && c.place.Open && !adjusted:
		c.place.Open = false
		c.store.SaveCourse(c.place)
	case l == nil:
	case c.replay != nil:
		c.hearPractice(l, won)
	case won && c.passes(l):
		c.complete(l)
	}
}

// passes reports whether a win in a lesson of free play counts: it is the player's own game and, in a goal, had no help.
func (c *Course) passes(l *Lesson) bool {
	spoilt := l.IsGoal() && c.session.Score.Try().Helped
	return c.session.Replay() == nil && !spoilt
}

func (c *Course) hearPractice(l *Lesson, won bool) {
	c.countSlips(l, won)
	_, more := c.NextRound()
	switch {
	case c.review != nil:
		c.hearReview(won)
	case won && !more:
		c.complete(l)
	case int(c.replay.Guide) != c.place.Round:
		c.place.Round = int(c.replay.Guide)
		c.store.SaveCourse(c.place)
	}
}
