package play

import (
	"slices"

	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/shell"
	"pegsolitaire/gui/internal/words"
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
