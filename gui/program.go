package gui

import (
	"log"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/chooser"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/daily"
	"pegsolitaire/gui/internal/draft"
	"pegsolitaire/gui/internal/files"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/library"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/printout"
	"pegsolitaire/gui/internal/screen/analysis"
	"pegsolitaire/gui/internal/screen/editor"
	"pegsolitaire/gui/internal/screen/gallery"
	"pegsolitaire/gui/internal/screen/learn"
	"pegsolitaire/gui/internal/screen/play"
	"pegsolitaire/gui/internal/screen/progress"
	"pegsolitaire/gui/internal/screen/table"
	"pegsolitaire/gui/internal/session"
	study "pegsolitaire/gui/internal/session/analysis"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/sound"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/tabletop"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
)

// environment is what tests replace.
type environment struct {
	post    func(func())
	now     func() time.Time
	printer *printout.Printer
	audio   sound.Device
	// choose is run by spawn, and may outlast the window.
	choose chooser.Func
	spawn  func(func())
	// locales are the system's, the most wanted first.
	locales []string
	// letterPause is how long a letter waits for a digit, before it is taken as a key.
	letterPause time.Duration
	dataDir     string
	// folder is where file dialogs first open.
	folder     string
	limit      func(solver.Limits) solver.Limits
	freeMemory func() (int64, error)
}

// program is the models and the screens, tied to one window.
type program struct {
	app      fyne.App
	env      environment
	mail     *shell.Mailbox
	window   *shell.Window
	jobs     *job.Runner
	store    *store.Store
	prefs    *prefs.Prefs
	session  *session.Session
	draft    *draft.Editor
	tabletop *tabletop.Table
	library  *library.Library
	dailies  *daily.Log
	speaker  *sound.Speaker
	course   *course.Course
	study    *study.Analysis

	files    *files.Files
	play     *play.Screen
	gallery  *gallery.Screen
	editor   *editor.Screen
	table    *table.Screen
	progress *progress.Screen
	learn    *learn.Screen
	analysis *analysis.Screen
}

func newProgram(a fyne.App, env environment) *program {
	p := &program{app: a, env: env, mail: &shell.Mailbox{Wake: env.post}}
	p.store = store.Open(env.dataDir, func(warning store.Warning) {
		p.mail.Post(func() {
			title, text := words.Warning(warning)
			shell.Tell(p.window, title, text)
		})
	})
	p.prefs = prefs.Load(p.store)
	p.useLanguage()
	p.window = shell.New(a, p.mail, p.prefs, env.now)
	p.jobs = job.NewRunner(job.Config{
		Post: p.mail.Post, Delivered: p.window.Render, Grace: job.Grace, Limit: env.limit, Go: func(work func()) { go work() },
		FreeMemory: env.freeMemory,
		After:      func(d time.Duration, f func()) func() bool { return time.AfterFunc(d, f).Stop },
	})
	changed := func() { p.window.Say("") }
	first, _ := catalog.Find("english")
	p.session = session.New(session.Config{Store: p.store, Prefs: p.prefs, Jobs: p.jobs, Now: env.now}, first)
	p.library = library.New(p.store)
	p.draft = draft.Resume(draft.Config{Store: p.store, Library: p.library, Jobs: p.jobs, Untitled: words.MyBoard, Changed: changed})
	p.tabletop = tabletop.New(tabletop.Config{Store: p.store, Jobs: p.jobs, Changed: changed})
	p.dailies = daily.NewLog(p.store)
	p.course = course.New(p.store, p.session, p.prefs, p.jobs, env.now)
	p.study = study.New(p.jobs, p.prefs)
	p.speaker = sound.New(env.audio, func() bool { return !p.prefs.NoSound })
	p.session.Listen(p.speaker.Hear)
	readAhead := p.library.ReadAhead(p.jobs.Task())
	p.session.Listen(func(e session.Event) {
		readAhead(p.session.Original(), p.session.Origin)
		p.dailies.Hear(p.session.Origin)
		p.play.Hear(e)
		changed()
	})
	p.makeScreens()
	p.window.Native().SetCloseIntercept(p.askToQuit)
	return p
}

// makeScreens fills the window with screens and menus in the player's language.
func (p *program) makeScreens() {
	i18n.ShareWithFyne()
	menus := p.wire()
	p.window.Fill(shell.Contents{
		Home: p.play, Menus: menus,
		Attended: func(attended bool) { p.session.SetAway(!attended) },
		Dropped:  func(file fyne.URI) { p.files.OpenFile(filepath.FromSlash(file.Path())) },
	})
}

// useLanguage takes the one in the settings, or else the system's.
func (p *program) useLanguage() {
	i18n.Use(i18n.Choose(append([]string{p.prefs.Language}, p.env.locales...), i18n.HasFont))
}

// translate makes the screens anew after a change of language. The models stay as they are.
func (p *program) translate() {
	p.useLanguage()
	p.closeScreens()
	p.makeScreens()
	if p.draft.Open {
		p.showEditor()
	}
}

// chooseFile waits for the system's dialog off the UI goroutine, so that the window goes on drawing.
func (p *program) chooseFile(r chooser.Request, answer func(path string, err error)) {
	r.Parent = x11Handle(p.window.Native())
	p.env.spawn(func() {
		path, err := p.env.choose(r)
		p.mail.Post(func() { answer(path, err) })
	})
}

func (p *program) showGame() { p.window.Go(p.play) }

func (p *program) showEditor() {
	p.window.Leave(p.progress)
	p.window.Leave(p.gallery)
	p.window.Go(p.editor)
}

// resume returns to the editor or the lesson that was on show when the program last ended.
func (p *program) resume() {
	if p.draft.Open {
		p.showEditor()
	} else {
		p.course.Resume(p.showGame)
	}
}

// open takes a catalogue id or a file's path.
func (p *program) open(puzzle string) {
	if entry, found := catalog.Find(puzzle); found {
		p.session.Resume(entry.Puzzle, store.FromCatalog(entry.ID))
		p.showGame()
	} else {
		p.files.OpenFile(puzzle)
	}
}

func (p *program) askToQuit() {
	dismissed := p.window.DismissDialogs()
	if dismissed {
		p.files.Quit(p.window.Native().Close)
	}
}

func (p *program) close() {
	p.window.Close()
	p.session.Close()
	p.speaker.Close()
	p.jobs.Close()
	p.env.printer.Close()
	// A signal leaves no time to ask, but a loss must not pass in silence.
	if err := p.files.Close(); err != nil {
		log.Println(i18n.T("That could not be saved")+":", words.Failure(err))
	}
	p.store.Close()
	if err := p.store.Unwritten(); err != nil {
		log.Println(i18n.T("Your game cannot be saved")+":", words.Failure(err))
	}
	p.closeScreens()
}

func (p *program) closeScreens() {
	p.play.Close()
	p.editor.Close()
	p.table.Close()
	p.learn.Close()
	p.analysis.Close()
}
