package session

import (
	"slices"
	"time"

	"pegsolitaire/gui/internal/daily"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
)

// Choice is the mode in which a starting hole or a finish is chosen.
type Choice struct {
	Start bool
	// Verdicts says, as far as is known, whether choosing a hole gives a puzzle that can be won.
	Verdicts map[model.Hole]solver.Verdict
	// Doubt is the case against a crossed hole that has been clicked once.
	Doubt *why.Case
}

func (c *Choice) shown(s *Session) model.Set {
	if c.Doubt != nil {
		return c.Doubt.Puzzle.Start
	} else if c.Start {
		return s.Puzzle().Board.Holes()
	}
	return s.Puzzle().Start
}

// ChooseStart waits for a click on the hole that is to start empty.
func (s *Session) ChooseStart() {
	c := s.beginChoice(true)
	p, limits := s.Puzzle(), s.config.Jobs.Limits(firstTimeout, job.SmallMemory, 0)
	s.choosing.Go(func(j *job.Job) {
		holes := slices.Collect(p.Board.Holes().All())
		starts := make([]model.Set, len(holes))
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
	c, p := s.beginChoice(false), s.Puzzle()
	possible := solver.LastPegHoles(p.Board, p.Start)
	for h := range p.Board.Holes().Minus(possible).All() {
		c.Verdicts[h] = solver.Impossible
	}
	// A glance at every hole comes first, so that easy ones do not wait for hard ones.
	passes := []solver.Limits{s.config.Jobs.Limits(firstTimeout/100, job.SmallMemory, 0), s.config.Jobs.Limits(3*time.Second, job.SmallMemory, 0)}
	s.choosing.Go(func(j *job.Job) {
		for _, limits := range passes {
			for h := range possible.All() {
				if j.Context().Err() != nil {
					return
				}
				p.Finish.Holes = model.SetOf(h)
				if v := solver.New(p).Solve(j.Context(), p.Start, limits).Verdict; v != solver.Unknown {
					possible = possible.Without(h)
					j.Tell(func() { c.Verdicts[h] = v })
				}
			}
		}
	})
	s.end(Changed{})
}

func (s *Session) beginChoice(start bool) *Choice {
	c := &Choice{Start: start, Verdicts: map[model.Hole]solver.Verdict{}}
	s.enter(c)
	return c
}

// choose takes a hole. The first click on a crossed one shows why it cannot be won.
func (s *Session) choose(h model.Hole) {
	c, p := s.Choice(), s.Puzzle().Vacated(h)
	if !c.Start {
		p = s.withFinish(model.Finish{Holes: model.SetOf(h)})
	}
	if s.dwelling.Drop(); c.Verdicts[h] != solver.Impossible || c.Doubt != nil && c.Doubt.Puzzle == p {
		s.vary(p)
		return
	}
	limits := s.config.Jobs.Limits(salvageTimeout, job.SmallMemory, 0)
	s.dwelling.Go(func(j *job.Job) {
		doubt := why.Make(j.Context(), p, solver.Result{Verdict: solver.Impossible}, limits)
		j.Tell(func() { c.Doubt = new(doubt) })
		best := why.BestLeft(j.Context(), doubt, limits)
		j.Tell(func() { c.Doubt.Salvage = best })
	})
	s.end(Changed{})
}

// ChooseAnyway takes the crossed hole whose reason is on show.
func (s *Session) ChooseAnyway() {
	if c := s.Choice(); c != nil && c.Doubt != nil {
		s.vary(c.Doubt.Puzzle)
	} else {
		s.end(Adjusted{})
	}
}

func (s *Session) withFinish(f model.Finish) model.Puzzle {
	p := s.Puzzle()
	p.Finish, p.About = f, ""
	return p
}

// SetFinish plays the same start to another finish.
func (s *Session) SetFinish(f model.Finish) { s.vary(s.withFinish(f)) }

// StartingHole returns the one hole that is empty at the start, if there is just one.
func (s *Session) StartingHole() (model.Hole, bool) {
	empty := slices.Collect(s.Puzzle().Board.Holes().Minus(s.Puzzle().Start).All())
	if len(empty) != 1 {
		return model.Hole{}, false
	}
	return empty[0], true
}

// vary opens a variation of the puzzle, which may be a built-in one again.
func (s *Session) vary(p model.Puzzle) {
	id, old, begun := "", s.Puzzle(), store.IsUnfinished(s.Game)
	if p.Start == old.Start && p.Finish == old.Finish {
		s.enter(Playing{})
		s.end(Changed{})
		return
	}
	for _, e := range catalog.All() {
		if q := e.Puzzle; q.Name == p.Name && q.Board == p.Board && q.Start == p.Start && q.Finish == p.Finish {
			p, id = q, e.ID
		}
	}
	s.leave()
	if s.resume(s.config.Store.ClaimGame(daily.Varied(p), id)); begun {
		s.end(SetAside{})
	} else {
		s.end(Changed{})
	}
}
