package play

import (
	"slices"

	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/solver"
)

// practiceNews says what to do in a round of practice, or how it went.
func (p *Screen) practiceNews(r *session.Replay) shell.News {
	if !r.Finished() {
		return shell.News{Title: i18n.T("Practice"), Detail: words.Guide(r.Guide)}
	}
	if r.Guide == session.FromMemory {
		return p.roundNews(r, nil)
	}
	return p.roundNews(r, p.roundOffer(r.Guide+1))
}

// roundNews ends a round of practice. After a clean one, the thing to do is next; otherwise it is the same again.
func (p *Screen) roundNews(r *session.Replay, next []shell.Offer) shell.News {
	n := glad(i18n.T("Well done!"), words.Practised(r.Practice))
	if r.Guide == session.FromMemory && r.Slips+r.Peeks == 0 {
		n.Title = i18n.T("You did it from memory!")
	}
	again := shell.Offer{Label: i18n.T("Once more"), Run: p.session.Restart}
	n.Offers = slices.Concat(next, []shell.Offer{again})
	if r.Slips+r.Peeks > 1 {
		slices.Reverse(n.Offers)
	}
	n.Offers[0].Main = true
	return n
}

func (p *Screen) roundOffer(guide session.Guide) []shell.Offer {
	label := i18n.T("Now without arrows")
	if guide == session.FromMemory {
		label = i18n.T("Now from memory")
	}
	return []shell.Offer{{Label: label, Run: func() { p.session.Replay().Practise(guide) }}}
}

func (p *Screen) nextLesson(l *course.Lesson) shell.Offer {
	if next := l.Next(); next != nil {
		return shell.Offer{Label: i18n.T("Next lesson"), Run: func() { p.course.Start(next, p.host.Render) }, Main: true}
	}
	return shell.Offer{Label: i18n.T("Finish the course"), Run: p.links.Learn.Run, Main: true}
}

// lessonNews speaks for the lesson on the board, unless the player has asked something else.
func (p *Screen) lessonNews() (n shell.News, teaching bool) {
	s, l := p.session, p.course.Active()
	if _, blameless := p.last.(session.WentBack); l == nil || blameless {
		return n, false
	}
	n = shell.News{Title: words.Lesson(l), Detail: i18n.Text(l.Text)}
	next := p.nextLesson(l)
	switch mode := s.Mode().(type) {
	case *session.Replay:
		if !p.course.Rehearsing() || !mode.Practising() {
			return n, false
		}
		if !mode.Finished() {
			return n, true
		}
		if guide, more := p.course.NextRound(); more {
			return p.roundNews(mode, p.roundOffer(guide)), true
		}
		next.Main = false
		return p.roundNews(mode, []shell.Offer{next}), true
	case *session.Answer:
		if c := mode.Reason(); c != nil && len(c.Reasons) > 0 {
			reason := shell.CaseNews(p.voice(), c, "", nil)
			n.Detail = words.Sentences(n.Detail, reason.Detail)
			n.Legend = reason.Legend
		}
		n.Offers = []shell.Offer{next}
		return n, l.Lost && mode.Reason() != nil
	case session.Playing:
		if l.Lost {
			n.Offers = []shell.Offer{next}
			return n, true
		}
		n.Offers = []shell.Offer{{Label: i18n.T("All lessons"), Run: p.links.Learn.Run}}
		_, notLost := p.last.(session.StillWinnable)
		return n, s.Coach.Outlook() != solver.Impossible && !notLost
	}
	return n, false
}
