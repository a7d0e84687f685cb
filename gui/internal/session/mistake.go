package session

import (
	"pegsolitaire/gui/internal/daily"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// Mistake is the mode that shows where a game was lost. The board is at the
// last position that is known to be winnable, and play goes on under it.
type Mistake struct {
	Blame Blame
	// The rest is set only if the blame is exact.
	Jump    model.Jump
	Winning []model.Jump
	// Case is against the position after the jump.
	why.Case
}

func (*Mistake) shown(s *Session) model.Set { return s.Game.Pegs() }

// Mistake returns the mistake on show, or nil.
func (s *Session) Mistake() *Mistake {
	m, _ := s.mode.(*Mistake)
	return m
}

func (s *Session) findMistake(a *Answer) {
	blame, limits := s.blaming(), a.Limits
	job.Start(s.asking, func(j *job.Job) solver.Reason {
		return blame(j, j.Reporting(limits, &a.Progress))
	}, func(limit solver.Reason) {
		switch b := s.Blame(); {
		case b.LastWinnable >= s.Game.Played():
			s.enter(Playing{})
			s.end(StillWinnable{})
		case b.LastWinnable >= 0:
			s.showMistake(b, limits)
			s.end(WentBack{Blame: b})
		case b.FirstLost == 0:
			s.enter(Playing{})
			s.end(WentBack{Blame: b})
		default:
			a.Result = solver.Result{Verdict: solver.Unknown, Reason: limit}
			s.end(Changed{})
		}
	})
}

func (s *Session) showMistake(b Blame, limits solver.Limits) {
	s.travel(func() { s.Game.GoTo(b.LastWinnable) })
	s.help()
	m := &Mistake{Blame: b}
	if s.enter(m); !b.Exact() {
		return
	}
	engine, p := s.solver, s.Puzzle().From(s.Game.Pegs())
	m.Jump = s.Game.Line()[b.LastWinnable]
	if s.Forward == nil {
		s.config.Store.AddMistake(store.Mistake{Puzzle: daily.Varied(p), Jump: m.Jump, Found: s.config.Now()})
	}
	after, _ := p.Play(p.Start, m.Jump) // it was played
	s.dwelling.Go(func(j *job.Job) {
		c := why.Make(j.Context(), p.From(after), engine.Solve(j.Context(), after, limits), limits)
		j.Tell(func() { m.Case = c })
		engine.Hints(j.Context(), p.Start, limits, func(h solver.Hint) {
			if h.Verdict == solver.Solved {
				j.Tell(func() { m.Winning = append(m.Winning, h.Jump) })
			}
		})
	})
}

// NextMistake returns another of My mistakes, if the game on the board is one of them and there is another.
func (s *Session) NextMistake() (store.Mistake, bool) {
	if s.try().Unassisted && s.CatalogID == "" {
		for _, m := range s.config.Store.Mistakes() {
			if store.PuzzleKey(m.Puzzle) != store.PuzzleKey(s.Puzzle()) {
				return m, true
			}
		}
	}
	return store.Mistake{}, false
}
