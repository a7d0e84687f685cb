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

// A question begins no more whole-number proofs than this, unless it has more workers.
const maxCounts = 9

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
	exchanges   []intprog.Exchange // by finish
	goal        func() *exhaust.Goal[B]
	decided     atomic.Bool
	running     int // tasks under way

	lock sync.Mutex
	// counts holds the whole-number proofs that have been begun.
	counts []*count[B]
}

// count is a whole-number proof about one finish.
type count[B bitboard.Bits] struct {
	proof  *intprog.Proof[B] // nil until begun
	finish int
	seed   int
	turns  int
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

// takeCount returns a count that no other worker is on, to be given back with leaveCount. It is nil if every finish
// is ruled out, or a new one does not fit. The finishes take turns, since any of them may be the one that is easily reached.
func (q *question[B]) takeCount(m *meter.Meter, bytes int64) *count[B] {
	q.lock.Lock()
	defer q.lock.Unlock()
	finish, neglected := q.neglectedFinish()
	if finish < 0 {
		return nil
	}
	c := q.idlestCount()
	mayAdd := c == nil || neglected && q.isOpen(c.finish) && len(q.counts) < maxCounts && m.Room() > m.Memory/2+bytes
	if mayAdd {
		reserved := m.Reserve(bytes)
		if !reserved {
			return nil
		}
		c = &count[B]{finish: finish, seed: len(q.counts)}
		q.counts = append(q.counts, c)
	}
	if !q.isOpen(c.finish) {
		*c = count[B]{finish: finish, seed: c.seed}
	}
	c.busy = true
	c.turns++
	return c
}

// idlestCount returns a count whose finish is ruled out, or else the one that has had the fewest turns. It is nil if all are busy.
func (q *question[B]) idlestCount() (idlest *count[B]) {
	for _, c := range q.counts {
		switch {
		case c.busy:
		case !q.isOpen(c.finish):
			return c
		case idlest == nil || c.turns < idlest.turns:
			idlest = c
		}
	}
	return idlest
}

// neglectedFinish returns an open finish, or -1. If it can, it returns one that no count is about, and says so.
func (q *question[B]) neglectedFinish() (finish int, neglected bool) {
	finish = -1
	for i := range q.finishes {
		if !q.isOpen(i) {
			continue
		}
		if !slices.ContainsFunc(q.counts, func(c *count[B]) bool { return c.finish == i }) {
			return i, true
		}
		finish = i
	}
	return finish, false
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
