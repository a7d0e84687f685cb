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
	doc := f.session.Document(false)
	if editor, editing := f.host.Screen().(Editing); editing {
		var err error
		if doc, err = editor.Document(); err != nil {
			return
		}
	}
	f.copyDocument(doc)
}

func (f *Files) copyDocument(doc pegfile.Document) {
	f.clipboard.SetContent(string(pegfile.Format(doc)))
	f.host.Say(i18n.T("Copied as .peg text."))
}

func (f *Files) save() {
	switch editor, editing := f.host.Screen().(Editing); {
	case editing:
		editor.Save()
	case f.session.Replay() == nil && f.session.Try().File.Path != "":
		f.update(f.session.Try().File)
	default:
		f.saveAs()
	}
}

// update writes the game to its own file, and asks first if that has changed since it was read.
func (f *Files) update(file store.File) {
	data := pegfile.Format(f.session.Document(true))
	if err := f.store.Update(file, data); !errors.Is(err, store.ErrChanged) {
		f.gameSaved(file.Path, data, err)
		return
	}
	shell.Confirm(f.host, i18n.T("The file has changed"),
		f.host.Kit().Prose(i18n.T("%s was changed by another window or program after this game was read from it.", model.PlainText(file.Path))),
		shell.Offer{Label: f.SaveAs.Label, Run: f.saveAs},
		shell.Offer{Label: i18n.T("Replace"), Run: func() { f.gameSaved(file.Path, data, f.store.Overwrite(file.Path, bytes.NewReader(data))) }})
}

func (f *Files) suggest(extension string) string {
	return store.FileStem(words.Subject(f.session)) + extension
}

func (f *Files) saveAs() {
	data := pegfile.Format(f.session.Document(true))
	overwrite := func(path string) error { return f.store.Overwrite(path, bytes.NewReader(data)) }
	if f.session.Replay() != nil {
		// A solution gets a file of its own, which Save never writes the player's game over.
		f.pick(i18n.T("Save the solution"), f.suggest("-solution.peg"), func(path string) { f.saved(path, overwrite(path)) })
	} else {
		f.pick(i18n.T("Save the game"), f.suggest(".peg"), func(path string) { f.gameSaved(path, data, overwrite(path)) })
	}
}

func (f *Files) gameSaved(path string, data []byte, err error) {
	if err == nil {
		f.session.SavedTo(store.FileOf(path, data))
	}
	f.saved(path, err)
}

func (f *Files) saved(path string, err error) {
	if err == nil {
		f.prefs.Remember(path)
	}
	f.reportSave(path, err)
}

// reportSave tells the player how a save went.
func (f *Files) reportSave(path string, err error) {
	if err != nil {
		shell.Tell(f.host, i18n.T("That could not be saved"), words.Failure(&fs.PathError{Path: path, Err: err}))
	} else {
		f.host.Say(i18n.T("Saved %s.", model.PlainText(filepath.Base(path))))
	}
}
