package gui

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
)

// gamePanel is the "My game" tab.
type gamePanel struct {
	*playScreen
	all    fyne.CanvasObject
	list   *controls.List
	empty  *controls.Text
	record *controls.Text
}

func newGamePanel(p *playScreen) *gamePanel {
	g := &gamePanel{playScreen: p, record: p.Text("", controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 2})}
	g.list = p.List(i18n.T("My jumps"), func(row int) { p.session.GoTo(row + 1) })
	g.empty = p.Text(i18n.T("Your jumps will be listed here."), controls.Font{Size: 13, Tone: controls.Muted, Lines: 1, Align: fyne.TextAlignCenter})
	a := &p.actions
	g.all = controls.Column(gap,
		controls.Stretch(container.NewStack(g.empty, g.list)),
		g.record,
		controls.Row(gap,
			controls.Stretch(p.actionButton(a.goodJumps, controls.Face{Style: controls.Check})),
			p.actionButton(a.back, controls.Face{Label: i18n.T("Find mistake")})),
		controls.Flow(gap, true,
			p.actionButton(a.chooseStart, controls.Face{Label: i18n.T("Choose start")}),
			p.actionButton(a.chooseFinish, controls.Face{Label: i18n.T("Choose finish")})))
	return g
}

func (g *gamePanel) content() fyne.CanvasObject { return g.all }

func (g *gamePanel) render() {
	s := g.session
	line, played, pegs, blame := s.Game.Line(), s.Game.Played(), s.Puzzle().Start.Len(), s.Blame()
	g.list.Set(len(line), played-1, func(row int) controls.Item {
		item := controls.Item{Lead: strconv.Itoa(row + 1), Text: chain(line[row]), Trail: pegCount(pegs - row - 1), Dim: row >= played}
		switch number := row + 1; {
		case number == blame.FirstLost && blame.Exact():
			item.Flagged, item.Trail = true, i18n.T("lost the game")
		case number == blame.FirstLost && blame.LastWinnable >= 0:
			item.Flagged, item.Trail = true, i18n.T("lost by here")
		case number < blame.FirstLost && number > blame.LastWinnable && blame.LastWinnable >= 0:
			item.Trail = i18n.T("undecided")
		}
		return item
	})
	controls.SetVisible(g.empty, len(line) == 0)
	controls.SetVisible(g.list, len(line) > 0)
	record := recordWords(s.Record())
	g.record.SetText(record)
	controls.SetVisible(g.record, record != "")
	g.buttons[g.actions.goodJumps].SetOn(s.Settings.GoodJumps)
}
