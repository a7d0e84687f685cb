package model

import (
	"fmt"
	"strings"
)

// Jump takes the peg on From over a neighbour to To.
type Jump struct{ From, To Hole }

// Over returns the hole whose peg the jump removes.
func (j Jump) Over() Hole { return Hole{(j.From.Col + j.To.Col) / 2, (j.From.Row + j.To.Row) / 2} }

// String returns the jump as "d2-d4".
func (j Jump) String() string { return j.From.String() + "-" + j.To.String() }

// MarshalText spells the jump as String does.
func (j Jump) MarshalText() ([]byte, error) { return []byte(j.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (j *Jump) UnmarshalText(text []byte) (err error) {
	from, to, _ := strings.Cut(string(text), "-")
	j.From, err = ParseHole(from)
	if err != nil {
		return err
	}
	j.To, err = ParseHole(to)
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
)

// JumpError says why a jump is illegal.
type JumpError struct {
	Jump  Jump
	Fault Fault
}

func (e *JumpError) Error() string {
	j := e.Jump
	switch e.Fault {
	case OffBoard:
		return fmt.Sprintf("%v and %v are not both holes of this board", j.From, j.To)
	case NoPeg:
		return fmt.Sprintf("there is no peg on %v", j.From)
	case HoleTaken:
		return fmt.Sprintf("the hole %v is taken", j.To)
	case NotStraight:
		return fmt.Sprintf("%v to %v is not a straight line over one hole", j.From, j.To)
	case NothingToJump:
		return fmt.Sprintf("there is nothing to jump over on %v", j.Over())
	default:
		return "the game is already won"
	}
}
