package play

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/words"
)

// gamePanel is the "My game" tab.
type gamePanel struct {
	parts
	all    fyne.CanvasObject
	list   *controls.List
	empty  *controls.Text
	record *controls.Text
}

func newGamePanel(p parts) *gamePanel {
	g := &gamePanel{parts: p, record: p.kit.Text("", controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 2})}
	g.list = p.kit.List(i18n.T("My jumps"), func(row int) { p.session.GoTo(row + 1) })
	g.empty = p.kit.Text(i18n.T("Your jumps will be listed here."), controls.Font{Size: 13, Tone: controls.Muted, Lines: 1, Align: fyne.TextAlignCenter})
	g.all = controls.Column(controls.Gap,
		controls.Stretch(container.NewStack(g.empty, g.list)),
		g.record,
		controls.Row(controls.Gap,
			controls.Stretch(p.buttons.For(p.Actions.GoodJumps, controls.Face{Style: controls.Check})),
			p.buttons.For(p.Actions.Back, controls.Face{Label: i18n.T("Find mistake")})),
		controls.Flow(controls.Gap, true,
			p.buttons.For(p.Actions.ChooseStart, controls.Face{Label: i18n.T("Choose start")}),
			p.buttons.For(p.Actions.ChooseFinish, controls.Face{Label: i18n.T("Choose finish")})))
	return g
}

func (g *gamePanel) content() fyne.CanvasObject { return g.all }

func (g *gamePanel) render() {
	s := g.session
	line, played, pegs, blame := s.Game.Line(), s.Game.Played(), s.Puzzle().Start.Len(), s.Blame()
	g.list.Set(len(line), played-1, func(row int) controls.Item {
		item := controls.Item{Lead: strconv.Itoa(row + 1), Text: words.Chain(line[row]), Trail: words.Pegs(pegs - row - 1), Dim: row >= played}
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
	record := words.Record(s.Record())
	g.record.SetText(record)
	controls.SetVisible(g.record, record != "")
}
