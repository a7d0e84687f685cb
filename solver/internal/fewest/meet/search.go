// Package meet proves the fewest moves, by meeting from both ends.
//
// A position's full Merson regions put it in debt by some moves. A move pays off
// at most one, so a solution has as many moves as the start's debt, and some more
// that it wastes. Positions grow about tenfold with each move that may be wasted.
// But a solution that wastes a+b+1 has a position that is reached from the start
// with at most a, and from the finish with at most b. So each end takes about half.
//
// In full: at any jump, leave the moving peg out of the debt. Its jumps then change
// no full region, and the waste so far is the moves begun, plus the debt, less the start's debt.
// That never falls. Take the first jump at which it passes a. From there on at most b
// is wasted, so both walks have the position before it.
package meet

import (
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/fewest/regions"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

// Search is the proof for one problem. It is made in instalments, by one caller.
type Search[B bitboard.Bits] struct {
	layout      *bitboard.Layout[B]
	meter       *meter.Meter
	group       *bitboard.Group[B]
	start       B
	jumps, debt int
	ends        [2]*end[B] // forward, and backward
	walkers     []*walker[B]
	bound       int
}

// New returns a search from a start that is not won. Each region must need a move
// while it is full, and suit regions.New.
func New[B bitboard.Bits](layout *bitboard.Layout[B], m *meter.Meter, start B, finishes, sealed []B) *Search[B] {
	s := &Search[B]{
		layout: layout, meter: m, start: start, jumps: bitboard.Count(start) - bitboard.Count(finishes[0]),
		group: layout.Preserving([]B{start}, finishes, sealed),
	}
	followed := regions.New(layout, sealed)
	for range m.Workers {
		s.walkers = append(s.walkers, &walker[B]{ledger: regions.NewLedger(followed)})
	}
	s.debt = s.walkers[0].ledger.Of(start).Moves
	s.bound = max(1, s.debt)
	// Backward, the move under way is counted, though its waste comes at its beginning.
	forward := &end[B]{origins: []B{start}, sign: 1, offset: s.debt}
	backward := &end[B]{flip: layout.Full, sign: -1, offset: 1}
	for _, finish := range finishes {
		if s.group.Key(finish) == finish {
			backward.origins = append(backward.origins, finish)
		}
	}
	for _, l := range layout.Lines {
		forward.hops = append(forward.hops, hop{l.From, l.To})
		backward.hops = append(backward.hops, hop{l.To, l.From})
	}
	forward.sieves = s.sievesToward(finishes)
	backward.sieves = s.sievesToward([]B{layout.Complement(start)})
	s.ends = [2]*end[B]{forward, backward}
	for _, e := range s.ends {
		e.walked = e.begin(-1)
		e.growth = mostGrowth
		e.walked.cut.Store(true)
	}
	return s
}

func (s *Search[B]) sievesToward(goals []B) *pagoda.Sieves {
	return pagoda.NewSieves(pagoda.NewFitter(s.layout.Board, s.layout.PegsOfEach(goals), s.group.Symmetries), s.layout.Bit, 64*len(s.start))
}

// Bound returns how many moves every solution is proved to need.
func (s *Search[B]) Bound() int { return s.bound }

// Sides returns from how many of the two ends a walk has been small enough to end.
func (s *Search[B]) Sides() int {
	return oneIf(s.ends[0].walked.waste >= 0) + oneIf(s.ends[1].walked.waste >= 0)
}

// Step walks one more level in search of fewer moves than best, which must not rise from
// step to step. It returns any such solution that it finds, and whether another step could do more.
func (s *Search[B]) Step(best int) (lines []uint16, more bool) {
	e := s.cheaperEnd()
	if e == nil || s.bound >= best || s.meter.Err() != nil {
		s.Free()
		return nil, false
	} else if e.walking == nil {
		e.walking = e.begin(e.walked.waste + min(e.stride(), best-s.bound))
	}
	w := e.walking
	if !s.extend(w) {
		e.giveUp(s.meter)
		s.freePiles()
	} else if depth := len(w.levels) - 1; depth == s.jumps || w.levels[depth].len() == 0 {
		e.growth = max(leastGrowth, min(mostGrowth, w.size/max(1, e.walked.size)))
		e.walked.free(s.meter)
		e.walked, e.walking = w, nil
		lines = s.conclude(best)
	}
	return lines, true
}

// cheaperEnd returns the end whose next walk looks smaller, or nil if neither fits. A walk that outgrows
// the forecast waits for the other end, as one from a lone peg on a wide board soon does.
func (s *Search[B]) cheaperEnd() (cheaper *end[B]) {
	for _, e := range s.ends {
		if !e.tooLarge && (cheaper == nil || e.forecast() < cheaper.forecast()) {
			cheaper = e
		}
	}
	return cheaper
}

// conclude raises the bound by the two finished walks, and returns their best solution if it has fewer moves than best.
func (s *Search[B]) conclude(best int) (lines []uint16) {
	forward, backward := s.ends[0].walked, s.ends[1].walked
	for played, l := range forward.levels {
		if s.jumps-played >= len(backward.levels) {
			continue
		} else if m, found := s.meet(l, backward.levels[s.jumps-played], best); found {
			lines = s.lineThrough(m, forward, backward)
			best = m.moves
		}
	}
	if s.meter.Err() != nil { // the levels may not have been compared in full
		return lines
	} else if forward.cut.Load() && backward.cut.Load() {
		best = min(best, s.debt+forward.waste+backward.waste+2)
	}
	s.bound = max(s.bound, best)
	return lines
}

func (s *Search[B]) freePiles() {
	for _, w := range s.walkers {
		w.pile.free(s.meter)
	}
}

// Free gives the memory back. The search can then do no more.
func (s *Search[B]) Free() {
	s.freePiles()
	for _, e := range s.ends {
		e.giveUp(s.meter)
		e.walked.free(s.meter)
	}
}
