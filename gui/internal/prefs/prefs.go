// Package prefs holds the player's settings while the window is open.
package prefs

import (
	"path/filepath"

	"pegsolitaire/gui/internal/store"
)

// Prefs is the settings, which are for reading; Change changes them.
type Prefs struct {
	store.Settings
	store     *store.Store
	listeners []func()
}

// Load reads the settings.
func Load(s *store.Store) *Prefs { return &Prefs{Settings: s.Settings(), store: s} }

// Listen has changed called after every change.
func (p *Prefs) Listen(changed func()) { p.listeners = append(p.listeners, changed) }

// Change changes the settings, and stores them.
func (p *Prefs) Change(change func(*store.Settings)) {
	before := p.Settings
	change(&p.Settings)
	p.store.ChangeSettings(before, p.Settings)
	for _, changed := range p.listeners {
		changed()
	}
}

// ReplaySpeed returns the replay's speed, where 1 is normal.
func (p *Prefs) ReplaySpeed() float64 {
	if p.Speed <= 0 {
		return 1
	}
	return max(0.25, min(p.Speed, 16))
}

// Remember puts a file first among the recent ones, and returns its full path.
func (p *Prefs) Remember(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		path = full
	}
	p.Change(func(s *store.Settings) { s.Remember(path) })
	return path
}
