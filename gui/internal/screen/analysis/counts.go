package analysis

import (
	"slices"

	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	study "pegsolitaire/gui/internal/session/analysis"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/solver"
)

// figure is a name and a number, on two lines if one will not hold them.
func (p *Screen) figure(name, value string) fyne.CanvasObject {
	const longestBeside = 44 // characters
	label := p.kit.Text(name, controls.Font{Size: 13, Tone: controls.Muted})
	number := p.kit.Text(value, controls.Font{Size: 13, Lines: controls.Wrapped, Align: fyne.TextAlignTrailing})
	if len(name)+len(value) > longestBeside {
		return controls.Column(0, label, number)
	}
	return controls.Row(controls.Gap, label, controls.Stretch(number))
}

func (p *Screen) totals(c *solver.Census) []fyne.CanvasObject {
	if c == nil {
		return nil
	}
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
		rows = append(rows,
			p.kit.Section(i18n.T("Positions after each jump")),
			p.kit.Chart(c.Reachable, c.Winning, i18n.Grouped(slices.Max(counts))),
			p.kit.Paragraph(legend))
	}
	return rows
}

func (p *Screen) byJump(c *solver.Census) []fyne.CanvasObject {
	if c == nil {
		return nil
	}
	rows := []fyne.CanvasObject{p.kit.Heading(i18n.T("Solutions behind each jump"))}
	puzzle := p.analysis.Puzzle
	voice := words.VoiceOf(p.session.View, p.session.Puzzle())
	for _, j := range puzzle.Board.Jumps(puzzle.Start) {
		if n := c.SolutionsAfter[j]; n != nil {
			rows = append(rows, p.figure(voice.Chain(j), i18n.Grouped(n)))
		}
	}
	return rows
}

// endings gives a button to each number of pegs that a game can end with.
func (p *Screen) endings(c *solver.Census) []fyne.CanvasObject {
	if c == nil || c.Ended == nil {
		return nil
	}
	rows := []fyne.CanvasObject{p.kit.Heading(i18n.T("How the games end")), p.kit.Paragraph(i18n.T("Click a row to replay such a game."))}
	voice := words.VoiceOf(p.session.View, p.session.Puzzle())
	for played, games := range slices.Backward(c.Ended) {
		if games.Sign() == 0 {
			continue
		}
		left := p.analysis.Puzzle.Start.Len() - played
		found := func(e study.Example) { p.showExample(e, i18n.T("No game ends like that.")) }
		seek := p.redrawing(func() { p.analysis.FindEnding(left, found) })
		rows = append(rows, p.kit.Push(i18n.T("%s: %s", voice.Count(left), words.Games(games)), seek))
	}
	return rows
}
