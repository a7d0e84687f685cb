// Package score keeps the clock, the help and the par of the game on the board, and the player's records.
package score

import (
	"time"

	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// Config is what a score needs from outside.
type Config struct {
	Store *store.Store
	Jobs  *job.Runner
	Now   func() time.Time
	// Changed is called when the game's tries should be saved.
	Changed func()
}

// Game is what is being scored.
type Game struct {
	Tree   *model.Tree
	Origin store.Origin
	Tries  []store.Try
	// Recorded is set if it can earn records and has a par.
	Recorded bool
	// Moves counts the moves that are played, as the player sees them.
	Moves func() int
}

// Score follows one game at a time.
type Score struct {
	config  Config
	records map[string]store.Record
	game    Game
	clock   clock
	par     Par
	proving *job.Task
}

// New reads the records, and has no game yet.
func New(config Config) *Score {
	return &Score{config: config, records: config.Store.Records(), proving: config.Jobs.Task()}
}

// Attend turns to another game. The clock must be stopped.
func (s *Score) Attend(g Game) {
	// The search for a solved puzzle's par goes on by itself, since a star may hang on it.
	if !s.Record().Solved() {
		s.proving.Drop()
	}
	s.proving = s.config.Jobs.Task()
	s.game = g
	s.lookUpPar()
}

// Tries returns how each attempt has gone.
func (s *Score) Tries() []store.Try { return s.game.Tries }

func (s *Score) try() *store.Try {
	index, _ := s.game.Tree.Attempt()
	return &s.game.Tries[index]
}

// Try returns the time and help that the attempt on the board has taken, as of its last jump.
func (s *Score) Try() store.Try { return *s.try() }

// Begin gives the attempt that has just been put on the board its first figures.
func (s *Score) Begin(try store.Try) {
	if _, count := s.game.Tree.Attempt(); count > len(s.game.Tries) {
		s.game.Tries = append(s.game.Tries, try)
	}
	*s.try() = try
}

// Help marks the attempt as one that had help.
func (s *Score) Help() {
	if !s.try().Helped && s.game.Tree.Outcome() != model.Won {
		s.try().Helped = true
		s.config.Changed()
	}
}

// Consult marks a game that is under way as helped, when something outside it has shown how it stands.
func (s *Score) Consult() {
	if s.game.Tree.Played() > 0 {
		s.Help()
	}
}

// Given marks the attempt as one with jumps that were not made against the clock and, if helped, not by the player.
func (s *Score) Given(helped bool) {
	s.try().Untimed = true
	s.try().Helped = s.try().Helped || helped
}

// Records returns every record, by store.PuzzleKey. It is for reading.
func (s *Score) Records() map[string]store.Record { return s.records }

// Record returns the player's best on the puzzle.
func (s *Score) Record() store.Record {
	if !s.game.Recorded {
		return store.Record{}
	}
	return s.records[store.PuzzleKey(s.game.Tree.Puzzle())]
}

// Result returns the figures of the position on the board, as a record.
func (s *Score) Result() store.Record {
	try := s.Try()
	best := func(value int64) store.Best { return store.Best{Value: value, Helped: try.Helped} }
	r := store.Record{Pegs: best(int64(s.game.Tree.Pegs().Len()))}
	if s.game.Tree.Outcome() != model.Won {
		return r
	}
	r.Moves = best(int64(s.game.Moves()))
	if !try.Untimed {
		r.Milliseconds = best(max(1, try.Elapsed.Milliseconds()))
	}
	return r
}

// Jumped keeps the result, if the player's own jump has just ended the game.
func (s *Score) Jumped() {
	p := s.game.Tree.Puzzle()
	outcome := s.game.Tree.Outcome()
	won := outcome == model.Won
	if !s.game.Recorded || outcome == model.Playing {
		return
	}
	s.config.Store.RetriedMistake(p, won && !s.try().Helped, s.config.Now())
	if !won && p.Finish.Pegs() > 1 {
		return
	}
	if won && s.game.Origin.Kind == store.Daily {
		s.config.Store.AddDaily(s.game.Origin.ID, p)
	}
	r := s.Result()
	if s.game.Origin.Kind != store.BuiltIn && s.par.Proved {
		r.Par = s.par.Moves
	}
	s.addRecord(store.PuzzleKey(p), r)
}

func (s *Score) addRecord(key string, r store.Record) {
	s.records[key] = s.records[key].Merged(r)
	s.config.Store.AddRecord(key, r)
}
