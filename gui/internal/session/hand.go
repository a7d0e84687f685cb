package session

import (
	"slices"

	"pegsolitaire/gui/internal/cursor"
	"pegsolitaire/model"
)

// Hand is the peg that the player holds, and the keyboard's cursor.
type Hand struct {
	Holding bool
	Held    model.Hole
	cursor.Cursor
	// ready marks a peg that is held only because it has just landed. Clicking it
	// keeps it, so that peg-then-hole works whether or not the player noticed.
	ready bool
}

func (h *Hand) hold(hole model.Hole, ready bool) {
	h.Holding = true
	h.Held = hole
	h.ready = ready
}

// MoveCursor moves the cursor a step across or down the screen.
func (s *Session) MoveCursor(across, down int) {
	s.Hand.Move(cursor.On(s.Puzzle()), across, down)
	s.end(Adjusted{})
}

// Lift picks up the peg on h.
func (s *Session) Lift(h model.Hole) { s.end(s.lift(h)) }

// Landings returns the held peg's jumps, as they are seen.
func (s *Session) Landings() []model.Jump {
	if !s.Hand.Holding {
		return nil
	}
	seen := s.View.Jumps(s.Puzzle().Board.Jumps(s.Shown()))
	return slices.DeleteFunc(seen, func(j model.Jump) bool { return j.From != s.Hand.Held })
}

func (s *Session) touchAtCursor() Event {
	s.Hand.Visible = true
	return s.mode.touch(s.Hand.At)
}

// handle picks up the peg on h, puts it back, or jumps the held one there.
func (s *Session) handle(h model.Hole) Event {
	s.mode.pause()
	hand := &s.Hand
	switch {
	case hand.Holding && hand.Held == h && !hand.ready:
		hand.Holding = false
		return Changed{}
	case s.View.Pegs(s.Shown()).Has(h):
		return s.lift(h)
	case hand.Holding:
		return s.mode.play(s.View.Jump(model.Jump{From: hand.Held, To: h}))
	}
	return Refused{Why: model.JumpError{Jump: model.Jump{From: h, To: h}, Fault: model.NoPeg}}
}

func (s *Session) lift(h model.Hole) Event {
	s.mode.pause()
	if !s.mode.TakesJumps() || !s.View.Pegs(s.Shown()).Has(h) {
		return Adjusted{}
	}
	s.Hand.hold(h, false)
	if len(s.Landings()) == 0 {
		return Blocked{Hole: h}
	}
	return Lifted{}
}

// land keeps the peg that has made a jump ready in the hand, if it can jump again.
func (s *Session) land(j model.Jump) {
	h := s.View.Jump(j).To
	visible := s.Hand.Visible
	s.Hand.Place(h)
	s.Hand.Visible = visible
	s.Hand.hold(h, true)
	s.Hand.Holding = len(s.Landings()) > 0 && s.mode.TakesJumps()
}
