package files

import (
	"image/png"
	"io"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/film"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
	"pegsolitaire/solver/teach/handout"
	"pegsolitaire/themes"
)

const picturePixels = 1200

// addExports makes the actions that print, and those that give the same pages and more as files.
func (f *Files) addExports() {
	s, playing := f.session, f.links.Playing
	hasLine := func() bool { return playing() && (s.CanFindPlan() || s.Game.Played() > 0) }
	f.Print = &command.Action{
		Label: i18n.T("Print"), Shortcuts: command.Ctrl(fyne.KeyP, 0), Enabled: func() bool { return playing() && s.CanFindPlan() },
		Run: func() { f.withPlan(f.printPage) },
	}
	asking := func(label string, page paper, to destination) *command.Action {
		return &command.Action{Label: label, Enabled: f.hasPuzzles, Run: func() { f.askPaper(page, to) }}
	}
	f.PrintWorksheet = asking(i18n.T("Print a worksheet…"), worksheet, toBrowser)
	f.ExportPNG = &command.Action{Label: i18n.T("Export a picture…"), Enabled: playing, Run: f.exportPNG}
	f.Exports = []*command.Action{
		{Label: i18n.T("Export the solution as a page…"), Enabled: f.Print.Enabled, Run: f.exportPlan},
		asking(i18n.T("Export a worksheet…"), worksheet, toFile),
		asking(i18n.T("Export the answers…"), answers, toFile),
		{Label: i18n.T("Export a replay for a browser…"), Enabled: hasLine, Run: func() { s.FindLine(f.exportReplay) }},
		{Label: i18n.T("Export an animated GIF…"), Enabled: hasLine, Run: func() { s.FindLine(f.exportFilm) }},
		f.ExportPNG,
	}
}

// export asks for a file, and streams into it.
func (f *Files) export(title, name string, write func(io.Writer) error) {
	f.pick(title, name, func(path string) { f.writeFile(path, write) })
}

// writeFile works off the UI goroutine: a large board's SMT script runs to hundreds of megabytes.
func (f *Files) writeFile(path string, write func(io.Writer) error) {
	f.host.Say(i18n.T("Writing…"))
	job.Start(f.jobs.Task(), func(*job.Job) error {
		from, to := io.Pipe()
		go func() { to.CloseWithError(write(to)) }()
		err := f.store.Overwrite(path, from)
		from.CloseWithError(err)
		return err
	}, func(err error) { f.reportSave(path, err) })
}

// exportSlow asks for a file, and writes it only once all of it has been made.
func (f *Files) exportSlow(title, name string, work slowWork) {
	f.pick(title, name, func(path string) {
		f.await(work, func(made []byte) { f.writeFile(path, copyOf(made)) })
	})
}

func copyOf(data []byte) func(io.Writer) error {
	return func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	}
}

func (f *Files) exportPlan() {
	f.withPlan(func(write func(io.Writer) error) { f.export(i18n.T("Save the page"), f.suggest("-plan.html"), write) })
}

func (f *Files) exportReplay(doc pegfile.Document) {
	p := f.named(doc.Puzzle)
	f.export(i18n.T("Save the page"), f.suggest("-replay.html"), func(out io.Writer) error {
		return handout.WriteReplay(out, p, doc.Lines()[0], words.Teach)
	})
}

// named returns the game's puzzle, or one made from it, in the language on show.
func (f *Files) named(p model.Puzzle) model.Puzzle {
	p.Name, p.About = words.Puzzle(p, f.session.Origin.CatalogID())
	return p
}

func (f *Files) exportFilm(doc pegfile.Document) {
	look := f.host.Kit().Look
	title := paintTitle(f.named(doc.Puzzle).Name, look, film.Side)
	replay := film.Film{Puzzle: doc.Puzzle, Jumps: doc.Jumps, Look: look, Side: film.Side, Title: title}
	f.exportSlow(i18n.T("Export a picture"), f.suggest(".gif"), slowWork{
		steps: len(doc.Jumps),
		make: func(j *job.Job, out io.Writer, progress func(int)) error {
			return replay.Write(j.Context(), out, progress)
		},
	})
}

func (f *Files) exportPNG() {
	look := film.ForPaper(themes.Find(f.prefs.Theme))
	shown := f.links.Scene()
	title := paintTitle(words.Subject(f.session), look, picturePixels)
	f.export(i18n.T("Export a picture"), f.suggest(".png"), func(out io.Writer) error {
		return png.Encode(out, film.Titled(shown.Picture(look, picturePixels), title, look))
	})
}

func (f *Files) exportSMT() {
	position := f.session.Puzzle().From(f.session.Game.Pegs())
	if !position.Reversible() { // the script knows neither marked pegs nor stuck finishes
		shell.Tell(f.host, i18n.T("Export as SMT-LIB 2"), words.Unsupported())
		return
	}
	f.export(i18n.T("Export as SMT-LIB 2"), f.suggest(".smt2"), func(out io.Writer) error { return solver.WriteSMT(out, position) })
}
