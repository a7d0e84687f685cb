package gui

import (
	"bytes"
	"image/png"
	"path/filepath"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
)

const exportPixels = 1200

func (w *window) copy() {
	doc := w.session.Document(false)
	if w.gallery == nil && !w.playing() {
		p, err := w.session.Editor.Puzzle("")
		if err != nil {
			return
		}
		doc = pegfile.Document{Puzzle: p}
	}
	w.app.Clipboard().SetContent(string(pegfile.Format(doc)))
	w.say(i18n.T("Copied as .peg text."))
}

func (w *window) save() {
	switch {
	case !w.playing():
		w.editor.save()
	case w.file.path != "" && w.file.puzzle == w.session.Puzzle():
		w.saveTo(w.file.path, w.session.Document(true))
	default:
		w.saveAs()
	}
}

func (w *window) suggest(extension string) string { return store.FileStem(w.puzzleName()) + extension }

func (w *window) saveAs() {
	doc := w.session.Document(true)
	w.pickFile(i18n.T("Save the game"), w.suggest(".peg"), func(path string) { w.saveTo(path, doc) })
}

func (w *window) saveTo(path string, doc pegfile.Document) {
	if w.write(path, pegfile.Format(doc), nil) {
		message := w.message
		w.file = gameFile{w.remember(path), doc.Puzzle}
		w.say(message)
	}
}

// write saves data, unless making it failed, and tells the player how it went.
func (w *window) write(path string, data []byte, err error) bool {
	if err == nil {
		err = store.WriteFile(path, data)
	}
	if err != nil {
		w.tell(i18n.T("That could not be saved"), model.PlainText(path)+"\n"+plainError(err))
		return false
	}
	w.say(i18n.T("Saved %s.", model.PlainText(filepath.Base(path))))
	return true
}

func (w *window) exportPNG() {
	position := w.session.Puzzle().From(w.session.Shown())
	w.pickFile(i18n.T("Export a picture"), w.suggest(".png"), func(path string) {
		var file bytes.Buffer
		err := png.Encode(&file, art.Picture(position, w.Look, exportPixels))
		w.write(path, file.Bytes(), err)
	})
}

func (w *window) exportSMT() {
	position := w.session.Puzzle().From(w.session.Shown())
	w.pickFile(i18n.T("Export as SMT-LIB 2"), w.suggest(".smt2"), func(path string) {
		w.say(i18n.T("Writing…"))
		// A large board's script takes seconds to write.
		w.background.Go(func() {
			var script bytes.Buffer
			err := solver.WriteSMT(&script, position)
			w.env.post(func() { w.write(path, script.Bytes(), err) })
		})
	})
}
