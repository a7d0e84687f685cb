package store

import (
	"errors"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
)

var verdictNames = []string{model.Unjudged: "", model.Winnable: "winnable", model.Lost: "lost"}

// storedNode is a model.Node. One with no jump starts an attempt.
type storedNode struct {
	Parent  int        `json:"parent"`
	Jump    model.Jump `json:"jump,omitzero"`
	Next    int        `json:"next,omitempty"`
	Restart int        `json:"restart,omitempty"`
	Verdict string     `json:"verdict,omitempty"`
	Deleted bool       `json:"deleted,omitempty"`
}

type storedDeletion struct {
	End int `json:"end"`
	At  int `json:"at"`
}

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
	Nodes     []storedNode     `json:"nodes"`
	At        int              `json:"at"`
	Deletions []storedDeletion `json:"deletions,omitempty"`
	Undoable  int              `json:"undoable,omitempty"`
	Tries     []Try            `json:"tries"`

	// Version 1 had these in place of the nodes: one line for each attempt.
	V1Attempts [][]model.Jump `json:"attempts,omitempty"`
	V1Attempt  int            `json:"attempt,omitempty"`
	V1Played   int            `json:"played,omitempty"`

	game Game // built by check
}

func (*gameDocument) latest() int { return 2 }

func newGameDocument(g Game) *gameDocument {
	h := g.Tree.History()
	d := &gameDocument{
		CatalogID: g.CatalogID, storedPuzzle: storePuzzle(g.Tree.Puzzle()),
		Nodes: make([]storedNode, len(h.Nodes)), At: h.At, Undoable: h.Undoable, Tries: slices.Clone(g.Tries),
	}
	for i, n := range h.Nodes {
		d.Nodes[i] = storedNode{n.Parent, n.Jump, n.Next, n.Restart, verdictNames[n.Prospect], n.Deleted}
	}
	for _, deletion := range h.Deletions {
		d.Deletions = append(d.Deletions, storedDeletion(deletion))
	}
	return d
}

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
	d.game = Game{d.CatalogID, tree, d.Tries}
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
	h := model.TreeHistory{At: d.At, Undoable: d.Undoable}
	for _, n := range d.Nodes {
		h.Nodes = append(h.Nodes, model.Node{
			Start: n.Jump == model.Jump{}, Jump: n.Jump, Parent: n.Parent, Next: n.Next, Restart: n.Restart,
			Prospect: model.Prospect(max(0, slices.Index(verdictNames, n.Verdict))), Deleted: n.Deleted,
		})
	}
	for _, deletion := range d.Deletions {
		h.Deletions = append(h.Deletions, model.Deletion(deletion))
	}
	return model.ResumeTree(p, h)
}
