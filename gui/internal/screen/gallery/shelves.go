package gallery

import (
	"cmp"
	"slices"
	"time"

	"pegsolitaire/gui/internal/daily"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/solver/generate"
)

// The tabs that are not a built-in shelf's. That of a built-in one is its id.
const (
	allTab        = ""
	packsTab      = "#packs"
	mineTab       = "#mine"
	unfinishedTab = "#unfinished"
	endedTab      = "#ended"
	mistakesTab   = "#mistakes"
)

// shelf is a group of the gallery.
type shelf struct {
	title, tab, tabName string
	items               []*item
}

// item is a puzzle of a shelf or a pack, a stored game, a mistake, or one of My boards.
type item struct {
	id, name, caption, about string
	puzzle                   model.Puzzle // as its thumbnail shows it
	record                   store.Record
	stars                    int
	origin                   store.Origin
	pack                     string // its file
	game                     *store.Listed
	board                    *store.Board
	mistake                  *store.Mistake
	broken                   error
}

func newItem(p model.Puzzle, catalogID string, record store.Record) *item {
	name, about := words.Puzzle(p, catalogID)
	return &item{id: catalogID, name: name, about: about, caption: words.Pegs(p.Start.Len()), puzzle: p, record: record, stars: record.Stars(0)}
}

func (it *item) breakWith(err error) {
	if it.broken = err; err != nil {
		it.caption, it.about = i18n.T("Broken file"), words.Failure(err)
	}
}

// describe says all that is known of an item.
func (it *item) describe() string {
	if it.broken != nil || it.game != nil {
		return i18n.T("%s: %s", it.name, it.about)
	}
	return i18n.T("%s: %s", it.name, words.Sentences(it.about, words.Goal(it.puzzle.Finish), words.Record(it.record)))
}

// stock reads the shelves.
func (g *Screen) stock() {
	records := g.session.Score.Records()
	g.shelves = nil
	for _, s := range g.library.Shelves() {
		solved, playable, _ := s.Progress(records)
		group := shelf{title: words.Joined(words.Shelf(&s), i18n.T("%d of %d", solved, playable)), tab: packsTab, tabName: i18n.T("Packs")}
		if s.Pack == "" {
			group.tab, group.tabName = s.ID, i18n.Puzzle(s.Short)
		}
		for _, e := range s.Entries {
			it := newItem(e.Puzzle, e.ID, records[e.Key])
			if d, err := generate.ParseDifficulty(e.Difficulty); err == nil {
				it.caption = words.Joined(words.Difficulty(d), it.caption)
			}
			if it.stars, it.pack = e.Stars(records), s.Pack; s.Pack != "" {
				it.about = cmp.Or(it.about, s.About)
			}
			it.origin = e.Origin
			it.breakWith(e.Err)
			group.items = append(group.items, it)
		}
		g.shelves = append(g.shelves, group)
	}
	g.shelves = append(g.shelves, mine(g.store, records), mistakes(g.store))
	g.shelves = slices.Insert(g.shelves, len(g.shelves)-1, games(g.store, g.shelves)...)
}

func mine(stored *store.Store, records map[string]store.Record) shelf {
	s := shelf{title: i18n.T("My boards"), tab: mineTab, tabName: i18n.T("Mine")}
	for _, board := range stored.Boards() {
		it := newItem(board.Document.Puzzle, "", records[store.PuzzleKey(board.Document.Puzzle)])
		it.board = &board
		it.breakWith(board.Err)
		s.items = append(s.items, it)
	}
	return s
}

// games returns the shelf of unfinished games and, if any game is over that neither a card nor the calendar opens, one of those.
func games(stored *store.Store, shelves []shelf) []shelf {
	unfinished := shelf{title: i18n.T("Unfinished games"), tab: unfinishedTab, tabName: i18n.T("Unfinished")}
	ended := shelf{title: i18n.T("Other games that have ended"), tab: endedTab, tabName: i18n.T("Ended")}
	hasCard := func(p model.Puzzle) bool {
		return slices.ContainsFunc(shelves, func(s shelf) bool {
			return slices.ContainsFunc(s.items, func(it *item) bool { return it.id == "" && it.puzzle == p })
		})
	}
	for _, listed := range stored.Games() {
		p := *cmp.Or(listed.Forward, &listed.Puzzle)
		if _, isDaily := daily.Of(p); listed.Unfinished {
			unfinished.items = append(unfinished.items, gameItem(listed))
		} else if listed.Overtaken || listed.Origin.CatalogID() == "" && !isDaily && !hasCard(p) {
			ended.items = append(ended.items, gameItem(listed))
		}
	}
	if ended.items == nil {
		return []shelf{unfinished}
	}
	return []shelf{unfinished, ended}
}

func gameItem(listed store.Listed) *item {
	view := session.ViewOf(listed.Puzzle, listed.Forward)
	v := words.VoiceOf(view)
	goal := v.Goal(listed.Puzzle.Finish)
	p := session.Seen(view, listed.Puzzle.From(listed.Pegs))
	it := newItem(p, listed.Origin.CatalogID(), store.Record{})
	it.game, it.id, it.name, it.caption = &listed, "", v.Name(it.name), words.Joined(it.caption, listed.Saved.Format(time.DateOnly))
	it.about = words.Sentences(i18n.T("Last played at %s.", listed.Saved.Format("15:04")), goal)
	return it
}

func mistakes(stored *store.Store) shelf {
	s := shelf{title: i18n.T("My mistakes"), tab: mistakesTab, tabName: i18n.T("Mistakes")}
	for _, m := range stored.Mistakes() {
		it := newItem(words.Mistake(m), "", store.Record{})
		it.mistake, it.caption = &m, words.Joined(it.caption, m.Found.Local().Format(time.DateOnly))
		it.about = words.Sentences(i18n.T("Here %s lost the game.", words.Chain(m.Jump)), it.about)
		s.items = append(s.items, it)
	}
	return s
}

// wholeBoards keeps My boards, and one built-in puzzle for each board that is sold as a full set: its classic game, if it has one.
func wholeBoards(shelves []shelf) []shelf {
	const fewestHoles, classicTab = 15, "classic"
	whole, seen := []shelf{{title: i18n.T("Boards")}}, map[model.Board]bool{}
	classic := slices.IndexFunc(shelves, func(s shelf) bool { return s.tab == classicTab })
	for _, s := range slices.Concat(shelves[classic:classic+1], shelves) {
		if s.tab == mineTab {
			whole = append(whole, s)
		}
		for _, it := range s.items {
			p, holes := it.puzzle, it.puzzle.Board.Holes().Len()
			if it.id != "" && !seen[p.Board] && holes-p.Start.Len() == 1 && p.Finish.Pegs() == 1 && holes >= fewestHoles {
				seen[p.Board], whole[0].items = true, append(whole[0].items, it)
			}
		}
	}
	return whole
}
