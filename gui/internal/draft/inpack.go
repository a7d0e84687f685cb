package draft

import (
	"errors"
	"strconv"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// partID stands for a pack's puzzle where a board has its id. No board's id has a slash.
func partID(part store.Source) string { return part.Pack + "/" + strconv.Itoa(part.Number) }

// EditInPack is EditBoard for a puzzle of a pack, which Save puts back there.
func (e *Editor) EditInPack(p model.Puzzle, part store.Source) error {
	if e.Unsaved && e.source == part {
		e.opened = partID(part)
		e.Reopen(p)
		return nil
	}
	if err := e.rescue(); err != nil {
		return err
	}
	e.opened = partID(part)
	e.begin(sheetOf(p), PegTool, store.Drawing{Name: p.Name, About: p.About, Source: part})
	return nil
}

// InPack reports whether Save writes to a pack.
func (e *Editor) InPack() bool { return e.source.Pack != "" && e.opened == partID(e.source) }

// saveInPack falls back on a new board if the puzzle has left the pack meanwhile.
func (e *Editor) saveInPack(p model.Puzzle) error {
	if model.PlainText(e.name) == "" {
		p.Name = "" // it goes by its place in the pack
	}
	part, err := e.config.Library.Revise(e.source, p)
	if errors.Is(err, store.ErrChanged) {
		return e.Save(AsNewBoard)
	}
	if err != nil {
		return err
	}
	e.retie(e.source, part)
	e.saved(part, partID(part))
	return nil
}
