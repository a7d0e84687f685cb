package session

import (
	"slices"

	"pegsolitaire/gui/internal/store"
	"pegsolitaire/model"
)

// travel moves through the history, and returns the event for that.
func (s *Session) travel(move func()) Event {
	attempt, _ := s.Game.Attempt()
	before := s.Game.Jumps()
	s.runClock(false)
	move()
	s.moved()
	after, longer := s.Game.Jumps(), before
	shared := min(len(before), len(after))
	if now, _ := s.Game.Attempt(); now != attempt || !slices.Equal(before[:shared], after[:shared]) {
		return Changed{}
	} else if len(after) > shared {
		longer = after
	}
	return s.crowned(stepped(longer, len(before), len(after)))
}

// CanUndo reports whether Undo would change anything.
func (s *Session) CanUndo() bool {
	if r := s.Replay(); r != nil {
		return r.Practising() && r.Played > 0
	}
	return s.InPlay() && s.Game.CanUndo()
}

// Undo takes back a jump, a restart or a deletion.
func (s *Session) Undo() {
	if r := s.Replay(); r != nil {
		s.Seek(r.Played - 1)
	} else {
		s.end(s.travel(s.Game.Undo))
	}
}

// CanRedo reports whether Redo would change anything.
func (s *Session) CanRedo() bool { return s.InPlay() && s.Game.CanRedo() }

// Redo repeats the jump or restart that Undo took back.
func (s *Session) Redo() { s.end(s.travel(s.Game.Redo)) }

// GoTo shows the line in play after its first n jumps.
func (s *Session) GoTo(n int) { s.end(s.travel(func() { s.Game.GoTo(n) })) }

// Follow puts another line in play, and shows it after its first n jumps.
func (s *Session) Follow(line model.Branch, n int) {
	s.end(s.travel(func() {
		s.Game.Follow(line.End)
		s.Game.GoTo(n)
	}))
}

// TurnLine goes to the end of the next line, or with -1 the previous one, wrapping round.
func (s *Session) TurnLine(by int) {
	ends, inPlay := s.Game.Lines()
	s.end(s.travel(func() { s.Game.Follow(ends[(inPlay+by+len(ends))%len(ends)]) }))
}

// DeleteLine deletes the line in play.
func (s *Session) DeleteLine() {
	s.travel(s.Game.DeleteLine)
	s.end(LineDeleted{})
}

// RestoreLine brings back the line that was deleted last.
func (s *Session) RestoreLine() { s.end(s.travel(s.Game.Restore)) }

// CanRestart reports whether Restart would change anything.
func (s *Session) CanRestart() bool { return s.CanUndo() && (s.Replay() != nil || s.Game.Played() > 0) }

// Restart begins a new attempt, with a new clock, or a new round of practice.
func (s *Session) Restart() {
	if r := s.Replay(); r != nil {
		s.Practise(r.Guide)
	} else {
		s.end(s.travel(s.restart))
	}
}

func (s *Session) restart() {
	if s.Game.Played() > 0 {
		s.newAttempt(store.Try{Unassisted: s.try().Unassisted})
	}
}

func (s *Session) newAttempt(try store.Try) {
	s.Game.Restart()
	if _, count := s.Game.Attempt(); count > len(s.tries) {
		s.tries = append(s.tries, try)
	}
	*s.try() = try
}
