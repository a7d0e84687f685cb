package editor

import (
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/draft"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
	"pegsolitaire/solver"
)

func (e *Screen) verdict(p model.Puzzle, err error) shell.News {
	d := e.draft
	r := d.Result
	switch {
	case err != nil:
		return shell.News{Title: i18n.T("An empty sheet"), Detail: i18n.T("Click the dots to make holes.")}
	case p.Start.Len() == 0:
		return shell.News{Title: i18n.T("No pegs yet"), Detail: i18n.T("Paint some, or fill the board.")}
	case r.Verdict == solver.Solved:
		n := shell.News{Mood: controls.Glad, Icon: controls.Tick, Title: i18n.T("This can be won")}
		n.Detail = measures(len(r.Jumps), d.Measures)
		if len(d.Offered) > 1 {
			n.Offers = []shell.Offer{{Label: i18n.T("Another finish near it"), Run: d.TakeAnother}}
		}
		return n
	case r.Verdict == solver.Impossible:
		n := shell.CaseNews(words.Ordinary(p), &d.Case, i18n.T("This cannot be won"), d.NextReason)
		if len(d.Nearest) > 0 {
			n.Offers = append(n.Offers, shell.Offer{Label: i18n.T("Take the nearest finish"), Run: d.TakeNearest, Main: true})
		}
		return n
	case r.Verdict == solver.Unknown:
		return shell.News{Icon: controls.Question, Title: i18n.T("Not known"), Detail: words.Reason(r, d.Limits)}
	}
	return shell.News{Icon: controls.Dots, Title: i18n.T("Thinking"), Detail: i18n.T("Can this be won?")}
}

func measures(jumps int, m draft.Measures) string {
	text := i18n.N(jumps, "It takes %d jump.", "It takes %d jumps.")
	if m.Rated {
		text = words.Sentences(text, i18n.T("Difficulty: %s.", words.Difficulty(m.Difficulty)))
	}
	if m.Shortest.Optimal {
		return words.Sentences(text, i18n.T("Fewest moves: %d.", m.Shortest.Moves()))
	}
	if m.Shortest.Verdict == solver.Solved {
		return words.Sentences(text, i18n.T("Fewest moves found: %d.", m.Shortest.Moves()))
	}
	return text
}
