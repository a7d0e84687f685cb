package gui

import (
	"image/png"
	"io"
	"path/filepath"
	"strings"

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
	case w.session.Replay == nil && w.file.path != "" && w.file.puzzle == w.session.Puzzle():
		w.saveTo(w.file.path, w.session.Document(true))
	default:
		w.saveAs()
	}
}

func (w *window) suggest(extension string) string { return store.FileStem(w.puzzleName()) + extension }

func (w *window) saveAs() {
	doc := w.session.Document(true)
	if w.session.Replay != nil {
		// A solution gets a file of its own, so that it cannot replace the player's game.
		w.pickFile(i18n.T("Save the solution"), w.suggest("-solution.peg"), func(path string) {
			w.saveTo(path, doc)
			w.file = gameFile{}
		})
		return
	}
	w.pickFile(i18n.T("Save the game"), w.suggest(".peg"), func(path string) { w.saveTo(path, doc) })
}

func (w *window) saveTo(path string, doc pegfile.Document) {
	if w.reportSave(path, store.WriteFile(path, pegfile.Format(doc))) {
		message := w.message
		w.file = gameFile{w.remember(path), doc.Puzzle}
		w.say(message)
	}
}

// reportSave tells the player how a save went, and reports whether it worked.
func (w *window) reportSave(path string, err error) bool {
	if err != nil {
		// What comes before the system's own words is about a temporary file.
		cause := plainError(err)
		if at := strings.LastIndex(cause, ": "); at >= 0 {
			cause = cause[at+2:]
		}
		w.tell(i18n.T("That could not be saved"), model.PlainText(path)+": "+cause)
		return false
	}
	w.say(i18n.T("Saved %s.", model.PlainText(filepath.Base(path))))
	return true
}

// export asks for a file, and streams the position on show into it off the UI
// goroutine: a large board's SMT script runs to hundreds of megabytes.
func (w *window) export(title, extension string, write func(io.Writer, model.Puzzle) error) {
	position := w.session.Puzzle().From(w.session.Shown())
	w.pickFile(title, w.suggest(extension), func(path string) {
		w.say(i18n.T("Writing…"))
		from, to := io.Pipe()
		w.background.Go(func() { to.CloseWithError(write(to, position)) })
		w.background.Go(func() {
			err := store.WriteStream(path, from)
			from.CloseWithError(err)
			w.env.post(func() { w.reportSave(path, err) })
		})
	})
}

func (w *window) exportPNG() {
	look := w.Look
	w.export(i18n.T("Export a picture"), ".png", func(out io.Writer, p model.Puzzle) error {
		return png.Encode(out, art.Picture(p, look, exportPixels))
	})
}

func (w *window) exportSMT() { w.export(i18n.T("Export as SMT-LIB 2"), ".smt2", solver.WriteSMT) }
