package draft

import (
	"slices"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// maxSteps bounds the history, which is stored whole after every stroke.
const maxSteps = 1000

// drawing returns the editor's state as a step of its history.
func (e *Editor) drawing(replaced bool) store.Drawing {
	d := store.Drawing{Name: e.Name, About: e.About, File: e.File, Lattice: e.Sheet.Lattice.String(), Frame: e.Sheet.frame, Locked: e.Locked, Unsaved: e.Unsaved, Replaced: replaced}
	d.SetCells(e.Sheet.cells())
	return d
}

func sheetFrom(d store.Drawing) Sheet {
	lattice, _ := model.ParseLattice(d.Lattice) // the store has checked it
	places := map[model.Hole]Content{}
	for _, c := range d.Cells() {
		places[c.Hole] = Content{true, c.Peg, c.Finish}
	}
	if d.Frame == (store.Frame{}) {
		return newSheet(lattice, places)
	}
	return Sheet{lattice, places, d.Frame}
}

func (e *Editor) remember(replaced bool) {
	e.undo, e.redo = append(e.undo[max(0, len(e.undo)+1-maxSteps):], e.drawing(replaced)), nil
}

// CanUndo reports whether Undo would change anything.
func (e *Editor) CanUndo() bool { return len(e.undo) > 0 }

// CanRedo reports whether Redo would change anything.
func (e *Editor) CanRedo() bool { return len(e.redo) > 0 }

// Undo takes back a stroke.
func (e *Editor) Undo() { e.step(&e.undo, &e.redo) }

// Redo repeats what Undo took back.
func (e *Editor) Redo() { e.step(&e.redo, &e.undo) }

func (e *Editor) step(from, to *[]store.Drawing) {
	if len(*from) == 0 {
		return
	}
	d := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, e.drawing(d.Replaced))
	if d.Replaced {
		e.Name, e.About, e.File, e.Locked, e.Tool = d.Name, d.About, d.File, d.Locked, PegTool
	}
	e.Sheet, e.Unsaved, e.stroke = sheetFrom(d), true, nil
	e.changed()
}

// store keeps the drawing and its history for as long as either holds a board that was never saved.
func (e *Editor) store() {
	abandoned := func(d store.Drawing) bool { return d.Replaced && d.Unsaved && d.Rows != "" }
	if e.Unsaved || slices.ContainsFunc(e.undo, abandoned) || slices.ContainsFunc(e.redo, abandoned) {
		e.slot.SaveDraft(store.Draft{Drawing: e.drawing(false), Open: e.Open, Undo: e.undo, Redo: e.redo})
	} else {
		e.slot.Clear()
	}
}

// BoardMoved tells the editor that this window has rewritten or renamed a file of My boards or, if to is zero, deleted it.
func (e *Editor) BoardMoved(from, to store.File) {
	follow := func(f *store.File) {
		if *f == from {
			*f = to
		} else if f.Path == from.Path {
			f.Path = to.Path // what another window changed is still to be asked about
		}
	}
	for _, history := range [][]store.Drawing{e.undo, e.redo} {
		for i := range history {
			follow(&history[i].File)
		}
	}
	if follow(&e.File); e.slot != nil {
		e.store()
	}
}
