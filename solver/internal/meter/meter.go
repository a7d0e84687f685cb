// Package meter keeps a search to its limits: time, positions and memory.
package meter

import (
	"context"
	"errors"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// The limits that a Meter enforces itself. Time and Stop come from its context.
var (
	ErrPositions = errors.New("the position limit ran out")
	ErrMemory    = errors.New("the memory limit ran out")
)

const garbageAllowance = 16 << 20

// Meter is shared by all the workers of one search.
type Meter struct {
	ctx          context.Context
	maxPositions uint64
	positions    atomic.Uint64
	held, peak   atomic.Int64
	garbage      atomic.Int64 // released, but perhaps not yet collected

	Memory  int64 // bytes that the search may hold
	Workers int
}

// New returns a meter. A maxPositions of zero is no limit.
func New(ctx context.Context, maxPositions uint64, memory int64, workers int) *Meter {
	return &Meter{ctx: ctx, maxPositions: maxPositions, Memory: memory, Workers: workers}
}

// Context returns the context that ends the search.
func (m *Meter) Context() context.Context { return m.ctx }

// Spend records n positions searched, and reports whether the search may go on.
func (m *Meter) Spend(n int) bool {
	m.positions.Add(uint64(n))
	return m.Err() == nil
}

// Allowing returns a Spend for one goroutine, which also says to stop after so much work, or once over is set.
func (m *Meter) Allowing(work int, over *atomic.Bool) func(spent int) bool {
	return func(spent int) bool {
		work -= spent
		return m.Spend(spent) && work > 0 && !over.Load()
	}
}

// Part returns a meter for a search within this one, which ends after so much work or when this one must. Absorb settles it.
func (m *Meter) Part(work int) *Meter {
	positions := uint64(work)
	if m.maxPositions > 0 {
		positions = min(positions, m.maxPositions-min(m.maxPositions-1, m.Positions()))
	}
	return New(m.ctx, positions, m.Room(), m.Workers)
}

// Absorb charges what a part has cost, once its search is over and its memory let go.
func (m *Meter) Absorb(part *Meter) {
	m.Spend(int(part.Positions()))
	reserved := m.Reserve(part.Peak()) // only to raise the peak
	if reserved {
		m.Release(part.Peak())
	}
}

// Err returns why the search must end, or nil.
func (m *Meter) Err() error {
	if m.maxPositions > 0 && m.positions.Load() >= m.maxPositions {
		return ErrPositions
	}
	return m.ctx.Err()
}

// Positions returns how many positions were searched.
func (m *Meter) Positions() uint64 { return m.positions.Load() }

// Reserve claims memory, or reports false and claims none.
func (m *Meter) Reserve(bytes int64) bool {
	held := m.held.Add(bytes)
	if held > m.Memory {
		m.held.Add(-bytes)
		return false
	}
	for peak := m.peak.Load(); held > peak && !m.peak.CompareAndSwap(peak, held); {
		peak = m.peak.Load()
	}
	// Left to itself, the collector would let the process grow to twice the limit.
	if garbage := m.garbage.Load(); held+garbage > m.Memory+garbageAllowance {
		claimed := m.garbage.CompareAndSwap(garbage, 0)
		if claimed {
			debug.FreeOSMemory()
		}
	}
	return true
}

// Room returns how much memory can still be claimed.
func (m *Meter) Room() int64 { return m.Memory - m.held.Load() }

// Release returns memory claimed by Reserve.
func (m *Meter) Release(bytes int64) {
	m.held.Add(-bytes)
	m.garbage.Add(bytes)
}

// Scope runs work, and then releases whatever it left reserved.
func (m *Meter) Scope(work func()) {
	before := m.held.Load()
	work()
	m.Release(m.held.Load() - before)
}

// Lend is Scope for work that keeps its memory, and charges for it anew each time it runs.
func (m *Meter) Lend(work func()) {
	before := m.held.Load()
	work()
	m.held.Store(before)
}

// Peak returns the most memory held at once.
func (m *Meter) Peak() int64 { return m.peak.Load() }

// Together runs work on n goroutines, the caller's among them, and waits for all.
func Together(n int, work func(worker int)) {
	var group sync.WaitGroup
	for worker := 1; worker < n; worker++ {
		group.Go(func() { work(worker) })
	}
	work(0)
	group.Wait()
}
