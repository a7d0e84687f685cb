package variant

import (
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/verdict"
)

// mostFinishes bounds the list of the ways to put free marks among a finish's pegs.
const mostFinishes = 256

// finishes lists the states that meet the aim and that neither the position class nor the ranges of the
// marks rule out. If that leaves none it returns the proof, and if there are too many to list, neither.
func (g *game[B]) finishes(start *state[B]) ([]state[B], verdict.Proof) {
	if !g.marksFit(g.aim.holes) {
		return nil, verdict.Marks
	}
	finish := model.Finish{Holes: g.aim.holes}
	if finish.Pegs() != g.aim.pegs {
		return nil, verdict.None
	}
	inClass := g.layout.Finishes(g.span, g.layout.Decode(start.pegs), finish)
	if len(inClass) == 0 {
		return nil, verdict.Class
	}
	var list []state[B]
	for _, holes := range inClass {
		list = g.appendMarked(list, state[B]{pegs: g.layout.Encode(holes)}, holes, 0)
	}
	switch {
	case len(list) == 0:
		return nil, verdict.Marks
	case len(list) > mostFinishes:
		return nil, verdict.None
	}
	return list, verdict.None
}

// marksFit reports whether enough pegs stay, and each mark can end in one of some holes, or anywhere if those are none.
func (g *game[B]) marksFit(holes model.Set) bool {
	if holes == (model.Set{}) {
		holes = g.layout.Model.Holes()
	}
	for mark := range g.count {
		if len(g.endings(mark, holes)) == 0 {
			return false
		}
	}
	return g.count <= g.aim.pegs
}

// endings returns those of some holes where a mark may end.
func (g *game[B]) endings(mark int, holes model.Set) []int {
	inRange := g.layout.Numbers(holes.Minus(holes.Minus(g.ranges[g.kind(mark)])))
	if g.aim.homes && mark < g.bound {
		return slices.DeleteFunc(inRange, func(h int) bool { return h != int(g.homes[mark]) })
	}
	return inRange
}

// appendMarked adds each way to put the marks, from one on, among some holes. It stops just past mostFinishes.
func (g *game[B]) appendMarked(list []state[B], s state[B], holes model.Set, mark int) []state[B] {
	if mark == g.count {
		return append(list, s)
	}
	for _, h := range g.endings(mark, holes) {
		inOrder := mark <= g.bound || h > int(s.marks[mark-1])
		if inOrder && len(list) <= mostFinishes {
			s.marks[mark] = uint16(h)
			list = g.appendMarked(list, s, holes.Without(g.layout.Holes[h]), mark+1)
		}
	}
	return list
}
