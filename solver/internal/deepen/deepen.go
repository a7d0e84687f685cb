// Package deepen decides whether a puzzle can be won in a given number of moves.
// It needs little memory, and is quick when that number is near the Merson bound.
package deepen

import (
	"slices"

	"pegsolitaire/solver/internal/bitboard"
	"pegsolitaire/solver/internal/exhaust"
	"pegsolitaire/solver/internal/meter"
)

const workPerReport = 1024

// Search is a depth-first search over moves, pruned by full Merson regions.
// Goroutines may share it, and what it has proved lasts from run to run.
type Search[B bitboard.Bits] struct {
	layout    *bitboard.Layout[B]
	finishes  []B
	group     *bitboard.Group[B]
	regions   []B
	linesFrom [][]uint16
	// lost holds, by moves left, positions that cannot be won in so few.
	lost []exhaust.Table[B]
}

// New returns a search for up to maxMoves moves. Each region must need a move of its own while full.
func New[B bitboard.Bits](layout *bitboard.Layout[B], finishes, regions []B, maxMoves int) *Search[B] {
	return &Search[B]{layout, finishes, layout.Preserving(finishes), regions, layout.LinesFrom(), make([]exhaust.Table[B], maxMoves+1)}
}

type run[B bitboard.Bits] struct {
	*Search[B]
	meter    *meter.Meter
	spend    func(work int) bool
	reversed bool
	jumps    [][]uint16 // scratch, by jumps played
	line     []uint16
	work     int
}

// Run looks for a solution of at most so many moves, until spend returns false.
// Two runs of which one is reversed mostly work on different positions.
func (s *Search[B]) Run(start B, moves int, reversed bool, m *meter.Meter, spend func(work int) bool) (exhaust.Outcome, []uint16) {
	r := &run[B]{Search: s, meter: m, spend: spend, reversed: reversed, jumps: make([][]uint16, bitboard.Count(start)-bitboard.Count(s.finishes[0]))}
	return r.beginMove(start, moves), r.line
}

// beginMove tries every move from a position that is not a finish.
func (r *run[B]) beginMove(p B, movesLeft int) exhaust.Outcome {
	if movesLeft < max(1, bitboard.CountFull(p, r.regions)) {
		return exhaust.Lost
	}
	key := r.group.Key(p)
	if r.lost[movesLeft].Has(key) {
		return exhaust.Lost
	}
	jumps := r.layout.AppendJumps(r.jumps[len(r.line)][:0], p)
	if r.jumps[len(r.line)] = jumps; r.reversed {
		slices.Reverse(jumps)
	}
	for _, line := range jumps {
		if outcome := r.jump(p, line, movesLeft-1); outcome != exhaust.Lost {
			return outcome
		}
	}
	r.lost[movesLeft].Add(key, r.meter)
	return exhaust.Lost
}

// jump makes a jump, and tries going on with the same peg before ending the move.
func (r *run[B]) jump(p B, line uint16, movesLeft int) exhaust.Outcome {
	// One move can branch without end on a large board, so the work is counted by jumps.
	if r.work++; r.work%workPerReport == 0 && !r.spend(workPerReport) {
		return exhaust.Unfinished
	}
	p, r.line = bitboard.Xor(p, r.layout.Flips[line]), append(r.line, line)
	if len(r.line) == len(r.jumps) {
		if slices.Contains(r.finishes, p) {
			return exhaust.Found
		}
	} else {
		for _, next := range r.linesFrom[r.layout.Lines[line].To] {
			if !r.layout.CanGoOn(&p, next) {
				continue
			}
			if outcome := r.jump(p, next, movesLeft); outcome != exhaust.Lost {
				return outcome
			}
		}
		if outcome := r.beginMove(p, movesLeft); outcome != exhaust.Lost {
			return outcome
		}
	}
	r.line = r.line[:len(r.line)-1]
	return exhaust.Lost
}
