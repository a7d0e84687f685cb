package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/solver"
)

const enginesPage = 2

// analysisPanel is the "Analysis" tab.
type analysisPanel struct {
	parts
	all fyne.CanvasObject

	scope, state          *controls.Text
	more, stop            *controls.Button
	totalsPage, jumpsPage *fyne.Container
	counting              fyne.CanvasObject
	pages                 []fyne.CanvasObject
	page                  int
	shownCensus           *solver.Census
	comparison            *comparison
}

func newAnalysisPanel(shared parts) *analysisPanel {
	p := &analysisPanel{parts: shared, state: shared.kit.Paragraph(""), totalsPage: controls.Column(2), jumpsPage: controls.Column(2), comparison: newComparison(shared.kit, shared.session)}
	p.scope = p.kit.Text(i18n.T("These figures are for the position in your game, not the one on the board."), controls.Font{Size: 13, Bold: true, Lines: controls.Wrapped})
	p.more, p.stop = p.kit.Push(i18n.T("Count for longer"), p.session.CountLonger), p.kit.Push(i18n.T("Stop"), p.session.StopAnalysis)
	p.pages = []fyne.CanvasObject{
		p.totalsPage, p.jumpsPage,
		controls.Column(controls.Gap, p.comparison.all, p.buttons.For(p.Actions.Shortest, controls.Face{}), p.buttons.For(p.links.ExportSMT, controls.Face{})),
	}
	p.counting = controls.Column(controls.Gap, p.state, p.more, p.stop)
	scroll := controls.Scrolled(controls.Inset(controls.Gap, 2, controls.Column(controls.Gap, slices.Concat([]fyne.CanvasObject{p.scope, p.counting}, p.pages)...)))
	pages := p.kit.Options([]string{i18n.T("Totals"), i18n.T("Jumps"), i18n.T("Engines")}, 0, func(i int) {
		p.page = i
		scroll.ScrollToTop()
		p.host.Render()
	})
	p.all = controls.Column(controls.Gap, pages.Container, controls.Stretch(scroll))
	return p
}

func (p *analysisPanel) content() fyne.CanvasObject { return p.all }

func (p *analysisPanel) render() {
	a := &p.session.Analysis
	var state string
	switch why := words.Reason(solver.Result{Reason: a.Limit, Err: &solver.LimitError{Reason: a.Limit}}, a.Limits); {
	case a.Counting():
		state = i18n.T("Counting: %s", words.Progress(a.Progress))
	case a.Limit != "" && a.Census != nil:
		state = words.Sentences(i18n.T("The solutions are counted, but not all the games."), why)
	case a.Limit != "":
		state = words.Sentences(i18n.T("The count did not finish."), why)
	}
	controls.SetVisible(p.scope, p.session.Shown() != p.session.Game.Pegs())
	p.state.SetText(state)
	controls.SetVisible(p.stop, a.Counting())
	controls.SetVisible(p.more, !a.Counting() && a.Limit != "")
	if a.Census != p.shownCensus {
		p.shownCensus, p.totalsPage.Objects, p.jumpsPage.Objects = a.Census, nil, nil
		if a.Census != nil {
			p.totalsPage.Objects, p.jumpsPage.Objects = p.totals(a.Census), slices.Concat(p.byJump(a.Census), p.endings(a.Census))
		}
	}
	for i, page := range p.pages {
		controls.SetVisible(page, i == p.page)
	}
	controls.SetVisible(p.counting, state != "" && p.page != enginesPage)
	p.comparison.render()
}

// figure is a name and a number, on two lines if one will not hold them.
func (p *analysisPanel) figure(name, value string) fyne.CanvasObject {
	const longestBeside = 35 // characters
	label := p.kit.Text(name, controls.Font{Size: 13, Tone: controls.Muted})
	number := p.kit.Text(value, controls.Font{Size: 13, Lines: controls.Wrapped, Align: fyne.TextAlignTrailing})
	if len(name)+len(value) > longestBeside {
		return controls.Column(0, label, number)
	}
	return controls.Row(controls.Gap, label, controls.Stretch(number))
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
			p.figure(i18n.T("Random jumps win"), words.Odds(c.Chance)))
	}
	if counts := slices.Concat(c.Reachable, c.Winning); len(counts) > 2 {
		rows = append(rows, p.kit.Section(i18n.T("Positions after each jump")),
			p.kit.Chart(c.Reachable, c.Winning, i18n.Grouped(slices.Max(counts))), p.kit.Paragraph(legend))
	}
	return rows
}

func (p *analysisPanel) byJump(c *solver.Census) (rows []fyne.CanvasObject) {
	for _, j := range p.session.Puzzle().Board.Jumps(p.session.Game.Pegs()) {
		if n := c.SolutionsAfter[j]; n != nil {
			rows = append(rows, p.figure(p.voice().Chain(j), i18n.Grouped(n)))
		}
	}
	if rows == nil {
		return nil
	}
	return slices.Insert(rows, 0, p.kit.Section(i18n.T("Solutions behind each jump")))
}

func (p *analysisPanel) endings(c *solver.Census) (rows []fyne.CanvasObject) {
	for played, games := range slices.Backward(c.Ended) {
		if games.Sign() > 0 {
			rows = append(rows, p.figure(p.voice().Count(p.session.Game.Pegs().Len()-played), i18n.Grouped(games)))
		}
	}
	if rows == nil {
		return nil
	}
	return slices.Insert(rows, 0, p.kit.Section(i18n.T("How the games end")))
}
