// Package weights looks for pagodas that a person can check: few holes, with
// small whole weights. A linear programme finds one whenever there is one, but
// its weights run to hundreds.
package weights

import (
	"context"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/topology"
)

// Range bounds the weights.
type Range struct{ Least, Most int }

// rule asks that a sum of weights, each added or taken off, be at least so much.
type rule struct {
	terms []term
	least int
}

type term struct{ hole, sign int }

// Problem asks for weights under which no jump adds to the total, and each of some finishes outweighs the pegs.
type Problem struct {
	rules    []rule
	rulesOn  [][]int // by hole
	jumpable []bool
	terms    int // in all the rules
}

// NewProblem returns a problem whose weights go by the board's hole numbers.
func NewProblem(board *topology.Board, pegs model.Set, finishes []model.Set) *Problem {
	p := &Problem{rulesOn: make([][]int, len(board.Holes)), jumpable: make([]bool, len(board.Holes))}
	for _, l := range board.Lines {
		p.jumpable[l.Over] = true
		p.add(rule{terms: []term{{l.From, 1}, {l.Over, 1}, {l.To, -1}}})
	}
	for _, finish := range finishes {
		r := rule{least: 1}
		for h := range finish.Minus(pegs).All() {
			r.terms = append(r.terms, term{board.Number(h), 1})
		}
		for h := range pegs.Minus(finish).All() {
			r.terms = append(r.terms, term{board.Number(h), -1})
		}
		p.add(r)
	}
	return p
}

func (p *Problem) add(r rule) {
	for _, t := range r.terms {
		p.rulesOn[t.hole] = append(p.rulesOn[t.hole], len(p.rules))
	}
	p.rules = append(p.rules, r)
	p.terms += len(r.terms)
}

func (r *rule) holds(weight func(hole int) int) bool {
	sum := 0
	for _, t := range r.terms {
		sum += t.sign * weight(t.hole)
	}
	return sum >= r.least
}

// Trim moves each weight of a solution as near to zero as it can go alone.
func (p *Problem) Trim(weights []int) {
	for changed, passes := true, 0; changed && passes < len(weights); passes++ {
		changed = false
		for h := range weights {
			for cut := weights[h]; cut != 0; cut /= 2 {
				weights[h] -= cut
				if slices.ContainsFunc(p.rulesOn[h], func(r int) bool { return !p.rules[r].holds(func(h int) int { return weights[h] }) }) {
					weights[h] += cut
					continue
				}
				changed = true
				if weights[h] == 0 {
					break
				}
			}
		}
	}
}

// Smallest returns the lightest weights within a range that it finds with so much work, or nil.
func (p *Problem) Smallest(ctx context.Context, within Range, work int) []int {
	s := search{Problem: p, ctx: ctx, work: work, ranges: make([]Range, len(p.rulesOn))}
	for h := range s.ranges {
		// The jumps over a hole, there and back, add up to twice its weight.
		s.ranges[h] = within
		if p.jumpable[h] {
			s.ranges[h].Least = 0
		}
	}
	for r := range p.rules {
		s.pending = append(s.pending, r)
	}
	s.mend()
	return s.best
}

// search keeps a range for each hole, and takes each weight as near zero as its
// range allows. It mends one broken rule at a time, in each way that it can.
type search struct {
	*Problem
	ctx     context.Context
	work    int
	ranges  []Range
	cost    int
	trail   []change
	pending []int // rules on holes whose ranges have narrowed

	best     []int
	bestCost int
}

type change struct {
	hole int
	was  Range
}

func (r Range) nearestZero() int { return min(max(r.Least, 0), r.Most) }

// cost counts a negative weight double, since it is harder to follow.
func (r Range) cost() int { return max(r.nearestZero(), -2*r.nearestZero()) }

// reach returns the most that a term can add.
func (s *search) reach(t term) int {
	return max(t.sign*s.ranges[t.hole].Least, t.sign*s.ranges[t.hole].Most)
}

func (s *search) weight(hole int) int { return s.ranges[hole].nearestZero() }

// require narrows a hole's range so that a term adds at least so much.
func (s *search) require(t term, least int) {
	was := s.ranges[t.hole]
	now := Range{max(was.Least, least), was.Most}
	if t.sign < 0 {
		now = Range{was.Least, min(was.Most, -least)}
	}
	if now != was {
		s.ranges[t.hole] = now
		s.cost += now.cost() - was.cost()
		s.trail = append(s.trail, change{t.hole, was})
		s.pending = append(s.pending, s.rulesOn[t.hole]...)
	}
}

func (s *search) undo(to int) {
	for _, c := range slices.Backward(s.trail[to:]) {
		s.cost += c.was.cost() - s.ranges[c.hole].cost()
		s.ranges[c.hole] = c.was
	}
	s.trail, s.pending = s.trail[:to], s.pending[:0]
}

// narrow draws the consequences of the pending rules, and reports whether a better solution may be left.
func (s *search) narrow() bool {
	for len(s.pending) > 0 {
		r := &s.rules[s.pending[len(s.pending)-1]]
		s.pending = s.pending[:len(s.pending)-1]
		s.work -= len(r.terms)
		slack := -r.least
		for _, t := range r.terms {
			slack += s.reach(t)
		}
		if slack < 0 {
			return false
		}
		for _, t := range r.terms {
			if within := s.ranges[t.hole]; within.Most-within.Least > slack {
				s.require(t, s.reach(t)-slack)
			}
		}
	}
	return s.best == nil || s.cost < s.bestCost
}

// worst returns the broken rule that has the least slack, or nil.
func (s *search) worst() (worst *rule) {
	s.work -= s.terms
	least := 0
	for i := range s.rules {
		if r := &s.rules[i]; !r.holds(s.weight) {
			slack := -r.least
			for _, t := range r.terms {
				slack += s.reach(t)
			}
			if worst == nil || slack < least {
				worst, least = r, slack
			}
		}
	}
	return worst
}

func (s *search) mend() {
	if s.work < 0 || s.ctx.Err() != nil {
		return
	}
	possible := s.narrow()
	if !possible {
		return
	}
	broken := s.worst()
	if broken == nil {
		s.best = make([]int, len(s.ranges))
		s.bestCost = s.cost
		for h := range s.best {
			s.best[h] = s.weight(h)
		}
		return
	}
	// The term with the most room either moves by one, or never does.
	room := func(t term) int { return s.reach(t) - t.sign*s.weight(t.hole) }
	t := slices.MaxFunc(broken.terms, func(a, b term) int { return room(a) - room(b) })
	mark := len(s.trail)
	now := t.sign * s.weight(t.hole)
	s.require(t, now+1)
	s.mend()
	s.undo(mark)
	s.require(term{t.hole, -t.sign}, -now)
	s.mend()
}
