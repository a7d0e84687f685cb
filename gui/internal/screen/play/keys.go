package play

import (
	"fyne.io/fyne/v2"

	"pegsolitaire/gui/internal/command"
	"pegsolitaire/gui/internal/controls"
	"pegsolitaire/gui/internal/session"
)

// WantsEscape implements shell.Urgent.
func (p *Screen) WantsEscape() bool {
	return p.session.Searching() || p.session.Replay() != nil || p.jumpBox.entry.Visible()
}

// TakesKey implements shell.Typist.
func (p *Screen) TakesKey(key fyne.KeyName, action *command.Action) bool {
	p.deliverTypedAhead() // or this key could overtake them
	if p.jumpBox.takesKey(key, action) {
		return true
	}
	a, asking := p.session.Mode().(*session.Answer)
	if asking && a.Question == session.AskSolve && p.session.Searching() && key != fyne.KeyEscape {
		p.typedAhead = append(p.typedAhead, key)
		return true
	}
	return false
}

// deliverTypedAhead gives the keys that were typed during a search to the solution that it has found.
func (p *Screen) deliverTypedAhead() {
	keys := p.typedAhead
	if keys == nil || p.session.Searching() {
		return
	}
	p.typedAhead = nil
	if p.session.Replay() == nil {
		return
	}
	for _, key := range keys {
		p.kit.OnKey(&fyne.KeyEvent{Name: key})
	}
}

// TypedKey implements shell.Screen.
func (p *Screen) TypedKey(key fyne.KeyName) {
	r := p.session.Replay()
	switch {
	case key == fyne.KeyEscape:
		p.session.Escape()
	case r != nil && !r.Practising():
		watchKey(r, key)
	default:
		p.boardKey(key)
	}
}

func watchKey(r *session.Replay, key fyne.KeyName) {
	across, down := controls.Heading(key)
	switch {
	case across+down != 0:
		r.Seek(r.Played + across + down)
	case controls.IsPress(key):
		r.TogglePlaying()
	}
}

func (p *Screen) boardKey(key fyne.KeyName) {
	s := p.session
	across, down := controls.Heading(key)
	switch {
	case across+down != 0:
		s.MoveCursor(across, down)
	case controls.IsPress(key):
		p.press()
	case key == fyne.KeyHome && s.Mode().InPlay():
		s.History().GoTo(0)
	case key == fyne.KeyEnd && s.Mode().InPlay():
		s.History().GoTo(len(s.Game.Line()))
	}
}

// press takes the main offer where Enter has nothing to do on the board.
func (p *Screen) press() {
	banner := p.banner
	if p.won() {
		banner = p.card
	}
	if banner.HasMain() && (!p.session.Mode().TakesJumps() || p.offersBestEnding()) {
		banner.TakeMain()
	} else {
		p.session.Press()
	}
}
