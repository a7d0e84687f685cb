package play

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
)

// stage lays the card of a win over the board, on the side away from the last peg.
func (p *Screen) stage() fyne.CanvasObject {
	return container.New(controls.Layout{
		Arrange: func(_ []fyne.CanvasObject, size fyne.Size) {
			p.board.Resize(size)
			width := min(p.kit.Scaled(340), size.Width-2*controls.Margin)
			height, top := controls.HeightFor(p.card.Card, width), float32(controls.Margin)
			_, rows := p.session.Puzzle().Board.Size()
			if last := slices.Collect(p.session.Game.Pegs().All()); len(last) == 1 && 2*last[0].Row+1 < rows {
				top = size.Height - height - controls.Margin
			}
			controls.Place(p.card.Card, float32(int((size.Width-width)/2)), top, width, height)
		},
		Least: func([]fyne.CanvasObject) fyne.Size { return fyne.Size{} },
	}, p.board, p.card.Card)
}

func (p *Screen) won() bool { return p.session.InPlay() && p.session.Game.Outcome() == model.Won }

func (p *Screen) winNews() shell.News {
	s := p.session
	moves, try := s.Moves(), s.Try()
	score := []string{words.Moves(moves)}
	if !try.Untimed && !p.prefs.NoClock {
		score = append(score, words.Clock(try.Elapsed))
	}
	if try.Helped {
		score = append(score, i18n.T("with help"))
	}
	n := shell.News{Mood: controls.Glad, Title: i18n.T("You won!"), Detail: words.Lines(words.Joined(score...), words.Sentences(words.Par(s.Par, moves), p.rank()))}
	if s.Forward == nil && s.Record().Solved() {
		stars := s.Result().Stars(s.Par.Moves)
		n.Stars = []shell.Star{{Label: i18n.T("Solved"), Earned: stars >= 1}, {Label: i18n.T("Without help"), Earned: stars >= 2}, {Label: i18n.T("And at par"), Earned: stars >= 3}}
	}
	if l := p.course.Active(); l != nil {
		n.Offers = []shell.Offer{p.nextLesson(l)}
	} else if m, found := s.NextMistake(); found {
		n.Offers = []shell.Offer{{Label: i18n.T("Next mistake"), Run: func() { s.Retry(words.Mistake(m), "") }, Main: true}}
	} else {
		next := p.library.Next(s.Original(), s.CatalogID, s.Records)
		name, _ := words.Puzzle(next.Puzzle, next.ID)
		n.Offers = []shell.Offer{{Label: i18n.T("Next: %s", words.Clipped(name, 24)), Run: func() { s.Resume(next.Puzzle, next.ID) }, Main: true}}
	}
	n.Offers = append(n.Offers, p.offers(p.Actions.Restart)...)
	return n
}

// rank names how well a finished game went, if that says anything of the player:
// it was played without help, to one peg, from a start of some size.
func (p *Screen) rank() string {
	const fewestPegs = 12
	s := p.session
	if puzzle := s.Puzzle(); s.Try().Helped || s.Forward != nil || puzzle.Finish.Pegs() > 1 || puzzle.Start.Len() < fewestPegs || s.Game.Played() == 0 {
		return ""
	}
	return i18n.T("Rank: %s.", words.Rank(s.Game.Outcome(), s.Game.Pegs().Len()))
}
