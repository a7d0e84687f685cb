package play

import (
	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// news picks the one thing that the banner is to say.
func (p *Screen) news() shell.News {
	if n, teaching := p.lessonNews(); teaching {
		return n
	}
	switch mode := p.session.Mode().(type) {
	case *session.Choice:
		return p.choiceNews(mode)
	case *session.Replay:
		return p.withRemark(p.replayNews(mode))
	case *session.Mistake:
		return p.mistakeNews(mode)
	case *session.Answer:
		if !p.session.Searching() {
			return p.answerNews(mode)
		}
		if mode.Slow {
			stop := shell.Offer{Label: i18n.T("Stop"), Run: p.session.Escape}
			return shell.News{Icon: controls.Dots, Title: i18n.T("Searching…"), Detail: words.Progress(mode.Progress),
				Offers: []shell.Offer{stop}}
		}
	}
	return p.withRemark(p.gameNews())
}

// gameNews says how the game stands, when nothing is being asked.
func (p *Screen) gameNews() shell.News {
	s := p.session
	switch e := p.last.(type) {
	case session.StillWinnable:
		return glad(i18n.T("It is not lost"), i18n.T("The game can still be won from here."))
	case session.WentBack:
		return sorry(i18n.T("No jump was to blame"), words.Blame(e.Blame), p.offers(p.Actions.Why))
	}
	if s.Fresh && s.Solution == nil {
		return p.welcome()
	}
	questions := p.offers(p.Actions.Why, p.Actions.Mistake)
	if s.Game.Outcome() != model.Playing {
		heading, text := p.voice().End(s.Game.Pegs())
		n := sorry(heading, words.Sentences(text, p.rank()), questions)
		n.Icon = controls.Warning
		return n
	}
	if s.Coach.Outlook() == solver.Impossible {
		return sorry(i18n.T("This cannot be won"), p.wayOn(), questions)
	}
	name, about := words.Puzzle(s.Puzzle(), s.Origin.CatalogID())
	n := shell.News{Title: p.voice().Name(name), Detail: p.voice().Introduction(about)}
	if len(s.Score.Records()) == 0 && !s.Game.HasJumps() {
		n.Detail = words.Lines(n.Detail, howToJump())
	}
	n.Offers = p.offers(p.Actions.ShowSolution)
	return n
}

// wayOn says what can be done about a lost game.
func (p *Screen) wayOn() string {
	if p.session.Game.Played() == 0 {
		return i18n.T("Solve shows how close you can get.")
	}
	return i18n.T("Undo takes a jump back. Solve shows how close you can still get.")
}

func howToJump() string {
	return i18n.T("Click a peg, then an empty hole two steps away, to jump the peg between.")
}

func glad(title, detail string) shell.News {
	return shell.News{Mood: controls.Glad, Icon: controls.Tick, Title: title, Detail: detail}
}

func sorry(title, detail string, offers []shell.Offer) shell.News {
	return shell.News{Mood: controls.Sorry, Icon: controls.Cross, Title: title, Detail: detail, Offers: offers}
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
	return shell.News{
		Title:  i18n.T("Welcome"),
		Detail: words.Lines(i18n.T("Jump pegs over each other until only one is left."), howToJump()),
		Offers: p.offers(p.links.Learn, p.links.Table),
	}
}
