package intprog

import (
	"slices"
	"sync"
)

// The exchange forgets its nogoods once it has so many. It takes long ones too, since the short ones alone save little.
const mostShared = nogoodsKept

// Exchange lets the proofs about one start and finish, on several goroutines, learn from each other's contradictions.
type Exchange struct {
	lock      sync.Mutex
	nogoods   []nogood
	forgotten int
	searched  bool // orders of play went into some nogood
}

// trade gives the exchange what the proof has learned, and takes what the others have. No guess may stand.
// It reports false if that completes the proof.
func (p *Proof[B]) trade() bool {
	e := p.exchange
	e.lock.Lock()
	defer e.lock.Unlock()
	e.searched = e.searched || p.searched
	p.searched = e.searched
	for _, n := range e.nogoods[max(0, p.traded-e.forgotten):] {
		possible := p.bounds.adopt(n)
		if !possible {
			return false
		}
	}
	if len(e.nogoods) >= mostShared {
		e.forgotten += len(e.nogoods)
		e.nogoods = e.nogoods[:0]
	}
	e.nogoods = append(e.nogoods, p.bounds.fresh...)
	p.bounds.fresh = p.bounds.fresh[:0]
	p.traded = e.forgotten + len(e.nogoods)
	return true
}

// adopt takes another proof's nogood while no guess stands. It reports false if all its claims hold.
func (b *bounds) adopt(n nogood) bool {
	if slices.ContainsFunc(n, b.fails) {
		return true
	}
	open := slices.DeleteFunc(slices.Clone(n), b.holds)
	switch len(open) {
	case 0:
		return false
	case 1:
		b.set(open[0].opposite(), open)
	default:
		b.keep(open)
	}
	return true
}
