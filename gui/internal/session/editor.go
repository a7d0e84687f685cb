package session

import (
	"time"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
)

const draftTimeout = 5 * time.Second

// Editor is a board being made.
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
	Cursor        Cursor
	// TooLarge is set when the last stroke was cut short by the size limit.
	TooLarge bool
	// Result is the verdict on the drawing; it is empty while that is being sought.
	Result solver.Result
	Limits solver.Limits

	session    *Session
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

func (s *Session) resumeEditor() {
	slot, d := s.config.Store.ClaimDraft()
	if d == nil {
		return
	}
	places := map[model.Hole]Content{}
	for _, c := range d.Cells {
		places[model.Hole{Col: c.Col, Row: c.Row}] = Content{true, c.Peg, c.Finish}
	}
	lattice, _ := model.ParseLattice(d.Lattice) // the store has checked it
	s.Editor = &Editor{Sheet: newSheet(lattice, places), Name: d.Name, File: d.File, Open: d.Open, Unsaved: true, session: s, slot: slot}
	s.Editor.Cursor = centredCursor(lattice, s.Editor.Sheet.All())
	s.Editor.judge()
}

// OpenEditor shows the editor, with its unsaved work if it has any, or else the position in play.
func (s *Session) OpenEditor() {
	if s.Editor == nil || !s.Editor.Unsaved {
		p := s.Puzzle().From(s.Shown())
		p.Name = ""
		s.Edit(&p, "")
		return
	}
	s.Editor.Open = true
	s.Editor.changed()
}

// Edit shows the editor with a puzzle or, given nil, a blank sheet. Undo brings back what it held.
func (s *Session) Edit(p *model.Puzzle, file string) {
	e := s.Editor
	if e == nil {
		e = &Editor{session: s, slot: s.config.Store.NewDraft()}
		s.Editor = e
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

// EditBoard shows the editor with one of My boards. Unsaved work on another
// drawing is first put there too, as a new board, so that it is not lost.
func (s *Session) EditBoard(b store.Board, fallbackName string) error {
	if e := s.Editor; e != nil && e.Unsaved && e.File == b.File {
		s.OpenEditor()
		return nil
	} else if e != nil && e.Unsaved && len(e.Sheet.Places) > 0 {
		e.File = ""
		if err := e.Save(fallbackName); err != nil {
			return err
		}
	}
	s.Edit(&b.Document.Puzzle, b.File)
	return nil
}

// BoardMoved tells the editor that a file of My boards has a new name, or is gone.
func (s *Session) BoardMoved(from, to string) {
	e := s.Editor
	if e == nil {
		return
	}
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
		e.session.config.Changed()
	}
}

// SetTool picks the tool, and which mirrors repeat its strokes.
func (e *Editor) SetTool(t Tool, mirrorAcross, mirrorDown bool) {
	e.Tool, e.MirrorAcross, e.MirrorDown = t, mirrorAcross, mirrorDown
	e.session.config.Changed()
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
	doc, boards := pegfile.Document{Puzzle: p}, e.session.config.Store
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
		e.session.config.Changed()
	}
	return err
}

func (e *Editor) changed() {
	if !e.Sheet.offers(e.Cursor.At) || !e.Cursor.Visible && e.stroke == nil {
		e.Cursor = centredCursor(e.Sheet.Lattice, e.Sheet.All())
	}
	e.store()
	e.judge()
	e.session.config.Changed()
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
	s := e.session
	s.drop(draftJob)
	e.Result = solver.Result{}
	if p, err := e.Sheet.Puzzle(); err == nil && e.Open {
		limits := s.limits(draftTimeout, coachMemory, 0)
		e.Limits = limits
		s.await(draftJob, s.start(draftJob, func(j *job) {
			r := solver.New(p).Solve(j.ctx, p.Start, limits)
			j.tell(func() { e.Result = r })
		}), s.config.Grace/glanceDivisor)
	}
}
