package model

import "fmt"

// Flaw is what is wrong with a drawing, a cut or a mark.
type Flaw uint8

// The flaws. A and B are the holes of a FlawError.
const (
	HoleCount      Flaw = iota + 1 // a drawing has no hole, or more than MaxDrawn
	Nowhere                        // the place of A is not a pair of ordinary numbers
	SamePlace                      // A and B lie in one place, or so close that they cannot be drawn apart
	ShortRun                       // a line or ring has fewer than three holes
	NoSuchHole                     // a line or ring runs through a hole that the drawing lacks
	RepeatedHole                   // a line or ring runs through A twice
	TwoMiddles                     // there are two ways to jump from A to B
	TooManyRuns                    // the lines and rings name more than MaxRunHoles holes
	NotNeighbours                  // there is no link between A and B to cut
	TooManyMarks                   // more than MaxMarks
	MarkWithoutPeg                 // A is marked, but empty
	MarkedTwice                    // A is marked twice
	SharedHome                     // two marked pegs must end on A
)

// FlawError says why a board or a position cannot be made.
type FlawError struct {
	Flaw Flaw
	// Index says which of the places, runs, cuts or marks that were given is at fault.
	Index int
	A, B  Hole
}

func (e *FlawError) Error() string {
	switch e.Flaw {
	case HoleCount:
		return fmt.Sprintf("a drawn board has from 1 to %d holes", MaxDrawn)
	case Nowhere:
		return fmt.Sprintf("the place of hole %v is not a pair of ordinary numbers", e.A)
	case SamePlace:
		return fmt.Sprintf("holes %v and %v lie in the same place, or too close to be drawn apart", e.A, e.B)
	case ShortRun:
		return "a line or a ring needs at least three holes"
	case NoSuchHole:
		return fmt.Sprintf("there is no hole %d", e.A.Col+1)
	case RepeatedHole:
		return fmt.Sprintf("hole %v comes twice in one line or ring", e.A)
	case TwoMiddles:
		return fmt.Sprintf("a jump from %v to %v could pass over either of two holes", e.A, e.B)
	case TooManyRuns:
		return fmt.Sprintf("the lines and rings name more than %d holes", MaxRunHoles)
	case NotNeighbours:
		return fmt.Sprintf("%v and %v are not neighbours, so there is no link to cut", e.A, e.B)
	case TooManyMarks:
		return fmt.Sprintf("at most %d pegs can be marked", MaxMarks)
	case MarkWithoutPeg:
		return fmt.Sprintf("there is no peg on %v to mark", e.A)
	case MarkedTwice:
		return fmt.Sprintf("the peg on %v is marked twice", e.A)
	default:
		return fmt.Sprintf("two marked pegs cannot both end on %v", e.A)
	}
}
