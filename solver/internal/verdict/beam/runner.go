package beam

import (
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
)

const (
	// All the beams together may take a quarter of the memory, which leaves the proofs their tables.
	memoryDivisor = 4
	// Buffers up to this size are worth keeping for the next question.
	keptBytes = 1 << 20
)

// Runner runs beams within a memory limit, for one goroutine.
type Runner[B bitboard.Bits] struct {
	layout *bitboard.Layout[B]
	beam   *Beam[B]
	bytes  int64
}

// NewRunner returns a runner that holds no memory yet.
func NewRunner[B bitboard.Bits](layout *bitboard.Layout[B]) *Runner[B] {
	return &Runner[B]{layout: layout}
}

// Run is Beam.Run, narrowed to what the memory allows.
func (r *Runner[B]) Run(m *meter.Meter, t Task[B], spend func(work int) bool) (lines []uint16, won bool) {
	each := bytesPerWidth(r.layout, bitboard.Count(t.Starts[0])-t.Pegs)
	t.Width = int(max(1, min(int64(t.Width), m.Memory/memoryDivisor/int64(m.Workers)/each)))
	if bytes := int64(t.Width) * each; bytes > r.bytes {
		reserved := m.Reserve(bytes)
		if reserved {
			m.Release(r.bytes)
			r.bytes = bytes
		} else {
			t.Width = int(max(1, r.bytes/each))
		}
	}
	if r.beam == nil {
		r.beam = New(r.layout)
	}
	return r.beam.Run(t, spend)
}

// Rest gives the memory back.
func (r *Runner[B]) Rest(m *meter.Meter) {
	if r.bytes > keptBytes {
		r.beam = nil
	}
	m.Release(r.bytes)
	r.bytes = 0
}

// Between returns the task of getting from a start to one of some finishes, or of undoing that.
func Between[B bitboard.Bits](layout *bitboard.Layout[B], start B, finishes []B, backward bool) Task[B] {
	t := Task[B]{Starts: []B{start}, Finishes: finishes, Backward: backward}
	if backward {
		t.Starts = nil
		t.Finishes = []B{layout.Complement(start)}
		for _, finish := range finishes {
			t.Starts = append(t.Starts, layout.Complement(finish))
		}
	}
	t.Pegs = bitboard.Count(t.Finishes[0])
	return t
}
