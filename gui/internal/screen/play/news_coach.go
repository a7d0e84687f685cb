package play

import (
	"slices"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

func (p *Screen) answerNews(a *session.Answer) shell.News {
	s := p.session
	if a.Cue != nil {
		return cueNews(p.voice(), *a.Cue, a.Question == session.AskHint)
	}
	if a.Result.Verdict != solver.Impossible {
		return shell.News{
			Icon: controls.Question, Title: i18n.T("Not known"), Detail: words.Reason(a.Result, a.Limits),
			Offers: []shell.Offer{{Label: i18n.T("Search longer"), Run: s.AskLonger}},
		}
	}
	n := shell.CaseNews(p.voice(), &a.Case, i18n.T("This cannot be won"), s.NextReason)
	if a.LastPeg.Len() > 0 {
		n.Detail = words.Sentences(n.Detail, i18n.T("Diamonds mark where it could end."))
	}
	if a.AfterMistake {
		n.Offers = append(n.Offers, shell.Offer{Label: i18n.T("Try again"), Run: s.Undo, Main: true})
	} else if a.Result.Reason != solver.Class { // no jump changes the class, so none is to blame
		n.Offers = append(n.Offers, p.offers(p.Actions.Mistake)...)
	}
	if a.Salvage != nil && len(a.Salvage.Jumps) > 0 {
		n.Offers = append(n.Offers, shell.Offer{Label: i18n.N(p.voice().Seen(a.Salvage.Pegs), "End with %d peg", "End with %d pegs"), Run: s.ShowSalvage})
	}
	return n
}

func cueNews(v words.Voice, cue session.Cue, withJump bool) shell.News {
	n := shell.News{Mood: controls.Glad, Icon: controls.Arrow}
	switch heading := v.Step(cue.Step); {
	case withJump && len(cue.Step.Jumps) == 1:
		n.Title, n.Detail = i18n.T("Try %s", v.Chain(cue.Next())), i18n.T("The game can be won after this jump. Press Enter to play it.")
	case withJump:
		n.Title = i18n.T("Try %s", v.Chain(cue.Next()))
		n.Detail = i18n.T("%s. This is jump %d of %d. Press Enter to play it.", heading, cue.Made+1, len(cue.Step.Jumps))
	default:
		n.Title, n.Detail = v.Task(cue.Step)
	}
	return n
}

func (p *Screen) mistakeNews(m *session.Mistake) shell.News {
	s := p.session
	again := shell.Offer{Label: i18n.T("Try again"), Run: s.Escape, Main: true}
	if !m.Blame.Exact() {
		return shell.News{Mood: controls.Glad, Icon: controls.Tick, Title: i18n.T("Back on track"), Detail: words.Blame(m.Blame), Offers: []shell.Offer{again}}
	}
	n := shell.CaseNews(p.voice(), &m.Case, i18n.T("Jump %d, %s, lost the game", m.Blame.FirstLost, p.voice().Chain(m.Jump)), s.NextReason)
	reason := words.Sentences(i18n.T("Picture the board after the red arrow."), n.Detail)
	if m.Result.Verdict == "" {
		reason = ""
	} else if len(m.Reasons) == 0 {
		reason = i18n.T("After the red arrow, every line of play was tried or ruled out, and none wins.")
	}
	n.Detail = words.Sentences(i18n.T("A ticked jump would have won."), reason)
	n.Offers = slices.Concat([]shell.Offer{again}, p.offers(p.Actions.Why), n.Offers)
	return n
}

func (p *Screen) replayNews(r *session.Replay) shell.News {
	if r.Practising() {
		return p.practiceNews(r)
	}
	s, end := p.session, r.End()
	length := words.Joined(words.Jumps(len(r.Jumps)), words.Moves(len(model.Moves(s.View().Jumps(r.Jumps)))))
	n := shell.News{Mood: controls.Glad, Icon: controls.Tick, Title: i18n.T("Solution found"), Detail: length, Offers: p.offers(p.Actions.Practise, p.links.Print)}
	switch a := r.Answer; {
	case r.Source == session.FromSalvage:
		return shell.News{Title: i18n.T("The best that is left"), Detail: p.voice().Salvage(a.Salvage)}
	case !s.Puzzle().Finish.MetBy(end):
		return shell.News{Title: i18n.T("A list of jumps"), Detail: words.Joined(length, i18n.N(p.voice().Seen(end.Len()), "%d peg left", "%d pegs left"))}
	case r.Source == session.FromPlan:
		n.Title = i18n.N(len(r.Steps), "Solution found: %d step", "Solution found: %d steps")
		if cue, _ := r.Cue(); !r.Finished() {
			n.Detail = p.voice().Advice(cue.Step)
		}
	case r.Source == session.FromShortest && a.Result.Optimal:
		n.Title, n.Detail = i18n.T("Fewest moves"), words.Lines(length, i18n.T("It is proved that no solution takes fewer moves."))
	case r.Source == session.FromShortest:
		n.Title = i18n.T("The shortest found")
		n.Detail = words.Lines(length, words.Sentences(i18n.T("Not proved the fewest: at least %d moves are needed.", a.Result.LowerBound), words.Reason(a.Result, a.Limits)))
		n.Offers = []shell.Offer{{Label: i18n.T("Search longer"), Run: s.AskLonger}}
	case end.Len() == 1 && s.Forward == nil:
		n.Detail = words.Joined(length, i18n.T("last peg on %v", end))
	}
	if r.Source == session.FromFile {
		n.Title = i18n.T("A winning game")
	}
	return n
}
