package store

import (
	"slices"
	"strings"
	"sync"
	"time"

	"pegsolitaire/model"
)

// Listed is a stored game, for showing in a list.
type Listed struct {
	Origin Origin
	Puzzle model.Puzzle
	// Forward is set in reverse play, as in Game.
	Forward *model.Puzzle
	Pegs    model.Position
	// Unfinished is as IsUnfinished has it. Overtaken is set if opening its puzzle resumes another window's later game.
	Unfinished, Overtaken bool
	Saved                 time.Time

	name string
}

// IsUnfinished reports whether a game was left in the middle, or at the start of a puzzle that it has tried and not won.
func IsUnfinished(t *model.Tree) bool {
	triedInVain := t.HasJumps() && !t.EverWon()
	return t.Outcome() == model.Playing && (t.Played() > 0 || triedInVain)
}

// summary is what is kept of a game's file for as long as the file does not change.
type summary struct {
	Listed
	size     int64
	hasJumps bool
}

type summaries struct {
	lock   sync.Mutex
	byName map[string]summary
}

// Games returns the games in which a jump was ever made, the latest first. The
// first call reads them all, so it is work for a job.
func (s *Store) Games() (games []Listed) {
	s.summaries.lock.Lock()
	defer s.summaries.lock.Unlock()
	files := s.stamps(gamesFolder, "")
	names := latestFirst(files)
	s.putLastFirst(names)
	boards := sync.OnceValue(s.boardOrigins)
	fresh := make(map[string]summary, len(names))
	seen := map[string]bool{}
	for _, name := range names {
		sum, known := s.summaries.byName[name]
		if !known || !sum.Saved.Equal(files[name].time) || sum.size != files[name].size {
			sum = s.summarise(name, files[name], boards)
		}
		fresh[name] = sum
		key, _, _ := strings.Cut(name, "-")
		sum.Overtaken = seen[key]
		seen[key] = true
		if !sum.hasJumps {
			continue
		}
		if board, found := s.boardName(sum.Origin); found {
			sum.Puzzle.Name = board
		}
		games = append(games, sum.Listed)
	}
	s.summaries.byName = fresh
	return slices.Clip(games)
}

// summarise reads a game. One that cannot be read is dealt with when its puzzle is opened.
func (s *Store) summarise(name string, file fileStamp, boards func() map[model.Puzzle]Origin) summary {
	var d gameDocument
	if !s.glance(name, &d) {
		return summary{}
	}
	g := d.game
	if d.lacksOrigin() {
		g.Origin = originOfOld(g.id().puzzle, g.File, boards())
	}
	listed := Listed{
		Origin: g.Origin, Puzzle: g.Tree.Puzzle(), Forward: g.Forward, Pegs: g.Tree.Pegs(),
		Unfinished: IsUnfinished(g.Tree), Saved: file.time, name: name,
	}
	return summary{listed, file.size, g.Tree.HasJumps()}
}
