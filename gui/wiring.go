package gui

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/files"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/gui/internal/screen/analysis"
	"pegsolitaire/gui/internal/screen/editor"
	"pegsolitaire/gui/internal/screen/gallery"
	"pegsolitaire/gui/internal/screen/help"
	"pegsolitaire/gui/internal/screen/learn"
	"pegsolitaire/gui/internal/screen/play"
	"pegsolitaire/gui/internal/screen/progress"
	"pegsolitaire/gui/internal/screen/random"
	"pegsolitaire/gui/internal/screen/settings"
	"pegsolitaire/gui/internal/screen/table"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

// wire makes the screens, and returns the menus of their actions.
func (p *program) wire() []command.Menu {
	a := p.app
	env := p.env
	w := p.window
	s := p.session
	undo, redo := shell.HistoryActions(w)
	boards := &command.Action{Label: i18n.T("Boards"), Shortcuts: command.Ctrl(fyne.KeyN, 0),
		Run: func() { p.gallery.Open(gallery.Purpose{}) }}
	p.table = p.newTable(undo)
	table := &command.Action{Label: i18n.T("Enter the position on my table"), Run: p.openTable}
	edit := &command.Action{Label: i18n.T("Board editor"), Shortcuts: command.Ctrl(fyne.KeyE, 0), Run: func() {
		if !p.draft.Unsaved {
			s.Score.Consult() // the editor gives its verdict on the position
		}
		p.draft.Reopen(s.Original().From(s.View.Pegs(s.Shown())))
		p.showEditor()
	}}
	maker := random.New(w, s, random.Links{Play: p.showGame, Now: env.now,
		Selected: func() (model.Puzzle, bool) { return p.gallery.Selected() }})
	showShelf := func(id string) { p.gallery.OpenShelf(id) }
	f := files.New(w, a.Clipboard(), p.store, s, p.prefs, p.jobs, files.Links{
		Play: p.showGame, Playing: func() bool { return p.play.Showing() }, Scene: func() scene.Scene { return p.play.Scene() },
		Printer: env.printer, Folder: env.folder,
		Selected: func() (model.Puzzle, bool) { return p.gallery.Selected() },
		Shelf: func() (shelf files.Shelf) {
			shelf.Library, shelf.Title, shelf.Puzzles = p.gallery.SelectedShelf()
			return shelf
		},
		Choose: p.chooseFile, Library: p.library, ShowPack: showShelf, EditInPack: p.editInPack,
	})
	p.files = f
	printCard := func(s *course.Syllabus) {
		p.course.Card(s, func(card teach.Card) {
			card.Title, _ = words.Puzzle(card.Puzzle, s.Goal().Catalog)
			f.PrintCard(card)
		})
	}
	p.learn = learn.New(w, p.course, learn.Links{Play: p.showGame, PrintCard: printCard})
	p.play = play.New(w, s, p.course, p.library, p.prefs, play.Links{
		Boards: boards, Open: f.Open, Undo: undo, Redo: redo, Learn: p.learn.Open, Table: table,
		Streak:    func() int { return p.dailies.Streak(s.Score.Records(), env.now()) },
		PrintCard: printCard, Later: p.jobs.Later, LetterPause: env.letterPause,
	})
	p.analysis = analysis.New(w, s, p.study, p.prefs, analysis.Links{Play: p.showGame, ExportSMT: f.ExportSMT})
	p.progress = progress.New(w,
		progress.Models{Store: p.store, Library: p.library, Dailies: p.dailies, Session: s, Course: p.course, Jobs: p.jobs},
		progress.Links{Learn: p.learn.Open, Play: p.showGame, Shelf: showShelf, Daily: maker.OpenDaily, Now: env.now})
	p.gallery = gallery.New(w,
		gallery.Models{
			Store: p.store, Library: p.library, Dailies: p.dailies, Session: s,
			Course: p.course, Draft: p.draft, Prefs: p.prefs, Jobs: p.jobs,
		},
		gallery.Links{
			Learn: p.learn.Open, Daily: maker.Daily, Table: table, Editor: edit, Open: f.Open, Progress: p.progress.Open,
			MakePack: f.MakePack, Play: p.showGame, Edit: p.showEditor, OpenFile: f.OpenFile, EditPack: f.EditPack, Now: env.now,
		})
	p.editor = editor.New(w, p.draft, editor.Links{
		Undo: undo, Redo: redo,
		Start: s.Original, ShowPack: showShelf,
		Position: func() model.Puzzle {
			s.Score.Consult()
			return s.Original().From(s.View.Pegs(s.Game.Pegs()))
		},
		Play: func(puzzle model.Puzzle, from store.Origin) {
			s.Start(puzzle, from)
			s.SetDisplay(puzzle.Display)
			p.showGame()
		},
		Choose: func() {
			p.gallery.Open(gallery.Purpose{Prompt: i18n.T("Choose a board to start again from."), Take: p.editCopy})
		},
	})
	game := p.play.Actions
	return []command.Menu{
		{Title: i18n.T("File"), Actions: []*command.Action{
			f.Open, f.Recent, f.Save, f.SaveAs, nil,
			f.Print, f.PrintWorksheet, {Label: i18n.T("Export"), Inner: f.Exports}, f.MakePack, nil,
			settings.Action(w, p.prefs, p.store.BoardsDir(), p.translate),
		}},
		{Title: i18n.T("Game"), Actions: []*command.Action{
			p.learn.Open, boards, game.NextPuzzle, game.PreviousPuzzle, maker.Daily, maker.Random, nil,
			game.Reverse, game.ChooseStart, game.ChooseFinish, nil, table, edit, nil, p.progress.Open,
		}},
		{Title: i18n.T("Edit"), Actions: []*command.Action{
			undo, redo, game.Restart, game.TypeJump, game.Remark, nil,
			game.PreviousLine, game.NextLine, game.DeleteLine, game.RestoreLine, nil,
			f.Copy, f.Paste,
		}},
		{Title: i18n.T("View"), Actions: append(shell.ViewActions(w), nil, w.FullScreenAction())},
		{Title: i18n.T("Coach"), Actions: []*command.Action{
			game.Hint, game.Nudge, game.Indicator, game.GoodJumps, nil,
			game.Why, game.Mistake, nil,
			game.Solve, game.Shortest, game.MostPegs, nil,
			p.analysis.Open,
		}},
		{Title: i18n.T("Replay"), Actions: []*command.Action{
			game.ShowSolution, game.EndReplay, game.PlayOn, game.Practise, f.CopySolution, nil,
			game.First, game.Last, game.PreviousBlock, game.NextBlock, nil,
			game.Blocks, game.GroupMoves, game.Speed,
		}},
		{Title: i18n.T("Help"), Actions: []*command.Action{help.Rules(w, w.Commands), help.About(w, a.Metadata().Version)}},
	}
}

// openTable takes the gallery away first, so that choosing another board opens it over the table, and Back returns there.
func (p *program) openTable() {
	p.window.Leave(p.gallery)
	p.table.Open()
}

// newTable makes the screen for the board on the player's table.
func (p *program) newTable(undo *command.Action) *table.Screen {
	take := func(board model.Puzzle) {
		p.window.Leave(p.gallery)
		p.table.Take(board)
	}
	return table.New(p.window, p.tabletop, table.Links{
		Undo: undo,
		Choose: func() {
			p.gallery.Open(gallery.Purpose{Prompt: i18n.T("Which board do you have?"), WholeBoards: true, Take: take})
		},
		Solve: func(position model.Puzzle) {
			p.session.Start(position, store.Origin{})
			p.session.SetDisplay(position.Display)
			p.showGame()
			p.session.Ask(session.AskSolve)
		},
		Edit: func(position model.Puzzle) {
			p.editor.Reshape(position)
			p.showEditor()
		},
	})
}

func (p *program) editInPack(puzzle model.Puzzle, part store.Source) error {
	err := p.draft.EditInPack(puzzle, part)
	if err == nil {
		p.showEditor()
	}
	return err
}

// editCopy opens the editor on a new board that starts as a puzzle.
func (p *program) editCopy(puzzle model.Puzzle) {
	p.editor.StartFrom(puzzle)
	p.showEditor()
}
