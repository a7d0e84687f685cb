package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Link joins two neighbours. A comes first in reading order.
type Link struct{ A, B Hole }

// LinkOf returns the link between two holes, given in either order.
func LinkOf(a, b Hole) Link {
	if b.Compare(a) < 0 {
		return Link{b, a}
	}
	return Link{a, b}
}

// String returns the link as "b1-c1".
func (l Link) String() string { return Jump{l.A, l.B}.String() }

func (l Link) compare(other Link) int { return cmp.Or(l.A.Compare(other.A), l.B.Compare(other.B)) }

// Links returns, in reading order, every pair of neighbours that is not cut.
func (b Board) Links() []Link {
	if b.wiring == nil {
		return b.neighbours()
	}
	return slices.DeleteFunc(b.neighbours(), b.wiring.isCut)
}

// neighbours returns every link, cut or not.
func (b *Board) neighbours() (links []Link) {
	for h := range b.holes.All() {
		for _, s := range latticeSteps[b.lattice] {
			if b.holes.Has(h.Plus(s)) {
				links = append(links, LinkOf(h, h.Plus(s)))
			}
		}
	}
	for _, path := range b.Drawing().paths() {
		links = append(links, LinkOf(path.From, path.Over))
	}
	slices.SortFunc(links, Link.compare)
	return slices.Compact(links)
}

// Cuts returns, in reading order, the links that no peg may pass.
func (b Board) Cuts() []Link {
	if b.wiring == nil {
		return nil
	}
	return slices.Clone(b.wiring.cuts)
}

// WithCuts returns the board with these cuts in place of its own, or a *FlawError.
func (b Board) WithCuts(cuts ...Link) (Board, error) {
	neighbours := b.neighbours()
	var w wiring
	for i, cut := range cuts {
		link := LinkOf(cut.A, cut.B)
		if _, found := slices.BinarySearchFunc(neighbours, link, Link.compare); !found {
			return b, &FlawError{Flaw: NotNeighbours, Index: i, A: cut.A, B: cut.B}
		}
		w.cuts = append(w.cuts, link)
	}
	slices.SortFunc(w.cuts, Link.compare)
	w.cuts = slices.Compact(w.cuts)
	if b.lattice == Drawn {
		w.drawing = b.wiring.drawing
		w.places = b.wiring.places
		w.middles = b.wiring.middles
		return b.wired(&w, w.drawing.paths()), nil
	}
	b.wiring = nil
	if len(cuts) == 0 {
		return b, nil
	}
	return b.wired(&w, b.Paths()), nil
}

// ParseLinks reads pairs of the board's holes such as "b1-c1", between spaces or commas.
func (b Board) ParseLinks(text string) (links []Link, err error) {
	for _, word := range listed(text) {
		first, second, joined := strings.Cut(word, "-")
		if !joined {
			return nil, fmt.Errorf("%.20q is not a link: join two neighbours with a dash, as in b1-c1", word)
		}
		one, badFirst := b.ParseHole(first)
		other, badSecond := b.ParseHole(second)
		if err := cmp.Or(badFirst, badSecond); err != nil {
			return nil, err
		}
		links = append(links, LinkOf(one, other))
	}
	return links, nil
}
