package gallery

import (
	"slices"
	"strconv"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/daily"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
)

// The ids of shelves that are not the library's begin with a slash, which no file name can.
const (
	doorsID      = "/doors"
	homeBoardsID = "/boards"
)

const dailyDoorPlace = 1

const (
	calendarIcon controls.Icon = "M3.5 5h17v16h-17V5M3.5 9h17M8 3v4M16 3v4"
	capIcon      controls.Icon = "M12 5L2 10l10 5 10-5-10-5M6 12.2V17c3 2.6 9 2.6 12 0v-4.8M22 10v6"
	tableIcon    controls.Icon = "M2 14h20M5 14l-1 7M19 14l1 7M5.5 14v-3.5h13V14" +
		"M8 5.5a1.5 1.5 0 0 1 0 3a1.5 1.5 0 0 1 0-3M12 5.5a1.5 1.5 0 0 1 0 3a1.5 1.5 0 0 1 0-3" +
		"M16 5.5a1.5 1.5 0 0 1 0 3a1.5 1.5 0 0 1 0-3"
)

func (g *Screen) homeShelves() []*shelf {
	boards := g.entriesShelf(classicBoards(), g.entryItem)
	boards.title = words.Shelf(classicFirst()[0])
	boards.contents.find = nil
	if g.purpose.Take != nil {
		return []*shelf{boards}
	}
	doors := []func() *item{g.continueDoor, dailyDoorPlace: g.dailyDoor, g.courseDoor, g.tableDoor, g.openDoor}
	row := g.ready(&shelf{id: doorsID, doors: true}, &contents{count: len(doors), item: func(at int) *item { return doors[at]() }})
	return []*shelf{row, boards}
}

func classicBoards() (entries []library.Entry) {
	for _, id := range catalog.Famous() {
		if e, found := library.Find(id); found {
			entries = append(entries, e)
		}
	}
	classic := classicFirst()[0]
	for at := range classic.Puzzles {
		if e := classic.Entry(at); !slices.Contains(entries, e) {
			entries = append(entries, e)
		}
	}
	return entries
}

// wholeBoards has one built-in puzzle for each board that is sold as a full set: its classic game, if it has one.
func (g *Screen) wholeBoards() *shelf {
	entries := classicBoards()
	for _, s := range library.BuiltIn() {
		for at := range s.Puzzles {
			entries = append(entries, s.Entry(at))
		}
	}
	var whole []library.Entry
	famous := catalog.Famous()
	seen := map[model.Board]bool{}
	for _, e := range entries {
		board := e.Puzzle.Board
		if !seen[board] && (isWholeGame(e.Puzzle) || slices.Contains(famous, e.Origin.ID)) {
			seen[board] = true
			whole = append(whole, e)
		}
	}
	return g.entriesShelf(whole, func(e library.Entry) *item {
		it := g.entryItem(e)
		it.caption = words.Holes(e.Puzzle.Board.Holes().Len())
		it.stars = 0
		return it
	})
}

// isWholeGame reports whether a puzzle clears a full board. A small piece of a lattice is an exercise, and no board that anyone owns.
func isWholeGame(p model.Puzzle) bool {
	const fewestHoles = 15
	holes := p.Board.Holes().Len()
	return holes-p.Start.Len() == 1 && p.Finish.Pegs() == 1 && p.Reversible() && (holes >= fewestHoles || !p.Board.Regular())
}

func (g *Screen) entriesShelf(entries []library.Entry, itemOf func(library.Entry) *item) *shelf {
	return g.ready(&shelf{id: homeBoardsID}, &contents{
		count: len(entries),
		item:  func(at int) *item { return itemOf(entries[at]) },
		find: func(q query) found {
			return q.on("", len(entries), func(at int) label { return entryLabel(entries[at], words.Pegs(entries[at].Pegs)) })
		},
	})
}

// continueDoor leads back to the game on the board or, once that is won, on to the next puzzle.
func (g *Screen) continueDoor() *item {
	s := g.models.Session
	if s.Game.Outcome() == model.Won && g.models.Course.Active() == nil {
		it := g.entryItem(g.models.Library.Next(s.Original(), s.Origin, g.records()))
		it.about = it.describe()
		it.caption = it.name
		it.name = i18n.T("Next puzzle")
		return it
	}
	it := &item{name: i18n.T("Continue"), caption: words.Subject(s), about: i18n.T("Go back to the game on the board."), open: g.links.Play}
	if s.Game.Played() == 0 {
		it.name = i18n.T("Play")
	}
	it.puzzle = session.Seen(s.View, s.Puzzle().From(s.Game.Pegs()))
	return it
}

func (g *Screen) door(action *command.Action, icon controls.Icon, caption, about string) *item {
	return &item{name: action.Label, icon: icon, caption: caption, about: about, open: func() { g.host.Trigger(action) }}
}

func (g *Screen) dailyDoor() *item {
	today := daily.On(g.links.Now())
	caption := i18n.T("A new one every day")
	if days := g.calendar.Streak(g.records(), today); days > 0 {
		caption = i18n.N(days, "A streak of %d day", "A streak of %d days")
	}
	about := i18n.T("Everyone gets the same puzzle today. Solve one each day to keep a streak going.")
	it := g.door(g.links.Daily, calendarIcon, caption, about)
	it.mark = strconv.Itoa(today.Day())
	it.stars = g.calendar.Stars(today, g.records())
	return it
}

// readCalendar fetches the streak. That is slow once, for a data folder of version 1.1.
func (g *Screen) readCalendar() {
	job.Start(g.fetching, func(*job.Job) daily.Calendar { return g.models.Dailies.Calendar() }, func(c daily.Calendar) {
		g.calendar = c
		if doors := g.shelfWithID(doorsID); doors != nil {
			delete(doors.items, dailyDoorPlace)
		}
	})
	g.fetching.Await()
}

// courseDoor says what is due for review, or else how far the player has come.
func (g *Screen) courseDoor() *item {
	c := g.models.Course
	syllabus := c.Place().Syllabus
	due := c.Agenda()
	caption := i18n.T("How to win, step by step")
	about := i18n.T("Short lessons, from your first jump to clearing a whole board.")
	done := c.DoneCount(syllabus)
	switch {
	case !due.Empty():
		caption = words.Agenda(due.First()) // a card has room for one
		about = words.Agenda(due)
	case done > 0:
		caption = i18n.T("%d of %d lessons done", done, len(syllabus.Lessons))
	}
	return g.door(g.links.Learn, capIcon, caption, about)
}

func (g *Screen) tableDoor() *item {
	about := i18n.T("Copy in the pegs of the board in front of you, and follow the jumps that solve it.")
	it := g.door(g.links.Table, tableIcon, i18n.T("Solve my real board"), about)
	it.name = i18n.Puzzle(words.MyTable)
	return it
}

func (g *Screen) openDoor() *item {
	return g.door(g.links.Open, controls.Folder, i18n.T("A board from a file"), i18n.T("Open a board, a game, a pack or a move list"))
}
