// Package progress is the screen of the player's stars, lessons, records and daily puzzles.
package progress

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/daily"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
)

const gap, margin = controls.Gap, controls.Margin

// Models are what the screen shows.
type Models struct {
	Store   *store.Store
	Library *library.Library
	Dailies *daily.Log
	Session *session.Session
	Course  *course.Course
	Jobs    *job.Runner
}

// Links lead out of the screen.
type Links struct {
	Learn *command.Action
	// Play shows the game, Shelf the gallery at a shelf, and Daily opens a day's puzzle.
	Play  func()
	Shelf func(id string)
	Daily func(time.Time)
	Now   func() time.Time
}

// Screen is the progress screen.
type Screen struct {
	// Open shows the screen.
	Open *command.Action

	host   shell.Host
	models Models
	links  Links
	// listing reads the rows of the page on show, and dating the calendar.
	listing, dating *job.Task

	all      fyne.CanvasObject
	total    *controls.Text
	lessons  *lessonCard
	tabs     [pageCount]*controls.Button
	list     *controls.List
	calendar *calendar

	page    page
	rows    []row
	current int
}

// New returns the screen, which is built when it is first opened.
func New(host shell.Host, models Models, links Links) *Screen {
	p := &Screen{host: host, models: models, links: links, listing: models.Jobs.Task(), dating: models.Jobs.Task()}
	p.Open = &command.Action{Label: i18n.T("Progress"), Shortcuts: command.Ctrl(fyne.KeyG, 0), Run: p.open}
	return p
}

func (p *Screen) build() {
	k := p.host.Kit()
	p.total = k.Text("", controls.Font{Size: controls.HeadingSize, Bold: true, Lines: 1})
	p.lessons = newLessonCard(k, func() { p.host.Trigger(p.links.Learn) })
	p.calendar = newCalendar(k, p.links.Daily)
	p.list = k.List(func(row int) {
		p.current = row
		p.host.Render()
	})
	p.list.OnOpen = p.openRow
	tabs := controls.Row(0)
	for page := range pageCount {
		p.tabs[page] = k.Button(controls.Face{Label: page.name(), Style: controls.Tab}, func() { p.turnTo(page) })
		tabs.Add(p.tabs[page])
	}
	back := k.Button(controls.Face{Label: i18n.T("Back"), Icon: controls.Previous}, func() { p.host.Leave(p) })
	total := controls.Row(gap, k.Symbol(controls.Star, controls.Gold, 26), controls.Stretch(p.total))
	top := controls.Row(2*gap, back, controls.Stretch(total))
	list := controls.Inset(2, 2, p.list, k.Surface(controls.Stage, controls.Radius))
	left := controls.Column(gap, p.lessons.all, controls.Stretch(controls.Column(0, tabs, controls.Stretch(list))))
	p.all = controls.Inset(margin, margin, controls.Column(margin, top, controls.Stretch(sideBySide(k, left, p.calendar.all))))
}

func sideBySide(k *controls.Kit, left, right fyne.CanvasObject) fyne.CanvasObject {
	arrange := func(_ []fyne.CanvasObject, size fyne.Size) {
		width := max(k.Scaled(280), min(0.42*size.Width, k.Scaled(520)))
		controls.Place(left, 0, 0, size.Width-width-2*gap, size.Height)
		controls.Place(right, size.Width-width, 0, width, size.Height)
	}
	return container.New(controls.Layout{Arrange: arrange, Least: noLeastSize}, left, right)
}

func noLeastSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (p *Screen) records() map[string]store.Record { return p.models.Session.Score.Records() }

func (p *Screen) open() {
	if p.all == nil {
		p.build()
	}
	stars, solved := library.TotalStars(p.records())
	p.total.SetText(words.Joined(words.Stars(stars), i18n.N(solved, "%d puzzle solved", "%d puzzles solved")))
	controls.SetVisible(p.tabs[packsPage], len(p.models.Library.Packs()) > 0)
	today := daily.On(p.links.Now())
	p.calendar.open(today)
	job.Start(p.dating, func(*job.Job) daily.Calendar { return p.models.Dailies.Calendar() }, func(days daily.Calendar) {
		p.calendar.fill(days, p.records())
	})
	p.turnTo(shelvesPage)
	p.host.Go(p)
	p.dating.Await()
}

// Left implements shell.Leaver.
func (p *Screen) Left() {
	p.listing.Drop()
	p.dating.Drop()
}

func (p *Screen) openRow(at int) {
	if open := p.rows[at].open; open != nil {
		open()
	}
}

// Content implements shell.Screen.
func (p *Screen) Content() fyne.CanvasObject { return p.all }

// Render implements shell.Screen.
func (p *Screen) Render(string) {
	for number, tab := range p.tabs {
		tab.SetOn(page(number) == p.page)
	}
	p.lessons.show(p.models.Course)
	rows := p.rows
	p.list.Set(len(rows), p.current, func(at int) controls.Item { return rows[at].item() })
}

// TypedKey implements shell.Screen.
func (p *Screen) TypedKey(key fyne.KeyName) {
	across, down := controls.Heading(key)
	switch {
	case key == fyne.KeyEscape:
		p.host.Leave(p)
	case across != 0:
		p.calendar.turn(across)
	case down != 0:
		p.list.Step(down)
	case controls.IsPress(key) && p.current >= 0:
		p.openRow(p.current)
	}
}
