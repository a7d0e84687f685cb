package gallery

import (
	"slices"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/myboards"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
)

func (g *Screen) edit(it *item) {
	if err := g.draft.EditBoard(*it.board); err != nil {
		g.restock(err)
	} else {
		g.links.Edit()
	}
}

// restock reads the shelves again after one has changed, or failed to.
func (g *Screen) restock(err error) {
	selected := g.grid.selected
	g.stock()
	g.layTabs()
	if g.tab != allTab && !slices.ContainsFunc(g.shelves, func(s shelf) bool { return s.tab == g.tab }) {
		g.tab, selected = allTab, 0
	}
	g.grid.show(g.matches())
	g.selectAt(selected)
	if g.kit.Canvas.Focus(g.search); err != nil {
		shell.Tell(g.host, i18n.T("My boards could not be changed"), words.Failure(err))
	}
}

func (g *Screen) rename(it *item) {
	myboards.New(g.host, g.store, g.session).Rename(*it.board, func() { g.restock(nil) })
}

func (it *item) removable() bool { return it.board != nil || it.mistake != nil }

func (g *Screen) delete(it *item) {
	if m := it.mistake; m != nil {
		g.store.DropMistake(m.Puzzle)
		g.deleted = append(g.deleted, func() error { g.store.AddMistake(*m); return nil })
		g.restock(nil)
		return
	}
	undo, err := g.store.DeleteBoard(*it.board)
	if err == nil {
		g.deleted = append(g.deleted, undo)
	}
	g.restock(err)
}

func (g *Screen) removePack() {
	undo, err := g.store.Delete(g.grid.selection().pack)
	if err == nil {
		g.deleted = append(g.deleted, undo)
	}
	g.restock(err)
}

// CanUndo implements shell.History, for deletions.
func (g *Screen) CanUndo() bool { return len(g.deleted) > 0 }

// Undo implements shell.History.
func (g *Screen) Undo() {
	if last := len(g.deleted) - 1; last >= 0 {
		undo := g.deleted[last]
		g.deleted = g.deleted[:last]
		g.restock(undo())
	}
}

// CanRedo implements shell.History. A deletion is not redone.
func (g *Screen) CanRedo() bool { return false }

// Redo implements shell.History.
func (g *Screen) Redo() {}
