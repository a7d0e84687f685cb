package session

import (
	"pegsolitaire/gui/internal/job"
	"pegsolitaire/gui/internal/why"
	"pegsolitaire/model"
)

// Mode is what the board is showing: Playing, *Answer, *Mistake, *Choice or *Replay.
// What a mode knows lives in it, and each has its own way with the player's input.
type Mode interface {
	// Shown returns the position on the screen, and InPlay whether that is the game's.
	Shown() model.Position
	InPlay() bool
	// Reason returns the case whose reason is drawn on the board, or nil.
	Reason() *why.Case
	// TakesJumps reports whether the player can pick up a peg.
	TakesJumps() bool
	CanUndo() bool
	CanRestart() bool
	CanAsk(Question) bool

	// touch is a click on a hole, and press is Enter.
	touch(model.Hole) Event
	press() Event
	play(model.Jump) Event
	undo() Event
	restart() Event
	ask(Question) Event
	escape() Event
	// pause stops whatever the mode does by itself.
	pause()
}

// Mode returns what the board is showing.
func (s *Session) Mode() Mode { return s.mode }

// Shown returns the position on the screen.
func (s *Session) Shown() model.Position { return s.mode.Shown() }

// Replay returns the replay on show, or nil.
func (s *Session) Replay() *Replay {
	r, _ := s.mode.(*Replay)
	return r
}

// enter is the one way to change the mode. It ends the work of the last one.
func (s *Session) enter(mode Mode) {
	for _, task := range s.modeTasks {
		task.Drop()
	}
	s.mode.pause()
	s.mode = mode
	s.Hand.Holding = false
	s.runClock()
}

// Task returns a task that is dropped by any change of position or mode.
func (s *Session) Task() *job.Task {
	task := s.config.Jobs.Task()
	s.modeTasks = append(s.modeTasks, task)
	return task
}

// Tap is a click on a hole.
func (s *Session) Tap(h model.Hole) {
	s.Hand.Place(h)
	s.end(s.mode.touch(h))
}

// Press is Enter.
func (s *Session) Press() { s.end(s.mode.press()) }

// Play makes a jump, given as it is seen, or says why it is refused.
func (s *Session) Play(seen model.Jump) { s.end(s.mode.play(s.View.Jump(seen))) }

// CanUndo reports whether Undo would change anything.
func (s *Session) CanUndo() bool { return s.mode.CanUndo() }

// Undo takes back a jump, a restart or a deletion.
func (s *Session) Undo() { s.end(s.mode.undo()) }

// Restart begins a new attempt, with a new clock, or a new round of practice.
func (s *Session) Restart() { s.end(s.mode.restart()) }

// Escape backs out of the last thing that was begun.
func (s *Session) Escape() { s.end(s.mode.escape()) }

// Ask starts a search from the game's position. In practice, a hint or a nudge shows more of the step.
func (s *Session) Ask(q Question) {
	if !s.mode.CanAsk(q) {
		s.end(Adjusted{})
		return
	}
	s.end(s.mode.ask(q))
	s.asking.Await()
}

// NextReason draws the next of several reasons.
func (s *Session) NextReason() {
	if c := s.mode.Reason(); c != nil {
		c.Turn()
	}
	s.end(Adjusted{})
}
