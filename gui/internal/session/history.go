package session

import "pegsolitaire/gui/internal/store"

// trimTries forgets the tries of attempts that the history has dropped.
func (s *Session) trimTries() {
	_, count := s.Game.Attempt()
	s.tries = s.tries[:count]
}

// travel moves through the history, and returns the event for that.
func (s *Session) travel(move func()) Event {
	attempt, _ := s.Game.Attempt()
	played := s.Game.Played()
	s.runClock(false)
	move()
	s.moved()
	if now, _ := s.Game.Attempt(); now != attempt {
		return Changed{}
	}
	return s.crowned(stepped(s.Game.Line(), played, s.Game.Played()))
}

// Undo takes back a jump or a restart.
func (s *Session) Undo() { s.end(s.travel(s.Game.Undo)) }

// Redo repeats what Undo took back.
func (s *Session) Redo() { s.end(s.travel(s.Game.Redo)) }

// GoTo shows the game after its first n jumps.
func (s *Session) GoTo(n int) { s.end(s.travel(func() { s.Game.GoTo(n) })) }

// Restart begins a new attempt, with a new clock.
func (s *Session) Restart() { s.end(s.travel(s.restart)) }

func (s *Session) restart() {
	if index, _ := s.Game.Attempt(); s.Game.Played() > 0 {
		s.Game.Restart()
		s.tries = append(s.tries[:index+1], store.Try{})
	}
}
