package library

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"fmt"
	"runtime/debug"
	"strings"
	"sync"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model/pack"
	"pegsolitaire/model/pegfile"
)

// Untitled names a pack that came with neither a name nor a file.
const Untitled = "Untitled pack"

const indexVersion = 1

// index is a pack as the cache keeps it, which is a hundred times quicker to read than the pack.
type index struct {
	Stamp       indexStamp
	Name, About string
	Puzzles     []Summary
	Texts       []string
}

// indexStamp says what an index was made from. One that differs in any way is made again.
type indexStamp struct {
	Version int
	// Release is there because another release may read the same pack differently.
	Release        string
	Size, Modified int64
}

var release = sync.OnceValue(func() string {
	if build, known := debug.ReadBuildInfo(); known {
		return build.Main.Version
	}
	return ""
})

func stampOf(file store.Pack) indexStamp {
	return indexStamp{indexVersion, release(), file.Size, file.Modified}
}

// readShelf takes a pack's shelf from its index or, failing that, parses the pack and keeps an index of it.
func readShelf(stored *store.Store, file store.Pack) *Shelf {
	var kept index
	err := gob.NewDecoder(bytes.NewReader(stored.PackIndex(file))).Decode(&kept)
	if err == nil && kept.Stamp == stampOf(file) && len(kept.Texts) == len(kept.Puzzles) {
		return kept.shelf(file)
	}
	parsed, err := parse(file)
	if err != nil {
		parsed.Puzzles = []pack.Puzzle{{Number: 1, Err: err}}
	}
	made := indexOf(parsed, file)
	var data bytes.Buffer
	// What could not be read at all may be readable next time.
	if err == nil && gob.NewEncoder(&data).Encode(made) == nil {
		stored.SavePackIndex(file, data.Bytes())
	}
	return made.shelf(file)
}

func parse(file store.Pack) (pack.Pack, error) {
	data, err := pack.Load(file.Path)
	if err != nil {
		return pack.Pack{}, err
	}
	return pack.Parse(data, file.ID())
}

func indexOf(p pack.Pack, file store.Pack) index {
	made := index{
		Stamp:   stampOf(file),
		Name:    cmp.Or(p.Name, nameOfFile(file)),
		About:   p.About,
		Puzzles: make([]Summary, len(p.Puzzles)),
		Texts:   make([]string, len(p.Puzzles)),
	}
	for at, part := range p.Puzzles {
		puzzle := part.Document.Puzzle
		name := cmp.Or(puzzle.Name, fmt.Sprint(made.Name, " ", part.Number))
		if part.Err == nil {
			puzzle.Name = "" // the summary has it
			made.Puzzles[at] = summarise(puzzle, part.Document.Difficulty)
			made.Texts[at] = string(pegfile.Format(pegfile.Document{Puzzle: puzzle}))
		}
		made.Puzzles[at].Name = name
	}
	return made
}

func (x index) shelf(file store.Pack) *Shelf {
	return &Shelf{ID: file.ID(), Name: x.Name, About: x.About, Pack: file, Puzzles: x.Puzzles, texts: x.Texts}
}

// Fault says why a pack's puzzle cannot be read. It parses the whole pack, so it is work for a job.
func (s *Shelf) Fault(at int) error {
	parsed, err := parse(s.Pack)
	if at < len(parsed.Puzzles) {
		err = parsed.Puzzles[at].Err
	}
	return cmp.Or(err, ErrBroken)
}

// Lines returns the moves that a pack gives its puzzles, by their places. It parses the whole pack, so it is work for a job.
func (s *Shelf) Lines() map[int]pegfile.Line {
	lines := map[int]pegfile.Line{}
	if s.IsPack() {
		parsed, _ := parse(s.Pack) // a pack that has gone gives none
		for at, part := range parsed.Puzzles {
			lines[at] = part.Document.Lines()[0]
		}
	}
	return lines
}

// Unread stands for a pack's shelf until that is read. It has the name of the file, and no puzzles.
func Unread(file store.Pack) *Shelf { return index{Name: nameOfFile(file)}.shelf(file) }

func nameOfFile(file store.Pack) string {
	name := store.NameOfFile(file.Path)
	if strings.HasPrefix(name, store.FileStem(Untitled)) {
		return Untitled
	}
	return name
}
