package session

import (
	"pegsolitaire/gui/internal/session/coach"
	"pegsolitaire/model"
)

// Event is how a command ended. Every command ends in exactly one, and so does
// the answer to a question. Wording, animation and sound listen to them.
type Event interface{ event() }

type is struct{}

func (is) event() {}

// The events.
type (
	// Jumped is one jump forward, in the game or a replay.
	Jumped struct {
		is
		Jump model.Jump
	}
	// Won is the jump that won the game, or ended a round of practice.
	Won struct {
		is
		Jump model.Jump
	}
	// TakenBack is one jump backward.
	TakenBack struct {
		is
		Jump model.Jump
	}
	// Refused is a jump that breaks a rule. Unlike the other events, it has the jump as it is seen.
	Refused struct {
		is
		Why model.JumpError
	}
	// Slipped is a legal jump that leaves a replay. It is taken back in a moment.
	Slipped struct {
		is
		Jump model.Jump
	}
	// Blocked is the lifting of a peg that has no jump.
	Blocked struct {
		is
		Hole model.Hole
	}
	// WentBack is the finding of the jump that lost.
	WentBack struct {
		is
		Blame coach.Blame
	}
	// StillWinnable is the search for a mistake, or a reason, in a game that is not lost.
	StillWinnable struct{ is }
	// SetAside is a choice of start or finish that has put a game aside.
	SetAside struct{ is }
	// LineDeleted is the deletion of the line in play.
	LineDeleted struct{ is }
	// Irreversible is reverse play that cannot begin, since the puzzle is not known to be winnable.
	Irreversible struct{ is }
	// Lifted is the picking up of a peg that can jump.
	Lifted struct{ is }
	// Stopped is a search that the player ended.
	Stopped struct{ is }
	// Changed is any other change of position, mode or hand.
	Changed struct{ is }
	// Adjusted leaves the position, the mode and the hand alone, so what was last said still holds.
	Adjusted struct{ is }
)

// stepped returns the event for going from one place in a line to another.
func stepped(line []model.Jump, from, to int) Event {
	switch to {
	case from + 1:
		return Jumped{Jump: line[from]}
	case from - 1:
		return TakenBack{Jump: line[to]}
	}
	return Changed{}
}
