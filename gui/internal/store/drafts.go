package store

import (
	"errors"

	"pegsolitaire/model"
)

// DraftCell is a hole in the editor, where columns and rows may be negative.
type DraftCell struct {
	Col    int  `json:"col"`
	Row    int  `json:"row"`
	Peg    bool `json:"peg"`
	Finish bool `json:"finish"`
}

// Draft is the editor's unsaved work.
type Draft struct {
	versioned
	Name    string      `json:"name"`
	Lattice string      `json:"lattice"`
	Cells   []DraftCell `json:"cells"`
	// File is the board in My boards that is being edited, if any.
	File string `json:"file"`
	// Open is set while the editor is on the screen.
	Open bool `json:"open"`
}

func (d *Draft) check() error {
	lattice, err := model.ParseLattice(d.Lattice)
	if err != nil || len(d.Cells) == 0 {
		return err
	}
	cells := make([]model.Cell, len(d.Cells))
	for i, c := range d.Cells {
		if max(c.Col, c.Row) > 1000 || min(c.Col, c.Row) < -1000 {
			return errors.New("a hole lies far off the board")
		}
		cells[i].Hole = model.Hole{Col: c.Col, Row: c.Row}
	}
	_, err = model.NewPuzzle(lattice, cells)
	return err
}

// ClaimDraft returns the latest unsaved work that no other window has open, or nils.
func (s *Store) ClaimDraft() (*Slot, *Draft) { return claimStored[Draft](s, s.list("drafts", "")) }

// NewDraft returns an empty slot for the editor.
func (s *Store) NewDraft() *Slot { return s.claimNew("drafts", "draft") }

// SaveDraft queues the editor's work for writing.
func (sl *Slot) SaveDraft(d Draft) { sl.store.put(sl.name, encode(&d)) }
