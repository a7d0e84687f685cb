package route

import (
	"slices"

	"pegsolitaire/model"
)

// Move returns a run of jumps by one peg that leads from one position to the other, or nil. It needs a lattice.
func Move(b model.Board, from, to model.Set) []model.Jump {
	if b.Lattice() == model.Drawn {
		return nil
	}
	start, end := model.Position{Set: from}, model.Position{Set: to}
	gone := from.Minus(to)
	come := slices.Collect(to.Minus(from).All())
	for h := range gone.All() {
		var jumps []model.Jump
		if len(come) == 1 {
			jumps = trail(b, gone.Without(h), h, come[0])
		}
		// A peg that ends where it began stands next to one that it takes.
		for _, s := range b.Lattice().Steps() {
			if home := h.Plus(s); len(come) == 0 && to.Has(home) && !leads(b, start, jumps, end) {
				jumps = trail(b, gone, home, home)
			}
		}
		if leads(b, start, jumps, end) {
			return jumps
		}
	}
	return nil
}

func leads(b model.Board, pegs model.Position, jumps []model.Jump, to model.Position) bool {
	for _, j := range jumps {
		var err error
		pegs, err = b.Play(pegs, j)
		if err != nil {
			return false
		}
	}
	return pegs == to
}

// trail returns the only jumps that could take a peg from start to end over all
// the taken ones. They are the bridges of Euler's puzzle, crossed by Hierholzer's method.
func trail(b model.Board, taken model.Set, start, end model.Hole) []model.Jump {
	bridges := map[model.Hole][]model.Hole{}
	for h := range taken.All() {
		across := model.Step{Cols: (h.Col - start.Col) & 1, Rows: (h.Row - start.Row) & 1}
		if across == (model.Step{}) {
			return nil
		}
		near := h.Plus(model.Step{Cols: -across.Cols, Rows: -across.Rows})
		// Of two diagonals, one is the last bridge that can give near as many ways in as out.
		odd := (near == start) != (near == end)
		ofTwoDiagonals := b.Lattice() == model.Diagonal && across.Cols*across.Rows == 1
		if ofTwoDiagonals && odd == (len(bridges[near])%2 == 1) {
			near = h.Plus(model.Step{Cols: 1, Rows: -1})
			across = model.Step{Cols: -1, Rows: 1}
		}
		far := h.Plus(across)
		bridges[near], bridges[far] = append(bridges[near], far), append(bridges[far], near)
	}
	var jumps []model.Jump
	var walk func(at model.Hole)
	walk = func(at model.Hole) {
		for len(bridges[at]) > 0 {
			next := bridges[at][0]
			bridges[at] = bridges[at][1:]
			bridges[next] = slices.DeleteFunc(bridges[next], func(h model.Hole) bool { return h == at })
			walk(next)
			jumps = append(jumps, model.Jump{From: at, To: next})
		}
	}
	walk(start)
	slices.Reverse(jumps)
	return jumps
}
