// Package gallery is the screen where a puzzle is chosen: Home, and the tabs of shelves behind it.
package gallery

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/daily"
	"pegsolitaire/gui/internal/draft"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/rating"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// Models are what the gallery shows and changes.
type Models struct {
	Store   *store.Store
	Library *library.Library
	Dailies *daily.Log
	Session *session.Session
	Course  *course.Course
	Draft   *draft.Editor
	Prefs   *prefs.Prefs
	Jobs    *job.Runner
}

// Links lead out of the gallery.
type Links struct {
	Learn, Daily, Table, Editor, Open, Progress, MakePack *command.Action
	// Play shows the game, and Edit the editor.
	Play, Edit func()
	OpenFile   func(path string)
	EditPack   func(id string)
	Now        func() time.Time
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
	host   shell.Host
	kit    *controls.Kit
	models Models
	links  Links
	frame  *frame
	grid   *cardGrid

	// The tasks read the shelves in view, search all of them, and fetch what one card needs.
	reading, searching, fetching *job.Task

	ratings *rating.Book

	purpose Purpose
	shelves []*shelf
	tab     tab
	// opened is the id of the shelf that is shown whole and alone, if one is.
	opened string
	// cameToShelf is set if the gallery was opened at that shelf, so that Back leaves it.
	cameToShelf bool
	// aim picks the card to select, from shelves that may still be on their way.
	aim aim
	// openOnArrival is set when Enter came before there was a card to open.
	openOnArrival bool
	calendar      daily.Calendar
	// deleted holds how to bring back each thing that was deleted, the latest last.
	deleted []func() error
}

// New returns the gallery, which is built when it is first opened.
func New(host shell.Host, models Models, links Links) *Screen {
	return &Screen{
		host: host, kit: host.Kit(), models: models, links: links, ratings: rating.New(models.Jobs),
		reading: models.Jobs.Task(), searching: models.Jobs.Task(), fetching: models.Jobs.Task(),
	}
}

// Open shows the gallery at Home.
func (g *Screen) Open(purpose Purpose) {
	g.enter(purpose)
	if purpose.Take == nil {
		g.showTab(homeTab, nil)
		g.readCalendar()
		return
	}
	board := g.models.Session.Original().Board
	g.showTab(homeTab, atBoard(board))
}

// OpenShelf shows a built-in shelf or a pack, at its first unsolved puzzle.
func (g *Screen) OpenShelf(id string) {
	g.enter(Purpose{})
	g.cameToShelf = true
	g.showShelf(id)
}

func (g *Screen) enter(purpose Purpose) {
	if g.frame == nil {
		g.grid = newCardGrid(g.kit, gridEvents{open: g.open, more: g.offerChanges, point: g.point, lack: g.read, see: g.rate})
		g.frame = g.newFrame()
	}
	g.stopReading()
	g.purpose = purpose
	g.deleted = nil
	g.cameToShelf = false
	g.shelves = g.listShelves()
	g.grid.show(nil)
	g.host.Go(g)
}

// Left implements shell.Leaver.
func (g *Screen) Left() {
	g.stopReading()
	g.fetching.Drop()
	g.ratings.Stop()
	g.grid.show(nil)
	g.shelves = nil
}

func (g *Screen) records() map[string]store.Record { return g.models.Session.Score.Records() }

// Content implements shell.Screen.
func (g *Screen) Content() fyne.CanvasObject { return g.frame.all }

// Render implements shell.Screen.
func (g *Screen) Render(note string) {
	f := g.frame
	for t, button := range f.tabButtons {
		button.SetOn(tab(t) == g.tab && !g.isSearching())
	}
	f.prompt.SetText(g.purpose.Prompt)
	f.about.SetText(cmp.Or(note, g.describe(nil)))
	controls.SetVisible(f.prompt, g.purpose.Prompt != "")
	controls.SetVisible(f.tabs, !g.purpose.WholeBoards)
	controls.SetVisible(f.progress, g.purpose.Take == nil)
	controls.SetVisible(f.restore, g.CanUndo())
	g.grid.fill()
}

func (g *Screen) point(it *item) { g.frame.about.SetText(g.describe(it)) }

// describe words the item under the pointer or, given nil, the one that is selected.
func (g *Screen) describe(it *item) string {
	it = cmp.Or(it, g.grid.selection())
	switch {
	case it != nil:
		return it.describe()
	case g.searching.Running():
		return i18n.T("Searching…")
	case g.isSearching():
		return i18n.T("No puzzle matches the search.")
	}
	return ""
}
