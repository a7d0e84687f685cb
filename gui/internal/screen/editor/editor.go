// Package editor is the screen where a board is drawn.
package editor

import (
	"cmp"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/draft"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/scene"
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
}

// Screen is the editor. Its history is the drawing's.
type Screen struct {
	shell.History
	host  shell.Host
	draft *draft.Editor
	links Links

	frame           shell.Frame
	board           *boardview.View
	buttons         *shell.Buttons
	banner          *shell.Banner
	name, about     *controls.Entry
	tools, lattices *controls.Options
	across, down    *controls.Button
	save, play      *controls.Button
}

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
	e.board.OnTap = d.Tap
	e.board.OnPaint = d.Paint
	e.board.OnPaintEnd = d.EndStroke
	// The verdict changes height with each stroke, so it stands below the controls, where it cannot move them.
	side := controls.Column(controls.Gap, controls.Stretch(controls.Scrolled(e.newPanel())), e.banner.Card)
	e.frame = shell.NewFrame(k, e.newToolbar(), e.board, side)
	return e
}

// Close ends the board's background work.
func (e *Screen) Close() { e.board.Close() }

// Left implements shell.Leaver.
func (e *Screen) Left() { e.draft.Close() }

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
	e.pickTool(int(draft.HoleTool))
}

// Render implements shell.Screen.
func (e *Screen) Render(note string) {
	d := e.draft
	p, err := d.Sheet.Puzzle()
	e.board.ShowScene(e.scene(), e.host.Kit().Look)
	e.frame.Standing.SetText(words.Joined(words.Holes(len(d.Sheet.Places)), words.Pegs(p.Start.Len()), words.Finish(p)))
	e.frame.Tip.SetText(cmp.Or(note, e.tip()))
	e.banner.Show(e.verdict(p, err))
	e.renderWords(p.Board)
	e.tools.Choose(int(d.Tool))
	e.lattices.Choose(int(d.Sheet.Lattice))
	e.across.SetOn(d.MirrorAcross)
	e.down.SetOn(d.MirrorDown)
	e.buttons.Render()
	e.save.SetEnabled(err == nil)
	e.play.SetEnabled(p.Start.Len() > 0)
}

// renderWords shows a name that the program gave translated, but leaves what the player types as typed.
func (e *Screen) renderWords(board model.Board) {
	p := model.Puzzle{Name: e.draft.Name(), About: e.draft.About, Board: board}
	name, about := words.Described(p)
	if e.name.Text != p.Name {
		e.name.Reflect(name)
	}
	if e.about.Text != p.About {
		e.about.Reflect(about)
	}
}

func (e *Screen) scene() scene.Scene {
	d := e.draft
	sc := scene.Scene{Lattice: d.Sheet.Lattice, Coordinates: true, Origin: d.Sheet.Origin()}
	for h := range d.Sheet.All() {
		c := d.Sheet.Places[h]
		sc.Cells = append(sc.Cells, scene.Cell{Hole: h, Spare: !c.Hole, Peg: c.Peg, Finish: c.Finish, Active: true})
	}
	sc.Case(&d.Case)
	if d.Cursor.Visible {
		sc.Cursor(d.Cursor.At)
	}
	return sc
}

func (e *Screen) tip() string {
	source, found := e.draft.Source()
	switch {
	case e.draft.TooLarge:
		return i18n.T("A board can be at most 26×26.")
	case found && e.draft.Target().New:
		return i18n.T("Save will make a new board, and leave “%s” as it is.", shortName(source))
	case e.draft.Tool == draft.HoleTool:
		return i18n.T("Click or drag to add and remove holes.")
	case e.draft.Tool == draft.FinishTool:
		return i18n.T("Ring the holes that hold a peg at the end.")
	}
	return i18n.T("Click or drag over holes to add and remove pegs.")
}

// TypedKey implements shell.Screen.
func (e *Screen) TypedKey(key fyne.KeyName) {
	canvas := e.host.Kit().Canvas
	_, typing := canvas.Focused().(*controls.Entry)
	across, down := controls.Heading(key)
	switch {
	case typing:
		canvas.Unfocus()
	case across+down != 0:
		e.draft.MoveCursor(across, down)
	case controls.IsPress(key):
		e.draft.Press()
	case key == fyne.KeyEscape:
		e.host.Leave(e)
	case key == fyne.Key1, key == fyne.Key2, key == fyne.Key3:
		e.pickTool(int(key[0] - '1'))
	}
}
