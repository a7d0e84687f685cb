package gui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
	"pegsolitaire/solver"
)

// editorScreen is where a board is drawn.
type editorScreen struct {
	*window
	draft *session.Editor
	all   fyne.CanvasObject
	board *boardview.View

	banner                   *banner
	name                     *controls.Entry
	tools, lattices          options
	across, down             *controls.Button
	undo, redo, keep, launch *controls.Button
	standing, tip            *controls.Text
}

func (w *window) openEditor() {
	w.gallery = nil
	w.session.OpenEditor()
}

func newEditorScreen(w *window) *editorScreen {
	d, s := w.session.Editor, w.session
	e := &editorScreen{window: w, draft: d, board: boardview.New(w.env.post, w.PixelsPerUnit), banner: newBanner(w), name: w.Entry(i18n.T("Name"), d.SetName)}
	e.board.OnTap, e.board.OnPaint, e.board.OnPaintEnd = d.Tap, d.Paint, d.EndStroke
	e.tools = w.options([]string{i18n.T("Pegs"), i18n.T("Holes"), i18n.T("Finish")}, 0, e.pickTool)
	e.lattices = w.options(latticeWords(), 0, func(i int) { d.SetLattice(model.Lattice(i)) })
	e.across = w.Button(controls.Face{Label: i18n.T("Left–right"), Style: controls.Check}, func() { d.SetTool(d.Tool, !d.MirrorAcross, d.MirrorDown) })
	e.down = w.Button(controls.Face{Label: i18n.T("Top–bottom"), Style: controls.Check}, func() { d.SetTool(d.Tool, d.MirrorAcross, !d.MirrorDown) })
	e.undo, e.redo = w.Push(w.actions.undo.label, d.Undo), w.Push(w.actions.redo.label, d.Redo)
	e.keep, e.launch = w.Push(i18n.T("Save"), e.save), w.Button(controls.Face{Label: i18n.T("Play"), Style: controls.Primary}, e.start)
	startFrom := func(label string, pegs func() model.Set) *controls.Button {
		return w.Push(label, func() {
			p := s.Puzzle().From(pegs())
			p.Name = ""
			s.Edit(&p, "")
		})
	}
	caption := func(text string) fyne.CanvasObject {
		return w.Text(text, controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 1})
	}
	side := controls.Column(gap, e.banner.card, controls.Stretch(controls.Spoken(controls.Scrolled(controls.Column(gap,
		caption(i18n.T("Paint (keys 1, 2, 3)")), e.tools.Container,
		caption(i18n.T("Mirror while painting")), controls.Flow(gap, true, e.across, e.down),
		controls.Flow(gap, true, w.Push(i18n.T("Fill with pegs"), func() { d.Fill(true) }), w.Push(i18n.T("Clear the pegs"), func() { d.Fill(false) })),
		caption(i18n.T("Lattice")), e.lattices.Container,
		caption(i18n.T("Start again from")), controls.Flow(gap, true,
			w.Push(i18n.T("Blank"), func() { s.Edit(nil, "") }),
			startFrom(i18n.T("The game's start"), func() model.Set { return s.Puzzle().Start }),
			startFrom(i18n.T("The position in play"), func() model.Set { return s.Game.Pegs() }),
			w.Push(i18n.T("Any board…"), func() { w.showGallery(true) })))))))
	toolbar := controls.Row(gap,
		w.Button(controls.Face{Label: i18n.T("Back"), Icon: controls.Previous}, d.Close), e.undo, e.redo,
		controls.Stretch(e.name), e.keep, controls.Sized(70, 0, e.launch))
	e.standing = w.Text("", controls.Font{Size: 13, Tone: controls.Muted})
	e.tip = w.Text("", controls.Font{Size: 13, Tone: controls.Muted, Lines: 1, Align: fyne.TextAlignTrailing})
	e.all = w.frame(toolbar, e.board, side, controls.Row(2*margin, e.standing, controls.Stretch(e.tip)))
	return e
}

func (e *editorScreen) content() fyne.CanvasObject { return e.all }

func (e *editorScreen) pickTool(i int) {
	e.draft.SetTool(session.Tool(i), e.draft.MirrorAcross, e.draft.MirrorDown)
}

func (e *editorScreen) render() {
	d := e.draft
	p, err := d.Sheet.Puzzle()
	scene := boardview.Scene{Lattice: d.Sheet.Lattice}
	for h := range d.Sheet.All() {
		c := d.Sheet.Places[h]
		scene.Cells = append(scene.Cells, boardview.Cell{
			Hole: h, Spare: !c.Hole, Peg: c.Peg, Finish: c.Finish, Active: true, Cursor: d.Cursor.Visible && d.Cursor.At == h,
		})
	}
	standing := joined(i18n.N(len(d.Sheet.Places), "%d hole", "%d holes"), pegCount(p.Start.Len()), finishWords(p.Finish))
	scene.Description = i18n.T("Board editor: %s", standing)
	e.board.ShowScene(scene, e.Look, false)
	e.standing.SetText(standing)
	tip := [...]string{i18n.T("Click or drag to add and remove pegs."), i18n.T("Click or drag to add and remove holes."), i18n.T("Ring the holes that hold a peg at the end.")}[d.Tool]
	if d.TooLarge {
		tip = i18n.T("A board can be at most 26×26.")
	}
	e.tip.SetText(cmp.Or(e.message, tip))
	e.banner.show(e.verdict(p, err))
	if e.name.Text != d.Name {
		e.name.SetText(d.Name)
	}
	e.tools.choose(int(d.Tool))
	e.lattices.choose(int(d.Sheet.Lattice))
	e.across.SetOn(d.MirrorAcross)
	e.down.SetOn(d.MirrorDown)
	e.undo.SetEnabled(d.CanUndo())
	e.redo.SetEnabled(d.CanRedo())
	e.keep.SetEnabled(err == nil)
	e.launch.SetEnabled(p.Start.Len() > 0)
}

func (e *editorScreen) verdict(p model.Puzzle, err error) news {
	switch r := e.draft.Result; {
	case err != nil:
		return news{title: i18n.T("An empty sheet"), detail: i18n.T("Click the dots to make holes.")}
	case p.Start.Len() == 0:
		return news{title: i18n.T("No pegs yet"), detail: i18n.T("Paint some, or fill the board.")}
	case r.Verdict == solver.Solved:
		return news{mood: controls.Glad, icon: controls.Tick, title: i18n.T("This can be won"), detail: i18n.T("It takes %s.", jumpCount(len(r.Jumps)))}
	case r.Verdict == solver.Impossible:
		return news{mood: controls.Sorry, icon: controls.Cross, title: i18n.T("This cannot be won"), detail: reasonWords(r, e.draft.Limits)}
	case r.Verdict == solver.Unknown:
		return news{icon: controls.Question, title: i18n.T("Not known"), detail: reasonWords(r, e.draft.Limits)}
	}
	return news{icon: controls.Dots, title: i18n.T("Thinking"), detail: i18n.T("Can this be won?")}
}

func (e *editorScreen) start() {
	if p, err := e.draft.Puzzle(i18n.T("My board")); err == nil {
		e.openDocument(pegfile.Document{Puzzle: p}, input{})
	}
}

func (e *editorScreen) save() {
	if err := e.draft.Save(i18n.T("My board")); err != nil {
		e.tell(i18n.T("That could not be saved"), plainError(err))
	} else {
		e.say(i18n.T("Saved in My boards."))
	}
}

func (e *editorScreen) typedKey(key fyne.KeyName) {
	switch across, down := controls.Heading(key); {
	case e.Canvas.Focused() == fyne.Focusable(e.name):
		e.Canvas.Unfocus()
	case across+down != 0:
		e.draft.MoveCursor(across, down)
	case controls.IsPress(key):
		e.draft.Press()
	case key == fyne.KeyEscape:
		e.draft.Close()
	case key == fyne.Key1, key == fyne.Key2, key == fyne.Key3:
		e.pickTool(int(key[0] - '1'))
	}
}
