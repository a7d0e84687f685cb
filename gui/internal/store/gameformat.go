package store

import (
	"cmp"
	"errors"

	"pegsolitaire/gui/internal/remarks"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
)

// storedPuzzle is a puzzle as the JSON files spell it.
type storedPuzzle struct {
	Name  string `json:"name"`
	About string `json:"about"`
	// A plain puzzle has the first three, and any other has its whole spelling as Variant.
	Lattice string `json:"lattice,omitempty"`
	Grid    string `json:"grid,omitempty"`
	Finish  string `json:"finish,omitempty"`
	Variant string `json:"variant,omitempty"`

	Display storedDisplay `json:"display,omitzero"`
}

type storedDisplay struct {
	Numbers bool `json:"numbers,omitempty"`
	Flip    bool `json:"flip,omitempty"`
	Turn    int  `json:"turn,omitempty"`
}

func storePuzzle(p model.Puzzle) storedPuzzle {
	s := storedPuzzle{Name: p.Name, About: p.About, Display: storedDisplay(p.Display)}
	if !p.Plain() {
		s.Variant = p.Spelling()
		return s
	}
	s.Lattice = p.Board.Lattice().String()
	s.Grid = p.Board.Grid(p.Start)
	s.Finish = p.Finish.String()
	return s
}

func (s storedPuzzle) puzzle() (model.Puzzle, error) {
	p, err := model.ParseSpelling(cmp.Or(s.Variant, s.Lattice+" "+s.Grid+" "+s.Finish))
	p.Name = model.PlainText(s.Name)
	p.About = model.PlainText(s.About)
	p.Display = model.Display{Numbers: s.Display.Numbers, Flip: s.Display.Flip}.Turned(s.Display.Turn)
	return p, err
}

// gameHeader says what a game is of.
type gameHeader struct {
	versioned
	Origin Origin `json:"origin,omitzero"`
	storedPuzzle
	Forward *storedPuzzle `json:"reverse_of,omitempty"`
}

type storedTry struct {
	Try
	V2File File `json:"file,omitzero"`
}

type gameDocument struct {
	gameHeader
	storedTree
	Tries      []storedTry     `json:"tries"`
	File       GameFile        `json:"file,omitzero"`
	Solution   Solution        `json:"solution,omitzero"`
	Remarks    []remarks.Entry `json:"remarked,omitempty"`
	OwnDisplay bool            `json:"own_display,omitempty"`

	// Versions 1 and 2 had this in place of the origin.
	V2CatalogID string `json:"catalog_id,omitempty"`
	// Version 1 had these in place of the tree: one line for each attempt.
	V1Attempts [][]model.Jump `json:"attempts,omitempty"`
	V1Attempt  int            `json:"attempt,omitempty"`
	V1Played   int            `json:"played,omitempty"`

	game Game // built by check
}

// newGameDocument takes the puzzle and the history apart from the game, whose tree goes on changing.
func newGameDocument(g Game, p model.Puzzle, history model.TreeHistory) *gameDocument {
	d := &gameDocument{storedTree: storeTree(history), File: g.File, Solution: g.Solution, Remarks: g.Remarks, OwnDisplay: g.OwnDisplay}
	d.Origin = g.Origin
	d.storedPuzzle = storePuzzle(p)
	if g.Forward != nil {
		d.Forward = new(storePuzzle(*g.Forward))
	}
	for _, try := range g.Tries {
		d.Tries = append(d.Tries, storedTry{Try: try})
	}
	return d
}

func (*gameDocument) latest() int { return 3 }

func (d *gameDocument) check() error {
	if d.Version < 3 {
		if err := d.migrate(); err != nil {
			return err
		}
	}
	tree, err := d.tree()
	if err != nil {
		return err
	}
	if d.Version < 3 {
		d.File = d.oldFile(tree)
	}
	d.game = Game{Origin: d.Origin, Tree: tree, File: d.File, Solution: d.Solution, Remarks: d.Remarks, OwnDisplay: d.OwnDisplay}
	for _, try := range d.Tries {
		d.game.Tries = append(d.game.Tries, try.Try)
	}
	if d.Forward != nil {
		forward, err := d.Forward.puzzle()
		if err != nil {
			return err
		}
		d.game.Forward = &forward
	}
	// A built-in puzzle keeps its board from release to release, but its words may change.
	if d.Origin.Kind == BuiltIn {
		if entry, found := catalog.Find(d.Origin.ID); found {
			d.game.Reword(entry.Puzzle.Name, entry.Puzzle.About)
		}
	}
	return nil
}

// tree rebuilds the game's tree, and checks all that refers to it.
func (d *gameDocument) tree() (*model.Tree, error) {
	p, err := d.puzzle()
	if err != nil {
		return nil, err
	}
	history, err := d.history()
	if err != nil {
		return nil, err
	}
	tree, err := model.ResumeTree(p, history)
	if err != nil {
		return nil, err
	}
	_, attempts := tree.Attempt()
	if attempts != len(d.Tries) || d.File.Since < 0 || d.File.Since >= attempts {
		return nil, errors.New("its tries do not match its attempts")
	}
	if d.Solution.Before < 0 || d.Solution.Before > len(d.Solution.Jumps) {
		return nil, errors.New("its solution begins outside itself")
	}
	_, err = p.After(d.Solution.Jumps)
	return tree, errors.Join(err, remarks.Check(p, d.Remarks))
}
