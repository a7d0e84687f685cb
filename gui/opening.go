package gui

import (
	"cmp"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pegfile"
)

const maxRecent = 8

// gameFile is where Save writes, for as long as the same puzzle is on the board.
type gameFile struct {
	path   string
	puzzle model.Puzzle
}

// input is text that may hold a board or a move list. Its path is empty if it was pasted.
type input struct {
	data []byte
	path string
}

func (in input) name() string { return cmp.Or(in.path, i18n.T("The pasted text")) }

// toBoard leaves the gallery and the editor.
func (w *window) toBoard() {
	if w.gallery = nil; w.session.Editor != nil && w.session.Editor.Open {
		w.session.Editor.Close()
	}
}

func (w *window) resume(p model.Puzzle, catalogID string) {
	w.toBoard()
	w.session.Resume(p, catalogID)
}

func (w *window) openArgument(puzzle string) {
	if entry, found := catalog.Find(puzzle); found {
		w.resume(entry.Puzzle, entry.ID)
	} else {
		w.openFile(puzzle)
	}
}

func (w *window) askOpen() { w.pickFile(i18n.T("Open a board, a game or a move list"), "", w.openFile) }

func (w *window) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) > 0 && len(w.dialogs) == 0 {
		w.openFile(filepath.FromSlash(files[0].Path()))
	}
}

func (w *window) openFile(path string) {
	if data, err := pegfile.Load(path); err != nil {
		w.refuse(err)
	} else {
		w.read(input{data, path})
	}
}

func (w *window) paste() { w.read(input{data: []byte(w.app.Clipboard().Content())}) }

func (w *window) refuse(err error) {
	w.tell(i18n.T("That could not be opened"), plainError(err)+"\n\n"+i18n.T("Your game is unchanged."))
}

// read opens a .peg text at once, previews any other board, and replays a move list.
func (w *window) read(in input) {
	doc, err := pegfile.Parse(in.data, in.name(), pegfile.Options{})
	if err == nil && doc.Reading == nil {
		w.openDocument(doc, in)
		return
	}
	boardErr, _ := errors.AsType[*pegfile.Error](err)
	if err != nil && !isIllegalJump(err) {
		movesErr := w.watch(in)
		if movesErr == nil {
			return
		}
		// Text that is no board, but spells jumps, is a move list with a fault.
		if isIllegalJump(movesErr) && boardErr.Reading == nil {
			err = movesErr
		}
	}
	if err == nil || boardErr.Reading != nil {
		w.showPreview(in)
	} else {
		w.refuse(err)
	}
}

func isIllegalJump(err error) bool {
	_, illegal := errors.AsType[*model.JumpError](err)
	return illegal
}

// watch replays a move list from the position on the board or, failing that, from the start.
func (w *window) watch(in input) error {
	s := w.session
	if hasPegKeys(in.data) {
		return pegfile.ErrNoMoves
	}
	jumps, err := pegfile.ParseMoves(in.data, in.name(), s.Puzzle().From(s.Game.Pegs()))
	fromStart := err != nil && s.Game.Played() > 0
	if fromStart {
		jumps, err = pegfile.ParseMoves(in.data, in.name(), s.Puzzle())
	}
	if err == nil {
		w.toBoard()
		s.Watch(jumps, fromStart)
	}
	return err
}

var pegKey = regexp.MustCompile(`(?im)^\s*(format|lattice|finish)\s*:`)

// hasPegKeys tells a faulty .peg text, whose moves belong to another board, from a bare move list.
func hasPegKeys(data []byte) bool { return pegKey.Match(data) }

func (w *window) openDocument(doc pegfile.Document, in input) {
	if in.path != "" {
		doc.Puzzle.Name = cmp.Or(doc.Puzzle.Name, store.NameOfFile(in.path))
	}
	w.toBoard()
	w.session.Open(doc)
	w.file = gameFile{}
	if in.path != "" {
		path := w.remember(in.path)
		// Saving over a spreadsheet, a chat log or a solution would destroy it.
		if doc.Reading == nil && w.session.Replay == nil && strings.EqualFold(filepath.Ext(path), ".peg") {
			w.file = gameFile{path, doc.Puzzle}
		}
	}
}

// remember puts a file first among the recent ones, and returns its full path.
func (w *window) remember(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		path = full
	}
	w.session.Configure(func(s *store.Settings) {
		recent := append([]string{path}, slices.DeleteFunc(slices.Clone(s.Recent), func(p string) bool { return p == path })...)
		s.Recent = recent[:min(len(recent), maxRecent)]
	})
	return path
}
