package session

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

func (s *Session) lookUpPar() {
	s.Par = Par{s.Record().Par, s.Record().Par > 0}
	if entry, found := catalog.Find(s.CatalogID); found && s.Forward == nil {
		s.Par = Par{entry.Par, entry.ParProved}
	} else if s.Puzzle().Start.Len() <= mostPegsForPar {
		s.findPar(glanceAtPar)
	}
}

// findPar tries to prove the fewest moves, if nothing is known of them.
func (s *Session) findPar(timeout time.Duration) {
	if s.Par.Moves > 0 || s.Forward != nil {
		return
	}
	p, limits := s.Puzzle(), s.config.Jobs.Limits(timeout, job.SmallMemory, 0)
	job.Start(s.proving, func(j *job.Job) solver.Result { return solver.New(p).Shortest(j.Context(), p.Start, limits) }, func(r solver.Result) {
		if !r.Optimal || r.Moves() == 0 {
			return
		}
		if p == s.Puzzle() {
			s.Par = Par{r.Moves(), true}
		}
		if key := store.PuzzleKey(p); s.Records[key].Solved() {
			s.addRecord(key, store.Record{Par: r.Moves()})
		}
	})
}
