package store

import (
	"crypto/sha256"
	"encoding/hex"
	"iter"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"pegsolitaire/model"
)

// Try is how one attempt at a puzzle has gone.
type Try struct {
	Elapsed time.Duration `json:"nanoseconds"`
	Helped  bool          `json:"helped"`
	// Untimed marks an attempt with jumps that were not played against the clock.
	Untimed bool `json:"untimed"`
	// Unassisted marks an attempt that is meant to be made without help, so that aids left on are held back.
	Unassisted bool `json:"unassisted,omitempty"`
	// File is where the attempt was opened from or saved to, if anywhere.
	File File `json:"file,omitzero"`
}

// Game is a game with its whole history.
type Game struct {
	// CatalogID is empty unless the puzzle is a built-in one.
	CatalogID string
	Tree      *model.Tree
	// Forward is set in reverse play, to the puzzle that the tree's is the reverse of.
	Forward *model.Puzzle
	Tries   []Try // one for each attempt in the history
}

// SaveGame queues a copy of the game for writing.
func (sl *Slot) SaveGame(g Game) {
	p, history, tries := g.Tree.Puzzle(), g.Tree.History(), slices.Clone(g.Tries)
	sl.store.put(sl.name, func() document {
		d := &gameDocument{CatalogID: g.CatalogID, storedPuzzle: storePuzzle(p), storedTree: storeTree(history), Tries: tries}
		if g.Forward != nil {
			d.Forward = new(storePuzzle(*g.Forward))
		}
		return d
	})
}

// PuzzleKey identifies a problem, whatever it is called. It is stored, so it must never change.
func PuzzleKey(p model.Puzzle) string {
	return digest(p.Board.Lattice().String() + " " + p.Board.Grid(p.Start) + " " + p.Finish.String())
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:10])
}

// gameKey keeps a built-in puzzle's game apart from those of files that hold the same problem.
func gameKey(p model.Puzzle, builtIn bool) string {
	if builtIn {
		return digest("catalog " + PuzzleKey(p))
	}
	return digest("named " + PuzzleKey(p) + p.Name)
}

// ClaimGame returns a slot for a puzzle, with the game stored there or a new one.
func (s *Store) ClaimGame(p model.Puzzle, catalogID string) (*Slot, Game) {
	key := gameKey(p, catalogID != "")
	if slot, g := s.claimGame(s.list("games", key)...); slot != nil {
		g.Tree.Reword(p.Name, p.About)
		return slot, g
	}
	return s.claimNew("games", key), Game{CatalogID: catalogID, Tree: model.NewTree(p), Tries: make([]Try, 1)}
}

// ClaimReversed is ClaimGame for a puzzle in reverse. A new game is of swapped.
func (s *Store) ClaimReversed(p model.Puzzle, catalogID string, swapped model.Puzzle) (*Slot, Game) {
	key := digest("reversed " + gameKey(p, catalogID != ""))
	if slot, g := s.claimGame(s.list("games", key)...); slot != nil {
		return slot, g
	}
	return s.claimNew("games", key), Game{catalogID, model.NewTree(swapped), &p, make([]Try, 1)}
}

// ClaimLastGame returns the latest game that no other window has open, or a nil slot.
func (s *Store) ClaimLastGame() (*Slot, Game) { return s.claimGame(s.list("games", "")...) }

// ClaimListed returns a game that was listed, or a nil slot if another window has it open.
func (s *Store) ClaimListed(l Listed) (*Slot, Game) { return s.claimGame(l.name) }

func (s *Store) claimGame(names ...string) (*Slot, Game) {
	if slot, d := claimStored[gameDocument](s, names); slot != nil {
		return slot, d.game
	}
	return nil, Game{}
}

// Listed is a stored game, for showing in a list.
type Listed struct {
	Game
	Saved time.Time
	// Overtaken is set if opening its puzzle resumes another window's later game.
	Overtaken bool
	name      string
}

// games yields the stored games that can be read, the latest first. One that
// cannot is dealt with when its puzzle is opened.
func (s *Store) games(prefix string) iter.Seq2[string, Game] {
	return func(yield func(string, Game) bool) {
		for _, name := range s.list("games", prefix) {
			var d gameDocument
			if s.glance(name, &d) && !yield(name, d.game) {
				return
			}
		}
	}
}

// IsUnfinished reports whether a game was left in the middle, or at the start of a puzzle that it has tried and not won.
func IsUnfinished(t *model.Tree) bool {
	return t.Outcome() == model.Playing && (t.Played() > 0 || (t.CanUndo() || t.CanRedo()) && !t.EverWon())
}

// Games returns the games in which a jump was ever made, the latest first.
func (s *Store) Games() (games []Listed) {
	seen := map[string]bool{}
	for name, g := range s.games("") {
		key, _, _ := strings.Cut(name, "-")
		listed := Listed{g, time.Now(), seen[key], name}
		if info, err := os.Stat(s.path(name)); err == nil {
			listed.Saved = info.ModTime()
		}
		if seen[key] = true; g.Tree.CanUndo() || g.Tree.CanRedo() {
			games = append(games, listed)
		}
	}
	return games
}

// RenameGames keeps a puzzle's games with it under a new name. Those that another window has open keep the old one.
func (s *Store) RenameGames(p model.Puzzle, name string) {
	s.Flush()
	old := s.list("games", gameKey(p, false))
	p.Name = name
	for _, file := range slices.Backward(old) {
		from, g := s.claimGame(file)
		if from == nil {
			continue
		}
		to := s.claimNew("games", gameKey(p, false))
		// Moving the file first means that a kill can lose no more than the name.
		if robustio.Rename(s.path(from.name), s.path(to.name)) == nil {
			g.Tree.Reword(name, p.About)
			to.SaveGame(g)
		}
		from.Release()
		to.Release()
	}
}

// Played returns the puzzle of each stored game that is not in reverse.
func (s *Store) Played() (puzzles []model.Puzzle) {
	for _, g := range s.games("") {
		if g.Forward == nil {
			puzzles = append(puzzles, g.Tree.Puzzle())
		}
	}
	return puzzles
}

// PlayedUnaided reports whether the player has made these jumps on this problem, in an attempt without help.
func (s *Store) PlayedUnaided(p model.Puzzle, jumps []model.Jump) bool {
	for _, key := range []string{gameKey(p, true), gameKey(p, false)} {
		for _, g := range s.games(key) {
			if slices.ContainsFunc(g.Tree.AttemptsWith(jumps), func(attempt int) bool { return !g.Tries[attempt].Helped }) {
				return true
			}
		}
	}
	return false
}

// Same reports whether two slots are one file.
func (sl *Slot) Same(other *Slot) bool { return sl != nil && other != nil && sl.name == other.name }

// HasGames reports whether any game is stored.
func (s *Store) HasGames() bool { return len(s.list("games", "")) > 0 }
