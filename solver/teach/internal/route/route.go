// Package route finds the jumps between two positions that are close together.
// It looks only where they differ, so the board's size hardly matters.
package route

import (
	"slices"

	"pegsolitaire/model"
)

const (
	// exactJumps is the longest route for which every possibility is tried.
	exactJumps = 6
	// A longer one is given up after this many tries.
	maxTries = 5000
)

// Find returns jumps that lead from one position to the other.
func Find(b model.Board, from, to model.Set) ([]model.Jump, bool) {
	jumps := from.Len() - to.Len()
	if jumps <= 0 {
		return nil, from == to
	}
	if move := Move(b, from, to); move != nil {
		return move, true
	}
	s := search{board: b, holes: b.Holes(), steps: b.Lattice().Steps(), start: from, bounded: jumps > exactJumps}
	for h := range from.Minus(to).All() {
		s.add(h, 1)
		s.touched = append(s.touched, h)
	}
	for h := range to.Minus(from).All() {
		s.add(h, -1)
		s.touched = append(s.touched, h)
	}
	found := s.choose(jumps)
	if !found {
		return nil, false
	}
	return s.chosen, true
}

// search first chooses jumps that add up to the difference, and then looks for an order to play them in.
type search struct {
	board model.Board
	holes model.Set
	steps []model.Step
	start model.Set
	// surplus is how many pegs each hole has yet to lose, and owed the sum of those below zero.
	surplus [model.MaxSide][model.MaxSide]int8
	owed    int
	// A peg keeps to holes of one parity of column and row, so each such kind only loses pegs.
	kinds          [2][2]int
	touched        []model.Hole
	chosen, banned []model.Jump
	bounded        bool
	tries          int
}

func (s *search) at(h model.Hole) int { return int(s.surplus[h.Row][h.Col]) }

func (s *search) add(h model.Hole, pegs int) {
	s.owed += min(0, s.at(h)) - min(0, s.at(h)+pegs)
	s.surplus[h.Row][h.Col] += int8(pegs)
	s.kinds[h.Row&1][h.Col&1] += pegs
}

func (s *search) count(j model.Jump, times int) {
	s.add(j.From, -times)
	s.add(j.Midway(), -times)
	s.add(j.To, times)
}

func (s *search) spent() bool {
	s.tries++
	return s.bounded && s.tries > maxTries
}

func (s *search) choose(left int) bool {
	overdrawn := min(s.kinds[0][0], s.kinds[0][1], s.kinds[1][0], s.kinds[1][1]) < 0
	if s.owed > left || overdrawn {
		return false
	}
	spent := s.spent()
	if spent {
		return false
	}
	if left == 0 {
		return s.order(s.start, s.chosen, map[model.Set]bool{})
	}
	banned := len(s.banned)
	var room [16]model.Jump
	for _, j := range s.needed(room[:0]) {
		s.count(j, 1)
		s.chosen = append(s.chosen, j)
		s.touched = append(s.touched, j.From, j.Midway(), j.To)
		found := s.choose(left - 1)
		if found {
			return true
		}
		s.chosen, s.touched = s.chosen[:len(s.chosen)-1], s.touched[:len(s.touched)-3]
		s.count(j, -1)
		s.banned = append(s.banned, j)
	}
	s.banned = s.banned[:banned]
	return false
}

// needed returns jumps of which one must still be made, the likeliest first.
func (s *search) needed(jumps []model.Jump) []model.Jump {
	h := slices.MinFunc(s.touched, func(a, b model.Hole) int { return s.urgency(b) - s.urgency(a) })
	offer := func(from, to model.Hole) {
		j := model.Jump{From: from, To: to}
		onBoard := s.holes.Has(from) && s.holes.Has(to) && s.holes.Has(j.Midway())
		if onBoard && !slices.Contains(s.banned, j) {
			jumps = append(jumps, j)
		}
	}
	for i, step := range s.steps {
		if far := h.Plus(step).Plus(step); s.at(h) < 0 {
			offer(far, h)
		} else {
			offer(h, far)
			offer(h.Plus(s.steps[i^1]), h.Plus(step))
		}
	}
	gain := func(j model.Jump) int { return s.at(j.From) + s.at(j.Midway()) - s.at(j.To) }
	slices.SortStableFunc(jumps, func(a, b model.Jump) int { return gain(b) - gain(a) })
	return jumps
}

// urgency puts a hole that is owed a peg first, since half as many jumps can fill it as empty it.
func (s *search) urgency(h model.Hole) int {
	if s.at(h) < 0 {
		return 2
	}
	return min(s.at(h), 1)
}

// order rearranges jumps so that they can be played from pegs, if they can.
func (s *search) order(pegs model.Set, jumps []model.Jump, stuck map[model.Set]bool) bool {
	if len(jumps) == 0 {
		return true
	}
	if stuck[pegs] {
		return false
	}
	spent := s.spent()
	if spent {
		return false
	}
	for i, j := range jumps {
		if pegs.Has(j.From) && pegs.Has(j.Midway()) && !pegs.Has(j.To) {
			jumps[0], jumps[i] = jumps[i], jumps[0]
			ordered := s.order(played(pegs, j), jumps[1:], stuck)
			if ordered {
				return true
			}
			jumps[0], jumps[i] = jumps[i], jumps[0]
		}
	}
	stuck[pegs] = true
	return false
}

func played(pegs model.Set, j model.Jump) model.Set {
	return pegs.Without(j.From).Without(j.Midway()).With(j.To)
}
