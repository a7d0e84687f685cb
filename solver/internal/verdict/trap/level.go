package trap

import (
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
)

// level is a set of positions. Every position has a peg, so a slot with none is free.
type level[B bitboard.Bits] struct {
	slots []B
	count int
}

// add puts positions in, unless there is no memory for them. Taken in a batch, their slots are fetched side by side.
func (l *level[B]) add(positions []B, m *meter.Meter) bool {
	needed := 2 * (l.count + len(positions))
	if needed > len(l.slots) {
		grown := l.grow(2*needed, m)
		if !grown {
			return false
		}
	}
	for _, pegs := range positions {
		l.put(pegs)
	}
	return true
}

func (l *level[B]) put(pegs B) {
	var free B
	i := bitboard.Scale(bitboard.Hash(pegs), len(l.slots))
	for l.slots[i] != pegs {
		if l.slots[i] == free {
			l.slots[i] = pegs
			l.count++
			return
		}
		i++
		if i == len(l.slots) {
			i = 0
		}
	}
}

func (l *level[B]) grow(size int, m *meter.Meter) bool {
	// The lists of positions and endings take about as much again.
	reserved := m.Reserve(2 * int64(size-len(l.slots)) * bitboard.Size[B]())
	if !reserved {
		return false
	}
	held := l.drain(nil)
	l.slots = make([]B, size)
	for _, pegs := range held {
		l.put(pegs)
	}
	return true
}

// drain appends the positions to a list, and empties the set.
func (l *level[B]) drain(list []B) []B {
	var free B
	for _, pegs := range l.slots {
		if pegs != free {
			list = append(list, pegs)
		}
	}
	clear(l.slots)
	l.count = 0
	return list
}
