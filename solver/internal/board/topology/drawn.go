package topology

import (
	"math/cmplx"
	"slices"
)

// slack is how far a hole may lie from the image of another, for places that were rounded or judged by eye.
// As the closest holes lie one apart, no two can be that near to one image.
const slack = 0.3

// drawnSymmetries finds the turns and mirrors of the drawing that keep its lines, and makes
// a group of as many as MaxSymmetries allows. The places only suggest them; the lines decide.
func (b *Board) drawnSymmetries() []Symmetry {
	identity := make(Symmetry, len(b.Holes))
	for h := range identity {
		identity[h] = h
	}
	group := []Symmetry{identity}
	for _, s := range b.keepingLines(b.congruences()) {
		if larger := closure(append(slices.Clip(group), s)); larger != nil {
			group = larger
		}
	}
	return group
}

// congruences returns the turns, and then the mirrors, that take each hole to about where another lies.
func (b *Board) congruences() (found []Symmetry) {
	places := b.centredPlaces()
	outermost := slices.MaxFunc(places, func(p, q complex128) int { return int(1e6 * (cmplx.Abs(p) - cmplx.Abs(q))) })
	for _, mirror := range []func(complex128) complex128{func(p complex128) complex128 { return p }, cmplx.Conj} {
		for _, target := range places {
			turn := cmplx.Rect(1, cmplx.Phase(target)-cmplx.Phase(mirror(outermost)))
			if cmplx.Abs(turn*mirror(outermost)-target) > slack {
				continue
			}
			if s := match(places, func(p complex128) complex128 { return turn * mirror(p) }); s != nil {
				found = append(found, s)
			}
		}
	}
	return found
}

func (b *Board) centredPlaces() []complex128 {
	places := make([]complex128, len(b.Holes))
	var sum complex128
	for h := range places {
		places[h] = complex(b.Point(h))
		sum += places[h]
	}
	for h := range places {
		places[h] -= sum / complex(float64(len(places)), 0)
	}
	return places
}

// match returns the hole that lies where each is moved to, or nil if one lands on none.
func match(places []complex128, move func(complex128) complex128) Symmetry {
	s := make(Symmetry, len(places))
	for h, p := range places {
		image := move(p)
		s[h] = slices.IndexFunc(places, func(q complex128) bool {
			d := q - image
			return real(d)*real(d)+imag(d)*imag(d) <= slack*slack
		})
		if s[h] < 0 {
			return nil
		}
	}
	return s
}

// closure returns the group that some symmetries make, of which the first is the identity, or nil if that is too large.
func closure(generators []Symmetry) []Symmetry {
	group := generators[:1:1]
	for i := 0; i < len(group); i++ {
		for _, g := range generators {
			product := make(Symmetry, len(g))
			for h := range product {
				product[h] = g[group[i][h]]
			}
			if !slices.ContainsFunc(group, func(s Symmetry) bool { return slices.Equal(s, product) }) {
				group = append(group, product)
			}
		}
		if len(group) > MaxSymmetries {
			return nil
		}
	}
	return group
}
