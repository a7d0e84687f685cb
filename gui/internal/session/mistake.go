package session

import (
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// Mistake is the mode that shows where a game was lost. The board is at the
// last position that is known to be winnable, and play goes on under it.
type Mistake struct {
	Playing
	Blame coach.Blame
	// The rest is set only if the blame is exact.
	Jump model.Jump
	// Better is what would have won, once that is found.
	Better *coach.Correction
	// Case is against the position after the jump.
	Case why.Case
}

func (m *Mistake) ask(q Question) Event {
	a := &Answer{Playing: m.Playing, Question: q}
	if q == AskWhy && m.Blame.Exact() {
		m.travel(func() { m.session.Game.GoTo(m.Blame.FirstLost) }) // what is lost is the position after the jump
		a.AfterMistake = true
	}
	return a.seek()
}

func (a *Answer) findMistake() {
	s, limits := a.session, a.Case.Limits
	search := s.Coach.BlameSearch()
	work := func(j *job.Job) solver.Reason { return search(j, j.Reporting(limits, &a.Progress)) }
	job.Start(s.asking, work, func(limit solver.Reason) {
		b := s.Coach.Blame()
		switch {
		case b.LastWinnable >= s.Game.Played():
			s.enter(a.Playing)
			s.end(StillWinnable{})
		case b.LastWinnable >= 0:
			m := &Mistake{Playing: a.Playing, Blame: b}
			m.show(limits)
			s.end(WentBack{Blame: b})
		case b.FirstLost == 0:
			s.enter(a.Playing)
			s.end(WentBack{Blame: b})
		default:
			a.Case.Result = solver.Result{Verdict: solver.Unknown, Reason: limit}
			s.end(Changed{})
		}
	})
}

func (m *Mistake) show(limits solver.Limits) {
	s := m.session
	m.travel(func() { s.Game.GoTo(m.Blame.LastWinnable) })
	s.Score.Help()
	s.enter(m)
	if !m.Blame.Exact() {
		return
	}
	engine := s.Coach.Solver()
	p := s.Puzzle().From(s.Game.Pegs())
	m.Jump = s.Game.Line()[m.Blame.LastWinnable]
	if s.View.Rules().Records {
		s.config.Store.AddMistake(store.NewMistake(madeFrom(s.Origin, p), m.Jump, s.config.Now()))
	}
	after, _ := p.Play(p.Start, m.Jump) // it was played
	correct := s.Coach.CorrectionSearch(m.Jump)
	brief := s.config.Jobs.Limits(salvageTimeout, job.SmallMemory, 0)
	s.explaining.Go(func(j *job.Job) {
		better := correct(j.Context(), limits)
		j.Tell(func() { m.Better = better })
		c := why.Make(j.Context(), p.From(after), engine.Solve(j.Context(), after, limits), limits)
		j.Tell(func() { m.Case = c })
		c.Pursue(j, engine, brief, &m.Case)
	})
}

// NextMistake returns another of My mistakes, if the game on the board is one of them and there is another.
func (s *Session) NextMistake() (store.Mistake, bool) {
	if !s.Score.Try().Unassisted || s.Origin.Kind != store.Loose {
		return store.Mistake{}, false
	}
	for _, m := range s.config.Store.Mistakes(s.config.Now()) {
		if store.PuzzleKey(m.Puzzle) != store.PuzzleKey(s.Puzzle()) {
			return m, true
		}
	}
	return store.Mistake{}, false
}
