// Package dfs is textbook backtracking, kept simple for comparison.
package dfs

import (
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
	"pegsolitaire/solver/internal/verdict/exhaust"
)

const positionsPerReport = 1024

// Search is a depth-first search that tries jumps in a fixed order.
type Search[B bitboard.Bits] struct {
	Layout   *bitboard.Layout[B]
	Finishes []B
	// Group makes mirror images count as one position.
	Group *bitboard.Group[B]
	// Memo remembers lost positions, if it is not nil.
	Memo  *exhaust.Table[B]
	Meter *meter.Meter

	frames     []frame[B]
	line       []uint16
	unreported int
	err        error
}

type frame[B bitboard.Bits] struct {
	images bitboard.Images[B]
	jumps  []uint16
	tried  []B
}

// Run searches from start.
func (s *Search[B]) Run(start B) (verdict.Answer, error) {
	s.frames = make([]frame[B], max(0, bitboard.Count(start)-bitboard.Count(s.Finishes[0]))+1)
	s.Group.FindImages(start, &s.frames[0].images)
	won := s.wins(0)
	s.Meter.Spend(s.unreported)
	switch {
	case won:
		return verdict.Answer{Solved: true, Lines: s.line}, nil
	case s.err != nil:
		return verdict.Answer{}, s.err
	}
	return verdict.Answer{Proof: verdict.Search}, nil
}

func (s *Search[B]) wins(depth int) bool {
	s.unreported++
	if s.unreported == positionsPerReport {
		s.Meter.Spend(s.unreported)
		s.unreported = 0
		s.err = s.Meter.Err()
	}
	f := &s.frames[depth]
	if depth == len(s.frames)-1 {
		return slices.Contains(s.Finishes, f.images[0])
	}
	f.jumps = s.Layout.AppendJumps(f.jumps[:0], f.images[0])
	f.tried = f.tried[:0]
	for _, jump := range f.jumps {
		key := s.Group.Advance(&f.images, jump, &s.frames[depth+1].images)
		if slices.Contains(f.tried, key) || s.Memo != nil && s.Memo.Has(key) {
			continue
		}
		s.line = append(s.line[:depth], jump)
		if won := s.wins(depth + 1); won || s.err != nil {
			return won
		}
		f.tried = append(f.tried, key)
		if s.Memo != nil {
			s.Memo.Add(key, s.Meter)
		}
	}
	return false
}
