// Package tabletop is the position that a player copies from the real board on their table. It does not import Fyne.
package tabletop

import (
	"pegsolitaire/gui/internal/cursor"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// Config is what a table needs from outside.
type Config struct {
	Store *store.Store
	Jobs  *job.Runner
	// Changed is called after every command.
	Changed func()
}

// Table is the position as far as it has been entered. Its exported fields are for reading; its methods change them.
type Table struct {
	store.Table
	Cursor cursor.Cursor
	// Ringing is set while clicks choose the finish, and leave the pegs alone.
	Ringing bool
	// Doubt is set if Done has found that no game leads to the position, until that is changed.
	Doubt *Doubt

	config     Config
	slot       *store.Slot
	hasBoard   bool
	checking   *job.Task
	undo, redo []store.Table
	stroke     func(model.Set, model.Hole) model.Set // what the stroke under way does to each hole
}

// New returns a table, which reads nothing until it is opened.
func New(config Config) *Table { return &Table{config: config, checking: config.Jobs.Task()} }

// Open takes up the position that was left on the table, and reports whether there is one.
func (t *Table) Open() (hasBoard bool) {
	if t.slot == nil {
		t.slot, t.Table, t.hasBoard = t.config.Store.ClaimTable()
		t.centreCursor()
	}
	return t.hasBoard
}

// Close ends what was under way. The position is kept.
func (t *Table) Close() {
	t.checking.Drop()
	t.Doubt, t.Ringing, t.stroke = nil, false, nil
}

// SetBoard puts a puzzle on the table, at its start. If it is there already, its position stays.
func (t *Table) SetBoard(p model.Puzzle) {
	if !t.Open() {
		t.Table, t.hasBoard = store.Table{Board: p, Pegs: p.Start.Set}, true
	} else if t.Board != p {
		t.remember()
		t.Table = store.Table{Board: p, Pegs: p.Start.Set}
	}
	t.centreCursor()
	t.changed()
}

// Goal returns the finish that the player has chosen, or else the board's own.
func (t *Table) Goal() model.Finish {
	if t.FinishChosen {
		return t.Finish
	}
	return t.Board.Finish
}

// Position returns the puzzle that starts from the pegs as they stand.
func (t *Table) Position() model.Puzzle {
	return model.Puzzle{Board: t.Board.Board, Start: t.Board.Start.Refilled(t.Pegs), Finish: t.Goal(), Display: t.Board.Display}
}

// SetRinging says whether clicks choose the finish.
func (t *Table) SetRinging(ringing bool) {
	t.Ringing = ringing
	t.changed()
}

// Paint takes a peg out of a hole or puts one in, or does so with a ring. The first hole of a stroke decides which.
func (t *Table) Paint(h model.Hole) {
	if !t.Board.Board.Holes().Has(h) {
		return
	}
	holes := t.Pegs
	if t.Ringing {
		holes = t.Goal().Holes
	}
	if t.stroke == nil {
		t.remember()
		t.stroke = model.Set.With
		if holes.Has(h) {
			t.stroke = model.Set.Without
		}
	}
	if t.Ringing {
		t.Finish, t.FinishChosen = model.Finish{Holes: t.stroke(holes, h)}, true
	} else {
		t.Pegs = t.stroke(holes, h)
	}
	t.Cursor.Place(h)
	t.changed()
}

// EndStroke makes what has been painted one step of the history.
func (t *Table) EndStroke() { t.stroke = nil }

// Tap paints one hole.
func (t *Table) Tap(h model.Hole) {
	t.Paint(h)
	t.EndStroke()
}

// MoveCursor moves the cursor a step across or down the screen.
func (t *Table) MoveCursor(across, down int) {
	t.Cursor.Move(cursor.On(t.Board), across, down)
	t.config.Changed()
}

// Press paints the hole under the cursor.
func (t *Table) Press() {
	t.Tap(t.Cursor.At)
	t.Cursor.Visible = true
	t.config.Changed()
}

// SetPegs replaces all the pegs.
func (t *Table) SetPegs(pegs model.Set) {
	if pegs != t.Pegs {
		t.remember()
		t.Pegs = pegs
		t.changed()
	}
}

// ForgetFinish goes back to the board's own finish.
func (t *Table) ForgetFinish() {
	t.remember()
	t.Finish, t.FinishChosen, t.Ringing = model.Finish{}, false, false
	t.changed()
}

func (t *Table) remember() {
	t.undo = append(t.undo, t.Table)
	t.redo = nil
}

// CanUndo reports whether Undo would change anything.
func (t *Table) CanUndo() bool { return len(t.undo) > 0 }

// CanRedo reports whether Redo would change anything.
func (t *Table) CanRedo() bool { return len(t.redo) > 0 }

// Undo takes back a stroke, or a change of board.
func (t *Table) Undo() { t.step(&t.undo, &t.redo) }

// Redo repeats what Undo took back.
func (t *Table) Redo() { t.step(&t.redo, &t.undo) }

func (t *Table) step(from, to *[]store.Table) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	*to = append(*to, t.Table)
	t.Table, t.stroke = (*from)[last], nil
	*from = (*from)[:last]
	if !t.Board.Board.Holes().Has(t.Cursor.At) {
		t.centreCursor()
	}
	t.changed()
}

func (t *Table) centreCursor() {
	t.Cursor = cursor.Centred(cursor.On(t.Board))
}

func (t *Table) changed() {
	t.checking.Drop()
	t.Doubt = nil
	t.slot.SaveTable(t.Table)
	t.config.Changed()
}
