package gallery

import (
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/myboards"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
)

const maxTitleRunes = 30

func (g *Screen) boardActions() *myboards.Actions {
	return myboards.New(g.host, g.models.Store, g.models.Session)
}

// offerChanges lists what can be done to one of My boards or My mistakes.
func (g *Screen) offerChanges(it *item) {
	var d *shell.Dialog
	list := controls.Column(gap)
	offer := func(label string, icon controls.Icon, run func()) {
		list.Add(g.kit.Button(controls.Face{Label: label, Icon: icon}, func() {
			d.Dismiss()
			run()
		}))
	}
	if it.board != nil && !it.broken {
		b := *it.board
		offer(i18n.T("Edit"), controls.Pencil, func() { g.edit(b) })
		offer(i18n.T("Rename"), controls.Letters, func() { g.rename(b) })
		offer(i18n.T("Duplicate"), controls.Sheets, func() { g.boardActions().Duplicate(b, g.reread) })
	}
	if it.board != nil {
		offer(i18n.T("Earlier versions"), controls.Undo, func() { g.boardActions().EarlierVersions(*it.board, g.reread) })
	}
	offer(i18n.T("Delete"), controls.Bin, func() { g.delete(it) })
	d = g.host.Show(words.Clipped(it.name, maxTitleRunes), 340, list, shell.Offer{Label: i18n.T("Cancel")})
}

func (g *Screen) edit(b store.Board) {
	if err := g.models.Draft.EditBoard(b); err != nil {
		g.changed(err)
		return
	}
	g.links.Edit()
}

func (g *Screen) rename(b store.Board) { g.boardActions().Rename(b, g.reread) }

func (g *Screen) delete(it *item) {
	if it.board != nil {
		g.deletedWith(g.boardActions().Delete(*it.board))
		return
	}
	stored := g.models.Store
	stored.DropMistake(it.mistake.Puzzle)
	undo := func() error {
		stored.AddMistake(*it.mistake)
		return nil
	}
	g.deletedWith(undo, nil)
}

func (g *Screen) removePack(file store.Pack) { g.deletedWith(g.models.Library.Remove(file)) }

func (g *Screen) deletedWith(undo func() error, err error) {
	if err == nil {
		g.deleted = append(g.deleted, undo)
	}
	g.changed(err)
}

// changed follows a change to a shelf, or its failure.
func (g *Screen) changed(err error) {
	g.reread()
	if err != nil {
		shell.Tell(g.host, i18n.T("My boards could not be changed"), words.Failure(err))
	}
}

// reread reads the shelves again, and keeps the player's place among them.
func (g *Screen) reread() {
	var wanted aim
	if at := g.grid.selected; at.group != nil {
		wanted = atCard(at.group.shelf.id, at.card)
	}
	offset := g.grid.scroll.Offset
	g.shelves = g.listShelves()
	g.lay(wanted)
	g.grid.scrollNear(offset)
}

// CanUndo implements shell.History, for deletions.
func (g *Screen) CanUndo() bool { return len(g.deleted) > 0 }

// Undo implements shell.History.
func (g *Screen) Undo() {
	if !g.CanUndo() {
		return
	}
	last := len(g.deleted) - 1
	undo := g.deleted[last]
	g.deleted = g.deleted[:last]
	g.changed(undo())
}

// CanRedo implements shell.History. A deletion is not redone.
func (g *Screen) CanRedo() bool { return false }

// Redo implements shell.History.
func (g *Screen) Redo() {}
