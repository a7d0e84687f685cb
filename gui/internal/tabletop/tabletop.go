// Package tabletop is the position that a player copies from the real board on their table. It does not import Fyne.
package tabletop

import (
	"slices"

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

// Tool is what a click on a hole changes.
type Tool uint8

// The tools.
const (
	Pegs  Tool = iota
	Rings      // of the finish
	Marks
)

// Table is the position as far as it has been entered. Its exported fields are for reading; its methods change them.
type Table struct {
	store.Table
	Cursor cursor.Cursor
	Tool   Tool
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
	t.Doubt = nil
	t.Tool = Pegs
	t.stroke = nil
}

// SetBoard puts a puzzle on the table, at its start. If it is there already, its position stays.
func (t *Table) SetBoard(p model.Puzzle) {
	hadBoard := t.Open()
	current := t.Board
	current.Display = p.Display
	if !hadBoard || current != p {
		if hadBoard {
			t.remember()
		}
		t.Table = store.Table{Board: p, Pegs: p.Start}
		t.hasBoard = true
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
	return model.Puzzle{Board: t.Board.Board, Start: t.Pegs, Finish: t.Goal(), Display: t.Board.Display}
}

// SetDisplay turns, flips or numbers the board. That is no step of the history, and a doubt still stands.
func (t *Table) SetDisplay(d model.Display) {
	t.Board.Display = d
	t.slot.SaveTable(t.Table)
	t.config.Changed()
}

// SetTool says what clicks change.
func (t *Table) SetTool(tool Tool) {
	t.Tool = tool
	t.changed()
}

// Paint takes a peg out of a hole or puts one in, or does so with a ring or a mark. The first hole of a stroke decides which.
func (t *Table) Paint(h model.Hole) {
	if !t.Board.Board.Holes().Has(h) {
		return
	}
	holes := t.painted()
	if t.stroke == nil {
		t.remember()
		t.stroke = model.Set.With
		if holes.Has(h) {
			t.stroke = model.Set.Without
		}
	}
	holes = t.stroke(holes, h)
	switch t.Tool {
	case Pegs:
		t.Pegs = t.Pegs.Refilled(holes)
	case Rings:
		t.Finish = model.Finish{Holes: holes}
		t.FinishChosen = true
	case Marks:
		t.setMark(h, holes.Has(h))
	}
	t.Cursor.Place(h)
	t.changed()
}

// painted returns the holes that have what the tool paints.
func (t *Table) painted() (holes model.Set) {
	switch t.Tool {
	case Pegs:
		holes = t.Pegs.Set
	case Rings:
		holes = t.Goal().Holes
	case Marks:
		for _, m := range t.Pegs.Marks() {
			holes = holes.With(m.At)
		}
	}
	return holes
}

// setMark puts a marked peg in a hole, or makes its peg an ordinary one.
// A new mark takes the first of the board's homes that has no peg to come to it.
func (t *Table) setMark(h model.Hole, marked bool) {
	if t.Pegs.Marked(h) == marked {
		return
	}
	marks := slices.DeleteFunc(t.Pegs.Marks(), func(m model.Mark) bool { return m.At == h })
	if marked {
		mark := model.Mark{At: h}
		for _, own := range slices.Backward(t.Board.Start.Marks()) {
			taken := slices.ContainsFunc(marks, func(m model.Mark) bool { return m.Bound && m.Home == own.Home })
			if own.Bound && !taken {
				mark = model.Mark{At: h, Bound: true, Home: own.Home}
			}
		}
		marks = append(marks, mark)
	}
	pegs, err := model.Position{Set: t.Pegs.With(h)}.WithMarks(marks...)
	if err == nil { // there may be too many
		t.Pegs = pegs
	}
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
func (t *Table) SetPegs(pegs model.Position) {
	if pegs != t.Pegs {
		t.remember()
		t.Pegs = pegs
		t.changed()
	}
}

// ForgetFinish goes back to the board's own finish.
func (t *Table) ForgetFinish() {
	t.remember()
	t.Finish = model.Finish{}
	t.FinishChosen = false
	t.Tool = Pegs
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
	lying := t.Board
	t.Table = (*from)[last]
	t.stroke = nil
	if t.Board.Board == lying.Board {
		t.Board.Display = lying.Display
	}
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
