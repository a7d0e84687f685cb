package gui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// galleryScreen is where a puzzle is chosen.
type galleryScreen struct {
	*window
	all fyne.CanvasObject
	// forEditor makes a choice open in the editor.
	forEditor bool

	shelves []shelf
	only    int // the one shelf on show, or -1 for all
	search  *controls.Entry
	filters []*controls.Button
	grid    *cardGrid
	about   *controls.Text
	restore *controls.Button
	// deleted holds how to bring back each deleted board, the latest last.
	deleted []func() error
}

func (w *window) openGallery() { w.showGallery(false) }

func (w *window) showGallery(forEditor bool) {
	g := &galleryScreen{window: w, forEditor: forEditor, only: -1, about: w.Text("", controls.Font{Size: 13, Tone: controls.Muted, Lines: 2})}
	g.search = w.Entry(i18n.T("Search"), func(string) { g.filter() })
	g.grid = newCardGrid(g)
	g.restore = w.Push(i18n.T("Undo the deletion"), g.Undo)
	g.shelves = w.shelves()
	filters := controls.Flow(0, false)
	for i := -1; i < len(g.shelves); i++ {
		label := i18n.T("All")
		if i >= 0 {
			label = g.shelves[i].short
		}
		g.filters = append(g.filters, w.Button(controls.Face{Label: label, Style: controls.Tab}, func() {
			g.only = i
			g.filter()
			w.Canvas.Focus(g.search)
		}))
		filters.Add(g.filters[i+1])
	}
	a := &w.actions
	toolbar := controls.Row(gap,
		w.Button(controls.Face{Label: i18n.T("Back"), Icon: controls.Previous}, g.leave), controls.Stretch(g.search),
		w.button(a.daily, controls.Face{Label: i18n.T("Daily")}), w.button(a.random, controls.Face{Label: i18n.T("Random…")}),
		w.button(a.editor, controls.Face{Label: i18n.T("Make my own")}), w.button(a.open, controls.Face{}))
	g.all = controls.Column(0,
		controls.Inset(margin, 0, controls.Column(2, controls.Sized(0, margin-2, controls.Stretch(nil)), toolbar, filters)),
		controls.Stretch(controls.Inset(0, 0, g.grid.scroll, w.Surface(controls.Stage, 0))),
		controls.Sized(0, 46, controls.Inset(margin+2, 0, controls.Row(gap, controls.Stretch(g.about), g.restore))))
	w.gallery = g
	g.filter()
	g.grid.selectAt(max(0, slices.IndexFunc(g.grid.cards, func(c *card) bool { return c.puzzle.Board == w.session.Puzzle().Board && c.name == w.puzzleName() })))
	w.Canvas.Focus(g.search)
}

func (g *galleryScreen) content() fyne.CanvasObject { return g.all }

func (g *galleryScreen) leave() {
	g.gallery = nil
	g.window.render()
}

// filter shows the puzzles that hold every word of the search.
func (g *galleryScreen) filter() {
	words := strings.Fields(strings.ToLower(g.search.Text))
	var shown []shelf
	for i, s := range g.shelves {
		s.items = slices.DeleteFunc(slices.Clone(s.items), func(item *galleryItem) bool {
			text := strings.ToLower(strings.Join([]string{item.name, item.id, item.caption, s.title}, " "))
			return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
		})
		if len(s.items) > 0 && (g.only < 0 || g.only == i) {
			shown = append(shown, s)
		}
	}
	g.grid.show(shown)
	// Enter should open the puzzle that was named, and not one that merely mentions it.
	wanted := strings.Join(words, " ")
	g.grid.selectAt(max(0, slices.IndexFunc(g.grid.cards, func(c *card) bool {
		return wanted != "" && (strings.EqualFold(c.name, wanted) || c.id == wanted)
	})))
}

func (g *galleryScreen) selection() *galleryItem {
	if g.grid.selected >= len(g.grid.cards) {
		return nil
	}
	return g.grid.cards[g.grid.selected].galleryItem
}

func (g *galleryScreen) render() {
	for i, button := range g.filters {
		button.SetOn(i-1 == g.only)
	}
	about := i18n.T("Nothing here. Boards that you save in the editor appear under My boards.")
	if item := g.selection(); item != nil {
		about = sentences(item.name+":", item.about, recordWords(item.record))
	} else if g.search.Text != "" {
		about = i18n.T("No puzzle matches the search.")
	}
	g.about.SetText(about)
	controls.SetVisible(g.restore, g.CanUndo())
	g.grid.cull()
}

func (g *galleryScreen) typedKey(key fyne.KeyName) {
	item := g.selection()
	switch across, down := controls.Heading(key); {
	case across+down != 0:
		g.grid.move(across, down)
	case controls.IsPress(key) && item != nil:
		g.open(item)
	case key == fyne.KeyDelete && item != nil && item.board != nil:
		g.delete(*item.board)
	case key == fyne.KeyF2 && item != nil && item.board != nil && item.broken == nil:
		g.rename(*item.board)
	case key == fyne.KeyEscape && g.search.Text != "":
		g.search.SetText("")
	case key == fyne.KeyEscape:
		g.leave()
	case len(key) == 1 && g.Canvas.Focused() == nil:
		g.Canvas.Focus(g.search) // the letter itself arrives next
	}
}

func (g *galleryScreen) open(item *galleryItem) {
	switch {
	case item.broken != nil:
		g.refuse(item.broken)
	case g.forEditor:
		g.gallery = nil
		g.session.Edit(&item.puzzle, "")
	case item.game == nil:
		g.resume(item.puzzle, item.id)
	case g.session.ResumeListed(*item.game):
		g.toBoard()
		g.window.render()
	default:
		g.tell(i18n.T("That game is open in another window"), i18n.T("Close it there first, so that neither overwrites the other."))
	}
}

func (g *galleryScreen) edit(b store.Board) {
	if err := g.session.EditBoard(b, i18n.T("My board")); err != nil {
		g.restock(err)
	} else {
		g.leave()
	}
}

// restock reads the shelves again after My boards has changed, or failed to.
func (g *galleryScreen) restock(err error) {
	selected := g.grid.selected
	g.shelves = g.window.shelves()
	g.filter()
	g.grid.selectAt(min(selected, max(0, len(g.grid.cards)-1)))
	if g.Canvas.Focus(g.search); err != nil {
		g.tell(i18n.T("My boards could not be changed"), plainError(err))
	}
}

func (g *galleryScreen) rename(b store.Board) {
	name := g.Entry(i18n.T("Name"), nil)
	name.SetText(b.Document.Puzzle.Name)
	g.confirm(i18n.T("Rename the board"), name, offer{i18n.T("Rename"), func() {
		if text := model.PlainText(name.Text); text != "" {
			file, err := g.store.RenameBoard(b, text)
			g.session.BoardMoved(b.File, file)
			g.restock(err)
		}
	}})
	g.Canvas.Focus(name)
	name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (g *galleryScreen) delete(b store.Board) {
	undo, err := g.store.DeleteBoard(b.File)
	if err == nil {
		g.deleted = append(g.deleted, undo)
		g.session.BoardMoved(b.File, "")
	}
	g.restock(err)
}

// CanUndo, Undo, CanRedo and Redo make deletions the gallery's history.
func (g *galleryScreen) CanUndo() bool { return len(g.deleted) > 0 }
func (g *galleryScreen) CanRedo() bool { return false }
func (g *galleryScreen) Redo()         {}
func (g *galleryScreen) Undo() {
	if last := len(g.deleted) - 1; last >= 0 {
		undo := g.deleted[last]
		g.deleted = g.deleted[:last]
		g.restock(undo())
	}
}
