package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// gamePanel lists the player's own jumps.
type gamePanel struct {
	parts
	all          fyne.CanvasObject
	list         *controls.List
	line, record *controls.Text
	rows         []gameRow
}

func newGamePanel(p parts) *gamePanel {
	g := &gamePanel{parts: p}
	g.line = p.kit.Text("", controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 2})
	g.record = p.kit.Text("", controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 2})
	g.list = p.kit.List(g.pick)
	g.list.OnStep = func(by int) { p.session.History().GoTo(p.session.Game.Played() + by) }
	g.all = controls.Optional(controls.Column(controls.Gap, controls.Stretch(g.list),
		controls.Inset(4, 0, controls.Column(0, g.line, g.record))))
	return g
}

func (g *gamePanel) content() fyne.CanvasObject { return g.all }

func (g *gamePanel) pick(row int) {
	history := g.session.History()
	switch r := g.rows[row]; r.kind {
	case jumpRow, remarkRow:
		history.GoTo(r.number)
	case forkRow:
		history.Follow(r.line, r.line.Shared+1)
	case attemptRow:
		history.Follow(r.line, r.line.Length)
	default:
	}
}

func (g *gamePanel) render() {
	s := g.session
	attempt, _ := s.Game.Attempt()
	others := s.Game.OtherLines()
	g.rows = gameRows(s.Remarks.Along(s.Game.Line()), attempt, others)
	current := slices.IndexFunc(g.rows, func(r gameRow) bool { return r.kind == jumpRow && r.number == s.Game.Played() })
	g.list.Set(len(g.rows), current, g.items())
	listed := s.Mode().InPlay() && g.course.Active() == nil
	controls.SetVisible(g.list, len(g.rows) > 0 && listed)
	if len(others) > 0 {
		ends, inPlay := s.Game.Lines()
		g.line.SetText(i18n.T("Line %d of %d. A line is one way that you have played.", inPlay+1, len(ends)))
	}
	controls.SetVisible(g.line, len(others) > 0 && listed && s.Game.Outcome() != model.Won)
	record := words.Record(s.Score.Record())
	g.record.SetText(record)
	controls.SetVisible(g.record, record != "" && g.course.Active() == nil)
}

// items returns what makes each row, of the game as it now is.
func (g *gamePanel) items() func(row int) controls.Item {
	s := g.session
	v := g.voice()
	rows := g.rows
	line := s.View.Jumps(s.Game.Line())
	played := s.Game.Played()
	pegs := s.Puzzle().Start.Len()
	blame := s.Coach.Blame()
	_, blameSought := s.Mode().(*session.Mistake)
	knowsMoves := g.knowsMoves()
	return func(row int) controls.Item {
		r := rows[row]
		if r.kind == remarkRow {
			return remarkItem(r.note, r.number > played)
		}
		if r.kind != jumpRow {
			return r.aside(v, pegs)
		}
		item := jumpItem(v, r.number, blame, blameSought, pegs)
		item.Text = words.Chain(s.Puzzle().Labels(), line[r.number-1])
		item.Dim = r.number > played
		if knowsMoves && r.number > 1 && line[r.number-2].To == line[r.number-1].From {
			item.Text = i18n.T("%s, same move", item.Text)
		}
		return item
	}
}
