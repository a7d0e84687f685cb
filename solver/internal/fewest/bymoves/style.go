package bymoves

import (
	"math"

	"pegsolitaire/solver/internal/board/bitboard"
)

const pointsPerPeg = 32

// Style is a way to score positions; lower is better. A peg costs 32 points.
type Style struct {
	Move   int // for each move of the debt
	Edge   int // for each peg that cannot be jumped in every direction
	Lonely int // for each peg with no neighbour
	Colour int // for each peg of the rarest colour, whose holes a long move must find empty
	Seed   uint64
}

// Styles are each the best on some board of the catalogue.
var Styles = []Style{
	{Move: 64, Edge: 32, Lonely: 32},
	{Move: 128, Edge: 48, Lonely: 48},
	{Move: 32, Edge: 32, Lonely: 32, Colour: 32},
	{Move: 96, Edge: 48, Lonely: 64},
}

// weigh returns the points for a position that are quick to find.
func (r *run[B]) weigh(p *B) int {
	points := pointsPerPeg*bitboard.Count(*p) + r.style.Edge*bitboard.CountShared(p, &r.edge)
	if r.style.Colour == 0 {
		return points
	}
	rarest := math.MaxInt
	for i := range r.colours {
		rarest = min(rarest, bitboard.CountShared(p, &r.colours[i]))
	}
	return points + r.style.Colour*rarest
}

// noise breaks ties.
func (s *Style) noise(hash uint64) int { return int(hash * (2*s.Seed + 1) >> 32 % (pointsPerPeg / 2)) }
