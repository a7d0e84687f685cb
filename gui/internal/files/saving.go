package files

import (
	"image/png"
	"io"
	"path/filepath"
	"strings"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
)

const exportPixels = 1200

func (f *Files) copy() {
	doc := f.session.Document(false)
	if editor, editing := f.host.Screen().(Editing); editing {
		var err error
		if doc, err = editor.Document(); err != nil {
			return
		}
	}
	f.clipboard.SetContent(string(pegfile.Format(doc)))
	f.host.Say(i18n.T("Copied as .peg text."))
}

func (f *Files) save() {
	switch editor, editing := f.host.Screen().(Editing); {
	case editing:
		editor.Save()
	case f.session.Replay() == nil && f.file.path != "" && f.file.puzzle == f.session.Puzzle():
		f.saveTo(f.file.path, f.session.Document(true))
	default:
		f.saveAs()
	}
}

func (f *Files) suggest(extension string) string {
	return store.FileStem(words.Subject(f.session)) + extension
}

func (f *Files) saveAs() {
	doc := f.session.Document(true)
	if f.session.Replay() != nil {
		// A solution gets a file of its own, so that it cannot replace the player's game.
		f.pick(i18n.T("Save the solution"), f.suggest("-solution.peg"), func(path string) {
			f.saveTo(path, doc)
			f.file = gameFile{}
		})
		return
	}
	f.pick(i18n.T("Save the game"), f.suggest(".peg"), func(path string) { f.saveTo(path, doc) })
}

func (f *Files) saveTo(path string, doc pegfile.Document) {
	err := store.WriteFile(path, pegfile.Format(doc))
	if err == nil {
		f.file = gameFile{f.prefs.Remember(path), doc.Puzzle}
	}
	f.reportSave(path, err)
}

// reportSave tells the player how a save went.
func (f *Files) reportSave(path string, err error) {
	if err != nil {
		// What comes before the system's own words is about a temporary file.
		cause := words.Failure(err)
		if at := strings.LastIndex(cause, ": "); at >= 0 {
			cause = cause[at+2:]
		}
		shell.Tell(f.host, i18n.T("That could not be saved"), model.PlainText(path)+": "+cause)
		return
	}
	f.host.Say(i18n.T("Saved %s.", model.PlainText(filepath.Base(path))))
}

// export asks for a file, and streams the position on show into it off the UI
// goroutine: a large board's SMT script runs to hundreds of megabytes.
func (f *Files) export(title, extension string, write func(io.Writer, model.Puzzle) error) {
	position := f.session.Puzzle().From(f.session.Shown())
	f.pick(title, f.suggest(extension), func(path string) {
		f.host.Say(i18n.T("Writing…"))
		from, to := io.Pipe()
		job.Start(f.jobs.Task(), func(*job.Job) error {
			go func() { to.CloseWithError(write(to, position)) }()
			err := store.WriteStream(path, from)
			from.CloseWithError(err)
			return err
		}, func(err error) { f.reportSave(path, err) })
	})
}

func (f *Files) exportPNG() {
	look := f.host.Kit().Look
	f.export(i18n.T("Export a picture"), ".png", func(out io.Writer, p model.Puzzle) error {
		return png.Encode(out, art.Picture(p, look, exportPixels))
	})
}

func (f *Files) exportSMT() { f.export(i18n.T("Export as SMT-LIB 2"), ".smt2", solver.WriteSMT) }
