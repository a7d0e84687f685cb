package gallery

import (
	"slices"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/library"
)

type tab int

const (
	homeTab tab = iota
	puzzlesTab
	picturesTab
	fullBoardsTab
	myBoardsTab
	myGamesTab
	tabCount
)

func (t tab) name() string {
	return [tabCount]string{
		i18n.T("Home"), i18n.T("Puzzles"), i18n.T("Pictures"), i18n.T("Full boards"), i18n.T("My boards"), i18n.T("My games"),
	}[t]
}

const classicID = "classic"

// tabOf returns the tab of a built-in shelf.
func tabOf(id string) tab {
	switch id {
	case "patterns", "pictures", "leave":
		return picturesTab
	case classicID, "pairs", "large":
		return fullBoardsTab
	}
	return puzzlesTab
}

// listShelves makes the shelves of one visit, in the order in which a search goes through them. It reads none.
func (g *Screen) listShelves() []*shelf {
	if g.purpose.WholeBoards {
		mine := g.myBoards()
		mine.tab = homeTab
		return []*shelf{g.wholeBoards(), mine}
	}
	shelves := g.homeShelves()
	for _, s := range classicFirst() {
		shelves = append(shelves, g.builtInShelf(s))
	}
	shelves = append(shelves, g.myBoards(), g.openedFiles())
	for _, file := range g.models.Library.Packs() {
		shelves = append(shelves, g.packShelf(file))
	}
	return append(shelves, g.gameShelves()...)
}

// classicFirst returns the built-in shelves, with that of the classic boards before the others.
func classicFirst() []*library.Shelf {
	all := library.BuiltIn()
	at := slices.IndexFunc(all, func(s *library.Shelf) bool { return s.ID == classicID })
	return slices.Concat(all[at:at+1], all[:at], all[at+1:])
}

func (g *Screen) shelfWithID(id string) *shelf {
	at := slices.IndexFunc(g.shelves, func(s *shelf) bool { return s.id == id })
	if at < 0 {
		return nil
	}
	return g.shelves[at]
}

// showTab shows the beginning of each of a tab's shelves.
func (g *Screen) showTab(t tab, wanted aim) {
	g.tab = t
	g.opened = ""
	g.cameToShelf = false
	g.frame.search.Reflect("")
	g.lay(wanted)
}

// showShelf shows the whole of one shelf.
func (g *Screen) showShelf(id string) {
	g.opened = id
	g.frame.search.Reflect("")
	g.lay(atDuePuzzle)
}

// goBack leaves a search or a shelf for its tab, and a tab for the screen beneath.
func (g *Screen) goBack() {
	switch {
	case g.isSearching():
		g.frame.search.SetText("")
	case g.opened != "" && !g.cameToShelf:
		g.showTab(g.tab, atCard(g.opened, 0))
	default:
		g.host.Leave(g)
	}
}

// lay fills the grid with what is to be on show: what the search finds, one shelf, or a tab.
func (g *Screen) lay(wanted aim) {
	g.stopReading()
	g.aim = wanted
	opened := g.shelfWithID(g.opened)
	switch {
	case g.isSearching():
		g.search()
	case opened != nil:
		g.tab = opened.tab
		g.grid.show([]*group{{shelf: opened}})
	default:
		g.opened = ""
		g.grid.show(g.tabGroups())
	}
	g.kit.Uncover()
	g.settle()
	g.kit.Canvas.Focus(g.frame.search)
	g.reading.Await()
	g.searching.Await()
}

func (g *Screen) tabGroups() (groups []*group) {
	for _, s := range g.shelves {
		if s.tab == g.tab {
			groups = append(groups, &group{shelf: s, folded: g.tab != homeTab})
		}
	}
	return groups
}
