// Package race is the default engine. It runs finding and refuting side by side,
// in rounds of growing effort; the first answer wins.
package race

import (
	"math"
	"sync"
	"sync/atomic"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
	"pegsolitaire/solver/internal/verdict/exhaust"
	"pegsolitaire/solver/internal/verdict/intprog"
)

// Methods is a set of the engine's methods.
type Methods uint8

// The methods. Tests run each alone.
const (
	Class Methods = 1 << iota
	Beam
	Pagodas
	WholeNumbers
	Search
	All = Search<<1 - 1
)

// Engine answers questions about one board and finish, one call at a time, and
// keeps what it learns.
type Engine[B bitboard.Bits] struct {
	Methods Methods

	layout  *bitboard.Layout[B]
	finish  model.Finish
	span    *topology.Span
	goals   map[model.Set]*exhaust.Goal[B] // by the holes of their finishes
	workers []*worker[B]
	memo    memo[B]
	// finishes holds those of the last class asked about.
	class    topology.Parity
	finishes []model.Set
}

// New returns an engine that knows nothing yet.
func New[B bitboard.Bits](layout *bitboard.Layout[B], finish model.Finish) *Engine[B] {
	return &Engine[B]{
		Methods: All, layout: layout, finish: finish, span: layout.Span(nil),
		goals: map[model.Set]*exhaust.Goal[B]{}, memo: memo[B]{layout: layout},
	}
}

// Finishes returns the final positions that the class of pegs allows.
func (e *Engine[B]) Finishes(pegs model.Set) []model.Set {
	if e.Methods&Class != 0 {
		// Play never changes the class, so most questions share one.
		class := e.span.Class(topology.ParityOf(e.layout.Numbers(pegs)...))
		if e.finishes == nil || class != e.class {
			e.class = class
			e.finishes = append([]model.Set{}, e.layout.Finishes(e.span, pegs, e.finish)...)
		}
		return e.finishes
	}
	return e.layout.AllFinishes(e.finish)
}

// Shrink forgets all that does not fit in about bytes.
func (e *Engine[B]) Shrink(bytes int64) {
	for _, goal := range e.goals {
		goal.Lost.Shrink(bytes / int64(len(e.goals)))
	}
}

// Judge answers for each position as soon as it can, until m says to stop.
// Calls of answered do not overlap.
func (e *Engine[B]) Judge(m *meter.Meter, positions []model.Set, answered func(index int, a verdict.Answer)) {
	s := e.schedule(m, positions, answered)
	defer s.release()
	s.runUntil(math.MaxInt)
}

// schedule answers what takes no search, and returns the rest, ready to be run and then released.
func (e *Engine[B]) schedule(m *meter.Meter, positions []model.Set, answered func(int, verdict.Answer)) *schedule[B] {
	s := &schedule[B]{engine: e, meter: m, answered: answered}
	for i, pegs := range positions {
		if i > 0 && m.Err() != nil {
			break
		}
		if q, a := e.pose(pegs, &s.lock); a.Decided() {
			answered(i, a)
		} else {
			q.index = i
			s.open = append(s.open, q)
		}
	}
	if len(s.open) > 0 {
		e.account(m)
	}
	return s
}

// account charges the tables that are kept from earlier questions to m.
func (e *Engine[B]) account(m *meter.Meter) {
	e.Shrink(m.Memory / 4)
	for _, goal := range e.goals {
		m.Reserve(goal.Lost.Bytes())
	}
}

// pose returns the answer if it takes no search, or else the question.
func (e *Engine[B]) pose(pegs model.Set, lock *sync.Mutex) (*question[B], verdict.Answer) {
	q := &question[B]{start: e.layout.Encode(pegs), jumps: pegs.Len() - e.finish.Pegs()}
	if q.jumps == 0 && (e.finish.Any() || pegs == e.finish.Holes) {
		return nil, verdict.Answer{Solved: true}
	}
	if q.jumps <= 0 || len(e.layout.AppendJumps(nil, q.start)) == 0 {
		return nil, verdict.Answer{Proof: verdict.NoJumps}
	}
	finishes := e.Finishes(pegs)
	if len(finishes) == 0 {
		return nil, verdict.Answer{Proof: verdict.Class}
	}
	if a := e.memo.recall(q.start, q.jumps); a.Decided() {
		return nil, a
	}
	q.finishes = e.layout.EncodeAll(finishes)
	holes := topology.Union(finishes)
	q.ruledOut = make([]atomic.Uint32, len(finishes))
	q.exchanges = make([]intprog.Exchange, len(finishes))
	q.unweighable = make([]atomic.Bool, len(finishes))
	q.goal = sync.OnceValue(func() *exhaust.Goal[B] {
		lock.Lock()
		defer lock.Unlock()
		if e.goals[holes] == nil {
			e.goals[holes] = exhaust.NewGoal(e.layout, q.finishes, e.finish.Pegs())
		}
		return e.goals[holes]
	})
	return q, verdict.Answer{}
}
