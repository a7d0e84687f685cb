// Package table is the screen where the position on a real board is entered, to be solved.
package table

import (
	"cmp"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/gui/internal/boardview"
	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/scene"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/tabletop"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

const maxNameRunes = 40

// Links lead out of the screen.
type Links struct {
	Undo *command.Action
	// Choose asks which board the player has, and passes it to Take.
	Choose func()
	// Solve opens a position as a game, and asks for its solution.
	Solve func(model.Puzzle)
	// Edit opens a position in the editor.
	Edit func(model.Puzzle)
}

// Screen is the board on the player's table. Its history is that of their clicks.
type Screen struct {
	shell.History
	host  shell.Host
	table *tabletop.Table
	links Links

	frame   shell.Frame
	board   *boardview.View
	buttons *shell.Buttons
	panel   *panel
}

// New returns the screen.
func New(host shell.Host, t *tabletop.Table, links Links) *Screen {
	k := host.Kit()
	s := &Screen{History: t, host: host, table: t, links: links, board: boardview.New(host.Post, k), buttons: shell.NewButtons(host)}
	s.board.OnTap = t.Tap
	s.board.OnPaint = t.Paint
	s.board.OnPaintEnd = t.EndStroke
	s.panel = newPanel(k, t, s.done)
	toolbar := controls.Row(controls.Gap,
		k.Button(controls.Face{Label: i18n.T("Back"), Icon: controls.Previous}, func() { host.Leave(s) }),
		s.buttons.For(links.Undo, controls.Face{}),
		controls.Stretch(nil),
		k.Button(controls.Face{Label: i18n.T("Another board…"), Style: controls.Quiet}, links.Choose),
		k.Button(controls.Face{Label: i18n.T("More…"), Style: controls.Quiet}, s.showMore))
	s.frame = shell.NewFrame(k, toolbar, s.board, s.panel.all)
	return s
}

// Open shows the position that was left on the table or, the first time, asks which board the player has.
func (s *Screen) Open() {
	hasBoard := s.table.Open()
	if hasBoard {
		s.host.Go(s)
	} else {
		s.links.Choose()
	}
}

// Take shows a board that the player has chosen.
func (s *Screen) Take(p model.Puzzle) {
	s.table.SetBoard(p)
	s.host.Go(s)
}

// Close ends the board's background work.
func (s *Screen) Close() { s.board.Close() }

// OnShow implements shell.Turntable.
func (s *Screen) OnShow() model.Puzzle { return s.table.Board }

// SetDisplay implements shell.Turntable.
func (s *Screen) SetDisplay(d model.Display) { s.table.SetDisplay(d) }

// Left implements shell.Leaver.
func (s *Screen) Left() { s.table.Close() }

// Content implements shell.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.frame.All }

// Title names the screen. The position keeps itself, so there is no file to save.
func (s *Screen) Title() (subject, file string, unsaved bool) {
	return i18n.Puzzle(words.MyTable), "", false
}

// Render implements shell.Screen.
func (s *Screen) Render(note string) {
	name, _ := words.Described(s.table.Board)
	s.board.ShowScene(s.scene(), s.host.Kit().Look)
	s.frame.Standing.SetText(words.Clipped(name, maxNameRunes))
	s.frame.Tip.SetText(cmp.Or(note, s.tip()))
	s.buttons.Render()
	s.panel.render()
}

func (s *Screen) tip() string {
	if s.table.Cursor.Visible {
		return i18n.T("Space clicks the marked hole, and Enter is Done.")
	}
	return i18n.T("You can drag over several holes at once.")
}

func (s *Screen) scene() scene.Scene {
	t := s.table
	p := t.Position()
	if t.Tool != tabletop.Rings && !t.FinishChosen {
		p.Finish = model.Finish{} // the wooden board has no ring on it
	}
	sc := scene.Of(p, t.Pegs)
	sc.Change(p.Board.Holes(), func(c *scene.Cell) { c.Active = true })
	if t.Doubt != nil {
		for h := range t.Doubt.Likely.All() {
			sc.Stamps = append(sc.Stamps, scene.Stamp{Figure: art.Alarm, At: sc.Centre(h)})
		}
	}
	if t.Cursor.Visible {
		sc.Cursor(t.Cursor.At)
	}
	return sc
}

func (s *Screen) done() {
	// The answer may be a warning, whose button the second half of a double click must not press.
	s.host.Kit().Uncover()
	s.table.Done(func(p model.Puzzle) {
		if s.host.Screen() == shell.Screen(s) {
			p.Name = words.MyTable
			s.links.Solve(p)
		}
	})
}

func (s *Screen) showMore() {
	k := s.host.Kit()
	var d *shell.Dialog
	choice := func(label string, run func()) fyne.CanvasObject {
		return k.Push(label, func() {
			d.Dismiss()
			run()
		})
	}
	choices := controls.Column(controls.Gap,
		choice(i18n.T("Choose where the last pegs should be"), func() { s.table.SetTool(tabletop.Rings) }),
		choice(i18n.T("Mark a peg that must stay"), func() { s.table.SetTool(tabletop.Marks) }),
		choice(i18n.T("Change the board's shape"), func() { s.links.Edit(s.table.Position()) }))
	d = s.host.Show(i18n.Puzzle(words.MyTable), 380, choices, shell.Offer{Label: i18n.T("Cancel")})
	d.Accept.Change(func(f *controls.Face) { f.Style = controls.Normal }) // it must not outshine the choices
}

// TypedKey implements shell.Screen.
func (s *Screen) TypedKey(key fyne.KeyName) {
	across, down := controls.Heading(key)
	switch {
	case across+down != 0:
		s.table.MoveCursor(across, down)
	case key == fyne.KeySpace:
		s.table.Press()
	case controls.IsPress(key), key == fyne.KeyS:
		s.done()
	case key == fyne.KeyEscape && s.table.Tool != tabletop.Pegs:
		s.table.SetTool(tabletop.Pegs)
	case key == fyne.KeyEscape:
		s.host.Leave(s)
	}
}
