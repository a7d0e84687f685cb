package library

import (
	"errors"
	"sync"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pegfile"
)

// ErrBroken stands for the fault of a pack's puzzle that cannot be read. Shelf.Fault finds the cause.
var ErrBroken = errors.New("the puzzle cannot be read")

// Summary is what is known of a puzzle without parsing it.
type Summary struct {
	// Key is that of its record. It is empty if the puzzle cannot be read.
	Key              string
	Name, Difficulty string
	Pegs, Par        int
}

// Playable reports whether the puzzle can be read.
func (s Summary) Playable() bool { return s.Key != "" }

// Stars returns the stars that the player has for the puzzle.
func (s Summary) Stars(records map[string]store.Record) int { return records[s.Key].Stars(s.Par) }

// Entry is a puzzle on a shelf. A pack's may have Err in place of a board.
type Entry struct {
	Summary
	Puzzle model.Puzzle
	Origin store.Origin
	Err    error
}

// Shelf is a built-in group of puzzles, or a pack. It never changes, so any goroutine may read it.
type Shelf struct {
	// ID is the catalogue's, or the pack's.
	ID, Name, About string
	// Pack is zero for a built-in shelf.
	Pack    store.Pack
	Puzzles []Summary

	entries []Entry  // of a built-in shelf
	texts   []string // of a pack: each puzzle as a .peg text
}

// IsPack reports whether the shelf is the player's own.
func (s *Shelf) IsPack() bool { return s.entries == nil }

// Entry returns a puzzle by its place, from 0. That of a pack is parsed now.
func (s *Shelf) Entry(at int) Entry {
	if !s.IsPack() {
		return s.entries[at]
	}
	e := Entry{Summary: s.Puzzles[at], Origin: store.Origin{Kind: store.InPack, ID: s.ID, Number: at + 1}}
	doc, err := pegfile.Parse([]byte(s.texts[at]), ".peg", pegfile.Options{})
	if err != nil {
		e.Err = ErrBroken
	}
	e.Puzzle = doc.Puzzle
	e.Puzzle.Name = e.Name
	return e
}

// Tally is the player's progress on a shelf.
type Tally struct {
	Solved, Playable, Stars int
	// Due is the place of the first puzzle that is still to be solved, or 0 if none is.
	Due int
}

// Tally counts the shelf's solved puzzles and its stars.
func (s *Shelf) Tally(records map[string]store.Record) (t Tally) {
	for at, puzzle := range s.Puzzles {
		if !puzzle.Playable() {
			continue
		}
		stars := puzzle.Stars(records)
		if stars > 0 {
			t.Solved++
		} else if t.Solved == t.Playable {
			t.Due = at
		}
		t.Playable++
		t.Stars += stars
	}
	return t
}

// BuiltIn returns the shelves of the catalogue, the easiest first.
func BuiltIn() []*Shelf { return builtIn().shelves }

// Find returns a built-in puzzle.
func Find(id string) (Entry, bool) {
	at, found := builtIn().places[id]
	if !found {
		return Entry{}, false
	}
	return BuiltIn()[at.shelf].Entry(at.puzzle), true
}

// TotalStars counts the stars of every puzzle that was ever solved, on a shelf or not.
func TotalStars(records map[string]store.Record) (stars, solved int) {
	for key, record := range records {
		if record.Solved() {
			solved++
			stars += record.Stars(builtIn().pars[key])
		}
	}
	return stars, solved
}

type builtInShelves struct {
	shelves []*Shelf
	places  map[string]place // by id
	pars    map[string]int   // by key
}

var builtIn = sync.OnceValue(func() *builtInShelves {
	all := &builtInShelves{places: map[string]place{}, pars: map[string]int{}}
	for _, source := range catalog.Shelves() {
		shelf := &Shelf{ID: source.ID, Name: source.Name, About: source.About}
		for at, e := range source.Entries {
			summary := summarise(e.Puzzle, e.Difficulty)
			summary.Par = e.Par
			shelf.Puzzles = append(shelf.Puzzles, summary)
			shelf.entries = append(shelf.entries, Entry{Summary: summary, Puzzle: e.Puzzle, Origin: store.FromCatalog(e.ID)})
			all.places[e.ID] = place{len(all.shelves), at}
			all.pars[summary.Key] = e.Par
		}
		all.shelves = append(all.shelves, shelf)
	}
	return all
})

func summarise(p model.Puzzle, difficulty string) Summary {
	return Summary{Key: store.PuzzleKey(p), Name: p.Name, Difficulty: difficulty, Pegs: p.Start.Len()}
}
