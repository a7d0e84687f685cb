package gui

import (
	"strings"
	"time"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// A search that ends sooner than this would only make the banner flicker.
const progressAfter = 90 * time.Millisecond

func sentences(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

// news picks the one thing that the banner is to say.
func (p *playScreen) news() news {
	s := p.session
	switch a := s.Answer; {
	case s.Choice != nil:
		return p.choiceNews()
	case s.Replay != nil:
		return p.replayNews()
	case a != nil && a.Running && a.Progress.Elapsed >= progressAfter:
		return news{icon: controls.Dots, title: i18n.T("Searching…"), detail: progressWords(a.Progress), offers: []offer{{i18n.T("Stop"), s.Stop}}}
	case a != nil && !a.Running:
		return p.answerNews(a)
	case s.Notice.Kind == session.StillWinnable:
		return news{mood: controls.Glad, icon: controls.Tick, title: i18n.T("No need to go back"), detail: i18n.T("The game can still be won from here.")}
	case s.Notice.Kind == session.WentBack && s.Notice.Blame.FirstLost == 0:
		return news{mood: controls.Sorry, icon: controls.Cross, title: i18n.T("No jump was to blame"), detail: blameWords(s.Notice.Blame)}
	case s.Notice.Kind == session.WentBack:
		return news{mood: controls.Glad, icon: controls.Tick, title: i18n.T("Back on track"), detail: blameWords(s.Notice.Blame)}
	case s.Game.Outcome() != model.Playing:
		return p.endNews()
	}
	puzzle := s.Puzzle()
	if s.CatalogID != "" {
		puzzle.About = i18n.Text(puzzle.About)
	}
	n := news{title: p.puzzleName(), detail: sentences(puzzle.About, goalWords(puzzle.Finish))}
	if len(s.Records) == 0 && !s.Game.CanUndo() && !s.Game.CanRedo() {
		n.detail += "\n" + i18n.T("Click a peg, then an empty hole two steps away, to jump the peg between.")
	}
	return n
}

func (p *playScreen) choiceNews() news {
	s := p.session
	n := news{
		title:  i18n.T("Which hole starts empty?"),
		detail: i18n.T("A tick can be won, a cross cannot, and a question mark is undecided."),
	}
	if s.Choice.Start {
		n.detail = sentences(n.detail, i18n.T("The last peg may end anywhere."))
	} else {
		n.title = i18n.T("Where is the last peg to end?")
		n.offers = []offer{{i18n.T("Anywhere"), func() { s.SetFinish(model.Finish{}) }}}
		if h, single := s.StartingHole(); single {
			n.offers = append(n.offers, offer{i18n.T("The starting hole"), func() { s.SetFinish(model.Finish{Holes: model.SetOf(h)}) }})
		}
	}
	n.offers = append(n.offers, offer{i18n.T("Cancel"), s.Escape})
	return n
}

func (p *playScreen) replayNews() news {
	s := p.session
	r, end := s.Replay, s.Replay.End()
	length := i18n.T("%s in %s", jumpCount(len(r.Jumps)), moveCount(len(model.Moves(r.Jumps))))
	n := news{mood: controls.Glad, icon: controls.Tick, title: i18n.T("Solution found"), detail: length}
	switch a := s.Answer; {
	case r.Source == session.FromSalvage:
		return news{title: i18n.T("The best that is left"), detail: salvageWords(a.Salvage)}
	case !s.Puzzle().Finish.MetBy(end):
		return news{title: i18n.T("A list of jumps"), detail: i18n.T("%s, leaving %s", length, pegCount(end.Len()))}
	case a != nil && a.Question == session.AskShortest && a.Result.Optimal:
		n.title, n.detail = i18n.T("Fewest moves"), i18n.T("%s. It is proved that no solution takes fewer.", length)
	case a != nil && a.Question == session.AskShortest:
		n.title = i18n.T("The shortest found")
		n.detail = sentences(i18n.T("%s. Not proved the fewest: at least %d are needed.", length, a.Result.LowerBound), reasonWords(a.Result, a.Limits))
		n.offers = []offer{{i18n.T("Search longer"), s.AskLonger}}
	case end.Len() == 1:
		n.detail = i18n.T("%s, last peg on %v", length, end)
	}
	if r.Source == session.FromFile {
		n.title = i18n.T("A winning game")
	}
	return n
}

func salvageWords(best *solver.Salvage) string {
	if best.Proved {
		return i18n.T("The best that is left leaves %s; that is proved.", pegCount(best.Pegs))
	}
	return i18n.T("The best line found leaves %s; a better one may exist.", pegCount(best.Pegs))
}

func (p *playScreen) goBackOffer() []offer {
	if !p.actions.back.isEnabled() {
		return nil
	}
	return []offer{{i18n.T("Find my mistake"), p.actions.back.run}}
}

func (p *playScreen) answerNews(a *session.Answer) news {
	s := p.session
	switch a.Result.Verdict {
	case solver.Solved:
		hint, _ := s.Hint()
		return news{
			mood: controls.Glad, icon: controls.Arrow, title: i18n.T("Try %s", chain(hint)),
			detail: i18n.T("The game can be won after this jump. Press Enter to play it."),
		}
	case solver.Unknown:
		return news{
			icon: controls.Question, title: i18n.T("Not known"), detail: reasonWords(a.Result, a.Limits),
			offers: []offer{{i18n.T("Search longer"), s.AskLonger}},
		}
	default:
	}
	n := news{mood: controls.Sorry, icon: controls.Cross, title: i18n.T("This cannot be won"), detail: reasonWords(a.Result, a.Limits)}
	if a.LastPeg.Len() > 0 {
		n.detail = sentences(n.detail, i18n.T("A last peg could end only on a diamond."))
	}
	if a.Result.Reason != solver.Class { // no jump changes the class, so none is to blame
		n.offers = p.goBackOffer()
	}
	if a.Salvage != nil && len(a.Salvage.Jumps) > 0 {
		n.detail = sentences(n.detail, salvageWords(a.Salvage))
		n.offers = append(n.offers, offer{i18n.T("Show it"), s.ShowSalvage})
	}
	return n
}

func (p *playScreen) endNews() news {
	s := p.session
	finish, left := s.Puzzle().Finish, s.Game.Pegs()
	var rank string
	if finish.Pegs() == 1 && s.Game.Played() > 0 {
		rank = i18n.T("Rank: %s.", rankWords(left.Len()))
	}
	n := news{mood: controls.Sorry, icon: controls.Warning, offers: p.goBackOffer()}
	if s.Game.Played() > 0 {
		n.offers = append(n.offers, offer{p.actions.restart.label, s.Restart})
	}
	switch s.Game.Outcome() {
	case model.Won:
		return p.winNews(rank)
	case model.NearMiss:
		n.mood, n.icon, n.title = controls.Calm, controls.Ring, i18n.T("A near miss")
		n.detail = sentences(i18n.T("One peg is left, but on %v and not on %v.", left, finish), rank)
	default:
		n.title, n.detail = i18n.T("Stuck with %s", pegCount(left.Len())), sentences(i18n.T("No jumps are left."), rank)
	}
	return n
}

func (p *playScreen) winNews(rank string) news {
	s := p.session
	moves, try := len(model.Moves(s.Game.Jumps())), s.Try()
	score := moveCount(moves)
	if !try.Untimed {
		score = i18n.T("%s in %s", score, clockTime(try.Elapsed))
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
	n := news{mood: controls.Glad, icon: controls.Tick, title: i18n.T("You won!"), detail: sentences(score+".", par, rank)}
	if next, found := s.NextPuzzle(); found {
		n.offers = []offer{{i18n.T("Next: %s", i18n.Text(next.Puzzle.Name)), func() { s.Resume(next.Puzzle, next.ID) }}}
	}
	return n
}
