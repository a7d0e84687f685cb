// Package draft is the board that is being drawn in the editor. It does not import Fyne.
package draft

import (
	"slices"

	"pegsolitaire/gui/internal/cursor"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
)

// Config is what an editor needs from outside.
type Config struct {
	Store   *store.Store
	Library *library.Library
	Jobs    *job.Runner
	// Untitled is what a drawing with no name is saved and played as.
	Untitled string
	// Changed is called after every command.
	Changed func()
}

// Editor is a board being made. Its exported fields are for reading; its methods change them.
type Editor struct {
	Sheet Sheet
	About string
	// Open is set while the editor is on the screen, and Unsaved while it holds work to keep.
	Open, Unsaved bool
	Tool          Tool
	MirrorAcross  bool
	MirrorDown    bool
	Cursor        cursor.Cursor
	PegsOnly      bool
	// Refusal says why the last change was not made, or was cut short.
	Refusal Refusal
	// Case has the verdict on the drawing; that is empty while it is being sought.
	why.Case
	Measures
	// Offered holds the other finishes that can be reached, after one of them has been taken.
	Offered []model.Finish

	// These are as in store.Draft.
	name   string
	named  bool
	source store.Source
	opened string

	config     Config
	judging    *job.Task
	slot       *store.Slot
	undo, redo []store.Drawing
	stroke     stroke
	picked     *model.Hole
	// extending is the number, from 1, of the line that is being drawn.
	extending int
}

// Resume returns an editor with the work that was left unsaved, if there is any.
func Resume(config Config) *Editor {
	e := &Editor{config: config, judging: config.Jobs.Task()}
	slot, d := config.Store.ClaimDraft()
	if d == nil {
		return e
	}
	e.slot = slot
	e.Sheet = sheetFrom(d.Drawing)
	e.takeIdentity(d.Drawing)
	e.Open, e.Unsaved, e.opened = d.Open, d.Unsaved, d.Opened
	e.undo, e.redo = d.Undo, d.Redo
	e.Cursor = cursor.Centred(e.spots())
	e.judge()
	return e
}

// Reopen opens the editor on its unsaved work if it has any, or else on a position.
func (e *Editor) Reopen(position model.Puzzle) {
	if e.Unsaved {
		e.Open = true
		e.changed()
		return
	}
	position.Name, position.About = "", ""
	e.Edit(&position)
}

// Edit opens the editor on a new board that starts as a puzzle or, given nil, as a blank lattice. Undo brings
// back what it held. It cuts a name or a description that is too long, and reports whether both fitted.
func (e *Editor) Edit(p *model.Puzzle) (fitted bool) {
	if !e.Open {
		e.opened = "" // this is a new visit, and no slip within one
	}
	if p == nil {
		lattice := e.Sheet.Lattice
		if lattice == model.Drawn {
			lattice = model.Square
		}
		e.EditBlank(lattice)
		return true
	}
	short := withinLimits(*p)
	e.begin(sheetOf(short), PegTool, store.Drawing{Name: short.Name, About: short.About})
	return short == *p
}

// EditBlank is Edit for a blank sheet of any kind.
func (e *Editor) EditBlank(l model.Lattice) { e.begin(blankSheet(l), HoleTool, store.Drawing{}) }

// EditBoard opens the editor on one of My boards. Unsaved work on another
// drawing is first put there too, as a new board, so that it is not lost.
func (e *Editor) EditBoard(b store.Board) error {
	if now, found := e.config.Store.BoardByID(b.ID); found {
		b = now // the list that b came from may be old
	}
	if b.Err != nil {
		return b.Err
	}
	p := b.Document.Puzzle
	if e.Unsaved && e.source.ID == b.ID && !e.named {
		e.opened = b.ID
		e.Reopen(p)
		return nil
	}
	if err := e.rescue(); err != nil {
		return err
	}
	e.opened = b.ID
	e.begin(sheetOf(p), PegTool, store.Drawing{Name: p.Name, About: p.About, Source: sourceOf(b)})
	return nil
}

func (e *Editor) begin(sheet Sheet, tool Tool, identity store.Drawing) {
	if e.slot == nil {
		e.slot = e.config.Store.NewDraft()
	} else {
		e.remember(true)
	}
	e.Unsaved = false // what was unsaved is in the history now
	e.Open = true
	e.Sheet, e.Tool = sheet, tool
	e.stroke = stroke{}
	e.picked = nil
	e.extending = 0
	e.Refusal = NotRefused
	e.takeIdentity(identity)
	e.changed()
}

// Close leaves the editor. Unsaved work is kept.
func (e *Editor) Close() {
	e.Open = false
	e.changed()
}

func (e *Editor) changed() {
	e.Offered = nil
	e.suitSheet()
	e.store()
	e.judge()
	e.config.Changed()
}

// suitSheet keeps the tool and the cursor to what the sheet has.
func (e *Editor) suitSheet() {
	if e.Tool >= LineTool && !e.Sheet.IsDrawn() {
		e.Tool = PegTool
	}
	spots := e.spots()
	onSheet := slices.ContainsFunc(spots, func(s cursor.Spot) bool { return s.Hole == e.Cursor.At })
	if !onSheet || !e.Cursor.Visible && !e.stroke.begun {
		e.Cursor = cursor.Centred(spots)
	}
}

// Shows reports whether a place is in view. A drawn board has its dots only while holes can be made.
func (e *Editor) Shows(h model.Hole) bool {
	return e.Sheet.Places[h].Hole || !e.Sheet.IsDrawn() || e.Tool == HoleTool || len(e.Sheet.Places) == 0
}

func (e *Editor) spots() (spots []cursor.Spot) {
	for h, at := range e.Sheet.All() {
		if e.Shows(h) {
			spots = append(spots, cursor.Spot{Hole: h, At: e.Sheet.Display.Move(at)})
		}
	}
	return spots
}
