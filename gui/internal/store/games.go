package store

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"pegsolitaire/gui/internal/remarks"
	"pegsolitaire/model"
)

const gamesFolder = "games"

// Try is how one attempt at a puzzle has gone.
type Try struct {
	Elapsed time.Duration `json:"nanoseconds"`
	Helped  bool          `json:"helped"`
	// Untimed marks an attempt with jumps that were not played against the clock.
	Untimed bool `json:"untimed"`
	// Unassisted marks an attempt that is meant to be made without help, so that aids left on are held back.
	Unassisted bool `json:"unassisted,omitempty"`
}

// GameFile is the file that Save writes a game to.
type GameFile struct {
	File
	// Since is the first attempt that holds lines of the file.
	Since int `json:"since"`
}

// Solution is the line that was last opened or found for a game.
type Solution struct {
	// Jumps lead from the start. The first Before of them were the player's own.
	Jumps  []model.Jump `json:"jumps"`
	Before int          `json:"before"`
	Source string       `json:"source"`
}

// Game is a game with its whole history.
type Game struct {
	Origin Origin
	Tree   *model.Tree
	// Forward is set in reverse play, to the puzzle that the tree's is the reverse of.
	Forward  *model.Puzzle
	Tries    []Try // one for each attempt in the history
	File     GameFile
	Solution Solution
	Remarks  []remarks.Entry
	// OwnDisplay is set once the player has turned, flipped or numbered the board. Until then it is shown as its puzzle says.
	OwnDisplay bool
}

func (g Game) id() gameID {
	if g.Forward != nil {
		return gameID{*g.Forward, g.Origin, true}
	}
	return gameID{g.Tree.Puzzle(), g.Origin, false}
}

// Reword gives the game's puzzle another name and description.
func (g *Game) Reword(name, about string) {
	g.Tree.Reword(name, about)
	if g.Forward != nil {
		forward := *g.Forward
		forward.Name = name
		forward.About = about
		g.Forward = &forward
	}
}

// SaveGame queues a copy of the game for writing.
func (sl *Slot) SaveGame(g Game) {
	puzzle := g.Tree.Puzzle()
	history := g.Tree.History()
	g.Tries = slices.Clone(g.Tries)
	sl.store.put(sl.name, func() document { return newGameDocument(g, puzzle, history) })
}

// Refile saves a game whose origin may have changed, and returns the slot that it is now in.
func (sl *Slot) Refile(g Game) *Slot {
	key := g.id().key()
	if strings.HasPrefix(sl.name, gamesFolder+"/"+key) {
		sl.SaveGame(g)
		return sl
	}
	moved := sl.store.claimNew(gamesFolder, key)
	moved.SaveGame(g)
	sl.Clear()
	sl.Release()
	return moved
}

// ClaimGame returns a slot for a puzzle, with the game stored there or a new one.
func (s *Store) ClaimGame(p model.Puzzle, from Origin) (*Slot, Game) {
	return s.claimOrBegin(Game{Origin: from, Tree: model.NewTree(p), Tries: make([]Try, 1)})
}

// ClaimReversed is ClaimGame for a puzzle in reverse. A new game is of swapped.
func (s *Store) ClaimReversed(p model.Puzzle, from Origin, swapped model.Puzzle) (*Slot, Game) {
	return s.claimOrBegin(Game{Origin: from, Tree: model.NewTree(swapped), Forward: &p, Tries: make([]Try, 1)})
}

// ClaimAgain returns a game that was left. If nothing was kept of it, it is new.
func (s *Store) ClaimAgain(left Game) (*Slot, Game) {
	return s.claimOrBegin(Game{Origin: left.Origin, Tree: model.NewTree(left.Tree.Puzzle()), Forward: left.Forward, Tries: make([]Try, 1)})
}

func (s *Store) claimOrBegin(fresh Game) (*Slot, Game) {
	id := fresh.id()
	names := s.gameFiles(id.key())
	if names == nil {
		s.adopt(id)
		names = s.gameFiles(id.key())
	}
	slot, d := claimStored[gameDocument](s, names)
	if slot == nil {
		return s.claimNew(gamesFolder, id.key()), fresh
	}
	g := d.game
	g.Origin = id.origin
	g.Reword(id.puzzle.Name, id.puzzle.About)
	if !g.OwnDisplay {
		g.Tree.Show(fresh.Tree.Puzzle().Display)
	}
	return slot, g
}

// gameFiles returns the files of one game, the one that was played last first.
func (s *Store) gameFiles(key string) []string {
	names := s.numbered(gamesFolder, key)
	if len(names) > 1 {
		s.putLastFirst(names)
	}
	return names
}

// ClaimLastGame returns the game that was played last, of those that no other window has open, or a nil slot.
func (s *Store) ClaimLastGame() (*Slot, Game) {
	slot, g := s.claimFirst(s.last.read().Games)
	if slot != nil {
		return slot, g
	}
	return s.claimFirst(s.list(gamesFolder, ""))
}

// ClaimListed returns a game that was listed, or a nil slot if another window has it open.
func (s *Store) ClaimListed(l Listed) (*Slot, Game) { return s.claimFirst([]string{l.name}) }

// claimFirst claims the first game that is free, and brings its origin and its name up to date.
func (s *Store) claimFirst(names []string) (*Slot, Game) {
	slot, d := claimStored[gameDocument](s, names)
	if slot == nil {
		return nil, Game{}
	}
	g := d.game
	if d.lacksOrigin() {
		g.Origin = originOfOld(g.id().puzzle, g.File, s.boardOrigins())
		if g.Origin.Kind == Loose || g.Origin.Kind == InFile {
			g.Origin = cmp.Or(s.packOrigin(g.id().puzzle), g.Origin)
		}
		slot = slot.Refile(g)
	}
	if g.Origin.Kind == MyBoard {
		if b, found := s.BoardByID(g.Origin.ID); found && b.Err == nil {
			g.Reword(b.Document.Puzzle.Name, g.Tree.Puzzle().About)
		}
	}
	return slot, g
}

// PlayedUnaided reports whether the player has made each of some lines on this problem, in an attempt without help.
func (s *Store) PlayedUnaided(p model.Puzzle, lines ...[]model.Jump) bool {
	names := slices.Concat(
		s.numbered(gamesFolder, gameID{puzzle: p, origin: Origin{Kind: BuiltIn}}.key()),
		s.numbered(gamesFolder, gameID{puzzle: p}.key()),
		s.list(gamesFolder, placedPrefix(p)))
	unseen := slices.Clone(lines)
	for _, name := range names {
		var d gameDocument
		if s.glance(name, &d) {
			unseen = slices.DeleteFunc(unseen, d.game.playedUnaided)
		}
	}
	return len(unseen) == 0
}

func (g Game) playedUnaided(line []model.Jump) bool {
	return slices.ContainsFunc(g.Tree.AttemptsWith(line), func(attempt int) bool { return !g.Tries[attempt].Helped })
}

// Same reports whether two slots are one file.
func (sl *Slot) Same(other *Slot) bool { return sl.name == other.name }

// HasGames reports whether any game is stored.
func (s *Store) HasGames() bool { return len(s.list(gamesFolder, "")) > 0 }
