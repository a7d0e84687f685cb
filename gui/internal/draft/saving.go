package draft

import (
	"errors"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

func sourceOf(b store.Board) store.Source {
	return store.Source{ID: b.ID, Digest: store.DrawingDigest(b.Document.Puzzle)}
}

// Target is the file of My boards, or the pack, that Save will write.
type Target struct {
	File string
	// New is set if Save will make a new board.
	New bool
}

// Target says what Save will do.
func (e *Editor) Target() Target {
	if e.InPack() {
		return Target{File: e.source.Pack}
	}
	p, _ := e.Puzzle() // an empty sheet has a name too
	if b, found := e.Source(); found && e.replaces(b, p) {
		return Target{File: b.File.Path}
	}
	return Target{File: e.config.Store.NewBoardFile(p.Name), New: true}
}

// replaces reports whether saving p is to replace the source. Under another name it does not. Nor does
// it for a drawing that Undo has brought back from before the player opened or saved another board.
func (e *Editor) replaces(source store.Board, p model.Puzzle) bool {
	return source.ID == e.opened && source.Document.Puzzle.Name == p.Name
}

// Origin ties a game to the source, if the drawing is that board as it is saved.
func (e *Editor) Origin() store.Origin {
	p, _ := e.Puzzle()
	if b, found := e.Source(); found && b.Document.Puzzle == p {
		return b.Origin()
	}
	return store.Origin{}
}

// Document returns the drawing as a file would hold it.
func (e *Editor) Document() (pegfile.Document, error) {
	p, err := e.Puzzle()
	if model.PlainText(e.Name()) == "" {
		p.Name = ""
	}
	return pegfile.Document{Puzzle: p}, err
}

// Saving says what Save does with a board whose drawing has changed on disk since it was read.
type Saving uint8

// The ways to save.
const (
	IfUnchanged Saving = iota // or else give store.ErrChanged
	AsNewBoard
	Regardless
)

// Save puts the board in My boards, with all that the source's file holds besides.
func (e *Editor) Save(how Saving) error {
	p, err := e.Puzzle()
	if err != nil {
		return err
	}
	b, found := e.Source()
	switch {
	case how != AsNewBoard && e.InPack():
		return e.saveInPack(p)
	case how == AsNewBoard || !found || !e.replaces(b, p):
		return e.saveNew(p)
	case how == IfUnchanged && sourceOf(b) != e.source && b.Document.Puzzle != p:
		return store.ErrChanged
	}
	b, err = e.config.Store.ReviseBoard(b, p)
	if err != nil {
		return err
	}
	e.retie(e.source, sourceOf(b))
	e.savedTo(b)
	return nil
}

// SaveAs puts the drawing in My boards as a new board, and goes on with that one.
func (e *Editor) SaveAs(name string) error {
	p, err := e.Puzzle()
	if err != nil {
		return err
	}
	p.Name = name
	return e.saveNew(p)
}

func (e *Editor) saveNew(p model.Puzzle) error {
	source, _ := e.Source()
	b, err := e.config.Store.CopyBoard(source, p)
	if err == nil {
		e.savedTo(b)
	}
	return err
}

// rescue saves unsaved work as a new board.
func (e *Editor) rescue() error {
	if !e.Unsaved || len(e.Sheet.Places) == 0 {
		return nil
	}
	err := e.Save(AsNewBoard)
	_, flawed := errors.AsType[*model.FlawError](err)
	if flawed || errors.Is(err, store.ErrLongName) || errors.Is(err, store.ErrLongAbout) {
		// No board can hold it. It stays unsaved, so the history keeps it whole.
		return nil
	}
	return err
}

func (e *Editor) savedTo(b store.Board) {
	e.name = b.Document.Puzzle.Name
	e.named = false
	e.saved(sourceOf(b), b.ID)
}

func (e *Editor) saved(to store.Source, id string) {
	e.source, e.opened = to, id
	e.Unsaved = false
	e.store()
	e.config.Changed()
}
