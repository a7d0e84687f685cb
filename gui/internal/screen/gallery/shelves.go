package gallery

import (
	"slices"
	"time"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver/generate"
)

// The shelves, in order.
const (
	lessonsShelf = iota
	patternsShelf
	trianglesShelf
	classicShelf
	largeShelf
	mineShelf
)

// shelf is a group of the gallery.
type shelf struct {
	title, short string
	items        []*item
}

// item is a built-in puzzle, an unfinished game, a mistake, or one of My boards.
type item struct {
	id, name, caption, about string
	puzzle                   model.Puzzle // as its thumbnail shows it
	record                   store.Record
	game                     *store.Listed
	board                    *store.Board
	mistake                  *store.Mistake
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
	shelfOf := map[string]int{"lessons": lessonsShelf, "patterns": patternsShelf, "triangles": trianglesShelf, "classic": classicShelf, "large": largeShelf}
	for _, entry := range catalog.All() {
		it := newItem(entry.Puzzle, entry.ID, records)
		if d, err := generate.ParseDifficulty(entry.Difficulty); err == nil {
			it.caption = words.Joined(words.Difficulty(d), it.caption)
		}
		s := &shelves[shelfOf[entry.Group]]
		s.items = append(s.items, it)
	}
	return append(shelves, mine, unfinished, mistakes(stored))
}

func mistakes(stored *store.Store) shelf {
	s := shelf{title: i18n.T("My mistakes"), short: i18n.T("Mistakes")}
	for _, m := range stored.Mistakes() {
		m.Puzzle.About = i18n.T("You went wrong from here. Win it without help to clear it from My mistakes.")
		it := newItem(m.Puzzle, "", nil)
		it.mistake, it.caption = &m, words.Joined(it.caption, m.Found.Local().Format(time.DateOnly))
		it.about = words.Sentences(i18n.T("Here %s lost the game.", words.Chain(m.Jump)), it.about)
		s.items = append(s.items, it)
	}
	return s
}

// wholeBoards keeps one puzzle for each board that comes as a full set, the most common first.
func wholeBoards(shelves []shelf) []shelf {
	shelves, seen := slices.Clone(shelves), map[model.Board]bool{}
	for _, i := range []int{classicShelf, trianglesShelf, largeShelf} {
		shelves[i].items = slices.DeleteFunc(slices.Clone(shelves[i].items), func(it *item) bool {
			p := it.puzzle
			unwanted := seen[p.Board] || p.Board.Holes().Len()-p.Start.Len() != 1
			seen[p.Board] = seen[p.Board] || !unwanted
			return unwanted
		})
	}
	return []shelf{shelves[classicShelf], shelves[trianglesShelf], shelves[mineShelf], shelves[largeShelf]}
}
