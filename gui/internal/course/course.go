// Package course leads a beginner through the lessons of lessons.toml, and keeps
// their place. It drives the session and listens to it, and does not import Fyne.
package course

import (
	"slices"
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

const planTimeout = 10 * time.Second

// Course is the player's way through the lessons.
type Course struct {
	store    *store.Store
	session  *session.Session
	prefs    *prefs.Prefs
	jobs     *job.Runner
	planning *job.Task
	place    store.Course
	plans    map[model.Puzzle][]teach.Step
	// game and replay are what the lesson put on the board. It lasts for as long as they are there.
	game   *model.Tree
	replay *session.Replay
}

// New returns the course as the player left it.
func New(stored *store.Store, s *session.Session, settings *prefs.Prefs, jobs *job.Runner) *Course {
	c := &Course{store: stored, session: s, prefs: settings, jobs: jobs, planning: s.Task(), place: stored.Course()}
	c.plans = map[model.Puzzle][]teach.Step{}
	s.Listen(c.hear)
	return c
}

// Resume goes on with the lesson that was on the board when the program last ended, if one was, and then calls started.
func (c *Course) Resume(started func()) {
	if !c.place.Open || c.index() < 0 {
		return
	}
	l := Lessons()[c.index()]
	if p, _ := l.Puzzle(); l.Rounds == nil && !l.Lost && p == c.session.Puzzle() {
		c.begin(l) // its game has been resumed
		started()
	} else if !c.Done(l) {
		c.Continue(l, started)
	} else if due := c.Due(); due != nil {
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

// Begun reports whether the player has ever opened a lesson.
func (c *Course) Begun() bool { return c.place.Place != "" }

func (c *Course) index() int {
	return slices.IndexFunc(Lessons(), func(l *Lesson) bool { return l.ID == c.place.Place })
}

// Due returns the lesson to go on with: the first from the player's place that is not done, or nil.
func (c *Course) Due() *Lesson {
	lessons, at := Lessons(), max(0, c.index())
	for _, l := range slices.Concat(lessons[at:], lessons[:at]) {
		if !c.Done(l) {
			return l
		}
	}
	return nil
}

// Active returns the lesson on the board, or nil.
func (c *Course) Active() *Lesson {
	if c.game != c.session.Game || c.replay != nil && c.replay != c.session.Replay() {
		return nil
	}
	return Lessons()[c.index()]
}

// Rehearsing reports whether the replay on the board is a lesson's.
func (c *Course) Rehearsing() bool { return c.Active() != nil && c.replay != nil }

// NextRound returns the guide that follows the one on the board, if the lesson has one.
func (c *Course) NextRound() (session.Guide, bool) {
	if l := c.Active(); l != nil && c.replay != nil {
		for _, round := range l.Rounds {
			if session.Guide(round) > c.replay.Guide {
				return session.Guide(round), true
			}
		}
	}
	return session.Watch, false
}

// Start puts a lesson on the board, and then calls started.
func (c *Course) Start(l *Lesson, started func()) {
	p, origin := l.Puzzle()
	if l.Rounds == nil {
		c.session.Retry(p, origin)
		c.begin(l)
		if l.Lost {
			c.complete(l)
			c.session.Ask(session.AskWhy)
		}
		started()
		return
	}
	rehearse := func(steps []teach.Step) {
		c.plans[p] = steps
		first, end := l.Span(len(steps))
		c.session.Resume(p, origin)
		c.session.Rehearse(steps, first, end, session.Guide(l.Rounds[0]))
		c.begin(l)
		started()
	}
	if steps := c.plans[p]; steps != nil {
		rehearse(steps)
		return
	}
	limits := c.jobs.Limits(planTimeout, job.SmallMemory, 0)
	job.Start(c.planning, func(j *job.Job) []teach.Step {
		steps, _ := teach.Plan(j.Context(), p, limits)
		return steps
	}, rehearse)
}

func (c *Course) begin(l *Lesson) {
	c.game = c.session.Game
	c.replay = c.session.Replay()
	c.place.Place = l.ID
	c.place.Open = true
	c.place.Round = 0
	c.store.SaveCourse(c.place)
	// From here on the player knows what a block is.
	if l.Rounds != nil && !c.prefs.Blocks {
		c.prefs.Change(func(settings *store.Settings) { settings.Blocks = true })
	}
}

func (c *Course) complete(l *Lesson) {
	if !c.Done(l) {
		c.place.Done = append(c.place.Done, l.ID)
		c.store.SaveCourse(c.place)
	}
}

func (c *Course) hear(e session.Event) {
	l := c.Active()
	_, won := e.(session.Won)
	_, adjusted := e.(session.Adjusted)
	if _, more := c.NextRound(); l != nil && won && !more && c.replay == c.session.Replay() {
		c.complete(l)
	} else if l == nil && c.place.Open && !adjusted {
		c.place.Open = false
		c.store.SaveCourse(c.place)
	} else if c.Rehearsing() && int(c.replay.Guide) != c.place.Round {
		c.place.Round = int(c.replay.Guide)
		c.store.SaveCourse(c.place)
	}
}
