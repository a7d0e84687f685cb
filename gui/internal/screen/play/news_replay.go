package play

import (
	"slices"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

func (p *Screen) replayNews(r *session.Replay) shell.News {
	if r.Practising() {
		return p.practiceNews(r)
	}
	n := glad(i18n.N(len(r.Jumps), "Solved in %d jump", "Solved in %d jumps"), p.replayAdvice(r))
	switch {
	case r.Source == session.FromShortest:
		return p.shortestNews(r)
	case r.Source == session.FromMostPegs:
		n = p.mostPegsNews(r)
	case r.Source == session.FromBestEnding:
		n = shell.News{Title: i18n.T("The best ending: %s", p.voice().Count(r.End().Len())), Detail: n.Detail}
	case !r.Wins():
		n = shell.News{Title: words.Joined(words.Jumps(len(r.Jumps)), p.voice().Standing(r.End().Len())), Detail: n.Detail}
	}
	if showsBlocks(r, p.prefs.Blocks) {
		n.Offers = p.offers(p.Actions.Practise)
	}
	return n
}

// replayAdvice says what to do next, for someone who is following on a real board.
func (p *Screen) replayAdvice(r *session.Replay) string {
	switch c := r.Illustrates(); {
	case c != nil && r.Finished():
		return i18n.T("Even the best ending leaves these behind.")
	case c != nil && r.Playing():
		return i18n.T("Watch what is left behind.")
	case r.Finished():
		return i18n.T("That was the last jump.")
	}
	cue, index := r.Cue()
	isBlock := func(s teach.Step) bool { return s.Shape != teach.Move }
	switch {
	case !showsBlocks(r, p.prefs.Blocks) || !isBlock(cue.Step) || cue.Made > 0:
		return p.voice().Instruction(p.session.View.Jump(cue.Next()))
	case index == slices.IndexFunc(r.Steps, isBlock) && p.session.View.Rules().Helpers:
		return i18n.T("A block is a group of pegs that you clear together. The starred peg is its helper, and ends where it began.")
	}
	return p.voice().Advice(cue.Step)
}

func (p *Screen) shortestNews(r *session.Replay) shell.News {
	moves := len(model.Moves(r.Jumps))
	n := glad(i18n.N(moves, "Solved in %d move", "Solved in %d moves"), i18n.T("Jumps in a row by one peg count as one move."))
	switch a := r.Answer; {
	case a == nil:
	case a.Case.Result.Optimal:
		n.Detail = words.Sentences(n.Detail, i18n.T("It is proved that no solution takes fewer moves."))
	default:
		result := a.Case.Result
		bound := i18n.T("Not proved the fewest: at least %d moves are needed.", result.LowerBound)
		n.Detail = words.Sentences(bound, words.Reason(result, a.Case.Limits))
		n.Offers = []shell.Offer{{Label: i18n.T("Search longer"), Run: a.AskLonger}}
	}
	return n
}

func (p *Screen) mostPegsNews(r *session.Replay) shell.News {
	most := r.Answer.Case.Salvage
	n := shell.News{Title: i18n.N(most.Pegs, "Stuck with %d peg", "Stuck with %d pegs"), Detail: p.replayAdvice(r)}
	if r.Played == 0 || r.Finished() {
		n.Detail = words.Lines(words.MostPegs(most), n.Detail)
	}
	if !most.Proved {
		n.Offers = []shell.Offer{{Label: i18n.T("Search longer"), Run: r.Answer.AskLonger}}
	}
	return n
}
