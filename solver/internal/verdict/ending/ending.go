// Package ending finds a game that ends after a given number of jumps.
package ending

import (
	"cmp"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict/exhaust"
)

// Search is a depth-first search for a position in which play is over.
type Search[B bitboard.Bits] struct {
	Layout *bitboard.Layout[B]
	// Finishes end a game even if jumps are left.
	Finishes []B
	Meter    *meter.Meter

	group *bitboard.Group[B]
	// inVain holds the positions from which no game ends at the right depth.
	inVain exhaust.Table[B]
	frames []frame[B]
	line   []uint16
}

type frame[B bitboard.Bits] struct {
	images  bitboard.Images[B]
	lines   []uint16
	choices []choice
}

// choice is a jump, with how many jumps can follow it.
type choice struct {
	line    uint16
	replies int
}

// Run returns the jumps of a game from start that has exactly so many, if there is one.
func (s *Search[B]) Run(start B, jumps int) (line []uint16, found bool, err error) {
	s.group = s.Layout.Preserving(s.Finishes)
	s.frames = make([]frame[B], jumps+1)
	s.line = make([]uint16, jumps)
	s.group.FindImages(start, &s.frames[0].images)
	if s.ends(0) {
		return s.line, true, nil
	}
	return nil, false, s.Meter.Err()
}

func (s *Search[B]) ends(depth int) bool {
	f := &s.frames[depth]
	pegs := f.images[0]
	won := slices.Contains(s.Finishes, pegs)
	if depth == len(s.line) {
		return won || s.Layout.CountJumps(pegs) == 0
	}
	if won {
		return false
	}
	s.listChoices(f)
	if !s.Meter.Spend(len(f.choices)) {
		return false
	}
	for _, c := range f.choices {
		key := s.group.Advance(&f.images, c.line, &s.frames[depth+1].images)
		if s.inVain.Has(key) {
			continue
		}
		s.line[depth] = c.line
		if s.ends(depth + 1) {
			return true
		}
		if s.Meter.Err() != nil {
			return false
		}
		s.inVain.Add(key, s.Meter)
	}
	return false
}

// listChoices puts first the jumps that leave few replies, which lead soonest to an end.
func (s *Search[B]) listChoices(f *frame[B]) {
	pegs := f.images[0]
	f.lines = s.Layout.AppendJumps(f.lines[:0], pegs)
	f.choices = f.choices[:0]
	for _, line := range f.lines {
		f.choices = append(f.choices, choice{line, s.Layout.CountJumps(bitboard.Xor(pegs, s.Layout.Flips[line]))})
	}
	slices.SortStableFunc(f.choices, func(a, b choice) int { return cmp.Compare(a.replies, b.replies) })
}
