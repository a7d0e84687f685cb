package draft

import (
	"slices"

	"pegsolitaire/gui/internal/store"
)

// maxSteps bounds the history, which is stored whole after every stroke.
const maxSteps = 1000

// drawing returns the editor's state as a step of its history.
func (e *Editor) drawing(replaced bool) store.Drawing {
	d := e.Sheet.stored()
	d.Name = e.Name()
	d.Named = e.named
	d.About = e.About
	d.Source = e.source
	d.Unsaved = e.Unsaved
	d.Replaced = replaced
	return d
}

func (e *Editor) remember(replaced bool) {
	kept := e.undo[max(0, len(e.undo)+1-maxSteps):]
	e.undo = append(kept, e.drawing(replaced)) //nolint:gocritic // the oldest step is dropped
	e.redo = nil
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
	last := len(*from) - 1
	if last < 0 {
		return
	}
	d := (*from)[last]
	*from = (*from)[:last]
	*to = append(*to, e.drawing(d.Replaced))
	if d.Replaced {
		e.takeIdentity(d)
		e.Tool = PegTool
	}
	e.Sheet = sheetFrom(d)
	e.stroke = stroke{}
	e.picked = nil
	e.Refusal = NotRefused
	e.Unsaved = true
	e.changed()
}

// retie tells the history that this editor has saved over a board, so that it is not taken for another window's change.
func (e *Editor) retie(from, to store.Source) {
	for _, steps := range [][]store.Drawing{e.undo, e.redo} {
		for i := range steps {
			if steps[i].Source == from {
				steps[i].Source = to
			}
		}
	}
}

// store keeps the drawing and its history for as long as either holds a board that was never saved.
func (e *Editor) store() {
	e.name = e.Name() // in case the source is deleted
	if e.Origin() != (store.Origin{}) {
		e.Unsaved = false // the changes have cancelled out
	}
	abandoned := func(d store.Drawing) bool { return d.Replaced && d.Unsaved && d.Rows != "" }
	if e.Unsaved || slices.ContainsFunc(e.undo, abandoned) || slices.ContainsFunc(e.redo, abandoned) {
		e.slot.SaveDraft(store.Draft{Drawing: e.drawing(false), Open: e.Open, Opened: e.opened, Undo: e.undo, Redo: e.redo})
	} else {
		e.slot.Clear()
	}
}
