package session

import (
	"slices"
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
)

// clock times the attempt on the board. Nothing ticks: time is added when it stops.
type clock struct {
	running, away bool
	since         time.Time
}

func (s *Session) try() *store.Try {
	index, _ := s.Game.Attempt()
	return &s.tries[index]
}

// Try returns the time and help that the attempt on the board has taken, as of its last jump.
func (s *Session) Try() store.Try { return *s.try() }

// runClock stops the clock and, if wanted and the game is under way, starts it again.
// It must be stopped before the attempt changes.
func (s *Session) runClock(wanted bool) {
	c, now := &s.clock, s.config.Now()
	if c.running {
		s.try().Elapsed += now.Sub(c.since)
	}
	begun := s.Game.Played() > 0 || s.try().Elapsed > 0
	c.running, c.since = wanted && begun && !c.away && s.Replay() == nil && s.Game.Outcome() == model.Playing, now
}

// SetAway pauses the clock while the window is out of focus or the board out of sight.
func (s *Session) SetAway(away bool) {
	if s.clock.away == away {
		return
	}
	s.clock.away = away
	timed := s.clock.running
	if s.runClock(true); timed {
		s.save()
	}
}

// help marks the attempt as one that had help.
func (s *Session) help() {
	if !s.try().Helped && s.Game.Outcome() == model.Playing {
		s.try().Helped = true
		s.save()
	}
}

// Record returns the player's best on the puzzle.
func (s *Session) Record() store.Record { return s.Records[store.PuzzleKey(s.Puzzle())] }

// record keeps the result, if the player's own jump has just ended the game.
func (s *Session) record() {
	outcome, try := s.Game.Outcome(), s.Try()
	if outcome == model.Playing || outcome != model.Won && s.Puzzle().Finish.Pegs() > 1 {
		return
	}
	best := func(value int64) store.Best { return store.Best{Value: value, Helped: try.Helped} }
	r := store.Record{Pegs: best(int64(s.Game.Pegs().Len()))}
	if outcome == model.Won {
		r.Moves = best(int64(len(model.Moves(s.Game.Jumps()))))
		if !try.Untimed {
			r.Milliseconds = best(max(1, try.Elapsed.Milliseconds()))
		}
	}
	if outcome == model.Won && !try.Helped {
		s.config.Store.DropMistake(s.Puzzle())
	}
	key := store.PuzzleKey(s.Puzzle())
	s.Records[key] = s.Records[key].Merged(r)
	s.config.Store.AddRecord(key, r)
}

// findPar tries to prove the fewest moves, for the banner of a won game.
func (s *Session) findPar() {
	if s.Game.Outcome() != model.Won || s.Game.Played() == 0 || s.Par > 0 {
		s.proving.Drop()
		return
	}
	p, limits := s.Puzzle(), s.config.Jobs.Limits(firstTimeout, job.SmallMemory, 0)
	s.proving.Go(func(j *job.Job) {
		if r := solver.New(p).Shortest(j.Context(), p.Start, limits); r.Optimal {
			j.Tell(func() { s.Par = r.Moves() })
		}
	})
}

// NextPuzzle returns the first built-in puzzle after this one that is not yet solved.
func (s *Session) NextPuzzle() (catalog.Entry, bool) {
	all := catalog.All()
	at := slices.IndexFunc(all, func(e catalog.Entry) bool { return e.ID == s.CatalogID })
	for i := range all {
		if e := all[(at+1+i)%len(all)]; e.ID != s.CatalogID && !s.Records[store.PuzzleKey(e.Puzzle)].Solved() {
			return e, true
		}
	}
	return catalog.Entry{}, false
}
