package session

import (
	"time"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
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
	if !s.try().Helped && s.Game.Outcome() != model.Won {
		s.try().Helped = true
		s.save()
	}
}

// Consult marks a game that is under way as helped, when something outside it has shown how it stands.
func (s *Session) Consult() {
	if s.Game.Played() > 0 {
		s.help()
	}
}

// Timing reports whether the clock is running.
func (s *Session) Timing() bool { return s.clock.running }

// Elapsed returns the time that the attempt on the board has taken so far.
func (s *Session) Elapsed() time.Duration {
	if s.clock.running {
		return s.try().Elapsed + s.config.Now().Sub(s.clock.since)
	}
	return s.try().Elapsed
}

// Record returns the player's best on the puzzle. Reverse play has none.
func (s *Session) Record() store.Record {
	if s.Forward != nil {
		return store.Record{}
	}
	return s.Records[store.PuzzleKey(s.Puzzle())]
}

// Result returns the figures of the position on the board, as a record.
func (s *Session) Result() store.Record {
	try := s.Try()
	best := func(value int64) store.Best { return store.Best{Value: value, Helped: try.Helped} }
	r := store.Record{Pegs: best(int64(s.Game.Pegs().Len()))}
	if s.Game.Outcome() == model.Won {
		if r.Moves = best(int64(s.Moves())); !try.Untimed {
			r.Milliseconds = best(max(1, try.Elapsed.Milliseconds()))
		}
	}
	return r
}

// record keeps the result, if the player's own jump has just ended the game.
func (s *Session) record() {
	outcome := s.Game.Outcome()
	if s.Forward != nil || outcome == model.Playing || outcome != model.Won && s.Puzzle().Finish.Pegs() > 1 {
		return
	}
	if outcome == model.Won && !s.try().Helped {
		s.config.Store.DropMistake(s.Puzzle())
	}
	r := s.Result()
	if s.CatalogID == "" && s.Par.Proved {
		r.Par = s.Par.Moves
	}
	s.addRecord(store.PuzzleKey(s.Puzzle()), r)
}

func (s *Session) addRecord(key string, r store.Record) {
	s.Records[key] = s.Records[key].Merged(r)
	s.config.Store.AddRecord(key, r)
}
