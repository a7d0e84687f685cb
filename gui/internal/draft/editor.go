// Package draft is the board that is being drawn in the editor. It does not import Fyne.
package draft

import (
	"pegsolitaire/gui/internal/cursor"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// Config is what an editor needs from outside.
type Config struct {
	Store *store.Store
	Jobs  *job.Runner
	// Changed is called after every command.
	Changed func()
}

// Editor is a board being made. Its exported fields are for reading; its methods change them.
type Editor struct {
	Sheet       Sheet
	Name, About string
	// File is the board in My boards that Save replaces, if any.
	File store.File
	// Open is set while the editor is on the screen, and Unsaved while it holds work to keep.
	Open, Unsaved bool
	Tool          Tool
	MirrorAcross  bool
	MirrorDown    bool
	Cursor        cursor.Cursor
	// TooLarge is set when the last stroke was cut short by the size limit.
	TooLarge bool
	// Locked is set while the shape is fixed, for entering a position from a real board.
	Locked bool
	// Case has the verdict on the drawing; that is empty while it is being sought.
	why.Case
	Measures
	// Offered holds the other finishes that can be reached, after one of them has been taken.
	Offered []model.Finish

	config     Config
	judging    *job.Task
	slot       *store.Slot
	undo, redo []store.Drawing
	stroke     func(*Content) // what the stroke under way paints
}

// Resume returns an editor with the work that was left unsaved, if there is any.
func Resume(config Config) *Editor {
	e := &Editor{config: config, judging: config.Jobs.Task()}
	if slot, d := config.Store.ClaimDraft(); d != nil {
		e.Sheet, e.Name, e.About, e.File, e.Open, e.Unsaved = sheetFrom(d.Drawing), d.Name, d.About, d.File, d.Open, d.Unsaved
		e.Locked, e.slot, e.undo, e.redo = d.Locked, slot, d.Undo, d.Redo
		e.Cursor = cursor.Centred(e.Sheet.Lattice, e.Places())
		e.judge()
	}
	return e
}

// Reopen opens the editor on its unsaved work if it has any, or else on a position.
func (e *Editor) Reopen(position model.Puzzle) {
	if !e.Unsaved {
		position.Name, position.About = "", ""
		e.Edit(&position)
		return
	}
	e.Open = true
	e.changed()
}

// Edit opens the editor on a puzzle or, given nil, a blank sheet. Undo brings back what it held.
func (e *Editor) Edit(p *model.Puzzle) { e.begin(p, store.File{}, false) }

// Enter opens the editor on a puzzle with its shape locked.
func (e *Editor) Enter(p model.Puzzle) { e.begin(&p, store.File{}, true) }

// Unlock lets the shape be changed.
func (e *Editor) Unlock() {
	e.Locked = false
	e.changed()
}

func (e *Editor) begin(p *model.Puzzle, file store.File, locked bool) {
	if e.slot == nil {
		e.slot = e.config.Store.NewDraft()
	} else {
		e.remember(true)
	}
	e.Unsaved = false // what was unsaved is in the history now
	e.Open, e.File, e.Name, e.About, e.Tool, e.Locked = true, file, "", "", HoleTool, locked
	e.Sheet = newSheet(e.Sheet.Lattice, map[model.Hole]Content{})
	if p != nil {
		e.Sheet, e.Name, e.About, e.Tool = sheetOf(*p), p.Name, p.About, PegTool
	}
	e.changed()
}

// EditBoard opens the editor on one of My boards. Unsaved work on another
// drawing is first put there too, as a new board, so that it is not lost.
func (e *Editor) EditBoard(b store.Board, fallbackName string) error {
	if e.Unsaved && e.File.Path == b.File.Path {
		e.Reopen(b.Document.Puzzle)
		return nil
	} else if e.Unsaved && len(e.Sheet.Places) > 0 {
		if err := e.Save(fallbackName, AsNewBoard); err != nil {
			return err
		}
	}
	e.begin(&b.Document.Puzzle, b.File, false)
	return nil
}

// Close leaves the editor. Unsaved work is kept.
func (e *Editor) Close() {
	e.Open = false
	e.changed()
}

// SetName names the board. It cuts a name that is too long, and reports whether it fitted.
func (e *Editor) SetName(name string) (fitted bool) {
	return e.setText(&e.Name, name, store.MaxNameRunes)
}

// SetAbout describes the board, as SetName names it.
func (e *Editor) SetAbout(about string) (fitted bool) {
	return e.setText(&e.About, about, store.MaxAboutRunes)
}

func (e *Editor) setText(field *string, text string, most int) bool {
	runes := []rune(text)
	*field, e.Unsaved = string(runes[:min(len(runes), most)]), true
	e.store()
	e.config.Changed()
	return len(runes) <= most
}

// SetTool picks the tool, and which mirrors repeat its strokes.
func (e *Editor) SetTool(t Tool, mirrorAcross, mirrorDown bool) {
	if e.Locked && t == HoleTool {
		t = e.Tool
	}
	e.Tool, e.MirrorAcross, e.MirrorDown = t, mirrorAcross, mirrorDown
	e.config.Changed()
}

// Puzzle returns the drawing, called by its name or else by fallback.
func (e *Editor) Puzzle(fallback string) (model.Puzzle, error) {
	p, err := e.Sheet.Puzzle()
	if p.Name, p.About = model.PlainText(e.Name), model.PlainText(e.About); p.Name == "" {
		p.Name = fallback
	}
	return p, err
}

// Saving says what Save does with a board that has changed on disk since it was read.
type Saving uint8

// The ways to save.
const (
	IfUnchanged Saving = iota // or else give store.ErrChanged
	AsNewBoard
	Regardless
)

// Save puts the board in My boards.
func (e *Editor) Save(fallbackName string, how Saving) error {
	p, err := e.Puzzle(fallbackName)
	if err != nil {
		return err
	}
	doc, file := pegfile.Document{Puzzle: p}, e.File
	if how == AsNewBoard || file.Path == "" {
		file = store.File{}
	} else {
		// The file may hold more than the editor shows.
		old := e.config.Store.Board(file.Path)
		was := old.Document.Puzzle
		if doc.Group = old.Document.Group; was.Board == p.Board && was.Start == p.Start && was.Finish == p.Finish {
			doc.Jumps, doc.Difficulty = old.Document.Jumps, old.Document.Difficulty
		}
		if how == Regardless {
			file = old.File
		}
	}
	saved, err := e.config.Store.SaveBoard(file, doc)
	if err != nil {
		return err
	}
	if file.Path != "" {
		e.BoardMoved(e.File, saved)
	}
	e.File, e.Unsaved = saved, false
	e.store()
	e.config.Changed()
	return nil
}

func (e *Editor) changed() {
	e.Offered = nil
	if !e.offers(e.Cursor.At) || !e.Cursor.Visible && e.stroke == nil {
		e.Cursor = cursor.Centred(e.Sheet.Lattice, e.Places())
	}
	e.store()
	e.judge()
	e.config.Changed()
}
