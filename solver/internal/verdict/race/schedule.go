package race

import (
	"sync"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
	"pegsolitaire/solver/internal/verdict/beam"
	"pegsolitaire/solver/internal/verdict/intprog"
)

// task is one round's effort on one question, with a beam in one direction.
type task[B bitboard.Bits] struct {
	*question[B]
	round    int
	backward bool
	methods  Methods
	meter    *meter.Meter
}

// allowing returns a spend function that stops after work, or when the question is over.
func (t *task[B]) allowing(work int) func(int) bool { return t.meter.Allowing(work, &t.decided) }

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

// runUntil works on every core until a round is due, the questions are over, or the meter says to stop.
func (s *schedule[B]) runUntil(round int) {
	if len(s.open) == 0 {
		return
	}
	e := s.engine
	for len(e.workers) < s.meter.Workers {
		e.workers = append(e.workers, &worker[B]{layout: e.layout, order: len(e.workers), beams: beam.NewRunner(e.layout)})
	}
	meter.Together(s.meter.Workers, func(n int) {
		defer e.workers[n].beams.Rest(s.meter)
		for t := s.deal(round); t != nil; t = s.deal(round) {
			s.collect(t, e.workers[n].attempt(t))
		}
	})
}

// release gives back the memory of the questions that are left.
func (s *schedule[B]) release() {
	for _, q := range s.open {
		q.release(s.meter, intprog.Bytes(s.engine.layout))
	}
}

func (s *schedule[B]) deal(untilRound int) *task[B] {
	s.lock.Lock()
	defer s.lock.Unlock()
	perRound := 2 * len(s.open)
	for range perRound {
		round, turn := s.dealt/perRound, s.dealt%perRound
		if round >= untilRound {
			break
		}
		s.dealt++
		q := s.open[turn%len(s.open)]
		if q.decided.Load() {
			continue
		}
		over := s.settle(q, s.engine.memo.borrow(q.start, q.jumps))
		if over {
			continue
		}
		// Spending one keeps a round that has no method to try from looping for ever.
		going := s.meter.Spend(1)
		if going {
			q.running++
			return &task[B]{q, round, turn >= len(s.open), s.engine.Methods, s.meter}
		}
	}
	return nil
}

func (s *schedule[B]) collect(t *task[B], a verdict.Answer) {
	s.lock.Lock()
	defer s.lock.Unlock()
	t.running--
	s.settle(t.question, a)
}

// settle gives a question its answer, if it is one and the first, and reports whether the question is over.
func (s *schedule[B]) settle(q *question[B], a verdict.Answer) bool {
	if a.Decided() {
		beaten := q.decided.Swap(true)
		if !beaten {
			s.answered(q.index, s.engine.memo.remember(q.start, a))
		}
	}
	if q.running == 0 && q.decided.Load() {
		q.release(s.meter, intprog.Bytes(s.engine.layout))
	}
	return q.decided.Load()
}
