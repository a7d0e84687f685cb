package route

import (
	"slices"

	"pegsolitaire/model"
)

// Move returns a run of jumps by one peg that leads from one position to the other, or nil.
func Move(b model.Board, from, to model.Set) []model.Jump {
	gone, come := from.Minus(to), to.Minus(from)
	movers := gone
	if come.Len() > 1 {
		return nil
	} else if come.Len() == 0 {
		// The peg comes back to where it stood, which is next to one that it takes.
		movers = model.Set{}
		for h := range gone.All() {
			for _, s := range b.Lattice().Steps() {
				if to.Has(h.Plus(s)) {
					movers = movers.With(h.Plus(s))
				}
			}
		}
	}
	for h := range movers.All() {
		t := trail{board: b, steps: b.Lattice().Steps(), goal: to, end: h}
		for end := range come.All() {
			t.end = end
		}
		if t.follow(from, h) {
			slices.Reverse(t.jumps)
			return t.jumps
		}
	}
	return nil
}

// trail is the search for one peg's path over all the pegs that must go.
type trail struct {
	board model.Board
	steps []model.Step
	goal  model.Set
	end   model.Hole
	jumps []model.Jump // the last first
}

func (t *trail) follow(pegs model.Set, at model.Hole) bool {
	if pegs == t.goal {
		return true
	}
	if !t.inReach(pegs.Without(at), at) {
		return false
	}
	for _, j := range t.board.JumpsFrom(pegs, at) {
		if !t.goal.Has(j.Over()) && t.follow(played(pegs, j), j.To) {
			t.jumps = append(t.jumps, j)
			return true
		}
	}
	return false
}

// inReach applies Euler's test for a path over every bridge, where the bridges
// are the pegs that must go. It spares follow nearly all its backtracking.
func (t *trail) inReach(others model.Set, at model.Hole) bool {
	bridges, empty := others.Minus(t.goal), t.board.Holes().Minus(others)
	var crossed model.Set
	seen, todo := model.SetOf(at), []model.Hole{at}
	for len(todo) > 0 {
		h := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		odd, sure := (h == at) != (h == t.end), true
		for _, s := range t.steps {
			over, to := h.Plus(s), h.Plus(s).Plus(s)
			if !bridges.Has(over) || !empty.Has(to) {
				continue
			}
			// Two diagonals cross on a peg, and only one of them is used.
			if t.board.Lattice() == model.Diagonal && s.Cols*s.Rows != 0 {
				sure = false
			}
			if crossed, odd = crossed.With(over), !odd; !seen.Has(to) {
				seen, todo = seen.With(to), append(todo, to)
			}
		}
		if odd && sure {
			return false
		}
	}
	return crossed == bridges && seen.Has(t.end)
}
