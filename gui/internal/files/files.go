// Package files opens, pastes, saves, copies, prints and exports, with the dialogs that takes.
package files

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/chooser"
	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/printout"
	"pegsolitaire/gui/internal/rating"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

const maxRecentRunes = 40

// Editing is a screen with a document of its own, which Copy, Save and Save as act on in place of the game.
type Editing interface {
	Document() (pegfile.Document, error)
	Save()
	SaveAs()
}

// Links lead to the play screen, and out of the program.
type Links struct {
	// Play shows the game, and Playing reports whether it is on show.
	Play    func()
	Playing func() bool
	// Scene returns what its board shows.
	Scene func() scene.Scene
	// ShowPack shows the gallery at a pack's shelf.
	ShowPack func(id string)
	// Selected returns the puzzle that is selected in the gallery, if that is on show, and Shelf its shelf.
	Selected func() (model.Puzzle, bool)
	Shelf    func() Shelf
	// EditInPack opens the editor on a puzzle of a pack.
	EditInPack func(model.Puzzle, store.Source) error
	// Library takes the packs that are opened.
	Library *library.Library
	// Folder is where dialogs open, until a file has been used.
	Folder string
	// Choose opens the system's dialog, and answers on the UI goroutine as a chooser.Func does.
	Choose func(r chooser.Request, answer func(path string, err error))
	// Printer opens a page in the browser.
	Printer *printout.Printer
}

// Files is the window's dealings with files and the clipboard.
type Files struct {
	Open, Recent, Paste, Copy, CopySolution, Save, SaveAs, Print, PrintWorksheet, ExportPNG, MakePack, ExportSMT *command.Action
	// Exports give each page and picture as a file.
	Exports []*command.Action

	host      shell.Host
	clipboard fyne.Clipboard
	session   *session.Session
	prefs     *prefs.Prefs
	jobs      *job.Runner
	links     Links
	store     *store.Store
	packing   *job.Task
	ratings   *rating.Book
	// packEditor is the pack that was last opened for changes, or nil.
	packEditor *packEditor
	// unclearAnswer is set if the system's dialog last gave chooser.ErrClosedOrFailed.
	unclearAnswer bool
}

// New returns the file actions.
func New(host shell.Host, clipboard fyne.Clipboard, stored *store.Store, s *session.Session, settings *prefs.Prefs,
	jobs *job.Runner, links Links) *Files {
	f := &Files{host: host, clipboard: clipboard, store: stored, session: s, prefs: settings, jobs: jobs, links: links}
	f.packing = jobs.Task()
	f.ratings = rating.New(jobs)
	f.Open = &command.Action{Label: i18n.T("Open…"), Shortcuts: command.Ctrl(fyne.KeyO, 0), Run: func() {
		f.pick(i18n.T("Open a board, a game, a pack or a move list"), "", f.OpenFile)
	}}
	f.Recent = &command.Action{
		Label: i18n.T("Open recent"), Enabled: func() bool { return len(settings.Recent) > 0 },
		Choices: f.recentNames, Choose: func(i int) { f.OpenFile(settings.Recent[i]) },
	}
	f.Paste = &command.Action{Label: i18n.T("Paste"), Shortcuts: []fyne.KeyboardShortcut{&fyne.ShortcutPaste{}}, Run: func() {
		f.read(input{data: []byte(clipboard.Content())})
	}}
	f.Copy = &command.Action{Label: i18n.T("Copy"), Shortcuts: []fyne.KeyboardShortcut{&fyne.ShortcutCopy{}}, Run: f.copy}
	f.CopySolution = &command.Action{
		Label: i18n.T("Copy the solution"), Enabled: func() bool { return links.Playing() && s.SolutionAtHand() != nil },
		Run: func() { s.FindPlan(func(r *session.Replay) { f.copyDocument(r.Excerpt()) }) },
	}
	f.Save = &command.Action{Label: i18n.T("Save"), Shortcuts: command.Ctrl(fyne.KeyS, 0), Run: f.save, Enabled: func() bool {
		_, editing := host.Screen().(Editing)
		return editing || links.Playing()
	}}
	f.SaveAs = &command.Action{Label: i18n.T("Save as…"), Shortcuts: command.Ctrl(fyne.KeyS, fyne.KeyModifierShift),
		Enabled: f.Save.Enabled, Run: f.saveAs}
	f.addExports()
	f.MakePack = &command.Action{Label: i18n.T("Make a pack…"), Run: f.makePack}
	f.ExportSMT = &command.Action{Label: i18n.T("Export for an SMT solver…"), Run: f.exportSMT}
	return f
}

func (f *Files) recentNames() (names []string) {
	for _, path := range f.prefs.MostRecent() {
		names = append(names, words.Clipped(model.PlainText(filepath.Base(path)), maxRecentRunes))
	}
	return names
}
