package session

import (
	"errors"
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

// Tap is a click on a hole.
func (s *Session) Tap(h model.Hole) {
	s.Hand.Place(s.Puzzle().Board.Lattice(), h)
	s.touch(h)
}

// MoveCursor moves the cursor a step across or down the screen.
func (s *Session) MoveCursor(across, down int) {
	board := s.Puzzle().Board
	s.Hand.Move(board.Lattice(), board.Holes().All(), across, down)
	s.end(Adjusted{})
}

// Press is Enter: it plays the hint on show, or touches the hole under the cursor.
func (s *Session) Press() {
	switch hint, shown := s.Hint(); {
	case shown:
		s.Play(s.View().Jump(hint))
	case s.Searching() && s.Answer().Question == AskHint:
		s.Answer().pressed = true
		s.end(Adjusted{})
	default:
		s.Hand.Visible = true
		s.touch(s.Hand.At)
	}
}

func (s *Session) touch(h model.Hole) {
	s.pause()
	switch hand := &s.Hand; {
	case s.Choice() != nil:
		s.choose(h)
	case hand.Holding && hand.Held == h && !hand.ready:
		hand.Holding = false
		s.end(Changed{})
	case s.View().Pegs(s.Shown()).Has(h):
		s.Lift(h)
	case hand.Holding:
		s.Play(model.Jump{From: hand.Held, To: h})
	default:
		fault := model.NoPeg
		if s.Forward != nil {
			fault = model.HoleTaken // the same, in the game's terms
		}
		s.end(Refused{Why: model.JumpError{Jump: model.Jump{From: h, To: h}, Fault: fault}})
	}
}

// TakesJumps reports whether the player can pick up a peg.
func (s *Session) TakesJumps() bool {
	if r := s.Replay(); r != nil {
		return !r.Finished()
	}
	return s.Choice() == nil && s.Game.Outcome() != model.Won
}

// Lift picks up the peg on h.
func (s *Session) Lift(h model.Hole) {
	if s.pause(); !s.TakesJumps() || !s.View().Pegs(s.Shown()).Has(h) {
		s.end(Adjusted{})
		return
	}
	s.Hand.Holding, s.Hand.Held, s.Hand.ready = true, h, false
	if len(s.Landings()) == 0 {
		s.end(Blocked{Hole: h})
	} else {
		s.end(Lifted{})
	}
}

// Landings returns the held peg's jumps, as they are seen.
func (s *Session) Landings() []model.Jump {
	if !s.Hand.Holding {
		return nil
	}
	return slices.DeleteFunc(s.View().Jumps(s.Puzzle().Board.Jumps(s.Shown())), func(j model.Jump) bool { return j.From != s.Hand.Held })
}

// Play makes a jump, given as it is seen, or says why it is refused.
func (s *Session) Play(seen model.Jump) {
	j := s.View().Jump(seen)
	if r := s.Replay(); r != nil {
		s.end(s.playAlong(r, j))
		return
	} else if s.Choice() != nil {
		s.end(Adjusted{})
		return
	}
	s.runClock(false)
	if refusal, refused := errors.AsType[*model.JumpError](s.Game.Play(j)); refused {
		s.runClock(true)
		s.end(Refused{Why: *refusal})
		return
	}
	asked := s.Answer()
	s.record()
	s.moved()
	s.nudgeOn(asked)
	s.coloursOn(asked)
	s.land(seen.To)
	s.end(s.crowned(Jumped{Jump: j}))
}

// land keeps a peg that can jump again ready in the hand.
func (s *Session) land(h model.Hole) {
	visible := s.Hand.Visible
	s.Hand.Place(s.Puzzle().Board.Lattice(), h)
	s.Hand.Visible, s.Hand.Holding, s.Hand.Held, s.Hand.ready = visible, true, h, true
	s.Hand.Holding = len(s.Landings()) > 0 && s.TakesJumps()
}

// crowned turns the jump that has just won the game into Won.
func (s *Session) crowned(e Event) Event {
	if jumped, is := e.(Jumped); is && s.Game.Outcome() == model.Won {
		return Won{Jump: jumped.Jump}
	}
	return e
}
