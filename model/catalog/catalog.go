// Package catalog holds the built-in puzzles. Each shelf is an ordinary pack,
// in which a comment such as "// cross: par 5, proved" opens every puzzle.
package catalog

import (
	"cmp"
	"embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"pegsolitaire/model"
	"pegsolitaire/model/pack"
)

//go:embed shelves/*.pegs
var files embed.FS

// order lists the shelves by rising difficulty. Their packs give the rest.
var order = []Shelf{
	{ID: "lessons", Short: "Lessons"},
	{ID: "patterns", Short: "Patterns"},
	{ID: "triangles", Short: "Triangles"},
	{ID: "classic", Short: "Classic"},
	{ID: "large", Short: "Large"},
}

const (
	beforeID = "// "
	afterID  = ": par "
)

// Entry is a built-in puzzle. It can be won.
type Entry struct {
	ID         string
	Group      string // the ID of its shelf
	Difficulty string // as package generate rates it
	Puzzle     model.Puzzle
	Par        int  // the fewest moves known to win it
	ParProved  bool // no solution has fewer
}

// Shelf is a set of puzzles of one kind, the easiest first.
type Shelf struct {
	ID, Name string
	Short    string // one word, for a tab
	About    string
	Entries  []Entry
}

// Shelves returns every shelf, in order of rising difficulty.
func Shelves() []Shelf {
	list := slices.Clone(shelves())
	for i := range list {
		list[i].Entries = slices.Clone(list[i].Entries)
	}
	return list
}

// All returns every puzzle, shelf by shelf.
func All() []Entry {
	var lists [][]Entry
	for _, s := range shelves() {
		lists = append(lists, s.Entries)
	}
	return slices.Concat(lists...)
}

var shelves = sync.OnceValue(readShelves)

func readShelves() []Shelf {
	list := slices.Clone(order)
	for i, s := range list {
		list[i] = s.filled(s.text())
	}
	return list
}

// Find returns the puzzle with an id, in any letter case. It parses no other.
func Find(id string) (Entry, bool) {
	id = strings.ToLower(id)
	for _, s := range order {
		text := s.text()
		if at := strings.Index(text, "\n"+beforeID+id+afterID); at >= 0 && !strings.Contains(id, "\n") {
			puzzle, _, _ := strings.Cut(text[at:], "\n---")
			return s.filled(puzzle).Entries[0], true
		}
	}
	return Entry{}, false
}

func (s Shelf) text() string {
	data, err := files.ReadFile("shelves/" + s.ID + pack.Extension)
	must(err)
	return string(data)
}

// filled returns the shelf with what text holds.
func (s Shelf) filled(text string) Shelf {
	p, err := pack.Parse([]byte(text), s.ID+pack.Extension)
	must(err)
	s.Name, s.About, s.Entries = p.Name, p.About, make([]Entry, len(p.Puzzles))
	lines := strings.Split(text, "\n")
	for i, puzzle := range p.Puzzles {
		id, rest, _ := strings.Cut(strings.TrimPrefix(lines[puzzle.Line-1], beforeID), afterID)
		moves, standing, _ := strings.Cut(rest, ", ")
		par, err := strconv.Atoi(moves)
		must(cmp.Or(puzzle.Err, err))
		s.Entries[i] = Entry{id, s.ID, puzzle.Document.Difficulty, puzzle.Document.Puzzle, par, standing == "proved"}
	}
	return s
}

// must panics on a broken shelf, which is a fault in the build that the tests catch.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
