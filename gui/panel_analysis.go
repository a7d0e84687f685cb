package gui

import (
	"fmt"
	"math/big"
	"slices"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/solver"
)

// analysisPanel is the "Analysis" tab.
type analysisPanel struct {
	*playScreen
	all fyne.CanvasObject

	state       *controls.Text
	more, stop  *controls.Button
	figures     *fyne.Container
	shownCensus *solver.Census
	comparison  *comparison
}

func newAnalysisPanel(screen *playScreen) *analysisPanel {
	p := &analysisPanel{playScreen: screen, state: screen.Paragraph(""), figures: controls.Column(2), comparison: newComparison(screen.window)}
	p.more, p.stop = p.Push(i18n.T("Count for longer"), p.session.CountLonger), p.Push(i18n.T("Stop"), p.session.StopAnalysis)
	p.all = controls.Spoken(controls.Scrolled(controls.Inset(gap, 2, controls.Column(gap,
		p.state, p.more, p.stop, p.figures,
		p.section(i18n.T("Fewest moves")),
		p.Push(p.actions.shortest.label, func() { p.trigger(p.actions.shortest) }),
		p.section(i18n.T("Compare the engines")),
		p.comparison.all,
		p.actionButton(p.actions.exportSMT, controls.Face{})))))
	return p
}

func (w *window) section(title string) fyne.CanvasObject {
	return controls.Column(0, controls.Sized(0, margin, controls.Stretch(nil)), w.Heading(title))
}

func (p *analysisPanel) content() fyne.CanvasObject { return p.all }

func (p *analysisPanel) render() {
	a := &p.session.Analysis
	var state string
	switch why := reasonWords(solver.Result{Reason: a.Limit, Err: &solver.LimitError{Reason: a.Limit}}, a.Limits); {
	case a.Counting:
		state = i18n.T("Counting: %s", progressWords(a.Progress))
	case a.Limit != "" && a.Census != nil:
		state = sentences(i18n.T("The solutions are counted, but not all the games."), why)
	case a.Limit != "":
		state = sentences(i18n.T("The count did not finish."), why)
	}
	p.state.SetText(state)
	controls.SetVisible(p.state, state != "")
	controls.SetVisible(p.stop, a.Counting)
	controls.SetVisible(p.more, !a.Counting && a.Limit != "")
	if a.Census != p.shownCensus {
		p.shownCensus, p.figures.Objects = a.Census, nil
		if a.Census != nil {
			p.figures.Objects = slices.Concat(p.totals(a.Census), p.byJump(a.Census), p.endings(a.Census))
		}
	}
	p.comparison.render()
}

// figure is a name and a number, on two lines if one will not hold them.
func (w *window) figure(name, value string) fyne.CanvasObject {
	const longestBeside = 35 // characters
	label := w.Text(name, controls.Font{Size: 13, Tone: controls.Muted})
	number := w.Text(value, controls.Font{Size: 13, Lines: controls.Wrapped, Align: fyne.TextAlignTrailing})
	if len(name)+len(value) > longestBeside {
		return controls.Column(0, label, number)
	}
	return controls.Row(gap, label, controls.Stretch(number))
}

func (p *analysisPanel) totals(c *solver.Census) []fyne.CanvasObject {
	rows := []fyne.CanvasObject{
		p.figure(i18n.T("Solutions"), i18n.Grouped(c.Solutions)),
		p.figure(i18n.T("Winning positions"), i18n.Grouped(c.WinningPositions())),
	}
	legend := i18n.T("Positions that can still win, on a logarithmic scale.")
	if c.Reachable != nil {
		legend = i18n.T("Wide bars can be reached, and narrow ones can still win. The scale is logarithmic.")
		rows = append(rows,
			p.figure(i18n.T("All games"), i18n.Grouped(c.Games())),
			p.figure(i18n.T("Reachable positions"), i18n.Grouped(c.ReachablePositions())),
			p.figure(i18n.T("Random jumps win"), oddsWords(c.Chance)))
	}
	if counts := slices.Concat(c.Reachable, c.Winning); len(counts) > 2 {
		rows = append(rows, p.section(i18n.T("Positions after each jump")),
			p.Chart(c.Reachable, c.Winning, i18n.Grouped(slices.Max(counts)), legend), p.Paragraph(legend))
	}
	return rows
}

func oddsWords(chance float64) string {
	if chance == 0 || chance >= 0.1 {
		return fmt.Sprintf("%.0f%%", 100*chance)
	}
	games, _ := big.NewFloat(1/chance + 0.5).Int(nil)
	return i18n.T("1 in %s", i18n.Grouped(games))
}

func (p *analysisPanel) byJump(c *solver.Census) (rows []fyne.CanvasObject) {
	for _, j := range p.session.Puzzle().Board.Jumps(p.session.Game.Pegs()) {
		if n := c.SolutionsAfter[j]; n != nil {
			rows = append(rows, p.figure(chain(j), i18n.Grouped(n)))
		}
	}
	if rows == nil {
		return nil
	}
	return slices.Insert(rows, 0, p.section(i18n.T("Solutions behind each jump")))
}

func (p *analysisPanel) endings(c *solver.Census) (rows []fyne.CanvasObject) {
	for played, games := range slices.Backward(c.Ended) {
		if games.Sign() > 0 {
			rows = append(rows, p.figure(pegCount(p.session.Game.Pegs().Len()-played), i18n.Grouped(games)))
		}
	}
	if rows == nil {
		return nil
	}
	return slices.Insert(rows, 0, p.section(i18n.T("How the games end")))
}
