package race

import (
	"sync"
	"sync/atomic"

	"pegsolitaire/solver/internal/bitboard"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
)

// task is one round's effort on one question, in one direction.
type task[B bitboard.Bits] struct {
	*question[B]
	round    int
	backward bool
	methods  Methods
	meter    *meter.Meter
	regions  []B // set when moves are to be few
}

// allowing returns a spend function that stops after work, or when the question is over.
func (t *task[B]) allowing(work int) func(int) bool { return allowing(t.meter, work, &t.decided) }

func allowing(m *meter.Meter, work int, over *atomic.Bool) func(int) bool {
	return func(spent int) bool {
		work -= spent
		return m.Spend(spent) && work > 0 && !over.Load()
	}
}

// schedule deals out tasks. Every open question gets a round before any gets
// the next, so that easy answers never wait for hard ones.
type schedule[B bitboard.Bits] struct {
	engine   *Engine[B]
	meter    *meter.Meter
	answered func(index int, a verdict.Answer)

	lock  sync.Mutex
	open  []*question[B]
	dealt int
}

func (s *schedule[B]) work(w *worker[B]) {
	defer w.rest(s.meter)
	for t := s.deal(); t != nil; t = s.deal() {
		s.collect(t, w.attempt(t))
	}
}

func (s *schedule[B]) deal() *task[B] {
	s.lock.Lock()
	defer s.lock.Unlock()
	perRound := 2 * len(s.open)
	for range perRound {
		round, turn := s.dealt/perRound, s.dealt%perRound
		s.dealt++
		// Spending one keeps a round that has no method to try from looping for ever.
		if q := s.open[turn%len(s.open)]; !q.decided.Load() && s.meter.Spend(1) {
			q.running++
			return &task[B]{q, round, turn >= len(s.open), s.engine.Methods, s.meter, nil}
		}
	}
	return nil
}

func (s *schedule[B]) collect(t *task[B], a verdict.Answer) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if a.Decided() && !t.decided.Swap(true) {
		s.answered(t.index, s.engine.memo.remember(t.start, a))
	}
	if t.running--; t.running == 0 && t.decided.Load() {
		if goal := t.question.backward.Swap(nil); goal != nil {
			s.meter.Release(goal.Lost.Bytes())
		}
	}
}
