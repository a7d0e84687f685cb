package files

import (
	"cmp"
	"errors"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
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
		f.refuseList(in, f.watch(in))
		return
	}
	doc, err := pegfile.Parse(in.data, in.name(), pegfile.Options{})
	fault, _ := errors.AsType[*pegfile.Error](err)
	if err != nil && kind == pegfile.Unclear {
		movesErr := f.watch(in)
		if movesErr == nil || fault.Reading == nil && !errors.Is(movesErr, pegfile.ErrNoMoves) {
			f.refuseList(in, movesErr)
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
	var before []model.Jump
	if s.View.Rules().Files {
		before = s.Game.Jumps()
	}
	position, _ := s.Original().After(before)
	list, err := pegfile.ReadMoves(in.data, in.name(), s.Original().From(position))
	if err != nil && len(before) > 0 {
		before = nil
		list, err = pegfile.ReadMoves(in.data, in.name(), s.Original())
	}
	if err != nil {
		return err
	}
	s.Watch(before, list.Lines()[0])
	if list.InNumbers {
		numbered := s.Puzzle().Display
		numbered.Numbers = true
		s.SetDisplay(numbered)
	}
	f.links.Play()
	f.host.Say(words.PassedOver(list.Ignored))
	return nil
}

func (f *Files) openDocument(doc pegfile.Document, in input) {
	path := in.path
	if path != "" {
		path = f.prefs.Remember(path)
	}
	f.session.Open(doc, path, in.data)
	f.links.Play()
}
