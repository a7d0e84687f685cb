package gallery

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

const (
	myBoardsID    = "/mine"
	openedFilesID = "/files"
)

// myBoards goes by the names of the files, which follow those of the boards, so that only the boards in view are read.
func (g *Screen) myBoards() *shelf {
	s := &shelf{id: myBoardsID, tab: myBoardsTab, title: i18n.T("My boards")}
	if g.purpose.Take == nil {
		s.hint = i18n.T("Draw a board of your own in the board editor and save it, and it will be here.")
		s.tools = []shell.Offer{
			{Label: g.links.Editor.Label, Run: func() { g.host.Trigger(g.links.Editor) }},
			{Label: g.links.MakePack.Label, Run: func() { g.host.Trigger(g.links.MakePack) }},
		}
	}
	stored := g.models.Store
	title := s.title
	labels := sync.OnceValue(func() map[string]label { return boardLabels(stored) })
	s.read = once(func() *contents {
		files := inReadingOrder(stored.BoardFiles())
		return &contents{
			count: len(files),
			item:  func(at int) *item { return g.boardItem(stored.Board(files[at])) },
			find: func(q query) found {
				return q.on(title, len(files), func(at int) label { return labels()[files[at]] })
			},
		}
	})
	return s
}

// inReadingOrder returns the files' names as a person would sort them, with 2 before 10.
func inReadingOrder(files []store.BoardFile) (names []string) {
	order := collate.New(language.Und, collate.Numeric)
	keys := make(map[string][]byte, len(files))
	var buffer collate.Buffer
	for _, f := range files {
		names = append(names, f.Name)
		keys[f.Name] = order.KeyFromString(&buffer, strings.TrimSuffix(f.Name, filepath.Ext(f.Name)))
	}
	slices.SortFunc(names, func(a, b string) int { return bytes.Compare(keys[a], keys[b]) })
	return names
}

// boardLabels reads every board, and returns its label by the name of its file.
func boardLabels(stored *store.Store) map[string]label {
	labels := map[string]label{}
	for _, b := range stored.Boards() {
		labels[b.File.Path] = puzzleLabel(b.Document.Puzzle, b.Document.Difficulty)
	}
	return labels
}

func puzzleLabel(p model.Puzzle, difficulty string) label {
	name, _ := words.Puzzle(p, "")
	return label{name: name, facts: words.Joined(ratingOf(difficulty), words.Pegs(p.Start.Len()))}
}

func (g *Screen) boardItem(b store.Board) *item {
	it := brokenItem(b.Document.Puzzle.Name, "", func() { g.refuse(b.Err) })
	if b.Err != nil {
		it.about = words.Failure(b.Err)
	} else {
		it = g.puzzleItem(b.Document.Puzzle, b.Origin(), b.Document.Difficulty, 0)
	}
	it.board = &b
	return it
}

// openedFile is a file that was opened before. One that needs the player's help to be read has no puzzle here.
type openedFile struct {
	path     string
	puzzle   model.Puzzle
	readable bool
}

func (f openedFile) name() string { return model.PlainText(filepath.Base(f.path)) }

// openedFiles has the files that were opened and are still there, the latest first.
func (g *Screen) openedFiles() *shelf {
	paths := slices.Clone(g.models.Prefs.Recent)
	title := i18n.T("Opened files")
	read := func() *contents {
		files := readFiles(paths)
		labelOf := func(at int) label {
			return label{name: files[at].name(), id: store.NameOfFile(files[at].path), facts: files[at].puzzle.Name}
		}
		return &contents{
			count: len(files),
			item:  func(at int) *item { return g.fileItem(files[at]) },
			find:  func(q query) found { return q.on(title, len(files), labelOf) },
		}
	}
	return &shelf{id: openedFilesID, tab: myBoardsTab, title: title, read: once(read)}
}

func readFiles(paths []string) (files []openedFile) {
	for _, path := range paths {
		data, err := pegfile.Load(path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		var doc pegfile.Document
		if err == nil {
			doc, err = pegfile.Parse(data, path, pegfile.Options{})
		}
		files = append(files, openedFile{path, doc.Puzzle, err == nil})
	}
	return files
}

func (g *Screen) fileItem(f openedFile) *item {
	it := &item{icon: controls.Folder}
	if f.readable {
		it = g.puzzleItem(f.puzzle, store.Origin{}, "", 0)
	}
	it.name = f.name()
	it.about = words.Sentences(model.PlainText(f.path), words.Record(g.records()[store.PuzzleKey(f.puzzle)]))
	it.open = func() { g.links.OpenFile(f.path) }
	return it
}
