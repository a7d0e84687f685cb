package play

import (
	"strconv"
	"strings"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

func (p *Screen) choiceNews(c *session.Choice) shell.News {
	s := p.session
	if c.Doubt != nil {
		n := shell.CaseNews(p.voice(), c.Doubt, i18n.T("That cannot be won"), s.NextReason)
		n.Offers = append(n.Offers,
			shell.Offer{Label: i18n.T("Back"), Run: s.Escape},
			shell.Offer{Label: i18n.T("Choose it anyway"), Run: c.TakeAnyway})
		return n
	}
	n := shell.News{
		Title:  i18n.T("Which hole starts empty?"),
		Detail: i18n.T("A tick can be won, a cross cannot, and a question mark is undecided. Click a cross to see why."),
	}
	offerFinish := func(label string, holes ...model.Hole) {
		take := func() { c.TakeFinish(model.Finish{Holes: model.SetOf(holes...)}) }
		n.Offers = append(n.Offers, shell.Offer{Label: label, Run: take})
	}
	if c.Start {
		goal := i18n.T("The last peg may end anywhere.")
		if !s.Puzzle().Reversible() {
			goal = p.voice().Goal()
		}
		n.Detail = words.Sentences(n.Detail, goal)
	} else {
		n.Title = i18n.T("Where is the last peg to end?")
		offerFinish(i18n.T("Anywhere"))
		if h, single := c.StartingHole(); single {
			offerFinish(i18n.T("The starting hole"), h)
		}
		askStuck := func() { c.SuggestStuck(func(most *solver.Salvage) { p.askStuck(c, most) }) }
		n.Offers = append(n.Offers, shell.Offer{Label: i18n.T("Get stuck…"), Run: askStuck})
	}
	n.Offers = append(n.Offers, shell.Offer{Label: i18n.T("Cancel"), Run: s.Escape})
	return n
}

// askStuck asks how many pegs a stuck finish is to leave, and suggests the most.
func (p *Screen) askStuck(c *session.Choice, most *solver.Salvage) {
	var d *shell.Dialog
	pegs, limit := most.Pegs, most.Pegs
	if !most.Proved {
		limit = p.session.Puzzle().Start.Len()
	}
	entry := p.kit.Entry("", func(text string) {
		pegs, _ = strconv.Atoi(strings.TrimSpace(text))
		d.Accept.SetEnabled(pegs >= 1 && pegs <= limit)
	})
	entry.Reflect(strconv.Itoa(pegs))
	take := func() {
		d.Dismiss()
		c.TakeFinish(model.Finish{Stuck: pegs})
	}
	body := controls.Column(controls.Margin, p.kit.Prose(words.MostPegs(most)), entry)
	d = p.host.Show(i18n.T("How many pegs are to be left, with no jump?"), 460, body,
		shell.Offer{Label: i18n.T("Play"), Run: take}, shell.Offer{Label: i18n.T("Cancel")})
}
