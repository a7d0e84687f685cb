// Package gallery is the screen where a puzzle is chosen.
package gallery

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/draft"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// Links lead out of the gallery.
type Links struct {
	Learn, Daily, Random, Editor, Open *command.Action
	// Play shows the game, and Edit the editor.
	Play, Edit func()
}

// Screen is the gallery. There is one for the window's life, since Fyne is slow to free a discarded widget.
type Screen struct {
	host    shell.Host
	kit     *controls.Kit
	store   *store.Store
	session *session.Session
	draft   *draft.Editor
	links   Links

	all           fyne.CanvasObject
	search        *controls.Entry
	filters       []*controls.Button
	grid          *cardGrid
	prompt, about *controls.Text
	tabs          *fyne.Container
	restore       *controls.Button

	shelves []shelf
	only    int // the one shelf on show, or -1 for all
	purpose Purpose
	// deleted holds how to bring back each deleted board, the latest last.
	deleted []func() error
}

// New returns the gallery, which is built when it is first opened.
func New(host shell.Host, stored *store.Store, s *session.Session, editor *draft.Editor, links Links) *Screen {
	return &Screen{host: host, kit: host.Kit(), store: stored, session: s, draft: editor, links: links}
}

func (g *Screen) build() {
	const gap, margin = controls.Gap, controls.Margin
	k := g.kit
	g.about = k.Text("", controls.Font{Size: 13, Tone: controls.Muted, Lines: 2})
	g.search = k.Entry(i18n.T("Search"), func(string) { g.filter() })
	g.search.Search = true
	g.grid = newCardGrid(k, cardActions{g.open, g.edit, g.rename, g.delete})
	g.restore = k.Push(i18n.T("Undo the deletion"), g.Undo)
	g.prompt, g.tabs = k.Text("", controls.Font{Size: controls.TitleSize, Bold: true, Lines: 1}), controls.Flow(0, false)
	for i := -1; i < len(g.shelves); i++ {
		label := i18n.T("All")
		if i >= 0 {
			label = g.shelves[i].short
		}
		g.filters = append(g.filters, k.Button(controls.Face{Label: label, Style: controls.Tab}, func() {
			g.only = i
			g.filter()
			k.Canvas.Focus(g.search)
		}))
		g.tabs.Add(g.filters[i+1])
	}
	buttons := shell.NewButtons(g.host)
	toolbar := controls.Row(gap,
		k.Button(controls.Face{Label: i18n.T("Back"), Icon: controls.Previous}, func() { g.host.Leave(g) }), controls.Stretch(g.search),
		buttons.For(g.links.Learn, controls.Face{}), buttons.For(g.links.Daily, controls.Face{Label: i18n.T("Daily")}), buttons.For(g.links.Random, controls.Face{Label: i18n.T("Random…")}),
		buttons.For(g.links.Editor, controls.Face{Label: i18n.T("Make my own")}), buttons.For(g.links.Open, controls.Face{}))
	g.all = controls.Column(0,
		controls.Inset(margin, 0, controls.Column(2, controls.Sized(0, margin-2, controls.Stretch(nil)), toolbar, g.tabs, controls.Inset(2, 0, g.prompt))),
		controls.Stretch(controls.Inset(0, 0, g.grid.scroll, k.Surface(controls.Stage, 0))),
		controls.Sized(0, 46, controls.Inset(margin+2, 0, controls.Row(gap, controls.Stretch(g.about), g.restore))))
}

// Purpose is what a board is being chosen for. The zero value is to play it.
type Purpose struct {
	// Prompt says what to choose, and Take gets it.
	Prompt string
	Take   func(model.Puzzle)
	// WholeBoards offers each board once, in place of the puzzles on it.
	WholeBoards bool
}

// Open shows the gallery.
func (g *Screen) Open(purpose Purpose) {
	g.shelves, g.only, g.purpose, g.deleted = stock(g.store, g.session.Records), -1, purpose, nil
	if g.all == nil {
		g.build()
	}
	g.search.Reflect("")
	g.grid.show(nil)
	g.host.Go(g)
	board, name := g.session.Puzzle().Board, words.Subject(g.session)
	g.grid.show(g.matches())
	g.selectAt(slices.IndexFunc(g.grid.items, func(it *item) bool { return it.puzzle.Board == board && it.name == name }))
	g.kit.Canvas.Focus(g.search)
}

// Content implements shell.Screen.
func (g *Screen) Content() fyne.CanvasObject { return g.all }

// matches returns the shelves on show, with the puzzles that hold every word of the search.
func (g *Screen) matches() (shown []shelf) {
	wanted := strings.Fields(strings.ToLower(g.search.Text))
	shelves := g.shelves
	if g.purpose.WholeBoards {
		shelves = wholeBoards(shelves)
	}
	for i, s := range shelves {
		s.items = slices.DeleteFunc(slices.Clone(s.items), func(it *item) bool {
			text := strings.ToLower(strings.Join([]string{it.name, it.id, it.caption, s.title}, " "))
			return slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(text, word) })
		})
		if len(s.items) > 0 && (g.only < 0 || g.only == i) {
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
	g.host.Render()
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

// Render implements shell.Screen.
func (g *Screen) Render(string) {
	for i, button := range g.filters {
		button.SetOn(i-1 == g.only)
	}
	about := i18n.T("Nothing here. Boards that you save in the editor appear under My boards.")
	if g.only > mineShelf {
		about = i18n.T("Nothing here. Games that you leave, and the positions that Find mistake shows you, collect on these shelves.")
	}
	if it := g.grid.selection(); it != nil {
		about = words.Sentences(it.name+":", it.about, words.Record(it.record))
	} else if g.search.Text != "" {
		about = i18n.T("No puzzle matches the search.")
	}
	g.prompt.SetText(g.purpose.Prompt)
	controls.SetVisible(g.prompt, g.purpose.Prompt != "")
	controls.SetVisible(g.tabs, !g.purpose.WholeBoards)
	g.about.SetText(about)
	controls.SetVisible(g.restore, g.CanUndo())
	g.grid.cull()
}

// TypedKey implements shell.Screen.
func (g *Screen) TypedKey(key fyne.KeyName) {
	it := g.grid.selection()
	switch across, down := controls.Heading(key); {
	case across+down != 0:
		g.selectAt(g.grid.neighbour(across, down))
	case controls.IsPress(key) && it != nil:
		g.open(it)
	case key == fyne.KeyDelete && it != nil && it.removable():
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
		g.session.Retry(it.puzzle, "")
		g.links.Play()
	case it.game == nil:
		g.session.Resume(it.puzzle, it.id)
		g.links.Play()
	case g.session.ResumeListed(*it.game):
		g.links.Play()
	default:
		shell.Tell(g.host, i18n.T("That game is open in another window"), i18n.T("Close it there first, so that neither overwrites the other."))
	}
}
