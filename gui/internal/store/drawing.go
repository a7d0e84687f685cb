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

// Source is the one of My boards that a drawing was opened from or saved to, or else a puzzle of a pack.
type Source struct {
	ID string `json:"id"`
	// Pack is the pack's id, and Number the puzzle's place in it, from 1.
	Pack   string `json:"pack,omitempty"`
	Number int    `json:"number,omitempty"`
	// Digest is the board's DrawingDigest at that time.
	Digest string `json:"digest"`
}

// Drawing is a board in the editor, now or as a step of its history.
type Drawing struct {
	Name   string `json:"name"`
	About  string `json:"about,omitempty"`
	Source Source `json:"source,omitzero"`
	// Named is set if the player has typed another name than the source's. Otherwise the drawing goes by whatever that is called now.
	Named   bool   `json:"named,omitempty"`
	Lattice string `json:"lattice"`
	// Rows holds places, with "/" between the rows. It begins at Col and Row, which may be negative.
	// A drawn board has one row, in the order of its numbers.
	Rows string `json:"rows"`
	Col  int    `json:"col"`
	Row  int    `json:"row"`
	spelledExtras
	// Stuck is as in model.Finish, and the next three as in model.Display.
	Stuck   int  `json:"stuck,omitempty"`
	Numbers bool `json:"numbers,omitempty"`
	Flip    bool `json:"flip,omitempty"`
	Turn    int  `json:"turn,omitempty"`
	// Frame is zero if the editor is to choose one.
	Frame Frame `json:"frame"`
	// Unsaved is set if it holds work that is not in My boards.
	Unsaved bool `json:"unsaved,omitempty"`
	// Replaced marks a step that began another board, so that the name and the source go back with it.
	Replaced bool `json:"replaced,omitempty"`
}

// Cells returns the drawing's holes.
func (d *Drawing) Cells() (cells []model.Cell) {
	for row, line := range strings.Split(d.Rows, "/") {
		for col, p := range []place(line) {
			if p == noHole {
				continue
			}
			cells = append(cells, model.Cell{
				Hole:   model.Hole{Col: d.Col + col, Row: d.Row + row},
				Peg:    p == pegged || p == pegFinish,
				Finish: p == emptyFinish || p == pegFinish,
			})
		}
	}
	return cells
}

// SetCells gives the drawing its holes, which must fit a board.
func (d *Drawing) SetCells(cells []model.Cell) {
	if len(cells) == 0 {
		d.Rows, d.Col, d.Row = "", 0, 0
		return
	}
	d.Col, d.Row = cells[0].Hole.Col, cells[0].Hole.Row
	for _, c := range cells {
		d.Col, d.Row = min(d.Col, c.Hole.Col), min(d.Row, c.Hole.Row)
	}
	rows := make([][]byte, model.MaxSide)
	for _, c := range cells {
		col, row := c.Hole.Col-d.Col, c.Hole.Row-d.Row
		for len(rows[row]) <= col {
			rows[row] = append(rows[row], byte(noHole))
		}
		rows[row][col] = byte(placeOf(c.Peg, c.Finish))
	}
	d.Rows = strings.TrimRight(string(bytes.Join(rows, []byte("/"))), "/")
}

func (d *Drawing) check() error {
	f := d.Frame
	edges := []int{d.Col, d.Row, f.Left, f.Right, f.Top, f.Bottom}
	if slices.Max(edges) > farOff || slices.Min(edges) < -farOff || f.Left > f.Right || f.Top > f.Bottom {
		return errors.New("a hole lies far off the board")
	}
	if strings.Trim(d.Rows, string([]place{noHole, empty, pegged, emptyFinish, pegFinish, '/'})) != "" {
		return errors.New("a drawing holds an unknown symbol")
	}
	return d.checkHoles()
}

func fits(latticeName string, cells []model.Cell) error {
	lattice, err := model.ParseLattice(latticeName)
	if err == nil && len(cells) > 0 {
		_, err = model.NewPuzzle(lattice, cells)
	}
	return err
}
