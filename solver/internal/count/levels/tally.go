package levels

import "pegsolitaire/solver/internal/board/bitboard"

// tally counts positions with no reduction by symmetry, and their keys: one for all that are alike.
type tally struct{ positions, keys uint64 }

func (t *tally) add(other tally) { *t = tally{t.positions + other.positions, t.keys + other.keys} }

func (p *Problem[B]) tallyBlock(b block[B]) tally {
	var room [len(bitboard.Images[B]{})]*turn
	fixing := p.appendFixing(room[:0], b.outer)
	t := tally{uint64(len(b.patterns) * p.Group.Order / (len(fixing) + 1)), uint64(len(b.patterns))}
	if len(fixing) > 0 {
		// Burnside's lemma: the orbits are the mean number of patterns that a symmetry fixes.
		for _, turn := range fixing {
			for _, inner := range b.patterns {
				if turn.of(inner) == inner {
					t.keys++
				}
			}
		}
		t.keys /= uint64(len(fixing) + 1)
	}
	return t
}

func (p *Problem[B]) tally(l *level[B]) (total tally, err error) {
	tallies := make([]tally, len(l.parts))
	err = p.share(l.len(), len(l.parts), func(_ *worker[B], i int) error {
		var t tally
		for n := range l.parts[i].outers {
			t.add(p.tallyBlock(l.parts[i].block(n, 0)))
		}
		tallies[i] = t
		return nil
	})
	for _, t := range tallies {
		total.add(t)
	}
	return total, err
}
