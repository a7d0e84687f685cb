package gallery

import (
	"time"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver/generate"
)

// shelf is a group of the gallery.
type shelf struct {
	title, short string
	items        []*item
}

// item is a built-in puzzle, an unfinished game, or one of My boards.
type item struct {
	id, name, caption, about string
	puzzle                   model.Puzzle // as its thumbnail shows it
	record                   store.Record
	game                     *store.Listed
	board                    *store.Board
	broken                   error
}

func newItem(p model.Puzzle, catalogID string, records map[string]store.Record) *item {
	name, about := words.Puzzle(p, catalogID)
	return &item{
		id: catalogID, name: name, about: words.Sentences(about, words.Goal(p.Finish)), caption: words.Pegs(p.Start.Len()),
		puzzle: p, record: records[store.PuzzleKey(p)],
	}
}

// stock reads the shelves.
func stock(stored *store.Store, records map[string]store.Record) []shelf {
	unfinished := shelf{title: i18n.T("Unfinished games"), short: i18n.T("Unfinished")}
	for _, listed := range stored.Unfinished() {
		game := listed.Tree
		it := newItem(game.Puzzle(), listed.CatalogID, records)
		it.game, it.puzzle, it.id = &listed, game.Puzzle().From(game.Pegs()), ""
		it.caption, it.record = words.Joined(words.Pegs(game.Pegs().Len()), listed.Saved.Format(time.DateOnly)), store.Record{}
		it.about = words.Sentences(i18n.T("Last played at %s.", listed.Saved.Format("15:04")), words.Goal(game.Puzzle().Finish))
		unfinished.items = append(unfinished.items, it)
	}
	mine := shelf{title: i18n.T("My boards"), short: i18n.T("Mine")}
	for _, board := range stored.Boards() {
		it := newItem(board.Document.Puzzle, "", records)
		if it.board, it.broken = &board, board.Err; board.Err != nil {
			it.caption, it.about = i18n.T("Broken file"), words.Failure(board.Err)
		}
		mine.items = append(mine.items, it)
	}
	shelves := []shelf{
		{title: i18n.T("Lessons"), short: i18n.T("Lessons")}, {title: i18n.T("Patterns"), short: i18n.T("Patterns")},
		{title: i18n.T("Triangles and hexagons"), short: i18n.T("Triangles")}, {title: i18n.T("Classic boards"), short: i18n.T("Classic")},
		{title: i18n.T("Large boards"), short: i18n.T("Large")},
	}
	shelfOf := map[string]int{"lessons": 0, "patterns": 1, "triangles": 2, "classic": 3, "large": 4}
	for _, entry := range catalog.All() {
		it := newItem(entry.Puzzle, entry.ID, records)
		if d, err := generate.ParseDifficulty(entry.Difficulty); err == nil {
			it.caption = words.Joined(words.Difficulty(d), it.caption)
		}
		s := &shelves[shelfOf[entry.Group]]
		s.items = append(s.items, it)
	}
	return append(shelves, mine, unfinished)
}
