package play

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/words"
)

// What a move is gets explained until the player has finished this many puzzles.
const explainMovesFor = 10

// gamePanel is the "My game" tab.
type gamePanel struct {
	parts
	all, lineBar, questions, choices fyne.CanvasObject
	list                             *controls.List
	empty, record, line              *controls.Text
	rows                             []gameRow
}

func newGamePanel(p parts) *gamePanel {
	const gap = controls.Gap
	k, a := p.kit, p.Actions
	g := &gamePanel{
		parts: p, record: k.Text("", controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 2}),
		empty: k.Text(i18n.T("Your jumps will be listed here."), controls.Font{Size: 13, Tone: controls.Muted, Lines: 1, Align: fyne.TextAlignCenter}),
		line:  k.Text("", controls.Font{Size: 13, Tone: controls.Muted, Lines: 1}),
	}
	g.list = k.List(g.pick)
	g.list.OnStep = func(by int) { p.session.GoTo(p.session.Game.Played() + by) }
	icon := func(action *command.Action, icon controls.Icon) fyne.CanvasObject {
		return k.Sized(0, 26, p.buttons.For(action, controls.Face{Icon: icon, Style: controls.Quiet}))
	}
	g.lineBar = controls.Inset(4, 0, controls.Row(0,
		controls.Stretch(g.line), icon(a.PreviousLine, controls.Previous), icon(a.NextLine, controls.Next), icon(a.DeleteLine, controls.Bin)))
	pair := func(first, second *command.Action) fyne.CanvasObject {
		return controls.Flow(gap, true, p.buttons.For(first, controls.Face{}), p.buttons.For(second, controls.Face{}))
	}
	g.questions, g.choices = pair(a.Why, a.Mistake), pair(a.ChooseStart, a.ChooseFinish)
	g.all = controls.Column(gap,
		controls.Stretch(controls.Column(0, g.lineBar, controls.Stretch(container.NewStack(g.empty, g.list)))),
		g.record,
		controls.Row(gap, controls.Stretch(p.buttons.For(a.GoodJumps, controls.Face{Style: controls.Check})), p.buttons.For(a.Nudge, controls.Face{})),
		g.questions, g.choices)
	return g
}

func (g *gamePanel) content() fyne.CanvasObject { return g.all }

func (g *gamePanel) pick(row int) {
	switch r := g.rows[row]; r.kind {
	case jumpRow:
		g.session.GoTo(r.number)
	case forkRow:
		g.session.Follow(r.line, r.line.Shared+1)
	case attemptRow:
		g.session.Follow(r.line, r.line.Length)
	default:
	}
}

func (g *gamePanel) render() {
	s := g.session
	v := g.voice()
	line, played, pegs, blame := v.Jumps(s.Game.Line()), s.Game.Played(), s.Puzzle().Start.Len(), s.Blame()
	attempt, _ := s.Game.Attempt()
	others := s.Game.OtherLines()
	rows := gameRows(len(line), attempt, others)
	g.rows = rows
	current := slices.IndexFunc(rows, func(r gameRow) bool { return r.kind == jumpRow && r.number == played })
	g.list.Set(len(rows), current, func(row int) controls.Item {
		r := rows[row]
		if r.kind != jumpRow {
			return r.aside(v, pegs)
		}
		item := jumpItem(v, r.number, blame, s.Mistake() != nil, pegs)
		item.Text, item.Dim = words.Chain(line[r.number-1]), r.number > played
		if r.number > 1 && line[r.number-2].To == line[r.number-1].From {
			item.Text = i18n.T("%s, same move", item.Text)
		}
		return item
	})
	controls.SetVisible(g.empty, len(rows) == 0)
	controls.SetVisible(g.list, len(rows) > 0)
	if controls.SetVisible(g.lineBar, len(others) > 0); len(others) > 0 {
		ends, inPlay := s.Game.Lines()
		g.line.SetText(i18n.T("Line %d of %d", inPlay+1, len(ends)))
	}
	// The two pairs share a row: one is of use before the first jump, and the other after it.
	controls.SetVisible(g.choices, played == 0)
	controls.SetVisible(g.questions, played > 0)
	record := words.Record(s.Record())
	if moves := s.Moves(); moves < played && len(s.Records) < explainMovesFor {
		record = i18n.T("Jumps in a row by one peg count as one move. So far: %s, %s.", words.Jumps(played), words.Moves(moves))
	}
	g.record.SetText(record)
	controls.SetVisible(g.record, record != "")
}
