package store

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"pegsolitaire/model"
)

const farOff = 2000 // places from the origin; no hand draws that far

// place is what a place in the editor holds, spelled as in a Drawing's rows.
type place byte

// The places.
const (
	noHole      place = '#'
	empty       place = '.'
	pegged      place = 'o'
	emptyFinish place = '+'
	pegFinish   place = '*'
)

// placeOf returns the place of a hole.
func placeOf(peg, finish bool) place {
	switch {
	case peg && finish:
		return pegFinish
	case peg:
		return pegged
	case finish:
		return emptyFinish
	}
	return empty
}

// Frame bounds the places that the editor offers, in drawn columns and rows.
type Frame struct {
	Left   int `json:"left"`
	Right  int `json:"right"`
	Top    int `json:"top"`
	Bottom int `json:"bottom"`
}

// Drawing is a board in the editor, now or as a step of its history.
type Drawing struct {
	Name  string `json:"name"`
	About string `json:"about,omitempty"`
	// File is the board in My boards that is being edited, if any.
	File    File   `json:"board"`
	Lattice string `json:"lattice"`
	// Rows holds places, with "/" between the rows. It begins at Col and Row, which may be negative.
	Rows string `json:"rows"`
	Col  int    `json:"col"`
	Row  int    `json:"row"`
	// Frame is zero if the editor is to choose one.
	Frame Frame `json:"frame"`
	// Locked is set if its shape is fixed.
	Locked bool `json:"locked,omitempty"`
	// Unsaved is set if it holds work that is not in My boards.
	Unsaved bool `json:"unsaved,omitempty"`
	// Replaced marks a step that began another board, so that the name and the file go back with it.
	Replaced bool `json:"replaced,omitempty"`
}

// Cells returns the drawing's holes.
func (d *Drawing) Cells() (cells []model.Cell) {
	for row, line := range strings.Split(d.Rows, "/") {
		for col, p := range []place(line) {
			if p != noHole {
				cells = append(cells, model.Cell{
					Hole: model.Hole{Col: d.Col + col, Row: d.Row + row}, Peg: p == pegged || p == pegFinish, Finish: p == emptyFinish || p == pegFinish,
				})
			}
		}
	}
	return cells
}

// SetCells gives the drawing its holes, which must fit a board.
func (d *Drawing) SetCells(cells []model.Cell) {
	if d.Rows, d.Col, d.Row = "", 0, 0; len(cells) == 0 {
		return
	}
	d.Col, d.Row = cells[0].Hole.Col, cells[0].Hole.Row
	for _, c := range cells {
		d.Col, d.Row = min(d.Col, c.Hole.Col), min(d.Row, c.Hole.Row)
	}
	rows := make([][]byte, model.MaxSide)
	for _, c := range cells {
		col, row := c.Hole.Col-d.Col, &rows[c.Hole.Row-d.Row]
		for len(*row) <= col {
			*row = append(*row, byte(noHole))
		}
		(*row)[col] = byte(placeOf(c.Peg, c.Finish))
	}
	d.Rows = strings.TrimRight(string(bytes.Join(rows, []byte("/"))), "/")
}

func (d *Drawing) check() error {
	f := d.Frame
	if edges := []int{d.Col, d.Row, f.Left, f.Right, f.Top, f.Bottom}; slices.Max(edges) > farOff || slices.Min(edges) < -farOff || f.Left > f.Right || f.Top > f.Bottom {
		return errors.New("a hole lies far off the board")
	}
	if strings.Trim(d.Rows, string([]place{noHole, empty, pegged, emptyFinish, pegFinish, '/'})) != "" {
		return errors.New("a drawing holds an unknown symbol")
	}
	return fits(d.Lattice, d.Cells())
}

func fits(latticeName string, cells []model.Cell) error {
	lattice, err := model.ParseLattice(latticeName)
	if err == nil && len(cells) > 0 {
		_, err = model.NewPuzzle(lattice, cells)
	}
	return err
}

// Draft is the editor's work, with its history.
type Draft struct {
	Drawing
	// Open is set while the editor is on the screen.
	Open bool      `json:"open"`
	Undo []Drawing `json:"undo"`
	Redo []Drawing `json:"redo"`
}

type draftDocument struct {
	versioned
	Draft
	// Version 1 had these in place of the rows and the board, and no history.
	V1Cells []struct {
		Col, Row    int
		Peg, Finish bool
	} `json:"cells,omitempty"`
	V1File string `json:"file,omitempty"`
}

func (*draftDocument) latest() int { return 2 }

func (d *draftDocument) check() error {
	if d.Version == 1 {
		var cells []model.Cell
		for _, c := range d.V1Cells {
			cells = append(cells, model.Cell{Hole: model.Hole{Col: c.Col, Row: c.Row}, Peg: c.Peg, Finish: c.Finish})
		}
		if err := fits(d.Lattice, cells); err != nil {
			return err
		}
		d.SetCells(cells)
		d.File.Path, d.Unsaved = d.V1File, true // with no digest, saving over the board asks first
	}
	for _, drawing := range slices.Concat([]Drawing{d.Drawing}, d.Undo, d.Redo) {
		if err := drawing.check(); err != nil {
			return err
		}
	}
	return nil
}

// ClaimDraft returns the latest work that no other window has open, or nils. An unsaved
// drawing comes before a draft that is kept only for its history, and so might never go.
func (s *Store) ClaimDraft() (*Slot, *Draft) {
	names := s.list("drafts", "")
	if len(names) > 1 { // a lone draft need not be read twice at every start
		unsaved := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
			var d draftDocument
			return !s.glance(name, &d) || !d.Unsaved
		})
		names = append(unsaved, names...)
	}
	if slot, d := claimStored[draftDocument](s, names); slot != nil {
		if d.Version == 1 && d.File.Path != "" {
			d.About = s.Board(d.File.Path).Document.Puzzle.About // version 1 left it in the file
		}
		return slot, &d.Draft
	}
	return nil, nil
}

// NewDraft returns an empty slot for the editor.
func (s *Store) NewDraft() *Slot { return s.claimNew("drafts", "draft") }

// SaveDraft queues a copy of the editor's work for writing.
func (sl *Slot) SaveDraft(d Draft) {
	d.Undo, d.Redo = slices.Clone(d.Undo), slices.Clone(d.Redo)
	sl.store.put(sl.name, func() document { return &draftDocument{Draft: d} })
}
