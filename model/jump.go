package model

import (
	"fmt"
	"strings"
)

// Jump takes the peg on From over a neighbour to To.
type Jump struct{ From, To Hole }

// Midway returns the place between the ends of a jump on a lattice. Board.Over serves for every board.
func (j Jump) Midway() Hole { return Hole{(j.From.Col + j.To.Col) / 2, (j.From.Row + j.To.Row) / 2} }

// String returns the jump as "d2-d4".
func (j Jump) String() string { return j.From.String() + "-" + j.To.String() }

// MarshalText spells the jump as String does.
func (j Jump) MarshalText() ([]byte, error) { return []byte(j.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (j *Jump) UnmarshalText(text []byte) (err error) {
	from, to, _ := strings.Cut(string(text), "-")
	j.From, err = parseAnyHole(from)
	if err != nil {
		return err
	}
	j.To, err = parseAnyHole(to)
	return err
}

// Moves splits a line of jumps into moves: runs of jumps by one peg.
func Moves(jumps []Jump) [][]Jump {
	var moves [][]Jump
	first := 0
	for i, j := range jumps {
		if i+1 == len(jumps) || jumps[i+1].From != j.To {
			moves = append(moves, jumps[first:i+1:i+1])
			first = i + 1
		}
	}
	return moves
}

// Fault is the rule that an illegal jump breaks.
type Fault uint8

// The faults.
const (
	OffBoard Fault = iota + 1
	NoPeg
	HoleTaken
	NotStraight
	NothingToJump
	AlreadyWon
	OverMark  // the peg in the middle is marked
	AcrossCut // a link on the way is cut
)

// JumpError says why a jump is illegal.
type JumpError struct {
	Jump  Jump
	Fault Fault
	Over  Hole // the middle of the jump, for NothingToJump, OverMark and AcrossCut
}

func (e *JumpError) Error() string { return e.Explain(Labels{}) }

// Explain is Error, with the holes named by l.
func (e *JumpError) Explain(l Labels) string {
	from, over, to := l.Hole(e.Jump.From), l.Hole(e.Over), l.Hole(e.Jump.To)
	switch e.Fault {
	case OffBoard:
		return fmt.Sprintf("%s and %s are not both holes of this board", from, to)
	case NoPeg:
		return "there is no peg on " + from
	case HoleTaken:
		return fmt.Sprintf("the hole %s is taken", to)
	case NotStraight:
		return fmt.Sprintf("%s to %s is not a straight line over one hole", from, to)
	case NothingToJump:
		return "there is nothing to jump over on " + over
	case OverMark:
		return fmt.Sprintf("the peg on %s is marked, and may not be jumped over", over)
	case AcrossCut:
		return fmt.Sprintf("the way from %s to %s is cut", from, to)
	default:
		return "the game is already won"
	}
}
