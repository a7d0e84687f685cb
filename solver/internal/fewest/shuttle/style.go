package shuttle

import (
	"math"
	"math/rand/v2"

	"pegsolitaire/solver/internal/board/bitboard"
)

const (
	pointsPerMove = 64
	// Each pass gives each hole a random weight of about this size, which breaks ties and symmetry.
	noise = 3.5
)

// Style is a way to shuttle.
type Style struct {
	leanings [2]leaning // forward, and backward
	// doubt is added to both sides of a hole's odds, so that no hole is ever certain.
	doubt float64
	// echo is how much of a pass's own guide is taken out of what it teaches, lest the ends only repeat each other.
	echo float64
	// The guides' pull is multiplied by tighten after a pass that met nothing, and divided by loosen after one that did.
	tighten, loosen float64
	// patience is how many passes in a row may gain nothing.
	patience int
}

// leaning is how the passes in one direction score a position, in points; lower is better. A move costs 64.
type leaning struct {
	guide float64 // for each peg, times the log of the odds against one there in the last pass
	debt  int32   // for each move owed to the Merson regions or, backward, off for each
	pair  int32   // off for each two pegs side by side or, backward, two empty holes
	edge  float64 // for each peg, or backward each empty hole, that cannot be jumped in every direction
	far   float64 // for a peg in the hole furthest from the finish, and in proportion for others
}

// The first two styles come from evolutionary searches over sample boards.
var (
	// Cross suits crosses and diamonds, whose far holes must be cleared first.
	Cross = Style{
		leanings: [2]leaning{{26, 90, 14, 30, 45}, {22, 32, 10, 9, -58}},
		doubt:    0.015, echo: 0.35, tighten: 1.18, loosen: 1.05, patience: 4,
	}
	// Open suits squares and hexagons, where long moves need the pegs spread thin.
	Open = Style{
		leanings: [2]leaning{{12, 44, 8, 15, -8}, {14.5, 17, 18, 9, -11}},
		doubt:    0.07, echo: 0.5, tighten: 1.08, loosen: 1.11, patience: 6,
	}
	// Tidy gives up moves to keep the pegs together, and so meets on boards too large for the others.
	Tidy = Style{
		leanings: [2]leaning{{8, 64, 50, 64, 600}, {8, 40, 50, 32, -100}},
		doubt:    0.03, echo: 0.3, tighten: 1.15, loosen: 1.08, patience: 4,
	}
)

// place is where a hole lies on the board.
type place struct {
	edge float64 // 1 if a peg there cannot be jumped in every direction
	far  float64 // from 0 at the finish to 1
}

func describePlaces[B bitboard.Bits](l *bitboard.Layout[B], finish B) []place {
	var cx, cy, radius float64
	holes := l.AppendPegs(nil, finish)
	for _, h := range holes {
		x, y := l.Point(h)
		cx, cy = cx+x/float64(len(holes)), cy+y/float64(len(holes))
	}
	places := make([]place, len(l.Holes))
	edge := l.Edge()
	for h := range places {
		x, y := l.Point(h)
		places[h] = place{float64(oneIf(bitboard.Meets(&edge, &l.Peg[h]))), math.Hypot(x-cx, y-cy)}
		radius = max(radius, places[h].far, 1)
	}
	for h := range places {
		places[h].far /= radius
	}
	return places
}

// weigh returns the points for a peg in each hole, at every level of a pass.
func (l *leaning) weigh(places []place, sign int32, random *rand.Rand) (points []float64) {
	for _, p := range places {
		points = append(points, float64(sign)*l.edge*p.edge+l.far*p.far+noise*random.NormFloat64())
	}
	return points
}
