package teach

import (
	"slices"

	"pegsolitaire/model"
)

// Call is what a jump does in its block. Said in order, a block's calls are its chant.
type Call uint8

// The calls.
const (
	Unnamed     Call = iota // a jump that is no part of any chant
	HelperOut               // the helper leaves its hole
	HelperBack              // the last jump fills that hole again
	FarPegIn                // along a three, from its far end
	Corner                  // from the starting corner
	CornerAgain             // the same jump once more
	FarRow                  // along the row of a six that has the starting corner
	NearRow                 // along its other row
	ShortEnd                // from the short end of an L, into its corner
	LongEnd                 // from its long end
)

// InOrder returns the step as it is made by other jumps, which leave the same position.
func (s Step) InOrder(jumps []model.Jump) Step {
	s.Jumps = jumps
	if s.Shape != Move {
		s.Helper = jumps[len(jumps)-1].To
	}
	return s
}

// Corner returns the starting corner of a six or an L: the hole of the block from which one jump is made twice.
func (s Step) Corner() (model.Hole, bool) {
	for i, j := range s.Jumps {
		if s.Clears.Has(j.From) && slices.Contains(s.Jumps[i+1:], j) {
			return j.From, true
		}
	}
	return model.Hole{}, false
}

// HelperAfter returns where a purge's helper stands after so many jumps, unless it has been taken.
func (s Step) HelperAfter(b model.Board, made int) (at model.Hole, left bool) {
	at = s.Helper
	for _, j := range s.Jumps[:made] {
		if b.Over(j) == at {
			return at, false
		}
		if j.From == at {
			at = j.To
		}
	}
	return at, true
}

// Chant returns a call for each jump of a purge. They are read off the jumps, and so fit any order of them.
func (s Step) Chant() (calls []Call) {
	if s.Shape == Move {
		return nil
	}
	for i := range s.Jumps {
		calls = append(calls, s.call(i))
	}
	return calls
}

func (s Step) call(i int) Call {
	j := s.Jumps[i]
	corner, cornered := s.Corner()
	fromCorner := cornered && j.From == corner
	along := s.Clears.Has(j.From) && s.Clears.Has(j.To)
	switch {
	case i == len(s.Jumps)-1:
		return HelperBack
	case j.From == s.Helper:
		return HelperOut
	case fromCorner && slices.Contains(s.Jumps[:i], j):
		return CornerAgain
	case fromCorner && slices.Contains(s.Jumps[i+1:], j):
		return Corner
	case along && s.Shape == Three:
		return FarPegIn
	case !along || !cornered:
		return Unnamed
	case s.Shape == Six && j.To == corner:
		return FarRow
	case s.Shape == Six && !fromCorner:
		return NearRow
	case s.Shape == L && j.To == corner:
		return ShortEnd
	case s.Shape == L && !fromCorner:
		return LongEnd
	}
	return Unnamed
}

// Call returns the word or two to say, or nothing for Unnamed.
func (w Words) Call(c Call) string {
	switch c {
	case HelperOut:
		return w.T("helper out")
	case HelperBack:
		return w.T("helper back")
	case FarPegIn:
		return w.T("far peg in")
	case Corner:
		return w.T("corner")
	case CornerAgain:
		return w.T("corner again")
	case FarRow:
		return w.T("far row")
	case NearRow:
		return w.T("near row")
	case ShortEnd:
		return w.T("short end")
	case LongEnd:
		return w.T("long end")
	default:
		return ""
	}
}

// chant returns the words for each of a step's jumps. Some, or all, may be empty.
func (w Words) chant(s Step) []string {
	words := make([]string, len(s.Jumps))
	for i, c := range s.Chant() {
		words[i] = w.Call(c)
	}
	return words
}
