package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/model/pack"
)

// Games of versions 1 and 2 know no origin but the catalogue, and are stored by
// name, as Loose ones are. Each is given its origin when it is first opened.

func (d *gameDocument) lacksOrigin() bool { return d.Version < 3 && d.V2CatalogID == "" }

// migrate turns what versions 1 and 2 held into the fields of version 3.
func (d *gameDocument) migrate() error {
	if d.V2CatalogID != "" {
		d.Origin = FromCatalog(d.V2CatalogID)
	}
	if d.Version > 1 {
		return nil
	}
	if d.V1Attempt < 0 || d.V1Attempt >= len(d.V1Attempts) || d.V1Played < 0 || d.V1Played > len(d.V1Attempts[d.V1Attempt]) {
		return errors.New("the history points outside itself")
	}
	var h model.TreeHistory
	for attempt, jumps := range d.V1Attempts {
		start := len(h.Nodes)
		h.Nodes = append(h.Nodes, model.Node{Start: true, Parent: max(0, start-1)})
		if attempt == d.V1Attempt {
			h.At = start + d.V1Played
		} else if attempt > d.V1Attempt {
			h.Nodes[start-1].Restart = start
		}
		for i, j := range jumps {
			h.Nodes[start+i].Next = start + i + 1
			h.Nodes = append(h.Nodes, model.Node{Parent: start + i, Jump: j})
		}
	}
	d.storedTree = storeTree(h)
	return nil
}

// oldFile returns the file of the attempt on the board. In version 2 each attempt had its own.
func (d *gameDocument) oldFile(tree *model.Tree) GameFile {
	attempt, _ := tree.Attempt()
	if d.Tries[attempt].V2File.Path == "" || d.Forward != nil {
		return GameFile{}
	}
	return GameFile{d.Tries[attempt].V2File, attempt}
}

// originOfOld finds an old game's origin among My boards, the dailies and the player's files.
func originOfOld(p model.Puzzle, file GameFile, boards map[model.Puzzle]Origin) Origin {
	p.About = ""
	if board, found := boards[p]; found {
		return board
	}
	if date, is := dateInName(p.Name); is {
		return Origin{Kind: Daily, ID: date}
	}
	if file.Path != "" {
		return Origin{Kind: InFile, ID: file.Path}
	}
	return Origin{}
}

func dateInName(name string) (date string, found bool) {
	day, err := time.Parse("Daily puzzle "+time.DateOnly, name)
	return day.Format(time.DateOnly), err == nil
}

// boardOrigins returns the origin of each of My boards, by its puzzle without the description.
func (s *Store) boardOrigins() map[model.Puzzle]Origin {
	origins := map[model.Puzzle]Origin{}
	for _, b := range s.Boards() {
		p := b.Document.Puzzle
		p.About = ""
		origins[p] = b.Origin()
	}
	return origins
}

// packOrigin finds a puzzle in the packs. It parses only those that hold its name.
func (s *Store) packOrigin(p model.Puzzle) Origin {
	for _, file := range s.Packs() {
		data, _ := pack.Load(file.Path)
		if p.Name == "" || !bytes.Contains(data, []byte(p.Name)) {
			continue
		}
		found, _ := pack.Parse(data, file.Path)
		at := slices.IndexFunc(found.Puzzles, func(part pack.Puzzle) bool { return part.Document.Puzzle == p })
		if at >= 0 {
			return Origin{Kind: InPack, ID: filepath.Base(file.Path), Number: at + 1}
		}
	}
	return Origin{}
}

// AdoptGames gives an origin to a puzzle's games that are stored by its name. A board needs that before it is renamed.
func (s *Store) AdoptGames(p model.Puzzle, to Origin) {
	s.adopt(gameID{p, to, false})
	s.adopt(gameID{p, to, true})
}

func (s *Store) adopt(id gameID) {
	if id.origin.Kind == Loose || id.origin.Kind == BuiltIn {
		return
	}
	byName := gameID{puzzle: id.puzzle, reversed: id.reversed}
	for _, name := range slices.Backward(s.gameFiles(byName.key())) {
		if s.inUse(name) {
			continue
		}
		slot, d := claimStored[gameDocument](s, []string{name})
		if slot == nil {
			continue
		}
		g := d.game
		ofAnotherFile := id.origin.Kind == InFile && cmp.Or(g.File.Path, id.origin.ID) != id.origin.ID
		if !ofAnotherFile {
			g.Origin = id.origin
			slot = slot.Refile(g)
		}
		slot.Release()
	}
}

// gatherOldDailies fills the calendar from the names of the games, as version 1.1 did. It does so once for a data folder.
func (s *Store) gatherOldDailies() {
	if s.dailies.read().Gathered {
		return
	}
	names := s.list(gamesFolder, "")
	if len(names) == 0 {
		return
	}
	records := s.Records()
	boards := sync.OnceValue(s.boardOrigins)
	days := map[string]string{}
	for _, name := range names {
		var d gameHeader
		data, _ := s.peek(name)
		if json.Unmarshal(data, &d) != nil || d.Forward != nil {
			continue
		}
		date, named := dateInName(d.Name)
		if !named {
			continue
		}
		p, err := d.puzzle()
		if d.Version < 3 {
			d.Origin = originOfOld(p, GameFile{}, boards())
		}
		if err == nil && d.Origin.Kind == Daily && records[PuzzleKey(p)].Solved() {
			days[date] = PuzzleKey(p)
		}
	}
	s.dailies.change(func(d *dailiesDocument) {
		d.add(days)
		d.Gathered = true
	})
}
