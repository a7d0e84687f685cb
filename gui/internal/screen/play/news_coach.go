package play

import (
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/solver"
)

func (p *Screen) answerNews(a *session.Answer) shell.News {
	switch {
	case a.Cue != nil:
		return p.cueNews(a)
	case a.Case.Result.Verdict != solver.Impossible:
		return shell.News{
			Icon: controls.Question, Title: i18n.T("Not known"), Detail: words.Reason(a.Case.Result, a.Case.Limits),
			Offers: []shell.Offer{{Label: i18n.T("Search longer"), Run: a.AskLonger}},
		}
	case a.Question.WantsSolution():
		return p.bestEndingNews(a)
	}
	n := shell.CaseNews(p.voice(), &a.Case, i18n.T("This cannot be won"), p.session.NextReason)
	if a.LastPegHoles().Len() > 0 {
		n.Detail = words.Sentences(n.Detail, i18n.T("Flags mark where it could end."))
	}
	proof := n.Offers
	n.Offers = nil
	if a.Case.EndingTells() {
		n.Offers = bestEndingOffer(a, i18n.T("Show me"))
	}
	if a.AfterMistake {
		n.Offers = append(n.Offers, shell.Offer{Label: i18n.T("Try again"), Run: p.session.Undo})
	} else {
		n.Offers = append(n.Offers, p.mistakeOffer(a)...)
	}
	n.Offers = append(n.Offers, proof...)
	return n
}

// bestEndingNews answers someone who asked for a solution where there is none.
func (p *Screen) bestEndingNews(a *session.Answer) shell.News {
	n := sorry(i18n.T("This cannot be won"), i18n.T("Looking for the best ending…"), bestEndingOffer(a, i18n.T("Show the best ending")))
	if best := a.Case.Salvage; best != nil {
		n.Detail = p.voice().Salvage(best)
	}
	n.Offers = append(n.Offers, p.offers(p.Actions.Why)...)
	n.Offers = append(n.Offers, p.mistakeOffer(a)...)
	return n
}

// offersBestEnding reports whether the best ending is the thing to do next.
func (p *Screen) offersBestEnding() bool {
	a, asked := p.session.Mode().(*session.Answer)
	return asked && a.Question.WantsSolution() && !p.session.Hand.Holding
}

func bestEndingOffer(a *session.Answer, label string) []shell.Offer {
	if best := a.Case.Salvage; best == nil || len(best.Jumps) == 0 {
		return nil
	}
	return []shell.Offer{{Label: label, Run: a.ShowBestEnding, Main: true}}
}

func (p *Screen) mistakeOffer(a *session.Answer) []shell.Offer {
	if a.Case.Result.Reason == solver.Class { // no jump changes the class, so none is to blame
		return nil
	}
	return p.offers(p.Actions.Mistake)
}

func (p *Screen) cueNews(a *session.Answer) shell.News {
	v := p.voice()
	cue := a.Cue
	n := shell.News{Mood: controls.Glad, Icon: controls.Arrow, Title: i18n.T("Try %s", v.Chain(cue.Next()))}
	switch {
	case a.Question == session.AskNudge:
		n.Title, n.Detail = v.CueTask(*cue)
	case a.SweepLost:
		n.Detail = i18n.T("This jump still wins, but with no long sweep. To make the sweep, undo some jumps and ask again.")
	case p.prefs.Blocks && len(cue.Step.Jumps) > 1:
		n.Detail = i18n.T("%s. This is jump %d of %d. Press Enter to play it.", v.Step(cue.Step), cue.Made+1, len(cue.Step.Jumps))
	default:
		n.Detail = i18n.T("The game can be won after this jump. Press Enter to play it.")
	}
	return n
}

// hintedChant returns the chant of the block that is being hinted at, to a player who has been taught about blocks.
func (p *Screen) hintedChant() (chant []string, said int) {
	a, asked := p.session.Mode().(*session.Answer)
	if !asked || a.Cue == nil || !p.prefs.Blocks {
		return nil, 0
	}
	return p.voice().Chant(*a.Cue, true), a.Cue.Made
}

func (p *Screen) mistakeNews(m *session.Mistake) shell.News {
	again := []shell.Offer{{Label: i18n.T("Try again"), Run: p.session.Escape, Main: true}}
	if !m.Blame.Exact() {
		n := glad(i18n.T("Back on track"), words.Blame(m.Blame))
		n.Offers = again
		return n
	}
	v := p.voice()
	title := i18n.T("Jump %d, %s, lost the game", m.Blame.FirstLost, v.Chain(m.Jump))
	n := sorry(title, v.Harm(&m.Case), append(again, p.offers(p.Actions.Why)...))
	if m.Better == nil {
		return n
	}
	n.Detail = words.Sentences(n.Detail, i18n.T("The board is back to just before it. Play %s instead, and you can still win.", v.Chain(m.Better.Jump)))
	if left := m.Better.Left; left > 0 {
		n.Detail = words.Lines(n.Detail, i18n.T("At jump %d you left the plan, in this step: %s.", left, v.Step(m.Better.Missed)))
	}
	return n
}
