// Package waste proves the fewest moves, by meeting from both ends.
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
package waste

import (
	"slices"

	"pegsolitaire/solver/internal/bitboard"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/pagoda"
)

// A walk with one more wasted move is taken to grow by as much as the last did, within these limits.
const leastGrowth, mostGrowth = 2, 16

// hop is the holes where a jump's peg begins and ends, as a walk follows it.
type hop struct{ begin, end int }

// end is the start, or the finishes, from which jumps are undone.
type end[B bitboard.Bits] struct {
	origins []B
	flip    B // takes a position to one whose jumps are the walk's: itself, or its complement
	hops    []hop
	sieves  *pagoda.Sieves
	// The waste is the moves begun, plus sign times the debt, less offset.
	sign, offset int

	walked   *walk[B] // the widest walk that has been finished
	growth   int
	tooLarge bool // a wider walk does not fit in memory
}

func (e *end[B]) wasted(moves, debt int) int { return moves + e.sign*debt - e.offset }

// Search is the proof for one problem. It is made in instalments, by one caller.
type Search[B bitboard.Bits] struct {
	layout      *bitboard.Layout[B]
	meter       *meter.Meter
	group       *bitboard.Group[B]
	pegs        []B // by hole
	start       B
	jumps, debt int
	ends        [2]*end[B] // forward, and backward
	walkers     []*walker[B]
	walking     *walk[B] // nil between walks
	bound       int
}

// New returns a search from a start that is not won. Each region must need a move
// while it is full, none may hold another, and at most MaxRegions may have more than one hole.
func New[B bitboard.Bits](layout *bitboard.Layout[B], m *meter.Meter, start B, finishes, sealed []B) *Search[B] {
	s := &Search[B]{
		layout: layout, meter: m, start: start, jumps: bitboard.Count(start) - bitboard.Count(finishes[0]),
		group: layout.Preserving([]B{start}, finishes, sealed),
	}
	for hole := range layout.Holes {
		s.pegs = append(s.pegs, layout.Of(hole))
	}
	regions := newRegions(layout, sealed)
	for range m.Workers {
		s.walkers = append(s.walkers, &walker[B]{ledger: newLedger(regions)})
	}
	s.debt = s.walkers[0].ledger.debtOf(start).moves
	s.bound = max(1, s.debt)
	// Backward, the move under way is counted, though its waste comes at its beginning.
	forward, backward := &end[B]{origins: []B{start}, sign: 1, offset: s.debt}, &end[B]{flip: layout.Full, sign: -1, offset: 1}
	for _, finish := range finishes {
		if s.group.Key(finish) == finish {
			backward.origins = append(backward.origins, finish)
		}
	}
	for _, l := range layout.Lines {
		forward.hops, backward.hops = append(forward.hops, hop{l.From, l.To}), append(backward.hops, hop{l.To, l.From})
	}
	forward.sieves, backward.sieves = s.sievesToward(finishes), s.sievesToward([]B{layout.Complement(start)})
	s.ends = [2]*end[B]{forward, backward}
	for _, e := range s.ends {
		e.walked, e.growth = e.begin(-1), mostGrowth
	}
	return s
}

func (s *Search[B]) sievesToward(goals []B) *pagoda.Sieves {
	return pagoda.NewSieves(pagoda.NewFitter(s.layout.Board, s.layout.PegsOfEach(goals), s.group.Symmetries), s.layout.Bit, 64*len(s.start))
}

// begin returns a walk that has only its end.
func (e *end[B]) begin(waste int) *walk[B] {
	var origins []entry[B]
	for _, key := range e.origins {
		origins = append(origins, entry[B]{key: key})
	}
	return &walk[B]{end: e, waste: waste, levels: []level[B]{{origins}}}
}

// Bound returns how many moves every solution is proved to need.
func (s *Search[B]) Bound() int { return s.bound }

// Step walks one more level in search of fewer moves than best, which must not rise from
// step to step. It returns any such solution that it finds, and whether another step could do more.
func (s *Search[B]) Step(best int) (lines []uint16, more bool) {
	if s.walking == nil {
		if s.walking = s.nextWalk(best); s.walking == nil {
			s.Free()
			return nil, false
		}
	}
	w := s.walking
	if !s.extend(w) {
		w.tooLarge, s.walking = true, nil
		w.free(s.meter)
		s.freePiles()
		return nil, s.meter.Err() == nil
	}
	pair, side := [2]*walk[B]{s.ends[0].walked, s.ends[1].walked}, slices.Index(s.ends[:], w.end)
	pair[side] = w
	depth, other := len(w.levels)-1, pair[1-side]
	if s.jumps-depth < len(other.levels) {
		if m, found := s.meet(w.levels[depth], other.levels[s.jumps-depth], best); found {
			lines, best = s.lineThrough(m, pair[0], pair[1]), m.moves
		}
	}
	if s.meter.Err() != nil {
		return lines, false
	} else if depth == s.jumps || w.levels[depth].len() == 0 {
		s.finish(w, other, best)
	}
	return lines, true
}

// finish takes what a walk has proved, and keeps it in place of the last from its end.
func (s *Search[B]) finish(w, other *walk[B], best int) {
	if s.bound = max(s.bound, min(best, s.debt+w.waste+other.waste+2)); !w.cut.Load() {
		s.bound = best
	}
	w.growth = max(leastGrowth, min(mostGrowth, w.size/max(1, w.walked.size)))
	w.walked.free(s.meter)
	w.walked, s.walking = w, nil
}

// nextWalk widens the end that should cost less, or returns nil if the proof is done or neither fits.
func (s *Search[B]) nextWalk(best int) *walk[B] {
	var next *end[B]
	for _, e := range s.ends {
		if !e.tooLarge && (next == nil || e.walked.size*e.growth < next.walked.size*next.growth) {
			next = e
		}
	}
	if next == nil || s.bound >= best {
		return nil
	}
	// Once walks have nearly stopped growing, a wider step costs little more and saves the ones between.
	wider := 1
	if next.growth == leastGrowth && next.walked.size > entriesPerShard {
		wider = min(2, best-s.bound)
	}
	return next.begin(next.walked.waste + wider)
}

func (s *Search[B]) freePiles() {
	for _, w := range s.walkers {
		w.pile.free(s.meter)
	}
}

// Free gives the memory back. The search can do no more.
func (s *Search[B]) Free() {
	if s.freePiles(); s.walking != nil {
		s.walking.free(s.meter)
	}
	for _, e := range s.ends {
		e.walked.free(s.meter)
		e.tooLarge, s.walking = true, nil
	}
}
