package shell

import (
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/words"
)

// GraduationNews returns the news that a course is passed, whose next review is so many days away.
func GraduationNews(days int, printCard func()) News {
	return News{
		Mood:  controls.Glad,
		Title: i18n.T("You can clear the board!"),
		Detail: words.Sentences(
			i18n.T("You did it with no help. The pocket card has the whole plan, to keep with your real board."),
			words.NextReview(days)),
		Offers: []Offer{{Label: i18n.T("Print the pocket card"), Run: printCard, Main: true}},
	}
}
