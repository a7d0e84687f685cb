// Package library is the shelves of puzzles, built in and from packs, and the
// order in which to play them. It does not import Fyne.
package library

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pack"
)

const (
	lessonsID = "lessons"
	// After a puzzle from no shelf, a larger one than this is not expected.
	mostPegsToMatch = 20
)

// Entry is a puzzle on a shelf. A pack's has no ID, and may have Err in place of a board.
type Entry struct {
	catalog.Entry
	Origin store.Origin
	Key    string // of its record
	Err    error
}

// Shelf is a built-in group of puzzles, or a pack.
type Shelf struct {
	ID, Name, Short, About string
	// Pack is the file that it came from, if it is not built in.
	Pack    string
	Entries []Entry
}

// Stars returns an entry's stars.
func (e *Entry) Stars(records map[string]store.Record) int { return records[e.Key].Stars(e.Par) }

// Progress counts a shelf's solved puzzles, those that could be read, and its stars.
func (s *Shelf) Progress(records map[string]store.Record) (solved, playable, stars int) {
	for i := range s.Entries {
		n := s.Entries[i].Stars(records)
		solved, stars = solved+min(n, 1), stars+n
		if s.Entries[i].Err == nil {
			playable++
		}
	}
	return solved, playable, stars
}

var builtIn = sync.OnceValue(func() (shelves []Shelf) {
	for _, s := range catalog.Shelves() {
		shelf := Shelf{ID: s.ID, Name: s.Name, Short: s.Short, About: s.About}
		for _, e := range s.Entries {
			shelf.Entries = append(shelf.Entries, Entry{Entry: e, Origin: store.FromCatalog(e.ID), Key: store.PuzzleKey(e.Puzzle)})
		}
		shelves = append(shelves, shelf)
	}
	return shelves
})

// Library is the shelves of one data folder.
type Library struct {
	store *store.Store
	packs map[store.Pack]Shelf
}

// New returns a library that reads nothing until it is asked.
func New(stored *store.Store) *Library { return &Library{store: stored} }

// Shelves returns the built-in shelves, and then the packs.
func (l *Library) Shelves() []Shelf {
	shelves, read := slices.Clone(builtIn()), map[store.Pack]Shelf{}
	for _, file := range l.store.Packs() {
		shelf, known := l.packs[file]
		if !known {
			shelf = readPack(file.Path)
		}
		shelves, read[file] = append(shelves, shelf), shelf
	}
	l.packs = read
	return shelves
}

func readPack(path string) Shelf {
	data, err := pack.Load(path)
	var p pack.Pack
	if err == nil {
		p, err = pack.Parse(data, filepath.Base(path))
	}
	shelf := Shelf{Name: cmp.Or(p.Name, nameOf(path)), About: p.About, Pack: path}
	if err != nil {
		shelf.Entries = []Entry{{Err: err}}
	}
	for _, puzzle := range p.Puzzles {
		e := Entry{Err: puzzle.Err}
		e.Puzzle, e.Difficulty = puzzle.Document.Puzzle, puzzle.Document.Difficulty
		if e.Puzzle.Name = cmp.Or(e.Puzzle.Name, fmt.Sprint(shelf.Name, " ", puzzle.Number)); e.Err == nil {
			e.Key = store.PuzzleKey(e.Puzzle)
		}
		shelf.Entries = append(shelf.Entries, e)
	}
	return shelf
}

// around returns the playable entries of every shelf, and the index of a puzzle among them, or -1.
func (l *Library) around(p model.Puzzle, catalogID string) (entries []*Entry, at int) {
	at = -1
	for _, s := range l.Shelves() {
		for i := range s.Entries {
			if e := &s.Entries[i]; e.Err == nil {
				if e.ID == catalogID && (catalogID != "" || e.Puzzle == p) {
					at = len(entries)
				}
				entries = append(entries, e)
			}
		}
	}
	return entries, at
}

// Has reports whether a pack holds a puzzle.
func (l *Library) Has(p model.Puzzle) bool {
	_, at := l.around(p, "")
	return at >= 0
}

// Next returns what to play after a puzzle: the first unsolved one that follows
// it or, if it is on no shelf, the first that is no lesson and about as large.
func (l *Library) Next(p model.Puzzle, from store.Origin, records map[string]store.Record) Entry {
	entries, at := l.around(p, from.CatalogID())
	for i := range entries {
		e := entries[(at+1+i)%len(entries)]
		fits := at >= 0 || e.Group != lessonsID && e.Puzzle.Start.Len() >= min(p.Start.Len(), mostPegsToMatch)
		if fits && !records[e.Key].Solved() && e.Puzzle != p {
			return *e
		}
	}
	return *entries[(at+1)%len(entries)]
}

// Beside returns the puzzle after one on the shelves or, with -1, before it, wrapping round.
func (l *Library) Beside(p model.Puzzle, from store.Origin, by int, records map[string]store.Record) Entry {
	entries, at := l.around(p, from.CatalogID())
	if at < 0 {
		next := l.Next(p, from, records)
		_, at = l.around(next.Puzzle, next.ID)
		by = min(by, 0)
	}
	return *entries[(at+by+len(entries))%len(entries)]
}

// Untitled names a pack that came with neither a name nor a file.
const Untitled = "Untitled pack"

func nameOf(path string) string {
	if name := store.NameOfFile(path); !strings.HasPrefix(name, store.FileStem(Untitled)) {
		return name
	}
	return Untitled
}
