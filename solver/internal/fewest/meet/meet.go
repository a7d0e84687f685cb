package meet

import (
	"math"
	"slices"
	"sync"

	"pegsolitaire/solver/internal/board/bitboard"
)

// meeting is a position that both walks reach.
type meeting[B bitboard.Bits] struct {
	key    B
	movers B // the pegs whose move can run through it
	moves  int
}

// meet returns the shared position of two levels that has the fewest moves in all, if they are under limit.
func (s *Search[B]) meet(a, b layer[B], limit int) (best meeting[B], found bool) {
	if a.len() == 0 || b.len() == 0 {
		return best, false
	} else if len(a) > len(b) {
		a, b = b, a
	}
	var lock sync.Mutex
	best.moves = limit
	// Each shard of a holds the same hashes as a run of b's.
	run := len(b) / len(a)
	s.share(len(a), func(w *walker[B], i int) bool {
		w.table.reset(len(a[i]))
		w.table.add(a[i])
		mine := meeting[B]{moves: limit}
		for _, shard := range b[i*run:][:run] {
			for _, e := range shard {
				at := w.table.index.Find(e.key)
				if at < 0 {
					continue
				}
				other := &w.table.entries[at]
				moves := int(e.moves+other.moves) - oneIf(bitboard.Meets(&e.movers, &other.movers))
				if moves < mine.moves {
					mine = meeting[B]{e.key, bitboard.And(e.movers, other.movers), moves}
				}
			}
		}
		lock.Lock()
		defer lock.Unlock()
		if mine.moves < best.moves {
			best = mine
		}
		return true
	})
	return best, best.moves < limit
}

// lineThrough returns a solution with a meeting's moves.
func (s *Search[B]) lineThrough(m meeting[B], forward, backward *walk[B]) []uint16 {
	mover := bitboard.Lowest(m.movers)
	played := bitboard.Count(s.start) - bitboard.Count(m.key)
	lines := s.retrace(forward, played, m.key, mover)
	slices.Reverse(lines)
	// The symmetries preserve the start and the finishes, so any image of a position serves.
	return append(lines, s.retrace(backward, s.jumps-played, m.key, mover)...)
}

// retrace returns the jumps from a position back to a walk's end that add the fewest moves to one of mover's.
func (s *Search[B]) retrace(w *walk[B], depth int, p, mover B) (lines []uint16) {
	for _, l := range slices.Backward(w.levels[:depth]) {
		best := uint16(0)
		fewest := math.MaxInt
		for _, line := range s.layout.AppendJumps(nil, s.layout.Complement(bitboard.Xor(p, w.flip))) {
			hop := w.hops[line]
			moves, found := s.movesWith(l, bitboard.Xor(p, s.layout.Flips[line]), hop.begin)
			if found && moves-oneIf(s.layout.Peg[hop.end] == mover) < fewest {
				best = line
				fewest = moves - oneIf(s.layout.Peg[hop.end] == mover)
			}
		}
		lines = append(lines, best)
		p = bitboard.Xor(p, s.layout.Flips[best])
		mover = s.layout.Peg[w.hops[best].begin]
	}
	return lines
}

// movesWith returns a position's moves once the peg in a hole has jumped on.
func (s *Search[B]) movesWith(l layer[B], p B, hole int) (moves int, found bool) {
	var images bitboard.Images[B]
	s.group.FindImages(p, &images)
	key := s.group.Key(p)
	e, found := l.find(key)
	symmetry := s.group.Symmetries[slices.Index(images[:], key)]
	return int(e.moves) + oneIf(!bitboard.Meets(&e.movers, &s.layout.Peg[symmetry[hole]])), found
}
