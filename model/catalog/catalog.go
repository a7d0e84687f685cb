// Package catalog holds the built-in puzzles. Each is an ordinary .peg file
// named ORDER-ID.peg, where ORDER is the order in which they teach.
package catalog

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

//go:embed puzzles/*.peg
var files embed.FS

// Entry is a built-in puzzle. It can be won.
type Entry struct {
	ID         string
	Group      string // lessons, patterns, triangles, classic or large
	Difficulty string // as package generate rates it
	Puzzle     model.Puzzle
}

// All returns every puzzle, in teaching order.
func All() []Entry { return slices.Clone(all()) }

var all = sync.OnceValue(func() []Entry {
	var entries []Entry
	for _, path := range paths() {
		entries = append(entries, read(path))
	}
	return entries
})

// Find returns the puzzle with an id, in any letter case.
func Find(id string) (Entry, bool) {
	for _, path := range paths() {
		if strings.EqualFold(id, idOf(path)) {
			return read(path), true
		}
	}
	return Entry{}, false
}

func paths() []string {
	paths, _ := fs.Glob(files, "puzzles/*.peg") // fails only on a malformed pattern
	return paths
}

func idOf(path string) string {
	_, id, _ := strings.Cut(strings.TrimSuffix(path, ".peg"), "-")
	return id
}

// read panics on a broken file, which is a fault in the build that the tests catch.
func read(path string) Entry {
	data, err := files.ReadFile(path)
	if err != nil {
		panic(err)
	}
	doc, err := pegfile.Parse(data, path, pegfile.Options{})
	if err != nil {
		panic(err)
	}
	return Entry{idOf(path), doc.Group, doc.Difficulty, doc.Puzzle}
}
