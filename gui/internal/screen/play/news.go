package play

import (
	"time"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// A search that ends sooner than this would only make the banner flicker.
const progressAfter = 90 * time.Millisecond

// news picks the one thing that the banner is to say.
func (p *Screen) news() shell.News {
	s := p.session
	switch mode := s.Mode().(type) {
	case *session.Choice:
		return p.choiceNews(mode)
	case *session.Replay:
		return p.replayNews(mode)
	case *session.Answer:
		if !s.Searching() {
			return p.answerNews(mode)
		}
		if mode.Progress.Elapsed >= progressAfter {
			return shell.News{Icon: controls.Dots, Title: i18n.T("Searching…"), Detail: words.Progress(mode.Progress), Offers: []shell.Offer{{Label: i18n.T("Stop"), Run: s.Stop}}}
		}
	}
	switch e := p.last.(type) {
	case session.StillWinnable:
		return shell.News{Mood: controls.Glad, Icon: controls.Tick, Title: i18n.T("No need to go back"), Detail: i18n.T("The game can still be won from here.")}
	case session.WentBack:
		if e.Blame.FirstLost == 0 {
			return shell.News{Mood: controls.Sorry, Icon: controls.Cross, Title: i18n.T("No jump was to blame"), Detail: words.Blame(e.Blame)}
		}
		return shell.News{Mood: controls.Glad, Icon: controls.Tick, Title: i18n.T("Back on track"), Detail: words.Blame(e.Blame)}
	}
	if s.Game.Outcome() != model.Playing {
		return p.endNews()
	}
	name, about := words.Puzzle(s.Puzzle(), s.CatalogID)
	n := shell.News{Title: name, Detail: words.Sentences(about, words.Goal(s.Puzzle().Finish))}
	if len(s.Records) == 0 && !s.Game.CanUndo() && !s.Game.CanRedo() {
		n.Detail += "\n" + i18n.T("Click a peg, then an empty hole two steps away, to jump the peg between.")
	}
	return n
}

func (p *Screen) choiceNews(c *session.Choice) shell.News {
	s := p.session
	n := shell.News{
		Title:  i18n.T("Which hole starts empty?"),
		Detail: i18n.T("A tick can be won, a cross cannot, and a question mark is undecided."),
	}
	if c.Start {
		n.Detail = words.Sentences(n.Detail, i18n.T("The last peg may end anywhere."))
	} else {
		n.Title = i18n.T("Where is the last peg to end?")
		n.Offers = []shell.Offer{{Label: i18n.T("Anywhere"), Run: func() { s.SetFinish(model.Finish{}) }}}
		if h, single := s.StartingHole(); single {
			n.Offers = append(n.Offers, shell.Offer{Label: i18n.T("The starting hole"), Run: func() { s.SetFinish(model.Finish{Holes: model.SetOf(h)}) }})
		}
	}
	n.Offers = append(n.Offers, shell.Offer{Label: i18n.T("Cancel"), Run: s.Escape})
	return n
}

func (p *Screen) replayNews(r *session.Replay) shell.News {
	s := p.session
	end := r.End()
	length := i18n.T("%s in %s", words.Jumps(len(r.Jumps)), words.Moves(len(model.Moves(r.Jumps))))
	n := shell.News{Mood: controls.Glad, Icon: controls.Tick, Title: i18n.T("Solution found"), Detail: length}
	switch a := r.Answer; {
	case r.Source == session.FromSalvage:
		return shell.News{Title: i18n.T("The best that is left"), Detail: words.Salvage(a.Salvage)}
	case !s.Puzzle().Finish.MetBy(end):
		return shell.News{Title: i18n.T("A list of jumps"), Detail: i18n.T("%s, leaving %s", length, words.Pegs(end.Len()))}
	case a != nil && a.Question == session.AskShortest && a.Result.Optimal:
		n.Title, n.Detail = i18n.T("Fewest moves"), i18n.T("%s. It is proved that no solution takes fewer.", length)
	case a != nil && a.Question == session.AskShortest:
		n.Title = i18n.T("The shortest found")
		n.Detail = words.Sentences(i18n.T("%s. Not proved the fewest: at least %d are needed.", length, a.Result.LowerBound), words.Reason(a.Result, a.Limits))
		n.Offers = []shell.Offer{{Label: i18n.T("Search longer"), Run: s.AskLonger}}
	case end.Len() == 1:
		n.Detail = i18n.T("%s, last peg on %v", length, end)
	}
	if r.Source == session.FromFile {
		n.Title = i18n.T("A winning game")
	}
	return n
}

func (p *Screen) goBackOffer() []shell.Offer {
	if !p.Actions.Back.IsEnabled() {
		return nil
	}
	return []shell.Offer{{Label: i18n.T("Find my mistake"), Run: p.Actions.Back.Run}}
}

func (p *Screen) answerNews(a *session.Answer) shell.News {
	s := p.session
	switch a.Result.Verdict {
	case solver.Solved:
		hint, _ := s.Hint()
		return shell.News{
			Mood: controls.Glad, Icon: controls.Arrow, Title: i18n.T("Try %s", words.Chain(hint)),
			Detail: i18n.T("The game can be won after this jump. Press Enter to play it."),
		}
	case solver.Unknown:
		return shell.News{
			Icon: controls.Question, Title: i18n.T("Not known"), Detail: words.Reason(a.Result, a.Limits),
			Offers: []shell.Offer{{Label: i18n.T("Search longer"), Run: s.AskLonger}},
		}
	default:
	}
	n := shell.News{Mood: controls.Sorry, Icon: controls.Cross, Title: i18n.T("This cannot be won"), Detail: words.Reason(a.Result, a.Limits)}
	if a.LastPeg.Len() > 0 {
		n.Detail = words.Sentences(n.Detail, i18n.T("A last peg could end only on a diamond."))
	}
	if a.Result.Reason != solver.Class { // no jump changes the class, so none is to blame
		n.Offers = p.goBackOffer()
	}
	if a.Salvage != nil && len(a.Salvage.Jumps) > 0 {
		n.Detail = words.Sentences(n.Detail, words.Salvage(a.Salvage))
		n.Offers = append(n.Offers, shell.Offer{Label: i18n.T("Show it"), Run: s.ShowSalvage})
	}
	return n
}

func (p *Screen) endNews() shell.News {
	s := p.session
	finish, left := s.Puzzle().Finish, s.Game.Pegs()
	var rank string
	if finish.Pegs() == 1 && s.Game.Played() > 0 {
		rank = i18n.T("Rank: %s.", words.Rank(left.Len()))
	}
	n := shell.News{Mood: controls.Sorry, Icon: controls.Warning, Offers: p.goBackOffer()}
	if s.Game.Played() > 0 {
		n.Offers = append(n.Offers, shell.Offer{Label: p.Actions.Restart.Label, Run: s.Restart})
	}
	switch s.Game.Outcome() {
	case model.Won:
		return p.winNews(rank)
	case model.NearMiss:
		n.Mood, n.Icon, n.Title = controls.Calm, controls.Ring, i18n.T("A near miss")
		n.Detail = words.Sentences(i18n.T("One peg is left, but on %v and not on %v.", left, finish), rank)
	default:
		n.Title, n.Detail = i18n.T("Stuck with %s", words.Pegs(left.Len())), words.Sentences(i18n.T("No jumps are left."), rank)
	}
	return n
}

func (p *Screen) winNews(rank string) shell.News {
	s := p.session
	moves, try := len(model.Moves(s.Game.Jumps())), s.Try()
	score := words.Moves(moves)
	if !try.Untimed {
		score = i18n.T("%s in %s", score, words.Clock(try.Elapsed))
	}
	if try.Helped {
		score = i18n.T("%s, with help", score)
	}
	var par string
	if s.Par == moves && moves > 0 {
		par = i18n.T("That is par: none can do it in fewer.")
	} else if s.Par > 0 {
		par = i18n.T("Par is %d.", s.Par)
	}
	n := shell.News{Mood: controls.Glad, Icon: controls.Tick, Title: i18n.T("You won!"), Detail: words.Sentences(score+".", par, rank)}
	if next, found := s.NextPuzzle(); found {
		n.Offers = []shell.Offer{{Label: i18n.T("Next: %s", i18n.Text(next.Puzzle.Name)), Run: func() { s.Resume(next.Puzzle, next.ID) }}}
	}
	return n
}
