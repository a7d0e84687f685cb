package store

import (
	"cmp"

	"pegsolitaire/model"
)

const tablesFolder = "tables"

// Table is a position that the player has copied from a real board.
type Table struct {
	// Board is the puzzle that they picked, with its own start and finish.
	Board model.Puzzle
	Pegs  model.Position
	// Finish counts only if FinishChosen is set.
	Finish       model.Finish
	FinishChosen bool
}

type tableDocument struct {
	versioned
	Board  storedPuzzle `json:"board"`
	Pegs   string       `json:"pegs"`
	Marked string       `json:"marked,omitempty"`
	// Finish is left out unless the player has chosen one.
	Finish string `json:"finish,omitempty"`

	table Table // built by check
}

func (*tableDocument) latest() int { return 1 }

func (d *tableDocument) check() error {
	board, err := d.Board.puzzle()
	if err != nil {
		return err
	}
	pegs, badPegs := board.Board.ParsePegs(d.Pegs)
	finish, badFinish := board.Board.ParseFinish(cmp.Or(d.Finish, model.Finish{}.String()))
	marks, badNames := board.Board.ParseMarks(d.Marked)
	position, badMarks := model.Position{Set: pegs}.WithMarks(marks...)
	d.table = Table{Board: board, Pegs: position, Finish: finish, FinishChosen: d.Finish != ""}
	return cmp.Or(badPegs, badFinish, badNames, badMarks)
}

// ClaimTable returns the latest position that no other window has open or, with found unset, an empty slot for one.
func (s *Store) ClaimTable() (slot *Slot, t Table, found bool) {
	slot, d := claimStored[tableDocument](s, s.list(tablesFolder, ""))
	if slot == nil {
		return s.claimNew(tablesFolder, "table"), Table{}, false
	}
	return slot, d.table, true
}

// SaveTable queues a position for writing.
func (sl *Slot) SaveTable(t Table) {
	sl.store.put(sl.name, func() document {
		d := &tableDocument{Board: storePuzzle(t.Board), Pegs: t.Board.Board.Grid(t.Pegs), Marked: model.Spaced(t.Pegs.Marks())}
		if t.FinishChosen {
			d.Finish = t.Finish.String()
		}
		return d
	})
}
