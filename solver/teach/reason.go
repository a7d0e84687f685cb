package teach

import (
	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/topology"
)

// ReasonKind is the kind of argument that a reason makes.
type ReasonKind string

// The kinds.
const (
	// Stranded: no line of play moves or takes the pegs on Holes.
	Stranded ReasonKind = "stranded"
	// Pagoda: no jump adds to the pegs' total by Weights.
	Pagoda ReasonKind = "pagoda"
	// Parity: every jump touches an even number of Holes.
	Parity ReasonKind = "parity"
	// Range: a marked peg can never be anywhere but on Holes.
	Range ReasonKind = "range"
)

// Reason is a proof, which can be drawn on the board, that a finish cannot be reached.
type Reason struct {
	Kind ReasonKind
	// Holes are the stranded pegs, the holes that have a weight, the holes to count, or a range.
	Holes model.Set
	// Weights has no zeros.
	Weights map[model.Hole]int
	// Colours is zero unless Holes are the first two of three colours, of which every
	// jump touches one each. The reason then counts all three.
	Colours [3]model.Set
	// Mark is the peg that a range belongs to.
	Mark model.Mark
	// RulesOut is where the last peg cannot end for this reason, if the finish is one peg anywhere.
	RulesOut model.Set
}

// Weigh returns the total of some pegs: by Weights for a pagoda, and else one for each on Holes.
func (r Reason) Weigh(pegs model.Set) (total int) {
	if r.Kind != Pagoda {
		return common(pegs, r.Holes).Len()
	}
	for h := range pegs.All() {
		total += r.Weights[h]
	}
	return total
}

// Numbered reports whether the picture needs its weights written in: it is a pagoda, and they are not all 1.
func (r Reason) Numbered() bool {
	for _, weight := range r.Weights {
		if weight != 1 {
			return true
		}
	}
	return false
}

func (r Reason) coloured() bool { return r.Colours != [3]model.Set{} }

// paritySets returns the sets of holes whose pegs stay odd, or stay even.
func (r Reason) paritySets() []model.Set {
	if r.coloured() {
		return []model.Set{r.Holes, union(r.Colours[1], r.Colours[2])}
	}
	return []model.Set{r.Holes}
}

// holds checks a pagoda or a parity against every jump of the board. Stranded pegs come from a search of every line.
func (r Reason) holds(board *topology.Board) bool {
	for _, l := range board.Lines {
		from, over, to := board.Holes[l.From], board.Holes[l.Over], board.Holes[l.To]
		if r.Kind == Pagoda && r.Weights[from]+r.Weights[over] < r.Weights[to] {
			return false
		}
		for _, set := range r.paritySets() {
			if r.Kind == Parity && (set.Has(from) != set.Has(over)) != set.Has(to) {
				return false
			}
		}
	}
	return true
}

func common(a, b model.Set) model.Set { return a.Minus(a.Minus(b)) }

func union(a, b model.Set) model.Set { return topology.Union([]model.Set{a, b}) }
