package draft

import (
	"cmp"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// takeIdentity takes all that a drawing is besides its picture.
func (e *Editor) takeIdentity(d store.Drawing) {
	e.name, e.named = d.Name, d.Named
	e.About = d.About
	e.source = d.Source
}

// Source reads the one of My boards that the drawing was opened from or saved to, if that is still there.
// It is read each time, since any window may have renamed it.
func (e *Editor) Source() (store.Board, bool) {
	if e.source.ID == "" {
		return store.Board{}, false
	}
	b, found := e.config.Store.BoardByID(e.source.ID)
	if !found || b.Err != nil {
		return store.Board{}, false
	}
	return b, true
}

// Name returns the name that the player has typed or, if they have typed none, what the source is called now.
func (e *Editor) Name() string {
	if b, found := e.Source(); found && !e.named {
		return b.Document.Puzzle.Name
	}
	return e.name
}

// SetName names the board. It cuts a name that is too long, and reports whether it fitted.
func (e *Editor) SetName(name string) (fitted bool) {
	b, found := e.Source()
	e.name = store.Cut(name, store.MaxNameRunes)
	e.named = !found || e.name != b.Document.Puzzle.Name
	e.reworded()
	return e.name == name
}

// SetAbout describes the board, as SetName names it.
func (e *Editor) SetAbout(about string) (fitted bool) {
	e.About = store.Cut(about, store.MaxAboutRunes)
	e.reworded()
	return e.About == about
}

func (e *Editor) reworded() {
	e.Unsaved = true
	e.store()
	e.config.Changed()
}

// Puzzle returns the drawing, with its name and its description.
func (e *Editor) Puzzle() (model.Puzzle, error) {
	p, err := e.Sheet.Puzzle()
	p.Name = cmp.Or(model.PlainText(e.Name()), e.config.Untitled)
	p.About = model.PlainText(e.About)
	return p, err
}

func withinLimits(p model.Puzzle) model.Puzzle {
	p.Name = store.Cut(p.Name, store.MaxNameRunes)
	p.About = store.Cut(p.About, store.MaxAboutRunes)
	return p
}
