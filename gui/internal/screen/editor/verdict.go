package editor

import (
	"errors"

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
	case len(d.Sheet.Places) == 0:
		return shell.News{Title: i18n.T("An empty sheet"), Detail: i18n.T("Click the dots to make holes.")}
	case err != nil:
		return e.flawNews(err)
	case d.Sheet.IsDrawn() && len(d.Sheet.Drawing.Runs) == 0:
		return shell.News{Title: i18n.T("No lines yet"), Detail: i18n.T("Pegs jump along lines. Choose Lines, and draw some.")}
	case p.Start.Len() == 0:
		return shell.News{Title: i18n.T("No pegs yet"), Detail: i18n.T("Paint some, or fill the board.")}
	case isFull(p) && r.Verdict != solver.Solved:
		return shell.News{Title: i18n.T("Not ready yet"), Detail: i18n.T("Take a peg out, so that another can jump.")}
	case r.Verdict == solver.Solved:
		n := shell.News{Mood: controls.Glad, Icon: controls.Tick, Title: i18n.T("This can be won")}
		n.Detail = measures(len(r.Jumps), d.Measures)
		if len(d.Variety.Solutions) > 0 && len(r.Jumps) > 0 {
			n.Offers = append(n.Offers, shell.Offer{Label: i18n.T("Solutions"), Run: e.showSolutions})
		}
		if len(d.Offered) > 1 {
			n.Offers = append(n.Offers, shell.Offer{Label: i18n.T("Another finish near it"), Run: d.TakeAnother})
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

func isFull(p model.Puzzle) bool { return p.Start.Set == p.Board.Holes() }

func (e *Screen) flawNews(err error) shell.News {
	n := shell.News{Icon: controls.Pencil, Title: i18n.T("Not ready yet"), Detail: flawText(err)}
	_, lineOpen := e.draft.OpenLine()
	if run, flawed := draft.FlawedRun(err); flawed && !lineOpen {
		n.Offers = []shell.Offer{{Label: i18n.T("Remove that line"), Run: func() { e.draft.RemoveLine(run) }}}
	}
	return n
}

// flawText words the flaws that the tools can make.
func flawText(err error) string {
	flaw, is := errors.AsType[*model.FlawError](err)
	if !is {
		return words.Failure(err)
	}
	switch flaw.Flaw {
	case model.HoleCount:
		return i18n.T("Click the dots to make holes.")
	case model.ShortRun:
		return i18n.T("A line needs at least three holes.")
	case model.TwoMiddles:
		return i18n.T("There are two ways to jump from hole %v to hole %v. There may be only one.", flaw.A, flaw.B)
	case model.SamePlace:
		return i18n.T("Holes %v and %v are too close together.", flaw.A, flaw.B)
	case model.TooManyRuns:
		return i18n.T("This board has too many lines.")
	default:
		return words.Failure(err)
	}
}

func refusalText(r draft.Refusal) string {
	switch r {
	case draft.TooLarge:
		return i18n.T("A board can be at most 26×26.")
	case draft.TooManyHoles:
		return i18n.T("A board with holes anywhere can have at most 128.")
	case draft.TooManyMarks:
		return i18n.T("At most four pegs can be marked.")
	case draft.OffTheBoard:
		return i18n.T("That would move a peg or a ring off the board.")
	default:
		return ""
	}
}

func measures(jumps int, m draft.Measures) string {
	facts := []string{i18n.N(jumps, "It takes %d jump.", "It takes %d jumps."), variety(m.Variety)}
	if m.Rated {
		facts = append(facts, i18n.T("Difficulty: %s.", words.Score(m.Score)))
	}
	if m.Shortest.Optimal {
		facts = append(facts, i18n.T("Fewest moves: %d.", m.Shortest.Moves()))
	} else if m.Shortest.Verdict == solver.Solved {
		facts = append(facts, i18n.T("Fewest moves found: %d.", m.Shortest.Moves()))
	}
	return words.Sentences(facts...)
}

func variety(v solver.Variety) string {
	count := len(v.Solutions)
	switch {
	case count == 0:
		return ""
	case v.Complete && count == 1:
		return i18n.T("It has only one solution.")
	case v.Complete:
		return i18n.T("Different solutions: %d.", count)
	case v.Reason == "":
		return i18n.T("Different solutions: more than %d.", count)
	}
	return i18n.T("Different solutions: at least %d.", count)
}
