package play

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/course"
	"pegsolitaire/gui/internal/i18n"
	"pegsolitaire/gui/internal/session"
)

// Actions are the screen's own, for the menus. They apply only while it is on show.
type Actions struct {
	PreviousPuzzle, NextPuzzle, Reverse             *command.Action
	Restart, ChooseStart, ChooseFinish              *command.Action
	PreviousLine, NextLine, DeleteLine, RestoreLine *command.Action
	Hint, Nudge, Indicator, GoodJumps               *command.Action
	Why, Mistake, Solve, Shortest, Practise         *command.Action
}

func (p *Screen) newActions() Actions {
	s := p.session
	when := func(applies func() bool) func() bool { return func() bool { return p.Showing() && applies() } }
	asking := func(label string, key fyne.KeyName, q session.Question) *command.Action {
		return &command.Action{Label: label, Key: key, Enabled: when(func() bool { return s.CanAsk(q) }), Run: func() {
			p.kit.Canvas.Unfocus() // Enter is for the answer now, not for the button that asked
			s.Ask(q)
		}}
	}
	toggle := func(label string, key fyne.KeyName, aid session.Aid) *command.Action {
		return &command.Action{Label: label, Key: key, Enabled: p.Showing, Checked: func() bool { return s.Aided(aid) }, Run: func() { s.ToggleAid(aid) }}
	}
	beside := func(label string, by int) *command.Action {
		return &command.Action{Label: label, Key: fyne.KeyN, Shifted: by < 0, Enabled: p.Showing, Run: func() {
			if l, lessons := p.course.Active(), course.Lessons(); l != nil {
				p.course.Start(lessons[(l.Number-1+by+len(lessons))%len(lessons)], p.host.Render)
				return
			}
			e := p.library.Beside(s.Original(), s.CatalogID, by, s.Records)
			s.Resume(e.Puzzle, e.ID)
		}}
	}
	forwards := when(func() bool { return s.Forward == nil })
	inPlay := func(applies func() bool) func() bool { return when(func() bool { return s.InPlay() && applies() }) }
	hasJumps := func() bool { return s.Game.CanUndo() || s.Game.CanRedo() }
	watching := func() bool { return s.Replay() != nil && !s.Replay().Practising() && len(s.Replay().Jumps) > 0 }
	nudge := asking(i18n.T("Nudge"), fyne.KeyH, session.AskNudge)
	nudge.Shifted = true
	return Actions{
		PreviousPuzzle: beside(i18n.T("Previous puzzle"), -1),
		NextPuzzle:     beside(i18n.T("Next puzzle"), 1),
		Reverse:        &command.Action{Label: i18n.T("Play in reverse"), Key: fyne.KeyV, Enabled: p.Showing, Checked: func() bool { return s.Forward != nil }, Run: s.Reverse},

		PreviousLine: &command.Action{Label: i18n.T("Previous line"), Key: fyne.KeyPageUp, Enabled: inPlay(hasJumps), Run: func() { s.TurnLine(-1) }},
		NextLine:     &command.Action{Label: i18n.T("Next line"), Key: fyne.KeyPageDown, Enabled: inPlay(hasJumps), Run: func() { s.TurnLine(1) }},
		DeleteLine:   &command.Action{Label: i18n.T("Delete this line"), Enabled: inPlay(func() bool { return len(s.Game.Line()) > 0 }), Run: s.DeleteLine},
		RestoreLine:  &command.Action{Label: i18n.T("Restore a deleted line"), Enabled: inPlay(func() bool { return s.Game.CanRestore() }), Run: s.RestoreLine},

		Restart:      &command.Action{Label: i18n.T("Restart"), Key: fyne.KeyR, Enabled: when(s.CanRestart), Run: s.Restart},
		ChooseStart:  &command.Action{Label: i18n.T("Choose start"), Enabled: forwards, Run: s.ChooseStart},
		ChooseFinish: &command.Action{Label: i18n.T("Choose finish"), Enabled: forwards, Run: s.ChooseFinish},

		Hint:      asking(i18n.T("Hint"), fyne.KeyH, session.AskHint),
		Nudge:     nudge,
		Why:       asking(i18n.T("Why is it lost?"), fyne.KeyY, session.AskWhy),
		Mistake:   asking(i18n.T("Find mistake"), fyne.KeyB, session.AskMistake),
		Practise:  &command.Action{Label: i18n.T("Practise"), Key: fyne.KeyP, Enabled: when(watching), Run: func() { s.Practise(session.Arrows) }},
		Solve:     asking(i18n.T("Solve"), fyne.KeyS, session.AskSolve),
		Shortest:  asking(i18n.T("Solve in the fewest moves"), fyne.KeyF, session.AskShortest),
		Indicator: toggle(i18n.T("Can I still win?"), fyne.KeyW, session.Indicator),
		GoodJumps: toggle(i18n.T("Show good jumps"), fyne.KeyG, session.GoodJumps),
	}
}

// Showing reports whether the screen is on show.
func (p *Screen) Showing() bool { return p.host.Screen() == p }

// WantsEscape implements shell.Urgent.
func (p *Screen) WantsEscape() bool { return p.session.Searching() || p.session.Replay() != nil }

// TypedKey implements shell.Screen.
func (p *Screen) TypedKey(key fyne.KeyName) {
	s := p.session
	across, down := controls.Heading(key)
	r := s.Replay()
	watching := r != nil && !r.Practising()
	switch {
	case key == fyne.KeyEscape:
		s.Escape()
	case s.Searching() && s.Answer().Question == session.AskSolve:
		p.typedAhead = append(p.typedAhead, key)
	case controls.IsPress(key) && p.won():
		p.card.TakeMain()
	case controls.IsPress(key) && !s.TakesJumps() && p.banner.TakeMain():
	case watching && across+down != 0:
		s.Seek(r.Played + across + down)
	case watching && controls.IsPress(key):
		s.TogglePlaying()
	case watching && key == fyne.KeyEnd:
		s.Seek(len(r.Jumps))
	case r != nil && key == fyne.KeyHome:
		s.Seek(0)
	case r != nil && key == fyne.KeyPageUp:
		s.SeekStep(-1)
	case watching && key == fyne.KeyPageDown:
		s.SeekStep(1)
	case across+down != 0:
		s.MoveCursor(across, down)
	case controls.IsPress(key):
		s.Press()
	case key == fyne.KeyHome && s.InPlay():
		s.GoTo(0)
	case key == fyne.KeyEnd && s.InPlay():
		s.GoTo(len(s.Game.Line()))
	}
}
