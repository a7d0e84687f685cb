package session

import "pegsolitaire/gui/internal/store"

// Aid is a help that stays on from jump to jump.
type Aid uint8

// The aids.
const (
	Indicator Aid = iota
	GoodJumps
	aids
)

func (a Aid) setting(s *store.Settings) *bool { return [aids]*bool{&s.Indicator, &s.GoodJumps}[a] }

// Aided reports whether an aid is on for this game.
func (s *Session) Aided(a Aid) bool { return *a.setting(&s.config.Prefs.Settings) && !s.hushed[a] }

// ToggleAid turns an aid on or off.
func (s *Session) ToggleAid(a Aid) {
	on := !s.Aided(a)
	s.hushed[a] = false
	s.config.Prefs.Change(func(settings *store.Settings) { *a.setting(settings) = on })
}

// Hushed reports whether an aid that was left on is being held back.
func (s *Session) Hushed() bool {
	settings := &s.config.Prefs.Settings
	return s.hushed[Indicator] && settings.Indicator || s.hushed[GoodJumps] && settings.GoodJumps
}

// hush holds back whatever was left on, for a game that is meant to be won without help.
func (s *Session) hush() {
	s.hushed, s.Analysis.Visible = [aids]bool{true, true}, false
}
