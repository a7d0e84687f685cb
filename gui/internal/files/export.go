package files

import (
	"image/png"
	"io"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/solver"
)

const exportPixels = 1200

// export asks for a file, and streams into it off the UI
// goroutine: a large board's SMT script runs to hundreds of megabytes.
func (f *Files) export(title, extension string, write func(io.Writer) error) {
	f.pick(title, f.suggest(extension), func(path string) {
		f.host.Say(i18n.T("Writing…"))
		job.Start(f.jobs.Task(), func(*job.Job) error {
			from, to := io.Pipe()
			go func() { to.CloseWithError(write(to)) }()
			err := f.store.Overwrite(path, from)
			from.CloseWithError(err)
			return err
		}, func(err error) { f.reportSave(path, err) })
	})
}

func (f *Files) exportPNG() {
	look, shown := f.host.Kit().Look, f.links.Scene()
	f.export(i18n.T("Export a picture"), ".png", func(out io.Writer) error {
		return png.Encode(out, shown.Picture(look, exportPixels))
	})
}

func (f *Files) exportSMT() {
	position := f.session.Puzzle().From(f.session.Game.Pegs())
	if !position.Reversible() { // the script knows neither marked pegs nor stuck finishes
		shell.Tell(f.host, i18n.T("Export as SMT-LIB 2"), words.Unsupported())
		return
	}
	f.export(i18n.T("Export as SMT-LIB 2"), ".smt2", func(out io.Writer) error { return solver.WriteSMT(out, position) })
}
