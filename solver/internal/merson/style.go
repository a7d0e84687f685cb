package merson

import (
	"math"
	"slices"

	"pegsolitaire/solver/internal/bitboard"
)

const (
	pointsPerPeg = 32
	// An average hole is about this share of the way out, and its peg costs no more for Distance.
	usualDistance = 0.6
)

// Style is a way to score positions; lower is better. A peg costs 32 points.
// A hole's colour is the parities of its column and row, which no jump changes.
type Style struct {
	Move     int // for each move of the debt
	Edge     int // for each peg that cannot be jumped in every direction
	Distance int // between a peg on the finish and one in the furthest hole
	Home     int // for each peg of the finish's colour
	Opposite int // for each peg of the colour that differs from it both ways
	Colour   int // for each peg of the rarest colour
	Lonely   int // for each peg with no neighbour; not negative
	Jumps    int // for each legal jump, since a long move needs its pegs spread thin; not negative
	Seed     uint64
}

// Styles come from random searches on crosses, which reward clearing the far holes first, and on open boards.
var Styles = []Style{
	{Move: 64, Edge: 32, Lonely: 32},
	{Move: 140, Edge: 24, Distance: 185, Home: 12, Opposite: -70, Colour: -30, Lonely: 40, Jumps: 7},
	{Move: 50, Edge: 58, Distance: 22, Home: 28, Opposite: 8, Colour: -14, Lonely: 50},
	{Move: 128, Edge: 48, Lonely: 48},
}

// scorer is a style, laid out on a board.
type scorer[B bitboard.Bits] struct {
	*Search[B]
	Style
	weights []int // by hole
	changes []int // by line
}

func (s *Search[B]) scorer(style Style) *scorer[B] {
	l := s.layout
	var cx, cy, radius float64
	holes := slices.Concat(l.PegsOfEach(s.finishes)...)
	for _, h := range holes {
		x, y := l.Point(h)
		cx, cy = cx+x/float64(len(holes)), cy+y/float64(len(holes))
	}
	distances := make([]float64, len(l.Holes))
	for h := range distances {
		x, y := l.Point(h)
		distances[h] = math.Hypot(x-cx, y-cy)
		radius = max(radius, distances[h], 1)
	}
	sc := &scorer[B]{Search: s, Style: style}
	home := l.Holes[holes[0]]
	for h := range l.Holes {
		weight := pointsPerPeg + int(float64(style.Distance)*(distances[h]/radius-usualDistance))
		if bitboard.Meets(&s.edge, &l.Peg[h]) {
			weight += style.Edge
		}
		switch (l.Holes[h].Col+home.Col)%2 + (l.Holes[h].Row+home.Row)%2 {
		case 0:
			weight += style.Home
		case 2:
			weight += style.Opposite
		}
		sc.weights = append(sc.weights, weight)
	}
	for _, line := range l.Lines {
		sc.changes = append(sc.changes, sc.weights[line.To]-sc.weights[line.From]-sc.weights[line.Over])
	}
	return sc
}

// weigh returns the points for the pegs, each by its hole alone.
func (s *scorer[B]) weigh(pegs []int) (points int) {
	for _, hole := range pegs {
		points += s.weights[hole]
	}
	return points
}

// balance returns the points for the rarest colour.
func (s *scorer[B]) balance(p *B) int {
	rarest := math.MaxInt
	for i := range s.colours {
		rarest = min(rarest, bitboard.Count(bitboard.And(*p, s.colours[i])))
	}
	return s.Colour * rarest
}

// shape returns the points for how the pegs lie together, which are dearer to find and never negative.
func (s *scorer[B]) shape(p B) (points int) {
	if s.Lonely > 0 {
		points += s.Lonely * s.layout.CountLonely(p)
	}
	if s.Jumps > 0 {
		points += s.Jumps * s.layout.CountJumps(p)
	}
	return points
}

// noise breaks ties.
func (s *scorer[B]) noise(hash uint64) int {
	return int(hash * (2*s.Seed + 1) >> 32 % (pointsPerPeg / 2))
}
