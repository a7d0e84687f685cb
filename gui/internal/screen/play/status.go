package play

import (
	"cmp"
	"time"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/words"
)

const (
	// Below this width, the standing leaves out the finish to make room for a tip.
	roomyStatus     = 900
	ticksBeforeRest = 60
)

func (p *Screen) renderStatus(note string) {
	tip := cmp.Or(note, p.voice().Event(p.last), p.tip())
	tone := controls.Muted
	if _, refused := p.last.(session.Refused); refused && note == "" {
		tone = controls.Bad
	}
	p.frame.Tip.SetText(tip)
	p.frame.Tip.SetTone(tone)
	p.brief = tip != "" && p.kit.Canvas.Size().Width < p.kit.Scaled(roomyStatus)
	p.tick(0)
}

// tick writes the standing, and does so again as the clock goes on. Each time
// repaints the window, so once that has been left alone the clock counts only minutes.
func (p *Screen) tick(ticks int) {
	s, unit := p.session, time.Second
	if ticks >= ticksBeforeRest {
		unit = time.Minute
	}
	p.stopTicking()
	if p.frame.Standing.SetText(p.standing(unit)); s.Timing() && !p.prefs.NoClock && !s.Try().Untimed {
		p.stopTicking = p.links.Later(unit-s.Elapsed()%unit, func() {
			p.tick(ticks + 1)
			controls.Relayout(p.frame.Status)
		})
	}
}

func (p *Screen) standing(unit time.Duration) string {
	s := p.session
	facts := []string{i18n.N(s.Shown().Len(), "%d peg left", "%d pegs left")}
	if s.Forward != nil {
		facts = []string{p.voice().Count(s.Shown().Len())}
	} else if s.Choice() == nil && !p.brief {
		facts = append(facts, words.Finish(s.Puzzle().Finish))
	}
	if !s.InPlay() {
		return words.Joined(facts...)
	}
	facts = append(facts, words.Moves(s.Moves()))
	if s.Par.Proved {
		facts = append(facts, i18n.T("par %d", s.Par.Moves))
	} else if s.Par.Moves > 0 {
		facts = append(facts, i18n.T("best known %d", s.Par.Moves))
	}
	if unit == time.Minute {
		facts = append(facts, i18n.T("%d min", int(s.Elapsed().Minutes())))
	} else if !p.prefs.NoClock && !s.Try().Untimed {
		facts = append(facts, words.Clock(s.Elapsed()))
	}
	return words.Joined(facts...)
}

func (p *Screen) tip() string {
	switch s, r := p.session, p.session.Replay(); {
	case s.Choice() != nil:
		return i18n.T("Click a hole, or press Esc.")
	case s.Hand.Holding:
		return i18n.T("Choose a marked hole for the peg on %v.", s.Hand.Held)
	case r != nil && r.Slip != nil:
		return p.voice().Slip(*r.Slip)
	case r != nil && !r.Practising():
		return i18n.T("Showing a replay. Your game is unchanged.")
	case r == nil && s.Hushed() && s.Game.Played() == 0:
		return i18n.T("The coach is off for this game, so that you can win it without help.")
	}
	return ""
}
