package files

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

func (f *Files) copy() {
	editor, editing := f.host.Screen().(Editing)
	if !editing {
		f.copyDocument(f.session.Excerpt())
		return
	}
	if doc, err := editor.Document(); err == nil {
		f.copyDocument(doc)
	}
}

func (f *Files) copyDocument(doc pegfile.Document) {
	f.clipboard.SetContent(string(pegfile.Format(doc)))
	f.host.Say(i18n.T("Copied as .peg text."))
}

func (f *Files) save() {
	editor, editing := f.host.Screen().(Editing)
	switch {
	case editing:
		editor.Save()
	case f.session.Document.File.Path != "":
		f.saveToOwnFile(f.session.Save())
	default:
		f.saveAs()
	}
}

// saveToOwnFile reports how saving to the game's own file went, and asks what to do if that has changed since it was read.
func (f *Files) saveToOwnFile(err error) {
	s := f.session
	path := s.Document.File.Path
	if !errors.Is(err, store.ErrChanged) {
		f.saved(path, err)
		return
	}
	keep := shell.Offer{Label: f.SaveAs.Label, Run: f.saveAs}
	if _, samePuzzle := s.Document.Reread(s.Puzzle()); samePuzzle {
		keep = shell.Offer{Label: i18n.T("Keep both"), Run: func() { f.saveToOwnFile(s.SaveBoth()) }}
	}
	text := i18n.T("%s was changed by another window or program after this game was read from it.", model.PlainText(path))
	replace := shell.Offer{Label: i18n.T("Replace"), Run: func() { f.saved(path, s.SaveAs(path)) }}
	shell.Confirm(f.host, i18n.T("The file has changed"), f.host.Kit().Prose(text), keep, replace)
}

func (f *Files) suggest(extension string) string {
	return store.FileStem(words.Subject(f.session)) + extension
}

func (f *Files) saveAs() {
	if editor, editing := f.host.Screen().(Editing); editing {
		editor.SaveAs()
	} else {
		f.saveGameAs()
	}
}

func (f *Files) saveGameAs() {
	s := f.session
	title := i18n.T("Save the game")
	name := f.suggest(".peg")
	write := s.SaveAs
	if s.SavesApart() {
		doc := s.Excerpt()
		if r := s.Replay(); r != nil {
			title = i18n.T("Save the solution")
			name = f.suggest("-solution.peg")
			doc = r.Excerpt()
		}
		write = func(path string) error { return f.store.Overwrite(path, bytes.NewReader(pegfile.Format(doc))) }
	}
	f.pick(title, name, func(path string) {
		if s.Document.IsAt(path) {
			f.saveToOwnFile(s.Save()) // which keeps all that the file holds
		} else {
			f.saved(path, write(path))
		}
	})
}

func (f *Files) saved(path string, err error) {
	if err == nil {
		f.prefs.Remember(path)
	}
	f.reportSave(path, err)
}

// reportSave tells the player how a save went.
func (f *Files) reportSave(path string, err error) {
	if err == nil {
		f.host.Say(i18n.T("Saved %s.", model.PlainText(filepath.Base(path))))
		return
	}
	if _, named := errors.AsType[*pegfile.Error](err); !named {
		err = &fs.PathError{Path: path, Err: err}
	}
	shell.Tell(f.host, i18n.T("That could not be saved"), words.Failure(err))
}

// Quit calls quit, but asks first if some of the player's work could not be written.
func (f *Files) Quit(quit func()) {
	err := f.store.Unwritten()
	if err == nil {
		quit()
		return
	}
	advice := i18n.T("If you quit now, your latest jumps, drawings and records are lost. Make room on the disk, " +
		"or save the game to another one.")
	shell.Confirm(f.host, i18n.T("Your game cannot be saved"), f.host.Kit().Prose(words.Failure(err)+"\n\n"+advice),
		shell.Offer{Label: f.SaveAs.Label, Run: f.saveGameAs},
		shell.Offer{Label: i18n.T("Quit anyway"), Run: quit})
}
