package teach

import (
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/topology"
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
)

// Reason is a proof, which can be drawn on the board, that a finish cannot be reached.
type Reason struct {
	Kind ReasonKind
	// Holes are the stranded pegs, the holes that have a weight, or the holes to count.
	Holes model.Set
	// Weights has no zeros.
	Weights map[model.Hole]int
	// Colours is zero unless Holes are the first two of three colours, of which every
	// jump touches one each. The reason then counts all three.
	Colours [3]model.Set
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

// rulesOut reports whether a reason that holds keeps pegs from becoming end.
func (r Reason) rulesOut(pegs, end model.Set) bool {
	switch r.Kind {
	case Stranded:
		return r.Holes.Minus(end).Len() > 0
	case Pagoda:
		return r.Weigh(end) > r.Weigh(pegs)
	default:
		for _, set := range r.paritySets() {
			if (common(pegs, set).Len()+common(end, set).Len())%2 != 0 {
				return true
			}
		}
		return false
	}
}

// Plain spells a reason in three colours as the one or two sets of holes that
// it needs, which a program can check without knowing of colours. It returns any other reason as it is.
func (r Reason) Plain(p model.Puzzle) []Reason {
	if !r.coloured() {
		return []Reason{r}
	}
	c := newCase(p)
	var plain []Reason
	for i := range r.Colours {
		plain = append(plain, Reason{Kind: Parity, Holes: union(r.Colours[i], r.Colours[(i+1)%3])})
	}
	c.finishes = slices.DeleteFunc(c.finishes, func(end model.Set) bool { return !r.rulesOut(p.Start, end) })
	return c.fewest(plain)
}

func common(a, b model.Set) model.Set { return a.Minus(a.Minus(b)) }

func union(a, b model.Set) model.Set { return topology.Union([]model.Set{a, b}) }
