package progress

import (
	"strconv"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
)

// page is one of the lists. Each is read when it is turned to.
type page int

const (
	shelvesPage page = iota
	packsPage
	recordsPage
	pageCount
)

func (p page) name() string {
	return [pageCount]string{i18n.T("Puzzles"), i18n.T("Packs"), i18n.T("Records")}[p]
}

// row is a line of the list, which is worded when it comes into view, with what a click on it does.
type row struct {
	item func() controls.Item
	open func()
}

func noteRow(text string) row {
	return row{item: func() controls.Item { return controls.Item{Style: controls.Wide, Dim: true, Text: text} }}
}

func (p *Screen) turnTo(to page) {
	p.listing.Drop()
	p.page = to
	p.rows = nil
	p.current = -1
	switch to {
	case packsPage:
		p.listPacks()
	case recordsPage:
		p.listRecords()
	default:
		for _, shelf := range library.BuiltIn() {
			p.rows = append(p.rows, p.shelfRow(shelf))
		}
	}
	p.host.Render()
	p.listing.Await()
}

func (p *Screen) shelfRow(shelf *library.Shelf) row {
	tally := shelf.Tally(p.records())
	item := controls.Item{
		Style: controls.Wide,
		Text:  words.Shelf(shelf),
		Trail: words.Joined(i18n.T("%d of %d", tally.Solved, tally.Playable), strconv.Itoa(tally.Stars)),
		Stars: controls.Stars{Earned: min(1, tally.Stars), Of: 1},
		Share: float32(tally.Solved) / float32(max(1, tally.Playable)),
	}
	return row{func() controls.Item { return item }, func() { p.links.Shelf(shelf.ID) }}
}

// listPacks names the packs at once, and fills in each as a job gets to it.
func (p *Screen) listPacks() {
	files := p.models.Library.Packs()
	for _, file := range files {
		p.rows = append(p.rows, noteRow(words.Shelf(library.Unread(file))))
	}
	p.listing.Go(func(j *job.Job) {
		for at, file := range files {
			if j.Context().Err() != nil {
				return
			}
			shelf := p.models.Library.Shelf(file)
			j.Tell(func() { p.rows[at] = p.shelfRow(shelf) })
		}
	})
}

// listRecords gives each solved puzzle a row, once: the built-in ones in their order, and then the latest played first.
func (p *Screen) listRecords() {
	p.rows = []row{noteRow(i18n.T("Reading…"))}
	job.Start(p.listing, func(*job.Job) []library.Entry { return everyPuzzlePlayed(p.models.Store) }, func(entries []library.Entry) {
		p.rows = nil
		listed := map[string]bool{}
		for i := range entries {
			e := &entries[i]
			if p.records()[e.Key].Solved() && !listed[e.Key] {
				listed[e.Key] = true
				p.rows = append(p.rows, p.recordRow(e))
			}
		}
		if p.rows == nil {
			p.rows = []row{noteRow(i18n.T("Your wins will be listed here."))}
		}
	})
}

// everyPuzzlePlayed returns all that may have a record: the built-in puzzles, and those of the stored games.
func everyPuzzlePlayed(stored *store.Store) (entries []library.Entry) {
	for _, shelf := range library.BuiltIn() {
		for at := range shelf.Puzzles {
			entries = append(entries, shelf.Entry(at))
		}
	}
	for _, game := range stored.Games() {
		if game.Forward == nil {
			summary := library.Summary{Key: store.PuzzleKey(game.Puzzle)}
			entries = append(entries, library.Entry{Summary: summary, Puzzle: game.Puzzle, Origin: game.Origin})
		}
	}
	return entries
}

func (p *Screen) recordRow(e *library.Entry) row {
	item := func() controls.Item {
		name, _ := words.Puzzle(e.Puzzle, e.Origin.CatalogID())
		stars := controls.Stars{Earned: e.Stars(p.records()), Of: 3}
		return controls.Item{Style: controls.Wide, Text: name, Trail: words.Best(p.records()[e.Key]), Stars: stars}
	}
	open := func() {
		p.models.Session.Resume(e.Puzzle, e.Origin)
		p.links.Play()
	}
	return row{item, open}
}
