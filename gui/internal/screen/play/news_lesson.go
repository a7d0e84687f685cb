package play

import (
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/solver"
)

// lessonNews speaks for the lesson on the board, unless the player has asked something else.
func (p *Screen) lessonNews() (n shell.News, teaching bool) {
	s := p.session
	l := p.course.Active()
	if _, blameless := p.last.(session.WentBack); l == nil || blameless {
		return n, false
	}
	n = shell.News{Title: words.Lesson(l), Detail: i18n.Text(l.Text)}
	switch mode := s.Mode().(type) {
	case *session.Replay:
		if !p.course.Rehearsing() || !mode.Practising() {
			return n, false
		}
		return p.rehearsalNews(l, mode, n), true
	case *session.Answer:
		c := mode.Reason()
		if !l.Lost || c == nil || c.Proving == 0 {
			return n, false
		}
		proof := shell.CaseNews(p.voice(), c, "", nil)
		n.Detail = words.Lines(n.Detail, proof.Detail)
		n.Legend = proof.Legend
		n.Offers = []shell.Offer{p.nextLesson(l)}
		return n, true
	case session.Playing:
		if l.Lost {
			n.Offers = []shell.Offer{p.nextLesson(l)}
			return n, true
		}
		n.Offers = []shell.Offer{{Label: i18n.T("All lessons"), Run: p.links.Learn.Run}}
		if l.IsGoal() && s.Score.Try().Helped {
			n.Detail = helpedGoal()
			n.Offers = append(n.Offers, p.retakeOffer(l))
		}
		_, notLost := p.last.(session.StillWinnable)
		return n, s.Coach.Outlook() != solver.Impossible && !notLost
	}
	return n, false
}

// rehearsalNews is for a lesson that follows a plan. While a round is under way, that is mostly the lesson's own news.
func (p *Screen) rehearsalNews(l *course.Lesson, r *session.Replay, own shell.News) shell.News {
	if review := p.course.Reviewing(); review != nil {
		return p.reviewNews(review, r)
	}
	if !r.Finished() {
		return own
	}
	if guide, more := p.course.NextRound(); more {
		return p.roundNews(r, p.roundOffer(guide))
	}
	next := p.nextLesson(l)
	next.Main = false
	return p.roundNews(r, []shell.Offer{next})
}

func (p *Screen) reviewNews(review *course.Review, r *session.Replay) shell.News {
	switch {
	case !r.Finished() && review.Drill && review.At == 0:
		return shell.News{Title: reviewTitle(review), Detail: i18n.T("First, the part where you have slipped most.")}
	case !r.Finished():
		return shell.News{Title: reviewTitle(review), Detail: i18n.Text(review.Parts[review.At].Title)}
	case review.Next == nil:
		goOn := func() { p.course.ReviewOn(p.host.Render) }
		return p.roundNews(r, []shell.Offer{{Label: i18n.T("Continue"), Run: goOn}})
	}
	n := p.roundNews(r, []shell.Offer{{Label: i18n.T("Done"), Run: p.links.Learn.Run}})
	n.Detail = words.Sentences(n.Detail, words.NextReview(p.course.DaysToReview(review.Parts[0].Syllabus)))
	return n
}

func reviewTitle(review *course.Review) string {
	if len(review.Parts) == 1 {
		return i18n.T("Review")
	}
	return i18n.T("Review, part %d of %d", review.At+1, len(review.Parts))
}

func (p *Screen) nextLesson(l *course.Lesson) shell.Offer {
	return shell.Offer{Label: i18n.T("Next lesson"), Run: func() { p.course.Start(l.Beside(1), p.host.Render) }, Main: true}
}

func (p *Screen) retakeOffer(l *course.Lesson) shell.Offer {
	return shell.Offer{Label: i18n.T("Try again"), Run: func() { p.course.Start(l, p.host.Render) }, Main: true}
}

func helpedGoal() string {
	return i18n.T("This game has had help, so it is practice. Win one with no help to finish the course.")
}

// goalNews is the card for a win in a course's last lesson.
func (p *Screen) goalNews(l *course.Lesson) shell.News {
	if p.session.Score.Try().Helped {
		n := glad(i18n.T("You won!"), helpedGoal())
		n.Offers = []shell.Offer{p.retakeOffer(l)}
		return n
	}
	n := shell.GraduationNews(p.course.DaysToReview(l.Syllabus), func() { p.links.PrintCard(l.Syllabus) })
	n.Offers = append(n.Offers, shell.Offer{Label: i18n.T("Finish the course"), Run: p.links.Learn.Run})
	return n
}
