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
func Find(b model.Board, from, to model.Position) ([]model.Jump, bool) {
	jumps := from.Len() - to.Len()
	if jumps <= 0 {
		return nil, from == to
	}
	if move := Move(b, from.Set, to.Set); move != nil && leads(b, from, move, to) {
		return move, true
	}
	s := search{board: b, start: from, end: to, bounded: jumps > exactJumps, through: map[model.Hole][]model.Path{}}
	for h := range from.Minus(to.Set).All() {
		s.add(h, 1)
		s.touched = append(s.touched, h)
	}
	for h := range to.Minus(from.Set).All() {
		s.add(h, -1)
		s.touched = append(s.touched, h)
	}
	found := s.choose(jumps)
	if !found {
		return nil, false
	}
	route := make([]model.Jump, jumps)
	for i, path := range s.chosen {
		route[i] = path.Jump()
	}
	return route, true
}

// search first chooses jumps that add up to the difference, and then looks for an order to play them in.
type search struct {
	board      model.Board
	start, end model.Position
	through    map[model.Hole][]model.Path // for the holes that have been looked at
	// surplus is how many pegs each hole has yet to lose, and owed the sum of those below zero.
	surplus [model.MaxSide * model.MaxSide]int8
	owed    int
	// On a lattice a peg keeps to holes of one parity of column and row, so each such kind only loses pegs.
	kinds          [2][2]int
	touched        []model.Hole
	chosen, banned []model.Path
	bounded        bool
	tries          int
}

// index gives each hole of a board a place of its own. Those of a drawn board share one row.
func index(h model.Hole) int { return h.Row%model.MaxSide*model.MaxSide + h.Col }

func (s *search) at(h model.Hole) int { return int(s.surplus[index(h)]) }

func (s *search) add(h model.Hole, pegs int) {
	s.owed += min(0, s.at(h)) - min(0, s.at(h)+pegs)
	s.surplus[index(h)] += int8(pegs)
	s.kinds[h.Row&1][h.Col&1] += pegs
}

func (s *search) count(p model.Path, times int) {
	s.add(p.From, -times)
	s.add(p.Over, -times)
	s.add(p.To, times)
}

func (s *search) spent() bool {
	s.tries++
	return s.bounded && s.tries > maxTries
}

func (s *search) choose(left int) bool {
	overdrawn := min(s.kinds[0][0], s.kinds[0][1], s.kinds[1][0], s.kinds[1][1]) < 0
	if s.owed > left || overdrawn && s.board.Lattice() != model.Drawn {
		return false
	}
	spent := s.spent()
	if spent {
		return false
	}
	if left == 0 {
		return s.order(s.start, s.chosen, map[model.Position]bool{})
	}
	banned := len(s.banned)
	var room [16]model.Path
	for _, j := range s.needed(room[:0]) {
		s.count(j, 1)
		s.chosen = append(s.chosen, j)
		s.touched = append(s.touched, j.From, j.Over, j.To)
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
func (s *search) needed(jumps []model.Path) []model.Path {
	h := slices.MinFunc(s.touched, func(a, b model.Hole) int { return s.urgency(b) - s.urgency(a) })
	for _, path := range s.pathsThrough(h) {
		if (path.To == h) == (s.at(h) < 0) && !slices.Contains(s.banned, path) {
			jumps = append(jumps, path)
		}
	}
	gain := func(p model.Path) int { return s.at(p.From) + s.at(p.Over) - s.at(p.To) }
	slices.SortStableFunc(jumps, func(a, b model.Path) int { return gain(b) - gain(a) })
	return jumps
}

func (s *search) pathsThrough(h model.Hole) []model.Path {
	paths, known := s.through[h]
	if known {
		return paths
	}
	for _, path := range s.board.PathsFrom(h) {
		paths = append(paths, path, model.Path{From: path.To, Over: path.Over, To: h})
	}
	for _, from := range s.round(h) {
		paths = append(paths, slices.DeleteFunc(s.board.PathsFrom(from), func(p model.Path) bool { return p.Over != h })...)
	}
	s.through[h] = paths
	return paths
}

// round returns the holes from which a jump might pass over one.
func (s *search) round(h model.Hole) (holes []model.Hole) {
	if s.board.Lattice() == model.Drawn {
		return slices.Collect(s.board.Holes().All())
	}
	for _, step := range s.board.Lattice().Steps() {
		if s.board.Holes().Has(h.Plus(step)) {
			holes = append(holes, h.Plus(step))
		}
	}
	return holes
}

// urgency puts a hole that is owed a peg first, since half as many jumps can fill it as empty it.
func (s *search) urgency(h model.Hole) int {
	if s.at(h) < 0 {
		return 2
	}
	return min(s.at(h), 1)
}

// order rearranges jumps so that they can be played from pegs, if they can.
func (s *search) order(pegs model.Position, jumps []model.Path, stuck map[model.Position]bool) bool {
	if len(jumps) == 0 {
		return pegs == s.end
	}
	if stuck[pegs] {
		return false
	}
	spent := s.spent()
	if spent {
		return false
	}
	for i, j := range jumps {
		if !pegs.Has(j.From) || !pegs.Has(j.Over) || pegs.Has(j.To) || pegs.Marked(j.Over) {
			continue
		}
		after, _ := s.board.Play(pegs, j.Jump())
		jumps[0], jumps[i] = jumps[i], jumps[0]
		ordered := s.order(after, jumps[1:], stuck)
		if ordered {
			return true
		}
		jumps[0], jumps[i] = jumps[i], jumps[0]
	}
	stuck[pegs] = true
	return false
}
