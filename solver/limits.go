package solver

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"pegsolitaire/solver/internal/meter"
)

// DefaultMemory is the limit when Limits gives none.
const DefaultMemory = 1 << 30

const (
	progressInterval = 100 * time.Millisecond
	maxWorkers       = 8
)

// Limits bound a search, beside its context. The zero value has no time limit.
type Limits struct {
	Timeout time.Duration
	Memory  int64 // bytes
	// Positions, with one worker, ends a search at the same point on every run.
	Positions uint64
	// Workers defaults to the number of cores.
	Workers int
	// Progress is called about ten times a second, from another goroutine, and
	// never after the search has returned.
	Progress func(Progress)
}

// Share readies the limits for a series of searches, which the returned context ends together when the time is up.
// Limits that give neither time nor positions get defaultPositions.
func (l *Limits) Share(ctx context.Context, defaultPositions uint64) (context.Context, context.CancelFunc) {
	if l.Timeout > 0 {
		return context.WithTimeout(ctx, l.Timeout)
	}
	l.Positions = cmp.Or(l.Positions, defaultPositions)
	return context.WithCancel(ctx)
}

// Progress is how far a search has got.
type Progress struct {
	Effort
	// BestMoves is the fewest moves that Shortest has found so far.
	BestMoves int
}

// run is one search under way.
type run struct {
	*meter.Meter
	began     time.Time
	bestMoves atomic.Int64
	end       func()
}

// forTables returns how much of a memory limit a search may claim. What the allocator
// wastes grows with the heap, and in a large one would take the process well past the limit.
func forTables(limit int64) int64 {
	const small, wasteDivisor = 256 << 20, 12
	return limit - max(0, limit-small)/wasteDivisor
}

func begin(ctx context.Context, l Limits) *run {
	var cancel context.CancelFunc
	if l.Timeout > 0 {
		ctx, cancel = context.WithTimeout(ctx, l.Timeout)
	} else {
		ctx, cancel = context.WithCancel(ctx)
	}
	workers := cmp.Or(max(0, l.Workers), min(runtime.GOMAXPROCS(0), maxWorkers))
	r := &run{Meter: meter.New(ctx, l.Positions, forTables(cmp.Or(l.Memory, DefaultMemory)), workers), began: time.Now()}
	var reporter sync.WaitGroup
	r.end = func() {
		cancel()
		reporter.Wait()
	}
	if l.Progress != nil {
		reporter.Go(func() {
			ticker := time.NewTicker(progressInterval)
			defer ticker.Stop()
			for {
				select {
				case <-ctx.Done():
					return
				case <-ticker.C:
					l.Progress(Progress{r.effort(), int(r.bestMoves.Load())})
				}
			}
		})
	}
	return r
}

func (r *run) effort() Effort { return Effort{r.Positions(), time.Since(r.began), r.Peak()} }
