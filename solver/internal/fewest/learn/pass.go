package learn

import (
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
)

const workPerReport = 4096

// node is a position that a pass has kept.
type node[B bitboard.Bits] struct {
	candidate[B]
	// The lowest score one move on, that position, and its index in the next level or -1.
	best     float32
	bestPegs B
	bestAt   int32
	// outcome is how many more moves it turned out to need.
	outcome float32
}

// pass runs the beam once, and returns the winning line if it finds one of up to limit moves.
func (b *Beam[B]) pass(width, limit int, noise float64) []uint16 {
	b.shake(noise, b.random)
	b.nodes = append(slices.Grow(b.nodes[:0], 1+width*limit), node[B]{candidate: candidate[B]{pegs: b.start}})
	b.levels = append(b.levels[:0], 0, 1)
	b.wanted = b.finishes
	for b.left = limit - 1; ; b.left-- {
		first := b.levels[len(b.levels)-2]
		level := b.nodes[first:]
		b.reset(width)
		clear(b.recent[:])
		winner := -1
		for i := range level {
			b.parent = int32(first + i)
			b.expand(&level[i])
			if level[i].best == won {
				winner = first + i
			}
			if b.work-b.reported < workPerReport {
				continue
			}
			going := b.report()
			if !going {
				return nil
			}
		}
		if winner >= 0 {
			return b.retrace(winner)
		}
		if len(b.candidates) == 0 {
			return nil
		}
		b.closeLevel(level)
	}
}

// closeLevel makes the best candidates the level after the given one.
func (b *Beam[B]) closeLevel(level []node[B]) {
	b.trim()
	for i := range level {
		at := b.index.Find(level[i].bestPegs)
		if at >= 0 {
			level[i].bestAt = int32(len(b.nodes) + at)
		}
	}
	for _, c := range b.candidates {
		b.nodes = append(b.nodes, node[B]{candidate: c, bestAt: -1})
	}
	b.levels = append(b.levels, len(b.nodes))
}

// retrace follows the parents back from a node that wins in one move, and finds each move again.
func (b *Beam[B]) retrace(winner int) (lines []uint16) {
	for at := winner; ; at = int(b.nodes[at].parent) {
		again := b.nodes[at]
		clear(b.recent[:])
		b.cutoff = -never
		b.found = nil
		b.expand(&again)
		if b.found == nil { // the move lay past the limit of work
			return nil
		}
		for _, stage := range slices.Backward(b.found) {
			lines = append(lines, stage.line)
		}
		if at == 0 {
			slices.Reverse(lines)
			return lines
		}
		b.wanted = []B{again.pegs}
		b.left++
	}
}
