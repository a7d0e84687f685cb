// Package draft is the board that is being drawn in the editor. It does not import Fyne.
package draft

import (
	"time"

	"pegsolitaire/gui/internal/cursor"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
)

const judgeTimeout = 5 * time.Second

// Config is what an editor needs from outside.
type Config struct {
	Store *store.Store
	Jobs  *job.Runner
	// Changed is called after every command.
	Changed func()
}

// Editor is a board being made. Its exported fields are for reading; its methods change them.
type Editor struct {
	Sheet Sheet
	Name  string
	// File is the board in My boards that Save replaces, if any.
	File string
	// Open is set while the editor is on the screen, and Unsaved while it holds work to keep.
	Open, Unsaved bool
	Tool          Tool
	MirrorAcross  bool
	MirrorDown    bool
	Cursor        cursor.Cursor
	// TooLarge is set when the last stroke was cut short by the size limit.
	TooLarge bool
	// Result is the verdict on the drawing; it is empty while that is being sought.
	Result solver.Result
	Limits solver.Limits

	config     Config
	judging    *job.Task
	slot       *store.Slot
	undo, redo []drawing
	stroke     func(*Content) // what the stroke under way paints
}

// drawing is a step of the editor's history.
type drawing struct {
	sheet      Sheet
	name, file string
	replaced   bool // the step began another board, so name and file go back too
}

// Resume returns an editor with the work that was left unsaved, if there is any.
func Resume(config Config) *Editor {
	e := &Editor{config: config, judging: config.Jobs.Task()}
	slot, d := config.Store.ClaimDraft()
	if d == nil {
		return e
	}
	places := map[model.Hole]Content{}
	for _, c := range d.Cells {
		places[model.Hole{Col: c.Col, Row: c.Row}] = Content{true, c.Peg, c.Finish}
	}
	lattice, _ := model.ParseLattice(d.Lattice) // the store has checked it
	e.Sheet, e.Name, e.File, e.Open, e.Unsaved, e.slot = newSheet(lattice, places), d.Name, d.File, d.Open, true, slot
	e.Cursor = cursor.Centred(lattice, e.Sheet.All())
	e.judge()
	return e
}

// Reopen opens the editor on its unsaved work if it has any, or else on a position.
func (e *Editor) Reopen(position model.Puzzle) {
	if !e.Unsaved {
		position.Name = ""
		e.Edit(&position)
		return
	}
	e.Open = true
	e.changed()
}

// Edit opens the editor on a puzzle or, given nil, a blank sheet. Undo brings back what it held.
func (e *Editor) Edit(p *model.Puzzle) { e.begin(p, "") }

func (e *Editor) begin(p *model.Puzzle, file string) {
	if e.slot == nil {
		e.slot = e.config.Store.NewDraft()
	} else {
		e.remember(true)
	}
	e.Open, e.File, e.Name, e.Tool = true, file, "", HoleTool
	e.Sheet = newSheet(e.Sheet.Lattice, map[model.Hole]Content{})
	if p != nil {
		e.Sheet, e.Name, e.Tool = sheetOf(*p), p.Name, PegTool
	}
	e.changed()
}

// EditBoard opens the editor on one of My boards. Unsaved work on another
// drawing is first put there too, as a new board, so that it is not lost.
func (e *Editor) EditBoard(b store.Board, fallbackName string) error {
	if e.Unsaved && e.File == b.File {
		e.Reopen(b.Document.Puzzle)
		return nil
	} else if e.Unsaved && len(e.Sheet.Places) > 0 {
		e.File = ""
		if err := e.Save(fallbackName); err != nil {
			return err
		}
	}
	e.begin(&b.Document.Puzzle, b.File)
	return nil
}

// BoardMoved tells the editor that a file of My boards has a new name, or is gone.
func (e *Editor) BoardMoved(from, to string) {
	for _, history := range [][]drawing{e.undo, e.redo} {
		for i := range history {
			if history[i].file == from {
				history[i].file = to
			}
		}
	}
	if e.File == from {
		e.File = to
		e.store()
	}
}

// Close leaves the editor. Unsaved work is kept.
func (e *Editor) Close() {
	e.Open = false
	e.changed()
}

func (e *Editor) remember(replaced bool) {
	e.undo, e.redo = append(e.undo, drawing{e.Sheet, e.Name, e.File, replaced}), nil
}

// SetName names the board.
func (e *Editor) SetName(name string) {
	if name != e.Name {
		e.Name, e.Unsaved = name, true
		e.store()
		e.config.Changed()
	}
}

// SetTool picks the tool, and which mirrors repeat its strokes.
func (e *Editor) SetTool(t Tool, mirrorAcross, mirrorDown bool) {
	e.Tool, e.MirrorAcross, e.MirrorDown = t, mirrorAcross, mirrorDown
	e.config.Changed()
}

// CanUndo reports whether Undo would change anything.
func (e *Editor) CanUndo() bool { return len(e.undo) > 0 }

// CanRedo reports whether Redo would change anything.
func (e *Editor) CanRedo() bool { return len(e.redo) > 0 }

// Undo takes back a stroke.
func (e *Editor) Undo() { e.step(&e.undo, &e.redo) }

// Redo repeats what Undo took back.
func (e *Editor) Redo() { e.step(&e.redo, &e.undo) }

func (e *Editor) step(from, to *[]drawing) {
	if len(*from) == 0 {
		return
	}
	d := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, drawing{e.Sheet, e.Name, e.File, d.replaced})
	if d.replaced {
		e.Name, e.File = d.name, d.file
	}
	e.Sheet, e.Unsaved, e.stroke = d.sheet, true, nil
	e.changed()
}

// Puzzle returns the drawing, called by its name or else by fallback.
func (e *Editor) Puzzle(fallback string) (model.Puzzle, error) {
	p, err := e.Sheet.Puzzle()
	if p.Name = model.PlainText(e.Name); p.Name == "" {
		p.Name = fallback
	}
	return p, err
}

// Save puts the board in My boards.
func (e *Editor) Save(fallbackName string) error {
	p, err := e.Puzzle(fallbackName)
	if err != nil {
		return err
	}
	doc, boards := pegfile.Document{Puzzle: p}, e.config.Store
	if old := boards.Board(e.File); e.File != "" && old.Err == nil {
		// The file may hold more than the editor shows.
		was := old.Document.Puzzle
		if doc.Puzzle.About = was.About; was.Board == p.Board && was.Start == p.Start && was.Finish == p.Finish {
			doc.Jumps = old.Document.Jumps
		}
	}
	file, err := boards.SaveBoard(e.File, doc)
	if err == nil {
		e.File, e.Unsaved = file, false
		e.store()
		e.config.Changed()
	}
	return err
}

func (e *Editor) changed() {
	if !e.Sheet.offers(e.Cursor.At) || !e.Cursor.Visible && e.stroke == nil {
		e.Cursor = cursor.Centred(e.Sheet.Lattice, e.Sheet.All())
	}
	e.store()
	e.judge()
	e.config.Changed()
}

func (e *Editor) store() {
	if !e.Unsaved {
		e.slot.Clear()
		return
	}
	d := store.Draft{Name: e.Name, Lattice: e.Sheet.Lattice.String(), File: e.File, Open: e.Open}
	for h := range e.Sheet.All() {
		if c := e.Sheet.Places[h]; c.Hole {
			d.Cells = append(d.Cells, store.DraftCell{Col: h.Col, Row: h.Row, Peg: c.Peg, Finish: c.Finish})
		}
	}
	e.slot.SaveDraft(d)
}

func (e *Editor) judge() {
	e.judging.Drop()
	e.Result = solver.Result{}
	if p, err := e.Sheet.Puzzle(); err == nil && e.Open {
		limits := e.config.Jobs.Limits(judgeTimeout, job.SmallMemory, 0)
		e.Limits = limits
		job.Start(e.judging,
			func(j *job.Job) solver.Result { return solver.New(p).Solve(j.Context(), p.Start, limits) },
			func(r solver.Result) { e.Result = r })
		e.judging.Glance()
	}
}
