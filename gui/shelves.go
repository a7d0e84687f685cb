package gui

import (
	"time"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver/generate"
)

// shelf is a group of the gallery.
type shelf struct {
	title, short string
	items        []*galleryItem
}

// galleryItem is a built-in puzzle, an unfinished game, or one of My boards.
type galleryItem struct {
	id, name, caption, about string
	puzzle                   model.Puzzle // as its thumbnail shows it
	record                   store.Record
	game                     *store.Listed
	board                    *store.Board
	broken                   error
}

func (w *window) newItem(p model.Puzzle, catalogID string) *galleryItem {
	item := &galleryItem{id: catalogID, name: p.Name, about: p.About, puzzle: p, caption: pegCount(p.Start.Len())}
	if catalogID != "" {
		item.name, item.about = i18n.Text(p.Name), i18n.Text(p.About)
	}
	if item.name == "" {
		item.name = i18n.T("Untitled board")
	}
	item.about, item.record = sentences(item.about, goalWords(p.Finish)), w.session.Records[store.PuzzleKey(p)]
	return item
}

func (w *window) shelves() []shelf {
	unfinished := shelf{title: i18n.T("Unfinished games"), short: i18n.T("Unfinished")}
	for _, listed := range w.store.Unfinished() {
		game := listed.Game.Game
		item := w.newItem(game.Puzzle(), listed.CatalogID)
		item.game, item.puzzle, item.id = &listed, game.Puzzle().From(game.Pegs()), ""
		item.caption, item.record = joined(pegCount(game.Pegs().Len()), listed.Saved.Format(time.DateOnly)), store.Record{}
		item.about = sentences(i18n.T("Last played at %s.", listed.Saved.Format("15:04")), goalWords(game.Puzzle().Finish))
		unfinished.items = append(unfinished.items, item)
	}
	mine := shelf{title: i18n.T("My boards"), short: i18n.T("Mine")}
	for _, board := range w.store.Boards() {
		item := w.newItem(board.Document.Puzzle, "")
		if item.board, item.broken = &board, board.Err; board.Err != nil {
			item.caption, item.about = i18n.T("Broken file"), plainError(board.Err)
		}
		mine.items = append(mine.items, item)
	}
	shelves := []shelf{
		{title: i18n.T("Lessons"), short: i18n.T("Lessons")}, {title: i18n.T("Patterns"), short: i18n.T("Patterns")},
		{title: i18n.T("Triangles and hexagons"), short: i18n.T("Triangles")}, {title: i18n.T("Classic boards"), short: i18n.T("Classic")},
		{title: i18n.T("Large boards"), short: i18n.T("Large")},
	}
	shelfOf := map[string]int{"lessons": 0, "patterns": 1, "triangles": 2, "classic": 3, "large": 4}
	for _, entry := range catalog.All() {
		item := w.newItem(entry.Puzzle, entry.ID)
		if d, err := generate.ParseDifficulty(entry.Difficulty); err == nil {
			item.caption = joined(difficultyWords(d), item.caption)
		}
		s := &shelves[shelfOf[entry.Group]]
		s.items = append(s.items, item)
	}
	return append(shelves, mine, unfinished)
}
