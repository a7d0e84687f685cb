package fewest

import (
	"math"
	"slices"

	"pegsolitaire/solver/internal/fewest/learn"
	"pegsolitaire/solver/internal/fewest/shuttle"
	"pegsolitaire/solver/internal/meter"
)

const (
	// A pass of the shuttle costs by its width and the square of the jumps, so it begins with this much of that product.
	firstPassSize   = 1 << 19
	leastFirstWidth = 16
	mostFirstWidth  = 256
	// A run of the learning beam with this much work, times the shuttle's width and the jumps, takes about as long as the shuttle.
	learningWork = 160
	// While the best line is the learning beam's, the shuttle gets one round in so many, and in the others that beam gets its time too.
	trailingRounds = 4
	leadingShare   = 2
	// A fresh start gains as much as more width does, so the widths double only every second round.
	maxDoublings = 20
	// The beams together may take a quarter of the memory, which leaves the proof its walks.
	memoryDivisor = 4
	// Until the ends have met in the two usual styles, those get one round in so many.
	retryRounds = 3
)

func (s *shortener[B]) Find(round int, best *Best) {
	first := max(leastFirstWidth, min(mostFirstWidth, firstPassSize/(s.jumps*s.jumps)))
	width := int(float64(first) * math.Exp2(min(float64(round)/2, maxDoublings)))
	work := learningWork * width * s.jumps
	if s.learnerLeads && round%trailingRounds != 0 {
		work *= leadingShare
	} else {
		before := best.Moves
		s.shuttle(round, width, best)
		s.learnerLeads = s.learnerLeads && best.Moves == before
	}
	if s.learners != nil && best.Moves > s.bound && !s.soonProved(best) {
		before := best.Moves
		s.learn(round, work, best)
		s.learnerLeads = s.learnerLeads || best.Moves < before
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
	best.offerEach(found)
}

// learn makes one run of the learning beam on each core.
func (s *shortener[B]) learn(round, work int, best *Best) {
	workers := len(s.learners)
	found := make([][]uint16, workers)
	meter.Together(workers, func(n int) {
		found[n] = s.learners[n].Run(learn.Task{
			Seed:  uint64(round*workers + n),
			Work:  work,
			Bytes: s.meter.Memory / memoryDivisor / int64(workers),
			Limit: best.Moves,
		})
	})
	best.offerEach(found)
}

func (b *Best) offerEach(found [][]uint16) {
	for _, lines := range found {
		if lines != nil {
			b.Offer(lines)
		}
	}
}
