// Package editor is the screen where a board is drawn.
package editor

import (
	"cmp"
	"errors"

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
	"pegsolitaire/model/pegfile"
)

// Links lead out of the editor.
type Links struct {
	Undo, Redo *command.Action
	// Start and Position return the puzzle in play, from its start and from where it stands.
	Start, Position func() model.Puzzle
	// Play starts a puzzle, and Choose asks for a board to start again from.
	Play   func(model.Puzzle)
	Choose func()
	// Solve asks for the plan of the game.
	Solve func()
}

// Screen is the editor. Its history is the drawing's.
type Screen struct {
	shell.History
	host  shell.Host
	draft *draft.Editor
	links Links

	frame               shell.Frame
	board               *boardview.View
	buttons             *shell.Buttons
	banner              *shell.Banner
	name, about         *controls.Entry
	tools, lattices     *controls.Options
	across, down        *controls.Button
	keep, launch, solve *controls.Button
	// table takes the place of drawing while the shape is locked.
	drawing, table fyne.CanvasObject
	tableTools     *controls.Options
}

// New returns the editor.
func New(host shell.Host, d *draft.Editor, links Links) *Screen {
	k := host.Kit()
	e := &Screen{
		History: d, host: host, draft: d, links: links, board: boardview.New(host.Post, k),
		buttons: shell.NewButtons(host), banner: shell.NewBanner(k),
	}
	e.name = k.Entry(i18n.T("Name"), func(name string) {
		if !d.SetName(name) {
			host.Say(words.NameLimit())
		}
	})
	e.about = k.Entry(i18n.T("About: a line for the player"), func(about string) {
		if !d.SetAbout(about) {
			host.Say(i18n.T("A description can have at most %d characters.", store.MaxAboutRunes))
		}
	})
	e.board.OnTap, e.board.OnPaint, e.board.OnPaintEnd = d.Tap, d.Paint, d.EndStroke
	e.tools = k.Options([]string{i18n.T("Pegs"), i18n.T("Holes"), i18n.T("Finish")}, 0, e.pickTool)
	e.lattices = k.Options(words.Lattices(), 0, func(i int) { d.SetLattice(model.Lattice(i)) })
	e.across = k.Button(controls.Face{Label: i18n.T("Left–right"), Style: controls.Check}, func() { d.SetTool(d.Tool, !d.MirrorAcross, d.MirrorDown) })
	e.down = k.Button(controls.Face{Label: i18n.T("Top–bottom"), Style: controls.Check}, func() { d.SetTool(d.Tool, d.MirrorAcross, !d.MirrorDown) })
	e.keep, e.launch = k.Push(i18n.T("Save"), e.Save), k.Button(controls.Face{Label: i18n.T("Play"), Style: controls.Primary}, e.start)
	startFrom := func(label string, puzzle func() model.Puzzle) *controls.Button {
		return k.Push(label, func() {
			p := puzzle()
			p.Name, p.About = "", ""
			d.Edit(&p)
		})
	}
	caption := func(text string) fyne.CanvasObject {
		return k.Text(text, controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 1})
	}
	e.drawing = controls.Column(controls.Gap,
		caption(i18n.T("Paint (keys 1, 2, 3)")), e.tools.Container,
		caption(i18n.T("Mirror while painting")), controls.Flow(controls.Gap, true, e.across, e.down),
		controls.Flow(controls.Gap, true, k.Push(i18n.T("Fill with pegs"), func() { d.Fill(true) }), k.Push(i18n.T("Clear the pegs"), func() { d.Fill(false) })),
		e.about,
		caption(i18n.T("Lattice")), e.lattices.Container,
		caption(i18n.T("Start again from")), controls.Flow(controls.Gap, true,
			k.Push(i18n.T("Blank"), func() { d.Edit(nil) }),
			startFrom(i18n.T("The game's start"), links.Start),
			startFrom(i18n.T("The position in play"), links.Position),
			k.Push(i18n.T("Any board…"), links.Choose)))
	e.tableTools = k.Options([]string{i18n.T("Pegs"), i18n.T("Finish")}, 0, func(i int) { e.pickTool(i * int(draft.FinishTool)) })
	e.solve = k.Push(i18n.T("Solve"), func() {
		e.start()
		links.Solve()
	})
	e.table = controls.Column(controls.Gap,
		k.Paragraph(i18n.T("Click pegs out and in until the board looks like yours.")), e.tableTools.Container,
		controls.Flow(controls.Gap, true, k.Push(i18n.T("Fill with pegs"), func() { d.Fill(true) }), k.Push(i18n.T("Clear the pegs"), func() { d.Fill(false) })),
		k.Push(i18n.T("Change the board's shape"), d.Unlock))
	// The verdict changes height with each stroke, so it stands below the controls, where it cannot move them.
	side := controls.Column(controls.Gap, controls.Stretch(controls.Scrolled(controls.Column(0, e.drawing, e.table))), e.banner.Card)
	toolbar := controls.Row(controls.Gap,
		k.Button(controls.Face{Label: i18n.T("Back"), Icon: controls.Previous}, func() { host.Leave(e) }),
		e.buttons.For(links.Undo, controls.Face{}), e.buttons.For(links.Redo, controls.Face{}),
		controls.Stretch(e.name), e.keep, e.solve, k.Sized(70, 0, e.launch))
	e.frame = shell.NewFrame(k, toolbar, e.board, side)
	return e
}

// Close ends the board's background work.
func (e *Screen) Close() { e.board.Close() }

// Left implements shell.Leaver.
func (e *Screen) Left() { e.draft.Close() }

// Content implements shell.Screen.
func (e *Screen) Content() fyne.CanvasObject { return e.frame.All }

// Document implements files.Editing.
func (e *Screen) Document() (pegfile.Document, error) {
	p, err := e.draft.Puzzle("")
	return pegfile.Document{Puzzle: p}, err
}

func (e *Screen) pickTool(i int) {
	e.draft.SetTool(draft.Tool(i), e.draft.MirrorAcross, e.draft.MirrorDown)
}

// Render implements shell.Screen.
func (e *Screen) Render(note string) {
	d := e.draft
	p, err := d.Sheet.Puzzle()
	sc := scene.Scene{Lattice: d.Sheet.Lattice, Coordinates: true, Origin: d.Sheet.Origin()}
	for h := range d.Places() {
		c := d.Sheet.Places[h]
		sc.Cells = append(sc.Cells, scene.Cell{Hole: h, Spare: !c.Hole, Peg: c.Peg, Finish: c.Finish, Active: true})
	}
	sc.Case(&d.Case)
	if d.Cursor.Visible {
		sc.Cursor(d.Cursor.At)
	}
	standing := words.Joined(words.Holes(len(d.Sheet.Places)), words.Pegs(p.Start.Len()), words.Finish(p.Finish))
	e.board.ShowScene(sc, e.host.Kit().Look)
	e.frame.Standing.SetText(standing)
	tip := [...]string{i18n.T("Click or drag over holes to add and remove pegs."), i18n.T("Click or drag to add and remove holes."), i18n.T("Ring the holes that hold a peg at the end.")}[d.Tool]
	if d.TooLarge {
		tip = i18n.T("A board can be at most 26×26.")
	}
	e.frame.Tip.SetText(cmp.Or(note, tip))
	e.banner.Show(e.verdict(p, err))
	// A name that the program gave is shown translated, but what the player types stays as typed.
	name, about := words.Described(model.Puzzle{Name: d.Name, About: d.About, Board: p.Board})
	if e.name.Text != d.Name {
		e.name.Reflect(name)
	}
	if e.about.Text != d.About {
		e.about.Reflect(about)
	}
	e.tools.Choose(int(d.Tool))
	e.lattices.Choose(int(d.Sheet.Lattice))
	e.across.SetOn(d.MirrorAcross)
	e.down.SetOn(d.MirrorDown)
	e.buttons.Render()
	e.tableTools.Choose(int(d.Tool / draft.FinishTool))
	controls.SetVisible(e.drawing, !d.Locked)
	controls.SetVisible(e.table, d.Locked)
	controls.SetVisible(e.solve, d.Locked)
	e.solve.SetEnabled(p.Start.Len() > 0)
	e.keep.SetEnabled(err == nil)
	e.launch.SetEnabled(p.Start.Len() > 0)
}

func (e *Screen) start() {
	if p, err := e.draft.Puzzle(words.MyBoard); err == nil {
		e.links.Play(p)
	}
}

// Save implements files.Editing.
func (e *Screen) Save() { e.save(draft.IfUnchanged) }

func (e *Screen) save(how draft.Saving) {
	switch err := e.draft.Save(words.MyBoard, how); {
	case errors.Is(err, store.ErrChanged):
		shell.Confirm(e.host, i18n.T("The board has changed"),
			e.host.Kit().Prose(i18n.T("Another window or program may have changed this board in My boards since you opened it.")),
			shell.Offer{Label: i18n.T("Keep both"), Run: func() { e.save(draft.AsNewBoard) }},
			shell.Offer{Label: i18n.T("Replace"), Run: func() { e.save(draft.Regardless) }})
	case err != nil:
		shell.Tell(e.host, i18n.T("That could not be saved"), words.Failure(err))
	default:
		e.host.Say(i18n.T("Saved in My boards."))
	}
}

// TypedKey implements shell.Screen.
func (e *Screen) TypedKey(key fyne.KeyName) {
	switch across, down := controls.Heading(key); {
	case e.host.Kit().Canvas.Focused() == fyne.Focusable(e.name), e.host.Kit().Canvas.Focused() == fyne.Focusable(e.about):
		e.host.Kit().Canvas.Unfocus()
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
