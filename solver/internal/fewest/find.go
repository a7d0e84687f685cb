package fewest

import (
	"math"
	"slices"

	"pegsolitaire/solver/internal/fewest/bymoves"
	"pegsolitaire/solver/internal/fewest/shuttle"
	"pegsolitaire/solver/internal/meter"
)

const (
	// A pass of the shuttle costs by its width and the square of the jumps, so it begins with this much of that product.
	firstPassSize   = 1 << 19
	leastFirstWidth = 16
	mostFirstWidth  = 256
	// A beam by moves of this many times the shuttle's width takes about as long as a run of it.
	widthByMoves = 8
	// A fresh start gains as much as more width does, so the widths double only every second round.
	maxDoublings = 20
	// The shuttles together may take a quarter of the memory, which leaves the proof its walks.
	memoryDivisor = 4
	// Until the ends have met in the two usual styles, those get one round in so many.
	retryRounds = 3
)

func (s *shortener[B]) Find(round int, best *Best) {
	first := max(leastFirstWidth, min(mostFirstWidth, firstPassSize/(s.jumps*s.jumps)))
	width := int(float64(first) * math.Exp2(min(float64(round)/2, maxDoublings)))
	s.shuttle(round, width, best)
	if s.byMoves != nil {
		s.beamByMoves(round, min(widthByMoves*width, s.maxWidth), best)
	}
}

// shuttle makes two runs, or one on each core if there are more of those.
func (s *shortener[B]) shuttle(round, width int, best *Best) {
	tasks := []shuttle.Task{{Style: shuttle.Cross}, {Style: shuttle.Open}}
	fresh := s.meets || round%retryRounds == 0
	if !fresh {
		tasks = []shuttle.Task{{Style: shuttle.Cross, Follow: best.Lines}, {Style: shuttle.Tidy}}
	}
	workers := len(s.shuttles)
	runs := max(workers, len(tasks))
	found, met := make([][]uint16, runs), make([]bool, runs)
	meter.Together(workers, func(n int) {
		for run := n; run < runs; run += workers {
			t := tasks[run%len(tasks)]
			t.Seed = uint64(round*runs + run)
			t.Width = width
			t.Bytes = s.meter.Memory / memoryDivisor / int64(workers)
			t.Limit = best.Moves
			found[run], met[run] = s.shuttles[n].Run(t)
		}
	})
	s.meets = s.meets || fresh && slices.Contains(met, true)
	for _, lines := range found {
		if lines != nil {
			best.Offer(lines)
		}
	}
}

// beamByMoves looks for a solution of one move fewer than the best, for as long as it finds one.
func (s *shortener[B]) beamByMoves(round, width int, best *Best) {
	style := bymoves.Styles[round%len(bymoves.Styles)]
	style.Seed = uint64(round)
	for limit := best.Moves - 1; limit >= s.bound; limit = min(limit, best.Moves) - 1 {
		lines, fitted := s.byMoves.Beam(s.meter, limit, width, style)
		if !fitted {
			s.maxWidth = max(1, width/2)
		} else if width == s.maxWidth {
			s.maxWidth += 1 + width/4 // what held the memory may have let it go
		}
		if lines == nil {
			return
		}
		best.Offer(lines)
	}
}
