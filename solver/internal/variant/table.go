package variant

import (
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
)

// tableShare is the part of the memory that one table may take.
const tableShare = 0.4

// table is a set of lost states. When full it forgets those with the fewest pegs, which are the cheapest to search again.
type table[B bitboard.Bits] struct {
	byPegs []map[state[B]]struct{}
	size   int64
}

// entryBytes allows for a map that has just doubled.
func entryBytes[B bitboard.Bits]() int64 { return 2 * (bitboard.Size[B]() + 16) }

func (t *table[B]) bytes() int64 { return t.size * entryBytes[B]() }

func (t *table[B]) has(key *state[B]) bool {
	pegs := bitboard.Count(key.pegs)
	if pegs >= len(t.byPegs) {
		return false
	}
	_, found := t.byPegs[pegs][*key]
	return found
}

// add records a state that the table does not have, if m has room for it.
func (t *table[B]) add(key *state[B], m *meter.Meter) {
	if before := t.bytes(); float64(before) > tableShare*float64(m.Memory) {
		t.shrink(before / 2)
		m.Release(before - t.bytes())
	}
	reserved := m.Reserve(entryBytes[B]())
	if !reserved {
		return
	}
	pegs := bitboard.Count(key.pegs)
	for len(t.byPegs) <= pegs {
		t.byPegs = append(t.byPegs, map[state[B]]struct{}{})
	}
	t.byPegs[pegs][*key] = struct{}{}
	t.size++
}

func (t *table[B]) shrink(bytes int64) {
	for pegs := 0; pegs < len(t.byPegs) && t.bytes() > bytes; pegs++ {
		t.size -= int64(len(t.byPegs[pegs]))
		t.byPegs[pegs] = map[state[B]]struct{}{}
	}
}
