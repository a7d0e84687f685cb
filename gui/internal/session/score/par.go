package score

import (
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
)

// A puzzle that brings no par gets a moment's search when it is opened, if it is small enough for that to pay.
const (
	glanceAtPar    = time.Second
	mostPegsForPar = 28
)

// Par is the fewest moves known to win, or zero.
type Par struct {
	Moves  int
	Proved bool
}

// Par returns the puzzle's.
func (s *Score) Par() Par { return s.par }

func (s *Score) lookUpPar() {
	s.par = Par{Moves: s.Record().Par, Proved: s.Record().Par > 0}
	if entry, found := catalog.Find(s.game.Origin.CatalogID()); found && s.game.Recorded {
		s.par = Par{entry.Par, entry.ParProved}
	} else if s.game.Tree.Puzzle().Start.Len() <= mostPegsForPar {
		s.ProvePar(glanceAtPar)
	}
}

// ProvePar tries to prove the fewest moves, if nothing is known of them.
func (s *Score) ProvePar(timeout time.Duration) {
	if s.par.Moves > 0 || !s.game.Recorded {
		return
	}
	p := s.game.Tree.Puzzle()
	key := store.PuzzleKey(p)
	limits := s.config.Jobs.Limits(timeout, job.SmallMemory, 0)
	prove := func(j *job.Job) solver.Result { return solver.New(p).Shortest(j.Context(), p.Start, limits) }
	job.Start(s.proving, prove, func(r solver.Result) {
		if !r.Optimal || r.Moves() == 0 {
			return
		}
		if s.game.Recorded && key == store.PuzzleKey(s.game.Tree.Puzzle()) {
			s.par = Par{r.Moves(), true}
		}
		if s.records[key].Solved() {
			s.addRecord(key, store.Record{Par: r.Moves()})
		}
	})
}
