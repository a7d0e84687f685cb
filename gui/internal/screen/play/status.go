package play

import (
	"cmp"
	"time"

	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/gui/internal/words"
	"pegsolitaire/solver"
)

const (
	// Below this width, the standing leaves out the finish to make room for a tip.
	roomyStatus     = 900
	ticksBeforeRest = 60
)

func (p *Screen) renderStatus(note string) {
	tip := cmp.Or(note, p.voice().Event(p.last), p.tip())
	p.frame.Tip.SetText(tip)
	p.brief = tip != "" && p.kit.Canvas.Size().Width < p.kit.Scaled(roomyStatus)
	p.tick(0)
}

func (p *Screen) showsClock() bool { return !p.prefs.NoClock && !p.session.Score.Try().Untimed }

// tick writes the standing, and does so again as the clock goes on. Each time
// repaints the window, so once that has been left alone the clock counts only minutes.
func (p *Screen) tick(ticks int) {
	score := p.session.Score
	unit := time.Second
	if ticks >= ticksBeforeRest {
		unit = time.Minute
	}
	p.stopTicking()
	p.frame.Standing.SetText(p.standing(unit))
	if score.Timing() && p.showsClock() {
		p.stopTicking = p.links.Later(unit-score.Elapsed()%unit, func() {
			p.tick(ticks + 1)
			controls.Relayout(p.frame.Status)
		})
	}
}

// knowsMoves reports whether the player has seen a win's card, which says what moves and par are.
func (p *parts) knowsMoves() bool {
	for _, r := range p.session.Score.Records() {
		if r.Solved() {
			return true
		}
	}
	return false
}

func (p *Screen) standing(unit time.Duration) string {
	s := p.session
	facts := []string{p.voice().Standing(s.Shown().Len())}
	_, choosing := s.Mode().(*session.Choice)
	if finish := p.voice().Finish(); finish != "" && !choosing && !p.brief {
		facts = append(facts, finish)
	}
	if !s.Mode().InPlay() {
		return words.Joined(facts...)
	}
	if p.knowsMoves() && p.course.Active() == nil {
		facts = append(facts, words.Moves(s.Moves()))
		if par := s.Score.Par(); par.Proved {
			facts = append(facts, i18n.T("par %d", par.Moves))
		} else if par.Moves > 0 {
			facts = append(facts, i18n.T("best known %d", par.Moves))
		}
	}
	if unit == time.Minute {
		facts = append(facts, i18n.T("%d min", int(s.Score.Elapsed().Minutes())))
	} else if p.showsClock() {
		facts = append(facts, words.Clock(s.Score.Elapsed()))
	}
	return words.Joined(facts...)
}

func (p *Screen) tip() string {
	s := p.session
	if s.Hand.Holding && len(s.Landings()) > 0 {
		return i18n.T("Choose a marked hole for the peg on %v.", p.voice().Hole(s.Hand.Held))
	}
	switch mode := s.Mode().(type) {
	case *session.Choice:
		return i18n.T("Click a hole, or press Esc.")
	case *session.Replay:
		if mode.Slip != nil {
			return p.voice().Slip(*mode.Slip)
		}
		if !mode.Practising() {
			return i18n.T("Showing a replay. Your game is unchanged.")
		}
	default:
		return p.helpTip()
	}
	return ""
}

// helpTip says, before the first jump, what an aid that was left on means for this game.
func (p *Screen) helpTip() string {
	s := p.session
	switch {
	case s.Game.Played() > 0:
		return ""
	case s.Coach.HoldingBack():
		return i18n.T("Help is off for this game, so that you can win it by yourself.")
	case s.Coach.Aiding(coach.Indicator) && s.View.Rules().Records && !s.Score.Try().Helped && s.Coach.Outlook() == solver.Solved:
		return i18n.T("For more than one star, click “%s” to turn it off.", p.toolbar.indicator.Face().Label)
	}
	return ""
}
