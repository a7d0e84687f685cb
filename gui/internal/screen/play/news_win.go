package play

import (
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

func (p *Screen) won() bool {
	return p.session.Mode().InPlay() && p.session.Game.Outcome() == model.Won
}

func (p *Screen) winNews() shell.News {
	if l := p.course.Active(); l != nil && l.IsGoal() {
		return p.goalNews(l)
	}
	s := p.session
	moves := s.Moves()
	try := s.Score.Try()
	facts := []string{words.Moves(moves)}
	if p.showsClock() {
		facts = append(facts, words.Clock(try.Elapsed))
	}
	if try.Helped {
		facts = append(facts, i18n.T("with help"))
	}
	n := shell.News{Mood: controls.Glad, Title: i18n.T("You won!"), Offers: []shell.Offer{p.afterWin()}}
	n.Detail = words.Lines(
		words.Joined(facts...),
		p.whatAMoveIs(),
		words.Par(s.Score.Par(), moves),
		words.Sentences(p.rank(), p.streak()))
	if s.Score.Record().Solved() {
		stars := s.Score.Result().Stars(s.Score.Par().Moves)
		n.Stars = []shell.Star{
			{Label: i18n.T("Solved"), Earned: stars >= 1},
			{Label: i18n.T("Without help"), Earned: stars >= 2},
			{Label: i18n.T("Par, no help"), Earned: stars >= 3},
		}
	}
	return n
}

// whatAMoveIs explains moves to a player who has finished only a few puzzles, where they differ from jumps.
func (p *parts) whatAMoveIs() string {
	const explainFor = 10
	s := p.session
	if s.Moves() == s.Game.Played() || len(s.Score.Records()) >= explainFor {
		return ""
	}
	return i18n.T("Jumps in a row by one peg count as one move.")
}

func (p *Screen) streak() string {
	if p.session.Origin.Kind != store.Daily || !p.session.Score.Record().Solved() {
		return ""
	}
	days := p.links.Streak()
	if days == 0 {
		return ""
	}
	return i18n.N(days, "Your streak is %d day.", "Your streak is %d days in a row.")
}

func (p *Screen) afterWin() shell.Offer {
	const longestName = 24
	s := p.session
	if l := p.course.Active(); l != nil {
		return p.nextLesson(l)
	}
	if m, found := s.NextMistake(); found {
		return shell.Offer{Label: i18n.T("Next mistake"), Run: func() { s.Retry(words.Mistake(m), store.Origin{}) }, Main: true}
	}
	next := p.library.Next(s.Original(), s.Origin, s.Score.Records())
	name, _ := words.Puzzle(next.Puzzle, next.Origin.CatalogID())
	label := i18n.T("Next: %s", words.Clipped(name, longestName))
	return shell.Offer{Label: label, Run: func() { s.Advance(next.Puzzle, next.Origin) }, Main: true}
}

// rank names how well a finished game went, if that says anything of the player:
// it was played without help, to one peg, from a start of some size.
func (p *Screen) rank() string {
	const fewestPegs = 12
	s := p.session
	puzzle := s.Puzzle()
	fair := s.View.Rules().Records && !s.Score.Try().Helped && s.Game.Played() > 0
	if !fair || puzzle.Finish.Pegs() > 1 || puzzle.Start.Len() < fewestPegs {
		return ""
	}
	return i18n.T("Rank: %s.", words.Rank(s.Game.Outcome(), s.Game.Pegs().Len()))
}
