// Package gallery is the screen where a puzzle is chosen.
package gallery

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/draft"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// Links lead out of the gallery.
type Links struct {
	Learn, Daily, Random, Editor, Open, Progress, ExportPack *command.Action
	// Play shows the game, and Edit the editor.
	Play, Edit func()
}

// Purpose is what a board is being chosen for. The zero value is to play it.
type Purpose struct {
	// Prompt says what to choose, and Take gets it.
	Prompt string
	Take   func(model.Puzzle)
	// WholeBoards offers each board once, in place of the puzzles on it.
	WholeBoards bool
}

// Screen is the gallery. There is one for the window's life, since Fyne is slow to free a discarded widget.
type Screen struct {
	host    shell.Host
	kit     *controls.Kit
	store   *store.Store
	library *library.Library
	session *session.Session
	draft   *draft.Editor
	links   Links

	all                     fyne.CanvasObject
	search                  *controls.Entry
	tabs                    *fyne.Container
	tabButtons              map[string]*controls.Button
	grid                    *cardGrid
	prompt, about           *controls.Text
	restore, unpack, export *controls.Button

	shelves []shelf
	tab     string
	purpose Purpose
	// deleted holds how to bring back each thing that was deleted, the latest last.
	deleted []func() error
}

// New returns the gallery, which is built when it is first opened.
func New(host shell.Host, stored *store.Store, shelves *library.Library, s *session.Session, editor *draft.Editor, links Links) *Screen {
	return &Screen{host: host, kit: host.Kit(), store: stored, library: shelves, session: s, draft: editor, links: links}
}

func (g *Screen) build() {
	const gap, margin = controls.Gap, controls.Margin
	k, buttons := g.kit, shell.NewButtons(g.host)
	g.about = k.Text("", controls.Font{Size: 13, Tone: controls.Muted, Lines: 2})
	g.prompt, g.tabs = k.Text("", controls.Font{Size: controls.TitleSize, Bold: true, Lines: 1}), controls.Flow(0, false)
	g.search = k.Entry(i18n.T("Search"), func(string) { g.filter() })
	g.search.Search, g.tabButtons = true, map[string]*controls.Button{}
	g.grid = newCardGrid(k, cardActions{g.open, g.edit, g.rename, g.delete, func(it *item) { g.about.SetText(g.describe(it)) }})
	g.restore, g.unpack = k.Push(i18n.T("Undo the deletion"), g.Undo), k.Push(i18n.T("Remove this pack"), g.removePack)
	g.export = buttons.For(g.links.ExportPack, controls.Face{})
	progress := buttons.For(g.links.Progress, controls.Face{Label: g.links.Progress.Label, Icon: controls.Star})
	toolbar := controls.Row(gap,
		k.Button(controls.Face{Label: i18n.T("Back"), Icon: controls.Previous}, func() { g.host.Leave(g) }), controls.Stretch(k.Sized(90, 0, g.search)),
		buttons.For(g.links.Learn, controls.Face{}), buttons.For(g.links.Daily, controls.Face{Label: i18n.T("Daily")}),
		buttons.For(g.links.Random, controls.Face{Label: i18n.T("Random…")}),
		buttons.For(g.links.Editor, controls.Face{Label: i18n.T("Editor")}), buttons.For(g.links.Open, controls.Face{}))
	g.all = controls.Column(0,
		controls.Inset(margin, 0, controls.Column(2, k.Sized(0, margin-2, controls.Stretch(nil)), toolbar, g.tabs, g.prompt)),
		controls.Stretch(controls.Inset(0, 0, g.grid.scroll, k.Surface(controls.Stage, 0))),
		k.Sized(0, 46, controls.Inset(margin+2, 0, controls.Row(gap, controls.Stretch(g.about), g.restore, g.unpack, g.export, progress))))
}

// layTabs gives each tab a button.
func (g *Screen) layTabs() {
	g.tabs.Objects = nil
	for _, s := range slices.Concat([]shelf{{tab: allTab, tabName: i18n.T("All")}}, g.shelves) {
		if g.tabButtons[s.tab] == nil {
			g.tabButtons[s.tab] = g.kit.Button(controls.Face{Label: s.tabName, Style: controls.Tab, Tight: true}, func() {
				g.tab = s.tab
				g.filter()
				g.kit.Canvas.Focus(g.search)
			})
		}
		if button := g.tabButtons[s.tab]; !slices.Contains(g.tabs.Objects, fyne.CanvasObject(button)) {
			g.tabs.Objects = append(g.tabs.Objects, button)
		}
	}
}

// Open shows the gallery, at what to play next: the puzzle on the board, unless that is solved or on no shelf.
func (g *Screen) Open(purpose Purpose) {
	s := g.session
	p, id := s.Original(), s.Origin.CatalogID()
	if purpose.Take == nil && (s.Score.Record().Solved() || id == "" && !g.library.Has(p)) {
		next := g.library.Next(p, s.Origin, s.Score.Records())
		p, id = next.Puzzle, next.ID
	}
	g.show(purpose, allTab, func(it *item) bool {
		return it.id == id && (id != "" || it.puzzle == p) || purpose.WholeBoards && it.puzzle.Board == p.Board
	})
}

// OpenShelf shows the gallery at the first unsolved puzzle of a built-in shelf or, given its file, of a pack.
func (g *Screen) OpenShelf(id, pack string) {
	g.show(Purpose{}, cmp.Or(id, packsTab), func(it *item) bool { return it.pack == pack && it.stars == 0 })
}

func (g *Screen) show(purpose Purpose, tab string, wanted func(*item) bool) {
	if g.all == nil {
		g.build()
	}
	g.tab, g.purpose, g.deleted = tab, purpose, nil
	g.stock()
	g.layTabs()
	g.search.Reflect("")
	g.grid.show(nil)
	g.host.Go(g)
	g.grid.show(g.matches())
	g.selectAt(slices.IndexFunc(g.grid.items, wanted))
	g.kit.Canvas.Focus(g.search)
}

// Content implements shell.Screen.
func (g *Screen) Content() fyne.CanvasObject { return g.all }

// describe words the item under the pointer or, given nil, the one that is selected.
func (g *Screen) describe(it *item) string {
	switch it = cmp.Or(it, g.grid.selection()); {
	case it != nil:
		return it.describe()
	case g.search.Text != "":
		return i18n.T("No puzzle matches the search.")
	case g.tab == mineTab:
		return i18n.T("Boards that you save in the editor appear under My boards.")
	case g.tab == mistakesTab:
		return i18n.T("The positions that Find mistake shows you collect here.")
	}
	return i18n.T("Nothing here.")
}

// Render implements shell.Screen.
func (g *Screen) Render(note string) {
	for tab, button := range g.tabButtons {
		button.SetOn(tab == g.tab)
	}
	selected := g.grid.selection()
	g.prompt.SetText(g.purpose.Prompt)
	g.about.SetText(cmp.Or(note, g.describe(nil)))
	controls.SetVisible(g.prompt, g.purpose.Prompt != "")
	controls.SetVisible(g.tabs, !g.purpose.WholeBoards)
	controls.SetVisible(g.restore, g.CanUndo())
	controls.SetVisible(g.unpack, selected != nil && selected.pack != "")
	controls.SetVisible(g.export, selected != nil && selected.board != nil)
	g.grid.cull()
}
