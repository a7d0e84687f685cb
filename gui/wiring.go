package gui

import (
	"net/url"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/draft"
	"pegsolitaire/gui/internal/files"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/gui/internal/screen/editor"
	"pegsolitaire/gui/internal/screen/gallery"
	"pegsolitaire/gui/internal/screen/help"
	"pegsolitaire/gui/internal/screen/learn"
	"pegsolitaire/gui/internal/screen/play"
	"pegsolitaire/gui/internal/screen/random"
	"pegsolitaire/gui/internal/screen/settings"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
)

// environment is what tests replace.
type environment struct {
	post    func(func())
	now     func() time.Time
	browse  func(*url.URL) error
	grace   time.Duration
	dataDir string
	limit   func(solver.Limits) solver.Limits
}

// program is the models and the screens, tied to one window.
type program struct {
	mail    *shell.Mailbox
	window  *shell.Window
	jobs    *job.Runner
	store   *store.Store
	prefs   *prefs.Prefs
	session *session.Session
	draft   *draft.Editor
	course  *course.Course

	files   *files.Files
	play    *play.Screen
	gallery *gallery.Screen
	editor  *editor.Screen
	learn   *learn.Screen
}

func newProgram(a fyne.App, env environment) *program {
	p := &program{mail: &shell.Mailbox{Wake: env.post}}
	p.store = store.Open(env.dataDir, func(warning store.Warning) {
		p.mail.Post(func() {
			title, text := words.Warning(warning)
			shell.Tell(p.window, title, text)
		})
	})
	p.prefs = prefs.Load(p.store)
	p.window = shell.New(a, p.mail, p.prefs, env.now)
	p.jobs = job.NewRunner(job.Config{
		Post: p.mail.Post, Delivered: p.window.Render, Grace: env.grace, Limit: env.limit, Go: func(work func()) { go work() },
		After: func(d time.Duration, f func()) func() bool { return time.AfterFunc(d, f).Stop },
	})
	changed := func() { p.window.Say("") }
	first, _ := catalog.Find("english")
	p.session = session.New(session.Config{Store: p.store, Prefs: p.prefs, Jobs: p.jobs, Now: env.now}, first)
	p.draft = draft.Resume(draft.Config{Store: p.store, Jobs: p.jobs, Changed: changed})
	p.course = course.New(p.store, p.session, p.jobs)
	menus := p.wire(a, env.browse)
	p.session.Listen(func(session.Event) { changed() }) // after the screens have heard
	p.window.Fill(shell.Contents{
		Home: p.play, Menus: menus, Subject: func() string { return words.Subject(p.session) },
		Attended: func(attended bool) { p.session.SetAway(!attended) },
		Dropped:  func(file fyne.URI) { p.files.OpenFile(filepath.FromSlash(file.Path())) },
	})
	return p
}

// wire makes the screens, and returns the menus of their actions.
func (p *program) wire(a fyne.App, browse func(*url.URL) error) []command.Menu {
	w, s := p.window, p.session
	undo, redo := shell.HistoryActions(w)
	boards := &command.Action{Label: i18n.T("Choose a board…"), Shortcuts: command.Ctrl(fyne.KeyN, 0), Run: func() { p.gallery.Open(gallery.Purpose{}) }}
	table := &command.Action{Label: i18n.T("Enter the position on my table"), Run: func() {
		p.gallery.Open(gallery.Purpose{Prompt: i18n.T("Which board do you have?"), WholeBoards: true, Take: func(puzzle model.Puzzle) {
			puzzle.Name = i18n.T("My table")
			p.draft.Enter(puzzle)
			p.showEditor()
		}})
	}}
	edit := &command.Action{Label: i18n.T("Board editor"), Shortcuts: command.Ctrl(fyne.KeyE, 0), Run: func() {
		p.draft.Reopen(s.Puzzle().From(s.Shown()))
		p.showEditor()
	}}
	daily, dice := random.Actions(w, s, random.Links{Play: p.showGame, Selected: func() (model.Puzzle, bool) { return p.gallery.Selected() }})
	f := files.New(w, a.Clipboard(), p.store, s, p.prefs, p.jobs, files.Links{
		Play: p.showGame, Playing: func() bool { return p.play.Showing() }, Scene: func() scene.Scene { return play.SceneOf(s) }, Browse: browse,
	})
	p.files, p.learn = f, learn.New(w, p.course, p.showGame)
	p.play = play.New(w, s, p.course, p.prefs, play.Links{
		Boards: boards, Undo: undo, Redo: redo, CopySolution: f.CopySolution, Print: f.Print, ExportSMT: f.ExportSMT, Learn: p.learn.Open, Table: table,
	})
	p.gallery = gallery.New(w, p.store, s, p.draft, gallery.Links{
		Learn: p.learn.Open, Daily: daily, Random: dice, Editor: edit, Open: f.Open, Play: p.showGame, Edit: p.showEditor,
	})
	p.editor = editor.New(w, p.draft, editor.Links{
		Undo: undo, Redo: redo, Game: func() (model.Puzzle, model.Set) { return s.Puzzle(), s.Game.Pegs() },
		Play: func(puzzle model.Puzzle) {
			s.Open(pegfile.Document{Puzzle: puzzle}, store.File{})
			p.showGame()
		},
		Solve: func() { s.Ask(session.AskSolve) },
		Choose: func() {
			p.gallery.Open(gallery.Purpose{Prompt: i18n.T("Choose a board to start again from."), Take: func(puzzle model.Puzzle) {
				p.draft.Edit(&puzzle)
				p.showEditor()
			}})
		},
	})
	game := p.play.Actions
	return []command.Menu{
		{Title: i18n.T("Game"), Actions: []*command.Action{
			p.learn.Open, boards, daily, dice, table, edit, nil, f.Open, f.Recent, f.Save, f.SaveAs, nil,
			f.Print, f.ExportPNG, f.ExportSMT, nil, settings.Action(w, p.prefs, p.store.BoardsDir()),
		}},
		{Title: i18n.T("Edit"), Actions: []*command.Action{
			undo, redo, game.Restart, nil, game.PreviousLine, game.NextLine, game.DeleteLine, game.RestoreLine, nil,
			f.Copy, f.CopySolution, f.Paste, nil, game.ChooseStart, game.ChooseFinish,
		}},
		{Title: i18n.T("Coach"), Actions: []*command.Action{
			game.Hint, game.Nudge, game.Indicator, game.GoodJumps, nil, game.Why, game.Mistake, nil, game.Solve, game.Shortest, game.Practise,
		}},
		{Title: i18n.T("Help"), Actions: []*command.Action{help.Rules(w, w.Commands), help.About(w, a.Metadata().Version)}},
	}
}

func (p *program) showGame() { p.window.Go(p.play) }

func (p *program) showEditor() {
	p.window.Leave(p.gallery)
	p.window.Go(p.editor)
}

// resume returns to the editor or the lesson that was on show when the program last ended.
func (p *program) resume() {
	if due := p.course.Due(); p.draft.Open {
		p.showEditor()
	} else if p.course.WasOpen() && due != nil {
		p.course.Start(due, p.showGame)
	}
}

// open takes a catalogue id or a file's path.
func (p *program) open(puzzle string) {
	if entry, found := catalog.Find(puzzle); found {
		p.session.Resume(entry.Puzzle, entry.ID)
		p.showGame()
	} else {
		p.files.OpenFile(puzzle)
	}
}

func (p *program) close() {
	p.window.Close()
	p.session.Close()
	p.jobs.Close()
	p.store.Close()
	p.play.Close()
	p.editor.Close()
	p.learn.Close()
}
