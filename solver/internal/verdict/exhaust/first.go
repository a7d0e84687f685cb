package exhaust

import (
	"sync/atomic"

	"pegsolitaire/solver/internal/meter"
)

// First runs a search on every worker, each for up to work, until one of them knows.
func First(m *meter.Meter, work int, search func(worker int, spend func(int) bool) (Outcome, []uint16)) (outcome Outcome, lines []uint16) {
	var known atomic.Bool
	meter.Together(m.Workers, func(n int) {
		o, l := search(n, m.Allowing(work, &known))
		if o == Unfinished {
			return
		}
		beaten := known.Swap(true)
		if !beaten {
			outcome, lines = o, l
		}
	})
	return outcome, lines
}
