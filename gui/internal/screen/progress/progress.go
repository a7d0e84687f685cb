// Package progress is the screen of the player's stars, records and daily puzzles.
package progress

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/daily"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
)

// Links lead out of the screen.
type Links struct {
	// Play shows the game, Shelf the gallery at a shelf, and Daily opens a day's puzzle.
	Play  func()
	Shelf func(library.Shelf)
	Daily func(time.Time)
	Now   func() time.Time
}

// Screen is the progress screen.
type Screen struct {
	// Open shows the screen.
	Open *command.Action

	host    shell.Host
	store   *store.Store
	session *session.Session
	library *library.Library
	links   Links

	all      fyne.CanvasObject
	total    *controls.Text
	list     *controls.List
	calendar *calendar
	rows     []row
	current  int
}

// row is a line of the list, with what a click on it does.
type row struct {
	controls.Item
	open func()
}

// New returns the screen, which is built when it is first opened.
func New(host shell.Host, stored *store.Store, s *session.Session, shelves *library.Library, links Links) *Screen {
	p := &Screen{host: host, store: stored, session: s, library: shelves, links: links}
	p.Open = &command.Action{Label: i18n.T("Progress"), Shortcuts: command.Ctrl(fyne.KeyG, 0), Run: p.open}
	return p
}

func (p *Screen) build() {
	const gap, margin = controls.Gap, controls.Margin
	k := p.host.Kit()
	p.total = k.Text("", controls.Font{Size: controls.TitleSize, Bold: true, Lines: 1})
	p.list = k.List(func(i int) { p.current = i; p.host.Render() })
	p.list.OnOpen = func(i int) {
		if open := p.rows[i].open; open != nil {
			open()
		}
	}
	p.calendar = newCalendar(k, p.links.Daily)
	p.all = controls.Inset(margin, margin, controls.Column(margin,
		controls.Row(2*gap, k.Button(controls.Face{Label: i18n.T("Back"), Icon: controls.Previous}, func() { p.host.Leave(p) }), controls.Stretch(p.total)),
		controls.Stretch(container.New(controls.Layout{
			Arrange: func(halves []fyne.CanvasObject, size fyne.Size) {
				right := max(k.Scaled(290), min(0.42*size.Width, k.Scaled(440)))
				controls.Place(halves[0], 0, 0, size.Width-right-margin, size.Height)
				controls.Place(halves[1], size.Width-right, 0, right, size.Height)
			},
			Least: func([]fyne.CanvasObject) fyne.Size { return fyne.Size{} },
		}, controls.Inset(2, 2, p.list, k.Surface(controls.Stage, controls.Radius)), p.calendar.all))))
}

func (p *Screen) open() {
	if p.all == nil {
		p.build()
	}
	records := p.session.Score.Records()
	p.rows, p.current = []row{{Item: controls.Item{Style: controls.Caption, Text: i18n.T("Stars by shelf")}}}, -1
	var entries []library.Entry
	var all, allStars, allSolved int
	for _, s := range p.library.Shelves() {
		solved, playable, stars := s.Progress(records)
		all, allStars, allSolved, entries = all+playable, allStars+stars, allSolved+solved, append(entries, s.Entries...)
		p.rows = append(p.rows, row{controls.Item{
			Style: controls.Wide, Text: words.Shelf(&s), Share: float32(solved) / float32(max(1, playable)),
			Trail: words.Joined(i18n.T("%d of %d", solved, playable), words.Stars(stars)),
		}, func() { p.links.Shelf(s) }})
	}
	var played []model.Puzzle
	for _, game := range p.store.Games() {
		puzzle := game.Puzzle
		played = append(played, puzzle)
		entries = append(entries, library.Entry{Entry: catalog.Entry{Puzzle: puzzle}, Key: store.PuzzleKey(puzzle)})
	}
	p.listRecords(entries)
	p.total.SetText(words.Joined(words.Stars(allStars), i18n.T("%d of %d puzzles solved", allSolved, all)))
	p.calendar.load(daily.Stars(played, records), daily.On(p.links.Now()))
	p.host.Go(p)
}

// listRecords gives each solved puzzle a row, once.
func (p *Screen) listRecords(entries []library.Entry) {
	records, listed := p.session.Score.Records(), map[string]bool{}
	for _, e := range entries {
		r := records[e.Key]
		if !r.Solved() || listed[e.Key] {
			continue
		}
		if listed[e.Key] = true; len(listed) == 1 {
			p.rows = append(p.rows, row{Item: controls.Item{Style: controls.Caption, Text: i18n.T("Records")}})
		}
		name, _ := words.Puzzle(e.Puzzle, e.ID)
		p.rows = append(p.rows, row{controls.Item{Style: controls.Wide, Text: name, Trail: words.Joined(words.Best(r), words.Stars(e.Stars(records)))}, func() {
			p.session.Resume(e.Puzzle, e.Origin)
			p.links.Play()
		}})
	}
}

// Content implements shell.Screen.
func (p *Screen) Content() fyne.CanvasObject { return p.all }

// Render implements shell.Screen.
func (p *Screen) Render(string) {
	rows := p.rows
	p.list.Set(len(rows), p.current, func(i int) controls.Item { return rows[i].Item })
}

// TypedKey implements shell.Screen.
func (p *Screen) TypedKey(key fyne.KeyName) {
	switch across, down := controls.Heading(key); {
	case key == fyne.KeyEscape:
		p.host.Leave(p)
	case across != 0:
		p.calendar.turn(across)
	case down != 0:
		p.list.Step(down)
	case controls.IsPress(key) && p.current >= 0:
		p.list.OnOpen(p.current)
	}
}
