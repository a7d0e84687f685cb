package play

import (
	"slices"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// news picks the one thing that the banner is to say.
func (p *Screen) news() shell.News {
	s := p.session
	if n, teaching := p.lessonNews(); teaching {
		return n
	}
	switch mode := s.Mode().(type) {
	case *session.Choice:
		return p.choiceNews(mode)
	case *session.Replay:
		return p.replayNews(mode)
	case *session.Mistake:
		return p.mistakeNews(mode)
	case *session.Answer:
		if !s.Searching() {
			return p.answerNews(mode)
		}
		if mode.Slow {
			return shell.News{Icon: controls.Dots, Title: i18n.T("Searching…"), Detail: words.Progress(mode.Progress), Offers: []shell.Offer{{Label: i18n.T("Stop"), Run: s.Stop}}}
		}
	}
	switch e := p.last.(type) {
	case nil:
		if s.Fresh {
			return p.welcome()
		}
	case session.StillWinnable:
		return shell.News{Mood: controls.Glad, Icon: controls.Tick, Title: i18n.T("It is not lost"), Detail: i18n.T("The game can still be won from here.")}
	case session.WentBack:
		return shell.News{Mood: controls.Sorry, Icon: controls.Cross, Title: i18n.T("No jump was to blame"), Detail: words.Blame(e.Blame), Offers: p.offers(p.Actions.Why)}
	}
	if outcome := s.Game.Outcome(); outcome != model.Playing && outcome != model.Won {
		return p.endNews()
	}
	name, about := words.Puzzle(s.Puzzle(), s.CatalogID)
	if s.Forward != nil {
		return shell.News{Title: p.voice().Name(name), Detail: p.voice().Goal(s.Puzzle().Finish)}
	}
	n := shell.News{Title: name, Detail: words.Sentences(about, words.Goal(s.Puzzle().Finish))}
	if len(s.Records) == 0 && !s.Game.CanUndo() && !s.Game.CanRedo() {
		n.Detail += "\n" + i18n.T("Click a peg, then an empty hole two steps away, to jump the peg between.")
	}
	return n
}

// offers returns a button for each of the actions that applies.
func (p *Screen) offers(actions ...*command.Action) (offers []shell.Offer) {
	for _, a := range actions {
		if a.IsEnabled() {
			offers = append(offers, shell.Offer{Label: a.Label, Run: a.Run})
		}
	}
	return offers
}

func (p *Screen) welcome() shell.News {
	n := shell.News{Title: i18n.T("Welcome"), Detail: i18n.T("Jump pegs over each other until one is left. The course teaches you to clear this board from memory.")}
	n.Offers = slices.Insert(p.offers(p.links.Learn, p.links.Table), 1, shell.Offer{Label: i18n.T("Play"), Run: p.session.Escape})
	n.Offers[0].Main = true
	return n
}

func (p *Screen) choiceNews(c *session.Choice) shell.News {
	s := p.session
	if c.Doubt != nil {
		n := shell.CaseNews(p.voice(), c.Doubt, i18n.T("That cannot be won"), s.NextReason)
		n.Offers = append(n.Offers, shell.Offer{Label: i18n.T("Back"), Run: s.Escape}, shell.Offer{Label: i18n.T("Choose it anyway"), Run: s.ChooseAnyway})
		return n
	}
	n := shell.News{
		Title:  i18n.T("Which hole starts empty?"),
		Detail: i18n.T("A tick can be won, a cross cannot, and a question mark is undecided. Click a cross to see why."),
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

func (p *Screen) endNews() shell.News {
	s := p.session
	finish, left := s.Puzzle().Finish, s.Game.Pegs()
	rank := p.rank()
	n := shell.News{Mood: controls.Sorry, Icon: controls.Warning, Offers: p.offers(p.Actions.Mistake, p.Actions.Restart)}
	if s.Game.Outcome() == model.NearMiss && s.Forward == nil {
		n.Mood, n.Icon, n.Title = controls.Calm, controls.Ring, i18n.T("A near miss")
		n.Detail = words.Sentences(i18n.T("One peg is left, but on %v and not on %v.", left, finish), rank)
	} else {
		n.Title, n.Detail = i18n.N(p.voice().Seen(left.Len()), "Stuck with %d peg", "Stuck with %d pegs"), words.Sentences(i18n.T("No jumps are left."), rank)
	}
	return n
}
