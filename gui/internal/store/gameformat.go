package store

import (
	"errors"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
)

// storedPuzzle is a puzzle as the JSON files spell it.
type storedPuzzle struct {
	Name    string `json:"name"`
	About   string `json:"about"`
	Lattice string `json:"lattice"`
	Grid    string `json:"grid"`
	Finish  string `json:"finish"`
}

func storePuzzle(p model.Puzzle) storedPuzzle {
	return storedPuzzle{p.Name, p.About, p.Board.Lattice().String(), p.Board.Grid(p.Start), p.Finish.String()}
}

func (s storedPuzzle) puzzle() (model.Puzzle, error) {
	lattice, err := model.ParseLattice(s.Lattice)
	if err != nil {
		return model.Puzzle{}, err
	}
	p, err := model.ParseGrid(lattice, s.Grid, s.Finish)
	p.Name, p.About = model.PlainText(s.Name), model.PlainText(s.About)
	return p, err
}

type gameDocument struct {
	versioned
	CatalogID string `json:"catalog_id"`
	storedPuzzle
	storedTree
	Forward *storedPuzzle `json:"reverse_of,omitempty"`
	Tries   []Try         `json:"tries"`

	// Version 1 had these in place of the tree: one line for each attempt.
	V1Attempts [][]model.Jump `json:"attempts,omitempty"`
	V1Attempt  int            `json:"attempt,omitempty"`
	V1Played   int            `json:"played,omitempty"`

	game Game // built by check
}

func (*gameDocument) latest() int { return 2 }

func (d *gameDocument) check() error {
	p, err := d.puzzle()
	if err != nil {
		return err
	}
	// A built-in puzzle keeps its board from release to release, but its words may change.
	if entry, found := catalog.Find(d.CatalogID); found {
		p.Name, p.About = entry.Puzzle.Name, entry.Puzzle.About
	}
	tree, err := d.tree(p)
	if err != nil {
		return err
	}
	if _, attempts := tree.Attempt(); attempts != len(d.Tries) {
		return errors.New("its tries do not match its attempts")
	}
	if d.game = (Game{CatalogID: d.CatalogID, Tree: tree, Tries: d.Tries}); d.Forward != nil {
		forward, err := d.Forward.puzzle()
		forward.Name, forward.About = p.Name, p.About
		d.game.Forward = &forward
		return err
	}
	return nil
}

func (d *gameDocument) tree(p model.Puzzle) (*model.Tree, error) {
	if d.Version == 1 {
		game, err := model.ResumeGame(p, model.History{Attempts: d.V1Attempts, Attempt: d.V1Attempt, Played: d.V1Played})
		if err != nil {
			return nil, err
		}
		return game.Tree(), nil
	}
	h, err := d.history()
	if err != nil {
		return nil, err
	}
	return model.ResumeTree(p, h)
}
