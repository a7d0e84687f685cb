package store

import (
	"cmp"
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
	// boardNames holds the name in each file of My boards, for as long as the file does not change.
	boardNames map[BoardFile]string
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
	boardNames := sync.OnceValue(s.boardNames)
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
		if sum.Origin.Kind == MyBoard {
			sum.Puzzle.Name = cmp.Or(boardNames()[sum.Origin.ID], sum.Puzzle.Name)
		}
		games = append(games, sum.Listed)
	}
	s.summaries.byName = fresh
	return slices.Clip(games)
}

// boardNames returns what each of My boards is called now, by its id.
func (s *Store) boardNames() map[string]string {
	defer s.watchNames()()
	ids := s.readBoardIDs()
	byID := map[string]string{}
	byFile := map[BoardFile]string{}
	for _, file := range s.BoardFiles() {
		id := ids.of(file.Name)
		name, known := s.summaries.boardNames[file]
		if !known {
			name = s.readBoard(id, file.Name).Document.Puzzle.Name
		}
		byID[id] = name
		byFile[file] = name
	}
	s.summaries.boardNames = byFile
	return byID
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
