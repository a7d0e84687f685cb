package play

import (
	"slices"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/model"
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
	n := shell.News{Mood: controls.Glad, Icon: controls.Tick, Title: i18n.T("Well done!"), Detail: words.Practised(r.Practice)}
	if r.Guide == session.FromMemory && r.Slips+r.Peeks == 0 {
		n.Title = i18n.T("You did it from memory!")
	}
	again := shell.Offer{Label: i18n.T("Once more"), Run: p.session.Restart}
	if n.Offers = slices.Concat(next, []shell.Offer{again}); r.Slips+r.Peeks > 1 {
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
	return []shell.Offer{{Label: label, Run: func() { p.session.Practise(guide) }}}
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
	switch r, a := s.Replay(), s.Answer(); {
	case r != nil && !p.course.Rehearsing():
		return n, false
	case r != nil && r.Practising() && r.Finished():
		if guide, more := p.course.NextRound(); more {
			return p.roundNews(r, p.roundOffer(guide)), true
		}
		next.Main = false
		return p.roundNews(r, []shell.Offer{next}), true
	case r != nil:
		return n, r.Practising()
	case l.Lost && (a != nil || s.Mode() == session.Playing{}):
		if n.Offers = []shell.Offer{next}; a != nil && len(a.Reasons) > 0 {
			reason := shell.CaseNews(p.voice(), &a.Case, "", nil)
			n.Detail, n.Legend = words.Sentences(n.Detail, reason.Detail), reason.Legend
		}
		return n, true
	}
	n.Offers = []shell.Offer{{Label: i18n.T("All lessons"), Run: p.links.Learn.Run}}
	_, notLost := p.last.(session.StillWinnable)
	return n, s.Mode() == session.Playing{} && (s.Game.Outcome() == model.Playing || p.won()) && !notLost
}
