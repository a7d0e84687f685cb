package gallery

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/model"
)

// Selected returns the puzzle that is selected on a shelf, with its name, while the gallery is on show.
func (g *Screen) Selected() (p model.Puzzle, found bool) {
	if g.host.Screen() != g {
		return p, false
	}
	it := g.grid.selection()
	if it == nil || !it.isPuzzle() || g.grid.selected.group.shelf.doors {
		return p, false
	}
	p = it.puzzle
	p.Name = it.name
	return p, true
}

// SelectedShelf returns the shelf of the puzzle that Selected gives: the library's, or else its title and its puzzles.
func (g *Screen) SelectedShelf() (own *library.Shelf, title string, puzzles []model.Puzzle) {
	s := g.grid.selected.group.shelf
	if s.contents.puzzles != nil {
		return s.contents.puzzles, "", nil
	}
	for at := range s.contents.count {
		if it := s.contents.item(at); it.isPuzzle() {
			it.puzzle.Name = it.name
			puzzles = append(puzzles, it.puzzle)
		}
	}
	return nil, s.title, puzzles
}

// TypedKey implements shell.Screen.
func (g *Screen) TypedKey(key fyne.KeyName) {
	it := g.grid.selection()
	across, down := controls.Heading(key)
	switch {
	case across+down != 0:
		g.aim = nil
		g.openOnArrival = false
		g.grid.move(across, down)
		g.host.Say("")
	case key == fyne.KeyEscape:
		g.goBack()
	case len(key) == 1 && g.kit.Canvas.Focused() == nil:
		g.kit.Canvas.Focus(g.frame.search) // the letter itself arrives next
	case it == nil || it.awaited:
		g.openOnArrival = controls.IsPress(key)
	case controls.IsPress(key):
		g.open(it)
	case controls.IsDelete(key) && it.changeable():
		g.delete(it)
	case key == fyne.KeyF2 && it.board != nil && !it.broken:
		g.rename(*it.board)
	}
}

func (g *Screen) open(it *item) {
	g.openOnArrival = false
	switch {
	case it.awaited:
	case it.unfolds != "":
		g.showShelf(it.unfolds)
	case g.purpose.Take != nil && it.isPuzzle():
		g.purpose.Take(it.puzzle)
	default:
		it.open()
	}
}
