// Package editor is the screen where a board is drawn.
package editor

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/draft"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// Links lead out of the editor.
type Links struct {
	Undo, Redo *command.Action
	// Start and Position return the puzzle in play, from its start and from where it stands.
	Start, Position func() model.Puzzle
	// Play starts a puzzle.
	Play func(model.Puzzle, store.Origin)
	// Choose asks for a board, and passes it to StartFrom.
	Choose func()
	// ShowPack shows a pack's shelf, by its id.
	ShowPack func(id string)
}

// Screen is the editor. Its history is the drawing's.
type Screen struct {
	shell.History
	host  shell.Host
	draft *draft.Editor
	links Links

	frame      shell.Frame
	board      *boardview.View
	buttons    *shell.Buttons
	banner     *shell.Banner
	name       *controls.Entry
	save, play *controls.Button

	page      page
	pages     [3]fyne.CanvasObject
	brushes   *brushPanel
	more      *morePanel
	solutions *solutionsPanel
}

// page is what the side panel holds.
type page uint8

const (
	brushesPage page = iota
	morePage
	solutionsPage
)

// New returns the editor.
func New(host shell.Host, d *draft.Editor, links Links) *Screen {
	k := host.Kit()
	e := &Screen{
		History: d,
		host:    host,
		draft:   d,
		links:   links,
		board:   boardview.New(host.Post, k),
		buttons: shell.NewButtons(host),
		banner:  shell.NewBanner(k),
	}
	e.brushes = newBrushPanel(k, d)
	e.more = newMorePanel(k, d, e.limited(d.SetAbout, words.AboutLimit()))
	e.solutions = newSolutionsPanel(host, e.board, e.goBack)
	rare := spread(k.Push(i18n.T("New board…"), e.offerStarts), k.Push(i18n.T("More…"), func() { e.turnTo(morePage) }))
	// The verdict changes height with each stroke, so it stands below the controls, where it cannot move them.
	tools := controls.Scrolled(controls.Column(controls.Margin, rare, e.brushes.all))
	e.pages = [...]fyne.CanvasObject{
		controls.Column(controls.Gap, controls.Stretch(tools), e.banner.Card),
		controls.Column(controls.Gap, controls.Stretch(controls.Scrolled(e.more.all)), k.Push(i18n.T("Done"), e.goBack)),
		e.solutions.all,
	}
	side := controls.Column(0, controls.Stretch(container.NewStack(e.pages[:]...)))
	e.frame = shell.NewFrame(k, e.newToolbar(), e.board, side)
	return e
}

func (e *Screen) turnTo(p page) {
	e.page = p
	e.host.Kit().Canvas.Unfocus()
	e.host.Kit().Uncover()
	e.host.Render()
}

// pageOnShow leaves the solutions behind once the drawing is another, as after Undo.
func (e *Screen) pageOnShow() page {
	if p, _ := e.draft.Sheet.Puzzle(); e.page == solutionsPage && p != e.solutions.puzzle {
		return brushesPage
	}
	return e.page
}

func (e *Screen) showSolutions() {
	e.solutions.open(e.draft.Case.Puzzle, e.draft.Variety.Solutions)
	e.turnTo(solutionsPage)
}

func (e *Screen) goBack() {
	if e.pageOnShow() != brushesPage {
		e.turnTo(brushesPage)
		return
	}
	e.host.Leave(e)
	if e.draft.InPack() {
		e.links.ShowPack(e.draft.Target().File)
	}
}

// OnShow implements shell.Turntable.
func (e *Screen) OnShow() model.Puzzle {
	p := e.draft.Sheet.Sound()
	p.Display = e.draft.Sheet.Display
	return p
}

// SetDisplay implements shell.Turntable.
func (e *Screen) SetDisplay(d model.Display) {
	e.solutions.puzzle.Display = d
	e.draft.SetDisplay(d)
}

// Close ends the board's background work.
func (e *Screen) Close() { e.board.Close() }

// Left implements shell.Leaver.
func (e *Screen) Left() {
	e.page = brushesPage
	e.draft.Close()
}

// Content implements shell.Screen.
func (e *Screen) Content() fyne.CanvasObject { return e.frame.All }

// StartFrom begins a new board as a copy of a puzzle.
func (e *Screen) StartFrom(p model.Puzzle) {
	fitted := e.draft.Edit(&p)
	if !fitted {
		e.host.Say(i18n.T("The name or the description was too long for a new board, so it was cut short."))
	}
}

// Reshape is StartFrom with the tool for holes in hand.
func (e *Screen) Reshape(p model.Puzzle) {
	e.StartFrom(p)
	e.brushes.pick(draft.HoleTool)
}

// Render implements shell.Screen.
func (e *Screen) Render(note string) {
	d := e.draft
	p, err := d.Sheet.Puzzle()
	e.renderPage()
	sound := d.Sheet.Sound()
	e.frame.Standing.SetText(words.Joined(words.Holes(len(d.Sheet.Places)), words.Pegs(sound.Start.Len()), words.Finish(sound)))
	e.frame.Tip.SetText(cmp.Or(note, e.tip()))
	e.banner.Show(e.verdict(p, err))
	e.renderWords(p.Board)
	e.buttons.Render()
	e.save.SetEnabled(len(d.Sheet.Places) > 0)
	e.play.SetEnabled(err == nil && p.Start.Len() > 0)
}

// renderWords shows a name that the program gave translated, but leaves what the player types as typed.
func (e *Screen) renderWords(board model.Board) {
	p := model.Puzzle{Name: e.draft.Name(), About: e.draft.About, Board: board}
	name, about := words.Described(p)
	if e.name.Text != p.Name {
		e.name.Reflect(name)
	}
	if e.more.about.Text != p.About {
		e.more.about.Reflect(about)
	}
}

func (e *Screen) renderPage() {
	d, b := e.draft, e.board
	onShow := e.pageOnShow()
	for p, content := range e.pages {
		controls.SetVisible(content, page(p) == onShow)
	}
	b.OnTap = nil
	b.OnPaint = nil
	b.OnPaintEnd = d.EndStroke
	b.FreeHand = nil
	if onShow == solutionsPage {
		e.solutions.render()
		b.ShowScene(e.solutions.scene(), e.host.Kit().Look)
		return
	}
	b.OnTap, b.OnPaint = d.Tap, d.Paint
	if d.FreeHand() {
		b.FreeHand = d
	}
	e.brushes.render()
	e.more.render()
	b.ShowScene(sceneOf(d), e.host.Kit().Look)
}

func (e *Screen) tip() string {
	d := e.draft
	source, found := d.Source()
	switch {
	case e.pageOnShow() == solutionsPage:
		return i18n.T("The same jumps in another order count as one solution.")
	case d.Refusal != draft.NotRefused:
		return refusalText(d.Refusal)
	case found && d.Target().New:
		return i18n.T("Save will make a new board, and leave “%s” as it is.", shortName(source))
	case d.Tool == draft.HoleTool && !d.Sheet.IsDrawn():
		return i18n.T("Click or drag to add and remove holes.")
	case d.Tool == draft.FinishTool && d.Sheet.Stuck == 0:
		return i18n.T("Ring the holes that hold a peg at the end.")
	case d.Tool == draft.PegTool:
		return i18n.T("Click or drag over holes to add and remove pegs.")
	}
	return ""
}

// TypedKey implements shell.Screen.
func (e *Screen) TypedKey(key fyne.KeyName) {
	canvas := e.host.Kit().Canvas
	_, typing := canvas.Focused().(*controls.Entry)
	_, lineOpen := e.draft.OpenLine()
	across, down := controls.Heading(key)
	replaying := e.pageOnShow() == solutionsPage
	switch {
	case typing:
		canvas.Unfocus()
	case key == fyne.KeyEscape && lineOpen && !replaying:
		e.draft.EndLine()
	case key == fyne.KeyEscape:
		e.goBack()
	case replaying && controls.IsPress(key):
		e.solutions.step(1, 0)
	case replaying:
		e.solutions.step(across, down)
	case across+down != 0:
		e.draft.MoveCursor(across, down)
	case controls.IsPress(key):
		e.draft.Press()
	case len(key) == 1 && fyne.Key1 <= key && key <= fyne.Key6:
		e.page = brushesPage
		e.brushes.pickBrush(int(key[0] - '1'))
	}
}
