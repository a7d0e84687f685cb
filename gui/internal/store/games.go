package store

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"os"
	"time"

	"pegsolitaire/model"
)

// Try is how one attempt at a puzzle has gone.
type Try struct {
	Elapsed time.Duration `json:"nanoseconds"`
	Helped  bool          `json:"helped"`
	// Untimed marks an attempt with jumps that were not played against the clock.
	Untimed bool `json:"untimed"`
}

// Game is a game with its whole history.
type Game struct {
	// CatalogID is empty unless the puzzle is a built-in one.
	CatalogID string
	Game      *model.Game
	Tries     []Try // one for each attempt in the history
}

type gameDocument struct {
	versioned
	CatalogID string         `json:"catalog_id"`
	Name      string         `json:"name"`
	About     string         `json:"about"`
	Lattice   string         `json:"lattice"`
	Grid      string         `json:"grid"`
	Finish    string         `json:"finish"`
	Attempts  [][]model.Jump `json:"attempts"`
	Attempt   int            `json:"attempt"`
	Played    int            `json:"played"`
	Tries     []Try          `json:"tries"`

	game Game // built by check
}

func (d *gameDocument) check() error {
	lattice, err := model.ParseLattice(d.Lattice)
	if err != nil {
		return err
	}
	p, err := model.ParseGrid(lattice, d.Grid, d.Finish)
	if err != nil {
		return err
	}
	if len(d.Tries) != len(d.Attempts) {
		return errors.New("its tries do not match its attempts")
	}
	p.Name, p.About = model.PlainText(d.Name), model.PlainText(d.About)
	game, err := model.ResumeGame(p, model.History{Attempts: d.Attempts, Attempt: d.Attempt, Played: d.Played})
	d.game = Game{d.CatalogID, game, d.Tries}
	return err
}

// SaveGame queues a copy of the game for writing.
func (sl *Slot) SaveGame(g Game) {
	p, h := g.Game.Puzzle(), g.Game.History()
	sl.store.put(sl.name, encode(&gameDocument{
		CatalogID: g.CatalogID, Name: p.Name, About: p.About,
		Lattice: p.Board.Lattice().String(), Grid: p.Board.Grid(p.Start), Finish: p.Finish.String(),
		Attempts: h.Attempts, Attempt: h.Attempt, Played: h.Played, Tries: g.Tries,
	}))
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
func gameKey(p model.Puzzle, catalogID string) string {
	if catalogID != "" {
		return digest("catalog " + PuzzleKey(p))
	}
	return digest("named " + PuzzleKey(p) + p.Name)
}

// ClaimGame returns a slot for a puzzle, with the game stored there or a new one.
func (s *Store) ClaimGame(p model.Puzzle, catalogID string) (*Slot, Game) {
	key := gameKey(p, catalogID)
	if slot, d := claimStored[gameDocument](s, s.list("games", key)); slot != nil {
		return slot, d.game
	}
	return s.claimNew("games", key), Game{catalogID, model.NewGame(p), make([]Try, 1)}
}

// ClaimLastGame returns the latest game that no other window has open, or a nil slot.
func (s *Store) ClaimLastGame() (*Slot, Game) { return s.claimGame(s.list("games", "")...) }

// ClaimListed returns a game that Unfinished listed, or a nil slot if another window has it open.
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
	name  string
}

// Unfinished returns the games that were begun and not won, the latest first.
func (s *Store) Unfinished() []Listed {
	var games []Listed
	for _, name := range s.list("games", "") {
		var d gameDocument
		// A file that cannot be read is dealt with when its puzzle is opened.
		if data, err := s.peek(name); err != nil || decode(data, &d) != nil {
			continue
		}
		if g := d.game.Game; g.Outcome() != model.Won && (g.CanUndo() || g.CanRedo()) {
			saved := time.Now()
			if info, err := os.Stat(s.path(name)); err == nil {
				saved = info.ModTime()
			}
			games = append(games, Listed{d.game, saved, name})
		}
	}
	return games
}

// Same reports whether two slots are one file.
func (sl *Slot) Same(other *Slot) bool { return sl != nil && other != nil && sl.name == other.name }
