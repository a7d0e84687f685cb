package gallery

import (
	"sync"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// maxItemsKept is far more than are ever in view.
const maxItemsKept = 512

// shelf is a heading and its cards. What is on it is read when it comes into
// view or is searched, and a card's item is made when that card comes into view.
type shelf struct {
	id           string
	tab          tab
	title, about string
	// hint is what the shelf says while it is empty. One without a hint is then left out.
	hint string
	// tools are the buttons of its heading.
	tools []shell.Offer
	// doors marks Home's row of large cards.
	doors bool
	// read may be slow, and may be called from any goroutine.
	read func() *contents

	contents *contents // nil until it has been read
	// due is the place of its first unsolved puzzle.
	due   int
	items map[int]*item
}

// contents is what a shelf holds.
type contents struct {
	count int
	// item is for the UI goroutine.
	item func(at int) *item
	// find is for any goroutine. It is nil if the cards are all on other shelves too.
	find func(query) found
	// puzzles is set for a shelf of the library, whose name and progress head it.
	puzzles *library.Shelf
}

// once makes a shelf's read function, which the view and the search share.
func once(read func() *contents) func() *contents { return sync.OnceValue(read) }

func (s *shelf) item(at int) *item {
	if s.items[at] == nil {
		if s.items == nil || len(s.items) == maxItemsKept {
			s.items = map[int]*item{}
		}
		s.items[at] = s.contents.item(at)
	}
	return s.items[at]
}

// receive gives a shelf its contents.
func (g *Screen) receive(s *shelf, c *contents) {
	if s.contents != nil {
		return
	}
	s.contents = c
	if c.puzzles != nil {
		tally := c.puzzles.Tally(g.records())
		s.title = words.Joined(words.Shelf(c.puzzles), i18n.T("%d of %d", tally.Solved, tally.Playable))
		s.about = aboutShelf(c.puzzles)
		s.due = tally.Due
	}
}

// ready returns a shelf whose contents take no time to read.
func (g *Screen) ready(s *shelf, c *contents) *shelf {
	s.read = func() *contents { return c }
	g.receive(s, c)
	return s
}

// read fetches shelves that have come into view. The grid asks again for any that it still lacks afterwards.
func (g *Screen) read(lacking []*shelf) {
	if g.reading.Running() {
		return
	}
	work := func(j *job.Job) struct{} {
		for _, s := range lacking {
			if j.Context().Err() != nil {
				break
			}
			c := s.read()
			j.Tell(func() {
				g.receive(s, c)
				g.grid.update()
				g.settle()
			})
		}
		return struct{}{}
	}
	job.Start(g.reading, work, func(struct{}) { g.grid.fill() })
}

func (g *Screen) stopReading() {
	g.reading.Drop()
	g.searching.Drop()
	g.aim = nil
	g.openOnArrival = false
}

// aim finds the card to select in a group that has been read, if it is there.
type aim func(*group) (card int, found bool)

func atDuePuzzle(gr *group) (int, bool) { return gr.shelf.due, true }

func atCard(shelfID string, card int) aim {
	return func(gr *group) (int, bool) { return card, gr.shelf.id == shelfID }
}

// atBoard looks among Home's own cards, which are few.
func atBoard(board model.Board) aim {
	return func(gr *group) (int, bool) {
		if gr.shelf.id != homeBoardsID {
			return 0, false
		}
		for card := range gr.shelf.contents.count {
			if gr.shelf.item(card).puzzle.Board == board {
				return card, true
			}
		}
		return 0, false
	}
}

// settle does what was waiting for cards to arrive.
func (g *Screen) settle() {
	for _, gr := range g.grid.groups {
		if g.aim == nil || gr.shelf.contents == nil {
			continue
		}
		if card, found := g.aim(gr); found {
			g.aim = nil
			g.grid.selectCard(gr, card)
		}
	}
	g.host.Say("")
	if it := g.grid.selection(); g.openOnArrival && it != nil && !it.awaited && g.host.Screen() == g {
		g.open(it)
	}
}
