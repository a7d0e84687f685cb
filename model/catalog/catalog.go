// Package catalog holds the built-in puzzles. Each shelf is an ordinary pack,
// in which a comment such as "// cross: par 5, proved" opens every puzzle.
// It ends in ", sweep 6" if the puzzle asks for a last move of six jumps.
package catalog

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"pegsolitaire/model"
	"pegsolitaire/model/pack"
)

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
	// Sweep is the number of jumps that the puzzle asks for in its last move, or zero. Every win at par has them.
	Sweep int
}

// Shelf is a set of puzzles of one kind, the easiest first.
type Shelf struct {
	ID, Name string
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
	var list []Shelf
	for _, s := range sources {
		list = append(list, s.read())
	}
	return list
}

// Find returns the puzzle with an id, in any letter case. It parses no other.
func Find(id string) (Entry, bool) {
	id = strings.ToLower(id)
	for _, s := range sources {
		if at := strings.Index(s.text, beforeID+id+afterID); at >= 0 && !strings.Contains(id, "\n") {
			s.text, _, _ = strings.Cut(s.text[at:], "---\n")
			return s.read().Entries[0], true
		}
	}
	return Entry{}, false
}

func (s source) read() Shelf {
	p, err := pack.Parse([]byte(s.text), s.id+pack.Extension)
	must(err)
	shelf := Shelf{s.id, p.Name, p.About, make([]Entry, len(p.Puzzles))}
	lines := strings.Split(s.text, "\n")
	for i, puzzle := range p.Puzzles {
		id, rest, _ := strings.Cut(strings.TrimPrefix(lines[puzzle.Line-1], beforeID), afterID)
		rest, asked, _ := strings.Cut(rest, ", sweep ")
		sweep, err := strconv.Atoi(cmp.Or(asked, "0"))
		must(err)
		moves, standing, _ := strings.Cut(rest, ", ")
		par, err := strconv.Atoi(moves)
		must(cmp.Or(puzzle.Err, err))
		shelf.Entries[i] = Entry{id, s.id, puzzle.Document.Difficulty, puzzle.Document.Puzzle, par, standing == "proved", sweep}
	}
	return shelf
}

// must panics on a broken shelf, which is a fault in the build that the tests catch.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
