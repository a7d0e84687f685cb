package files

import (
	"cmp"
	"errors"
	"path/filepath"
	"regexp"
	"strings"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// input is text that may hold a board or a move list. Its path is empty if it was pasted.
type input struct {
	data []byte
	path string
}

func (in input) name() string { return cmp.Or(in.path, i18n.T("The pasted text")) }

// OpenFile opens a board, a game or a move list.
func (f *Files) OpenFile(path string) {
	if data, err := pegfile.Load(path); err != nil {
		f.refuse(err)
	} else {
		f.read(input{data, path})
	}
}

func (f *Files) refuse(err error) {
	shell.Tell(f.host, i18n.T("That could not be opened"), words.Unopened(err))
}

// read opens a .peg text at once, previews any other board, and replays a move list.
func (f *Files) read(in input) {
	doc, err := pegfile.Parse(in.data, in.name(), pegfile.Options{})
	if err == nil && doc.Reading == nil {
		f.openDocument(doc, in)
		return
	}
	boardErr, _ := errors.AsType[*pegfile.Error](err)
	if err != nil && !isIllegalJump(err) {
		movesErr := f.watch(in)
		if movesErr == nil {
			return
		}
		// Text that is no board, but spells jumps, is a move list with a fault.
		if isIllegalJump(movesErr) && boardErr.Reading == nil {
			err = movesErr
		}
	}
	if err == nil || boardErr.Reading != nil {
		f.showPreview(in)
	} else {
		f.refuse(err)
	}
}

func isIllegalJump(err error) bool {
	_, illegal := errors.AsType[*model.JumpError](err)
	return illegal
}

// watch replays a move list from the position on the board or, failing that, from the start.
func (f *Files) watch(in input) error {
	s := f.session
	if hasPegKeys(in.data) {
		return pegfile.ErrNoMoves
	}
	jumps, err := pegfile.ParseMoves(in.data, in.name(), s.Puzzle().From(s.Game.Pegs()))
	fromStart := err != nil && s.Game.Played() > 0
	if fromStart {
		jumps, err = pegfile.ParseMoves(in.data, in.name(), s.Puzzle())
	}
	if err == nil {
		f.links.Play()
		s.Watch(jumps, fromStart)
	}
	return err
}

var pegKey = regexp.MustCompile(`(?im)^\s*(format|lattice|finish)\s*:`)

// hasPegKeys tells a faulty .peg text, whose moves belong to another board, from a bare move list.
func hasPegKeys(data []byte) bool { return pegKey.Match(data) }

func (f *Files) openDocument(doc pegfile.Document, in input) {
	var file store.File
	if in.path != "" {
		doc.Puzzle.Name = cmp.Or(doc.Puzzle.Name, store.NameOfFile(in.path))
		// Saving over a spreadsheet or a chat log would destroy it.
		if path := f.prefs.Remember(in.path); doc.Reading == nil && strings.EqualFold(filepath.Ext(path), ".peg") {
			file = store.FileOf(path, in.data)
		}
	}
	f.session.Open(doc, file)
	f.links.Play()
}
