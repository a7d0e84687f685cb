package table

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/tabletop"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// panel says what to do, and holds the one large button.
type panel struct {
	table *tabletop.Table

	all                         fyne.CanvasObject
	heading, instruction        *controls.Text
	doubt                       *shell.Banner
	count, goal                 *controls.Text
	forPegs                     fyne.CanvasObject
	mark, backToPegs, usualGoal fyne.CanvasObject
	done                        *controls.Button
}

func newPanel(k *controls.Kit, t *tabletop.Table, done func()) *panel {
	p := &panel{
		table:       t,
		heading:     k.Text("", controls.Font{Size: controls.HeadingSize, Bold: true, Lines: controls.Wrapped}),
		instruction: k.Prose(""),
		doubt:       shell.NewBanner(k),
		count:       k.Text("", controls.Font{Size: controls.HeadingSize, Bold: true, Lines: 1, Align: fyne.TextAlignCenter}),
		goal:        k.Text("", controls.Font{Size: controls.SmallSize, Tone: controls.Muted, Lines: 4, Align: fyne.TextAlignCenter}),
		done:        k.Button(controls.Face{Style: controls.Primary, Large: true}, done),
	}
	p.doubt.Show(shell.News{
		Mood:   controls.Sorry,
		Icon:   controls.Question,
		Title:  i18n.T("A peg may have been missed"),
		Detail: i18n.T("No game from the usual start of this board can look like this."),
	})
	p.forPegs = controls.Flow(controls.Gap, true,
		k.Push(i18n.T("Take all out"), func() { t.SetPegs(model.Position{}) }),
		k.Push(i18n.T("Put all back"), func() { t.SetPegs(t.Board.Start) }))
	p.backToPegs = k.Push(i18n.T("Back to the pegs"), func() { t.SetTool(tabletop.Pegs) })
	p.usualGoal = k.Push(i18n.T("Use the usual goal"), t.ForgetFinish)
	p.mark = k.Push(i18n.T("Mark a peg that must stay"), func() { t.SetTool(tabletop.Marks) })
	tools := controls.Column(controls.Gap, p.forPegs, p.mark, p.backToPegs, p.usualGoal)
	advice := controls.Scrolled(controls.Column(controls.Margin, p.doubt.Card, p.heading, p.instruction, tools))
	p.all = controls.Column(controls.Gap, controls.Stretch(advice), p.count, p.done, p.goal)
	return p
}

func (p *panel) render() {
	t := p.table
	heading, instruction := p.advice()
	p.heading.SetText(heading)
	p.instruction.SetText(instruction)
	controls.SetVisible(p.heading, t.Doubt == nil)
	controls.SetVisible(p.doubt.Card, t.Doubt != nil)
	controls.SetVisible(p.forPegs, t.Tool == tabletop.Pegs && t.Doubt == nil)
	controls.SetVisible(p.mark, p.forPegs.Visible() && t.Board.Start.HasMarks())
	controls.SetVisible(p.backToPegs, t.Tool != tabletop.Pegs)
	controls.SetVisible(p.usualGoal, t.Tool == tabletop.Rings)
	p.count.SetText(words.Pegs(t.Pegs.Len()))
	p.goal.SetText(goalOf(t))
	p.done.Change(func(f *controls.Face) {
		f.Label = i18n.T("Done")
		f.Style = controls.Primary
		f.Disabled = !t.CanFinish()
		switch {
		case t.Checking():
			f.Label = i18n.T("Thinking")
		case t.Doubt != nil:
			f.Label = i18n.T("Go on anyway")
			f.Style = controls.Normal
		}
	})
}

func (p *panel) advice() (heading, instruction string) {
	if p.table.Tool == tabletop.Rings {
		return i18n.T("Where should the last pegs be?"),
			i18n.T("Click a hole to ring it, or to take its ring away. With no ring, the last peg may end anywhere.")
	}
	heading = i18n.T("Make this look like your board")
	doubt := p.table.Doubt
	switch {
	case p.table.Tool == tabletop.Marks:
		return heading, i18n.T("Click a peg to mark it, or to take its mark away.")
	case doubt == nil:
		return heading, i18n.T("Click a peg to take it out. Click an empty hole to put one in. Then press Done.")
	case doubt.Likely.Len() == 0:
		return heading, i18n.T("Count your pegs, and look at each row again. Click any hole that is not like yours.")
	case doubt.Likely.Len() == 1:
		return heading, i18n.T("Look at the ringed hole first. Click any hole that is not like yours.")
	}
	return heading, i18n.T("Look at the ringed holes first. Click any hole that is not like yours.")
}

func goalOf(t *tabletop.Table) string {
	p := t.Position()
	finish := p.Finish
	switch {
	case t.FinishChosen || finish.Any() || !p.Reversible():
		return words.Goal(p)
	case finish.Pegs() == 1:
		return i18n.T("The last peg will end in %s if it still can, or else anywhere.", p.Labels().Finish(finish))
	}
	return i18n.T("The goal is this board's pattern if it can still be made, or else one peg anywhere.")
}
