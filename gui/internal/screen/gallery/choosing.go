package gallery

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// matches returns the shelves on show, with the puzzles that hold every word of the search.
func (g *Screen) matches() (shown []shelf) {
	wanted := strings.Fields(strings.ToLower(g.search.Text))
	shelves := g.shelves
	if g.purpose.WholeBoards {
		shelves = wholeBoards(shelves)
	}
	for _, s := range shelves {
		s.items = slices.DeleteFunc(slices.Clone(s.items), func(it *item) bool {
			return slices.ContainsFunc(wanted, func(word string) bool {
				return !strings.Contains(strings.ToLower(it.name+" "+it.id+" "+it.caption+" "+s.title), word)
			})
		})
		if len(s.items) > 0 && (g.tab == allTab || g.tab == s.tab) {
			shown = append(shown, s)
		}
	}
	return shown
}

func (g *Screen) filter() {
	g.grid.show(g.matches())
	// Enter should open the puzzle that was named, and not one that merely mentions it.
	wanted := words.Sentences(strings.ToLower(g.search.Text))
	g.selectAt(slices.IndexFunc(g.grid.items, func(it *item) bool {
		return wanted != "" && (strings.EqualFold(it.name, wanted) || it.id == wanted)
	}))
}

func (g *Screen) selectAt(index int) {
	g.grid.selectAt(index)
	g.host.Say("")
}

// Selected returns the puzzle that is selected, with its name, while the gallery is on show.
func (g *Screen) Selected() (p model.Puzzle, found bool) {
	if g.host.Screen() != g {
		return p, false
	}
	it := g.grid.selection()
	if it == nil || it.broken != nil {
		return p, false
	}
	p, p.Name = it.puzzle, it.name
	return p, true
}

// TypedKey implements shell.Screen.
func (g *Screen) TypedKey(key fyne.KeyName) {
	it := g.grid.selection()
	switch across, down := controls.Heading(key); {
	case across+down != 0:
		g.selectAt(g.grid.neighbour(across, down))
	case controls.IsPress(key) && it != nil:
		g.open(it)
	case controls.IsDelete(key) && it != nil && it.removable():
		g.delete(it)
	case key == fyne.KeyF2 && it != nil && it.board != nil && it.broken == nil:
		g.rename(it)
	case key == fyne.KeyEscape && g.search.Text != "":
		g.search.SetText("")
	case key == fyne.KeyEscape:
		g.host.Leave(g)
	case len(key) == 1 && g.kit.Canvas.Focused() == nil:
		g.kit.Canvas.Focus(g.search) // the letter itself arrives next
	}
}

func (g *Screen) open(it *item) {
	switch {
	case it.broken != nil:
		shell.Tell(g.host, i18n.T("That could not be opened"), words.Unopened(it.broken))
	case g.purpose.Take != nil:
		g.purpose.Take(it.puzzle)
	case it.mistake != nil:
		g.session.Retry(it.puzzle, store.Origin{})
		g.links.Play()
	case it.board != nil:
		g.session.Resume(it.puzzle, it.board.Origin())
		g.links.Play()
	case it.game == nil:
		g.session.Resume(it.puzzle, it.origin)
		g.links.Play()
	case g.session.ResumeListed(*it.game):
		g.links.Play()
	default:
		shell.Tell(g.host, i18n.T("That game is open in another window"), i18n.T("Close it there first, so that neither overwrites the other."))
	}
}
