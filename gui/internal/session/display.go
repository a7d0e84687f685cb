package session

import (
	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// SetDisplay turns, flips or numbers the board. The game keeps that, even if no jump is ever made in it.
func (s *Session) SetDisplay(d model.Display) {
	s.display(d)
	s.end(Adjusted{})
}

// Present shows the board as a lesson's words describe it, however the player last had it.
func (s *Session) Present(d model.Display) {
	s.lay(d)
	s.end(Changed{})
}

// display is lay, as the player's own choice.
func (s *Session) display(d model.Display) {
	if d != s.Puzzle().Display {
		s.ownDisplay = true
		s.lay(d)
	}
}

func (s *Session) lay(d model.Display) {
	s.Game.Show(d)
	for _, r := range []*Replay{s.Solution, s.Replay()} {
		if r != nil {
			r.Puzzle.Display = d
		}
	}
	s.autosave()
}

// switchTo leaves the game for another on the same board, which stays as it lies.
func (s *Session) switchTo(claim func() (*store.Slot, store.Game)) {
	d := s.Puzzle().Display
	s.leave()
	s.resume(claim())
	s.display(d)
}

// displayOpened weighs the display of a text that has been opened against the one that its game
// had. A file that has changed has its way, and a list in numbers turns them on.
func (s *Session) displayOpened(stated model.Display, before store.GameFile) {
	file := s.Document.File
	d := s.Puzzle().Display
	switch {
	case file.Path != "" && file.File == before.File:
	case file.Path != "" && stated != model.Display{}:
		d = stated
	default:
		d.Numbers = d.Numbers || stated.Numbers
	}
	s.display(d)
}
