package gallery

import (
	"cmp"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model/catalog"
)

func (g *Screen) builtInShelf(s *library.Shelf) *shelf {
	return g.ready(&shelf{id: s.ID, tab: tabOf(s.ID)}, g.libraryContents(s))
}

func (g *Screen) packShelf(file store.Pack) *shelf {
	return &shelf{
		id:    file.ID(),
		tab:   myBoardsTab,
		title: words.Shelf(library.Unread(file)),
		tools: []shell.Offer{
			{Label: i18n.T("Edit this pack"), Run: func() { g.links.EditPack(file.ID()) }},
			{Label: i18n.T("Remove this pack"), Run: func() { g.removePack(file) }},
		},
		read: once(func() *contents { return g.libraryContents(g.models.Library.Shelf(file)) }),
	}
}

func aboutShelf(s *library.Shelf) string {
	if s.IsPack() {
		return s.About
	}
	return i18n.Puzzle(s.About)
}

func (g *Screen) libraryContents(s *library.Shelf) *contents {
	return &contents{
		count:   len(s.Puzzles),
		item:    func(at int) *item { return g.libraryItem(s, at) },
		find:    func(q query) found { return findPuzzles(s, q) },
		puzzles: s,
	}
}

func (g *Screen) libraryItem(s *library.Shelf, at int) *item {
	e := s.Entry(at)
	if e.Err != nil {
		return brokenItem(e.Name, i18n.T("This cannot be read. Click it to see why."), func() {
			job.Start(g.fetching, func(*job.Job) error { return s.Fault(at) }, g.refuse)
		})
	}
	it := g.entryItem(e)
	if s.IsPack() && e.Puzzle.About == "" {
		it.about = words.Sentences(s.About, it.about)
	}
	return it
}

func (g *Screen) entryItem(e library.Entry) *item {
	return g.puzzleItem(e.Puzzle, e.Origin, e.Difficulty, e.Par)
}

// findPuzzles searches a shelf's summaries, so it parses no puzzle.
func findPuzzles(s *library.Shelf, q query) found {
	type kind struct {
		difficulty string
		pegs       int
	}
	worded := map[kind]string{}
	return q.on(words.Shelf(s), len(s.Puzzles), func(at int) label {
		puzzle := s.Puzzles[at]
		k := kind{puzzle.Difficulty, puzzle.Pegs}
		if worded[k] == "" {
			worded[k] = words.Joined(cmp.Or(ratingOf(k.difficulty), k.difficulty), words.Pegs(k.pegs))
		}
		if s.IsPack() {
			return label{name: puzzle.Name, facts: worded[k]}
		}
		return entryLabel(s.Entry(at), worded[k])
	})
}

func entryLabel(e library.Entry, facts string) label {
	return label{name: i18n.Puzzle(e.Name), id: e.Origin.ID, facts: facts + " " + catalog.SoldAs(e.Origin.ID)}
}

func (g *Screen) refuse(err error) {
	shell.Tell(g.host, i18n.T("That could not be opened"), words.Unopened(err))
}
