package generate

import (
	"cmp"
	"context"
	"math"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/topology"
)

const (
	// maxSets bounds the sets of holes that are tried against the position class, for one number of changes.
	maxSets = 600_000
	// maxCandidates bounds those that pass and are kept.
	maxCandidates = 10_000
	// playWork is shared among the levels and lines of the guided play, to give its width.
	playWork = 2_000_000
	maxWidth = 400
)

// candidate is a finish, with how far it lies from the one wished for.
type candidate struct {
	holes             model.Set
	changes, distance int
}

func (a candidate) compare(b candidate) int {
	if order := cmp.Or(a.changes-b.changes, a.distance-b.distance); order != 0 {
		return order
	}
	return slices.CompareFunc(slices.Collect(a.holes.All()), slices.Collect(b.holes.All()), func(a, b model.Hole) int {
		return cmp.Or(a.Row-b.Row, a.Col-b.Col)
	})
}

// neighbourhood holds the finishes round the one wished for.
type neighbourhood struct {
	*topology.Board
	puzzle model.Puzzle
	wish   model.Set // empty for one peg anywhere
	// remoteness is each hole's gap to the nearest other hole of the wish, or else to the middle of the start.
	remoteness []int
}

func newNeighbourhood(p model.Puzzle) *neighbourhood {
	n := &neighbourhood{Board: topology.New(p.Board), puzzle: p, wish: p.Finish.Holes}
	middle := middleOf(p.Board, p.Start.Set)
	for _, h := range n.Holes {
		gap := n.gap(h, middle)
		if others := n.wish.Without(h); others.Len() > 0 {
			_, gap = n.closest(h, others)
		}
		n.remoteness = append(n.remoteness, gap)
	}
	return n
}

// middleOf returns the place of a lattice, or the hole of a drawn board, that is nearest the middle of some holes.
func middleOf(b model.Board, holes model.Set) model.Hole {
	var sum model.Hole
	var middle model.Point
	n := holes.Len()
	for h := range holes.All() {
		sum = sum.Plus(model.Step{Cols: h.Col, Rows: h.Row})
		middle = model.Point{X: middle.X + b.Place(h).X/float64(n), Y: middle.Y + b.Place(h).Y/float64(n)}
	}
	if b.Lattice() != model.Drawn {
		return model.Hole{Col: (sum.Col + n/2) / n, Row: (sum.Row + n/2) / n}
	}
	return slices.MinFunc(slices.Collect(b.Holes().All()), func(g, h model.Hole) int {
		return cmp.Compare(b.Place(g).Distance(middle), b.Place(h).Distance(middle))
	})
}

// gap is the square of the distance between two holes, with neighbours one apart.
func (n *neighbourhood) gap(a, b model.Hole) int {
	if n.Drawn() {
		apart := n.Model.Place(a).Distance(n.Model.Place(b))
		return int(math.Round(apart * apart))
	}
	cols, rows := a.Col-b.Col, a.Row-b.Row
	if n.Model.Lattice() == model.Triangular {
		return cols*cols + rows*rows - cols*rows
	}
	return cols*cols + rows*rows
}

func (n *neighbourhood) closest(to model.Hole, among model.Set) (closest model.Hole, least int) {
	least = math.MaxInt
	for h := range among.All() {
		if gap := n.gap(to, h); gap < least {
			closest, least = h, gap
		}
	}
	return closest, least
}

// changes counts none for a last peg in another hole, which is nearer than any finish with more pegs.
func (n *neighbourhood) changes(holes model.Set) int {
	if holes.Len() == 1 && n.wish.Len() == 1 {
		return 0
	}
	return holes.Minus(n.wish).Len() + n.wish.Minus(holes).Len()
}

// measure pairs each added hole with the closest that was dropped. A hole left over counts by its remoteness.
func (n *neighbourhood) measure(holes model.Set) candidate {
	added, dropped := holes.Minus(n.wish), n.wish.Minus(holes)
	c := candidate{holes: holes, changes: n.changes(holes)}
	for h := range added.All() {
		gap := n.remoteness[n.Number(h)]
		if dropped.Len() > 0 {
			var partner model.Hole
			partner, gap = n.closest(h, dropped)
			dropped = dropped.Without(partner)
		} else if n.wish.Len() > 0 {
			_, gap = n.closest(h, n.wish)
		}
		c.distance += gap
	}
	for h := range dropped.All() {
		c.distance += n.remoteness[n.Number(h)]
	}
	return c
}

// canList reports whether the sets of so many holes are few enough to try them all.
func (n *neighbourhood) canList(changes int) bool {
	sets := 1
	for i := 0; i < changes && sets <= maxSets; i++ {
		sets = sets * (len(n.Holes) - i) / (i + 1)
	}
	return sets > 0 && sets <= maxSets
}

// candidates lists the finishes with so many holes changed that the position class allows, the nearest first.
func (n *neighbourhood) candidates(changes int) []candidate {
	if changes == 0 {
		return n.otherLastHoles()
	}
	span := n.Span(nil)
	classes := make([]topology.Parity, len(n.Holes))
	for i := range classes {
		classes[i] = span.Class(topology.ParityOf(i))
	}
	var list []candidate
	var chosen []model.Hole
	var choose func(from int, owed topology.Parity)
	choose = func(from int, owed topology.Parity) {
		if len(chosen) == changes {
			if owed != (topology.Parity{}) {
				return
			}
			if holes := toggled(n.wish, chosen...); holes.Len() > 0 && holes.Len() < n.puzzle.Start.Len() {
				list = append(list, n.measure(holes))
			}
			return
		}
		for i := from; i < len(classes); i++ {
			rest := owed
			for w, word := range classes[i] {
				rest[w] ^= word
			}
			chosen = append(chosen, n.Holes[i])
			choose(i+1, rest)
			chosen = chosen[:len(chosen)-1]
		}
	}
	choose(0, span.Class(topology.ParityOf(append(n.Numbers(n.puzzle.Start.Set), n.Numbers(n.wish)...)...)))
	slices.SortStableFunc(list, func(a, b candidate) int { return a.distance - b.distance })
	return list[:min(len(list), maxCandidates)]
}

func (n *neighbourhood) otherLastHoles() (list []candidate) {
	for _, holes := range n.Finishes(n.Span(nil), n.puzzle.Start.Set, model.Finish{}) {
		if n.wish.Len() == 1 && holes != n.wish {
			list = append(list, n.measure(holes))
		}
	}
	slices.SortFunc(list, candidate.compare)
	return list
}

func toggled(set model.Set, holes ...model.Hole) model.Set {
	for _, h := range holes {
		if set.Has(h) {
			set = set.Without(h)
		} else {
			set = set.With(h)
		}
	}
	return set
}

// played returns the nearest positions that a beam of games towards the wish
// passes through. Every jump is the model's, so each position has its solution.
func (n *neighbourhood) played(ctx context.Context, most int) []candidate {
	type game struct {
		pegs model.Position
		cost int
	}
	// A peg is welcome on the wish, and the less so the further from it.
	cost := func(h model.Hole) int {
		if n.wish.Has(h) {
			return -4
		}
		return 2 + n.remoteness[n.Number(h)]
	}
	width := min(maxWidth, max(1, playWork/(n.puzzle.Start.Len()*len(n.Lines))))
	var nearest []candidate
	for level := []game{{pegs: n.puzzle.Start}}; len(level) > 0 && ctx.Err() == nil; {
		var next []game
		seen := map[model.Position]bool{}
		for _, g := range level {
			for _, j := range n.Model.Jumps(g.pegs) {
				if pegs, err := n.Model.Play(g.pegs, j); err == nil && !seen[pegs] {
					seen[pegs] = true
					next = append(next, game{pegs, g.cost + cost(j.To) - cost(j.From) - cost(n.Model.Over(j))})
				}
			}
		}
		slices.SortFunc(next, func(a, b game) int { return a.cost - b.cost })
		level = next[:min(len(next), width)]
		for _, g := range level {
			if n.offers(g.pegs) && (len(nearest) < most || n.changes(g.pegs.Set) <= nearest[most-1].changes) {
				nearest = append(nearest, n.measure(g.pegs.Set))
			}
		}
		slices.SortFunc(nearest, candidate.compare)
		nearest = slices.Compact(nearest) // the marks may differ where the holes do not
		nearest = nearest[:min(len(nearest), most)]
	}
	return nearest
}

// offers reports whether a position is a win of another finish than the one wished for. It is not if a marked peg is away from home.
func (n *neighbourhood) offers(pegs model.Position) bool {
	return pegs.Set != n.wish && model.Puzzle{Finish: model.Finish{Holes: pegs.Set}}.WonAt(pegs)
}
