package race

import (
	"slices"
	"sync"
	"sync/atomic"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
	"pegsolitaire/solver/internal/verdict/exhaust"
	"pegsolitaire/solver/internal/verdict/intprog"
)

// question is a position being judged.
type question[B bitboard.Bits] struct {
	index    int
	start    B
	jumps    int
	finishes []B
	// ruledOut holds the verdict.Proof against each finish, once there is one.
	ruledOut []atomic.Uint32
	// unweighable is set for a finish that no pagoda rules out.
	unweighable []atomic.Bool
	goal        func() *exhaust.Goal[B]
	decided     atomic.Bool
	running     int // tasks under way

	lock sync.Mutex
	// counts holds the whole-number proofs that have been begun. There are no more than workers.
	counts []*count[B]
}

// count is a whole-number proof about one finish.
type count[B bitboard.Bits] struct {
	proof  *intprog.Proof[B] // nil until begun
	finish int
	busy   bool
}

func (q *question[B]) isOpen(finish int) bool { return q.ruledOut[finish].Load() == 0 }

// openFinishes returns the finishes that are not ruled out.
func (q *question[B]) openFinishes() []B {
	var open []B
	for i, finish := range q.finishes {
		if q.isOpen(i) {
			open = append(open, finish)
		}
	}
	return open
}

// proof returns the least simple proof used, if every finish is ruled out.
func (q *question[B]) proof() verdict.Answer {
	var a verdict.Answer
	for i := range q.ruledOut {
		if q.isOpen(i) {
			return verdict.Answer{}
		}
		a.Proof = max(a.Proof, verdict.Proof(q.ruledOut[i].Load()))
	}
	return a
}

// takeCount returns a count that no other worker is on, to be given back with
// leaveCount. It is nil if every finish is ruled out, or a new one does not fit.
func (q *question[B]) takeCount(m *meter.Meter, bytes int64) *count[B] {
	q.lock.Lock()
	defer q.lock.Unlock()
	at := slices.IndexFunc(q.counts, func(c *count[B]) bool { return !c.busy })
	if at < 0 {
		reserved := m.Reserve(bytes)
		if !reserved {
			return nil
		}
		at = len(q.counts)
		q.counts = append(q.counts, &count[B]{finish: -1})
	}
	c := q.counts[at]
	if c.finish < 0 || !q.isOpen(c.finish) {
		c.proof = nil
		c.finish = q.neglectedFinish()
		if c.finish < 0 {
			return nil
		}
	}
	c.busy = true
	return c
}

// neglectedFinish returns an open finish, if it can one that no count is about, or else -1.
func (q *question[B]) neglectedFinish() int {
	found := -1
	for i := range q.finishes {
		if q.isOpen(i) {
			found = i
			if !slices.ContainsFunc(q.counts, func(c *count[B]) bool { return c.finish == i }) {
				break
			}
		}
	}
	return found
}

func (q *question[B]) leaveCount(c *count[B]) {
	q.lock.Lock()
	defer q.lock.Unlock()
	c.busy = false
}

// release gives back the memory of a question on which no task is running.
func (q *question[B]) release(m *meter.Meter, countBytes int64) {
	m.Release(countBytes * int64(len(q.counts)))
	q.counts = nil
}
