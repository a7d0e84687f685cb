package session

import (
	"slices"
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
)

// Choice is the mode in which a starting hole or a finish is chosen.
type Choice struct {
	session *Session
	Start   bool
	// Verdicts says, as far as is known, whether choosing a hole gives a puzzle that can be won.
	Verdicts map[model.Hole]solver.Verdict
	// Doubt is the case against a crossed hole that has been clicked once.
	Doubt *why.Case
}

// Shown implements Mode.
func (c *Choice) Shown() model.Position {
	p := c.session.Puzzle()
	switch {
	case c.Doubt != nil:
		return c.Doubt.Puzzle.Start
	case c.Start:
		return p.Start.Refilled(p.Board.Holes())
	}
	return p.Start
}

// Offers reports whether a hole can be chosen. That of a marked peg cannot start empty.
func (c *Choice) Offers(h model.Hole) bool { return !c.Start || !c.session.Puzzle().Start.Marked(h) }

// InPlay implements Mode.
func (*Choice) InPlay() bool { return false }

// Reason implements Mode.
func (c *Choice) Reason() *why.Case { return c.Doubt }

// TakesJumps implements Mode.
func (*Choice) TakesJumps() bool { return false }

// CanUndo implements Mode.
func (*Choice) CanUndo() bool { return false }

// CanRestart implements Mode.
func (*Choice) CanRestart() bool { return false }

// CanAsk implements Mode.
func (*Choice) CanAsk(Question) bool { return false }

func (c *Choice) press() Event        { return c.session.touchAtCursor() }
func (*Choice) play(model.Jump) Event { return Adjusted{} }
func (*Choice) undo() Event           { return Adjusted{} }
func (*Choice) restart() Event        { return Adjusted{} }
func (*Choice) ask(Question) Event    { return Adjusted{} }
func (*Choice) pause()                {}

func (c *Choice) escape() Event {
	s := c.session
	if c.Doubt != nil {
		s.explaining.Drop()
		c.Doubt = nil
	} else {
		s.enter(Playing{s})
	}
	return Changed{}
}

func newChoice(s *Session, start bool) *Choice {
	c := &Choice{session: s, Start: start, Verdicts: map[model.Hole]solver.Verdict{}}
	s.enter(c)
	return c
}

// ChooseStart waits for a click on the hole that is to start empty.
func (s *Session) ChooseStart() {
	c := newChoice(s, true)
	p := s.Puzzle()
	limits := s.config.Jobs.Limits(job.FirstTimeout, job.SmallMemory, 0)
	holes := slices.DeleteFunc(slices.Collect(p.Board.Holes().All()), p.Start.Marked)
	s.choosing.Go(func(j *job.Job) {
		if len(holes) == 0 {
			return
		}
		starts := make([]model.Position, len(holes))
		for i, h := range holes {
			starts[i] = p.Vacated(h).Start
		}
		solver.New(p.Vacated(holes[0])).Judge(j.Context(), starts, limits, func(i int, r solver.Result) {
			j.Tell(func() { c.Verdicts[holes[i]] = r.Verdict })
		})
	})
	s.end(Changed{})
}

// ChooseFinish waits for a click on the hole where the last peg is to end.
func (s *Session) ChooseFinish() {
	c := newChoice(s, false)
	p := s.Puzzle()
	undecided := solver.LastPegHoles(p.Board, withFinish(p, model.Finish{}).Start)
	for h := range p.Board.Holes().Minus(undecided).All() {
		c.Verdicts[h] = solver.Impossible
	}
	// A glance at every hole comes first, so that easy ones do not wait for hard ones.
	glance := s.config.Jobs.Limits(100*time.Millisecond, job.SmallMemory, 0)
	search := s.config.Jobs.Limits(3*time.Second, job.SmallMemory, 0)
	s.choosing.Go(func(j *job.Job) {
		for _, limits := range []solver.Limits{glance, search} {
			for h := range undecided.All() {
				if j.Context().Err() != nil {
					return
				}
				q := withFinish(p, model.Finish{Holes: model.SetOf(h)})
				v := solver.New(q).Solve(j.Context(), q.Start, limits).Verdict
				if v != solver.Unknown {
					undecided = undecided.Without(h)
					j.Tell(func() { c.Verdicts[h] = v })
				}
			}
		}
	})
	s.end(Changed{})
}

// touch takes a hole. The first click on a crossed one shows why it cannot be won.
func (c *Choice) touch(h model.Hole) Event {
	s := c.session
	if !c.Offers(h) {
		return Adjusted{}
	}
	p := s.Puzzle().Vacated(h)
	if !c.Start {
		p = withFinish(s.Puzzle(), model.Finish{Holes: model.SetOf(h)})
	}
	s.explaining.Drop()
	insisted := c.Doubt != nil && sameProblem(c.Doubt.Puzzle, p)
	if insisted || c.Verdicts[h] != solver.Impossible {
		return c.take(p)
	}
	limits := s.config.Jobs.Limits(salvageTimeout, job.SmallMemory, 0)
	s.explaining.Go(func(j *job.Job) {
		doubt := why.Make(j.Context(), p, solver.Result{Verdict: solver.Impossible}, limits)
		kept := new(doubt)
		j.Tell(func() { c.Doubt = kept })
		doubt.Pursue(j, solver.New(p), limits, kept)
	})
	return Changed{}
}

// TakeAnyway takes the crossed hole whose reason is on show.
func (c *Choice) TakeAnyway() {
	if c.Doubt == nil {
		c.session.end(Adjusted{})
		return
	}
	c.session.end(c.take(c.Doubt.Puzzle))
}

// TakeFinish plays the same start to another finish.
func (c *Choice) TakeFinish(f model.Finish) { c.session.end(c.take(withFinish(c.session.Puzzle(), f))) }

// withFinish returns a puzzle with another goal. The new finish takes the place of a marked peg's home too.
func withFinish(p model.Puzzle, f model.Finish) model.Puzzle {
	marks := p.Start.Marks()
	for i := range marks {
		marks[i] = model.Mark{At: marks[i].At}
	}
	p.Start, _ = p.Start.WithMarks(marks...) // they were sound with their homes
	p.Finish = f
	p.About = ""
	return p
}

func sameProblem(p, q model.Puzzle) bool {
	return p.Board == q.Board && p.Start == q.Start && p.Finish == q.Finish
}

// StartingHole returns the one hole that is empty at the start, if there is just one.
func (c *Choice) StartingHole() (model.Hole, bool) {
	p := c.session.Puzzle()
	empty := slices.Collect(p.Board.Holes().Minus(p.Start.Set).All())
	if len(empty) != 1 {
		return model.Hole{}, false
	}
	return empty[0], true
}

// take opens a variation of the puzzle, which may be a built-in one again.
func (c *Choice) take(p model.Puzzle) Event {
	s := c.session
	if sameProblem(p, s.Puzzle()) {
		s.enter(Playing{s})
		return Changed{}
	}
	p = madeFrom(s.Origin, p)
	var origin store.Origin
	for _, e := range catalog.All() {
		if e.Puzzle.Name == p.Name && sameProblem(e.Puzzle, p) {
			p = e.Puzzle
			origin = store.FromCatalog(e.ID)
		}
	}
	begun := store.IsUnfinished(s.Game)
	s.switchTo(func() (*store.Slot, store.Game) { return s.config.Store.ClaimGame(p, origin) })
	if begun {
		return SetAside{}
	}
	return Changed{}
}

// madeFrom names a puzzle that was made from another. Made from a daily one, it must not look like that.
func madeFrom(origin store.Origin, p model.Puzzle) model.Puzzle {
	if origin.Kind == store.Daily {
		p.Name += ", varied"
	}
	return p
}
