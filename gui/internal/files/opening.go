package files

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model/pack"
	"pegsolitaire/model/pegfile"
)

// input is text that may hold a board or a move list. Its path is empty if it was pasted.
type input struct {
	data []byte
	path string
}

func (in input) name() string { return cmp.Or(in.path, i18n.T("The pasted text")) }

// OpenFile opens a board, a game, a pack or a move list.
func (f *Files) OpenFile(path string) {
	// It may be a pack, whose limit is the higher; a board that is past its own is refused when it is parsed.
	if data, err := pack.Load(path); err != nil {
		f.refuse(err)
	} else {
		f.read(input{data, path})
	}
}

// refuse tells of an error, if there is one.
func (f *Files) refuse(err error) {
	if err != nil {
		shell.Tell(f.host, i18n.T("That could not be opened"), words.Unopened(err))
	}
}

// read opens a .peg text at once, previews any other board, and replays a move list.
func (f *Files) read(in input) {
	if pack.Is(in.data, in.name()) {
		f.addPack(in)
		return
	}
	kind := pegfile.Classify(in.data, in.name())
	if kind == pegfile.MoveList {
		f.refuse(f.watch(in))
		return
	}
	doc, err := pegfile.Parse(in.data, in.name(), pegfile.Options{})
	fault, _ := errors.AsType[*pegfile.Error](err)
	if err != nil && kind == pegfile.Unclear {
		movesErr := f.watch(in)
		if movesErr == nil || fault.Reading == nil && !errors.Is(movesErr, pegfile.ErrNoMoves) {
			f.refuse(movesErr)
			return
		}
	}
	switch {
	case err == nil && doc.Reading == nil:
		f.openDocument(doc, in)
		f.host.Say(words.PassedOver(doc.Ignored))
	case err == nil || fault.Reading != nil:
		f.showPreview(in)
	default:
		f.refuse(err)
	}
}

// watch replays a move list from the position on the board or, failing that, from the start.
func (f *Files) watch(in input) error {
	s := f.session
	list, err := pegfile.ReadMoves(in.data, in.name(), s.Puzzle().From(s.Game.Pegs()))
	fromStart := err != nil && s.Game.Played() > 0 || s.Forward != nil
	if fromStart {
		list, err = pegfile.ReadMoves(in.data, in.name(), s.Original())
	}
	if err == nil {
		if s.Forward != nil {
			s.Reverse() // a move list is of the ordinary game
		}
		s.Watch(list.Jumps, fromStart)
		f.links.Play()
		f.host.Say(words.PassedOver(list.Ignored))
	}
	return err
}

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
