package learn

import (
	"math/rand/v2"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
)

const (
	// Larger patches see more, but take longer to learn.
	patchHoles     = 10
	patchesPerHole = 4
	// Before anything is learned a peg counts as so many moves, and more if it cannot be jumped in every direction.
	pegWeight  = 0.3
	edgeWeight = 0.3
)

// touch is the bits of one patch's pattern that something changes.
type touch struct {
	patch uint16
	bits  uint16
}

// estimate guesses how many moves a position needs beyond its debt. The board is covered
// with overlapping patches of nearby holes, and each pattern of pegs in each patch has a weight.
type estimate struct {
	weights []float32 // by patch, and then pattern
	byHole  [][]touch
	byLine  [][]touch
	// patterns holds, for each patch, the index of its weight in the position that is being looked at.
	patterns []uint32
}

func newEstimate[B bitboard.Bits](layout *bitboard.Layout[B], random *rand.Rand) *estimate {
	board := layout.Board
	e := &estimate{byHole: make([][]touch, len(board.Holes)), byLine: make([][]touch, len(board.Lines))}
	links := linksOf(board)
	patches := 0
	for cover := 1; cover <= patchesPerHole; cover++ {
		for _, centre := range random.Perm(len(board.Holes)) {
			if len(e.byHole[centre]) >= cover || len(links[centre]) == 0 {
				continue
			}
			for i, hole := range patchAround(centre, links, random) {
				e.byHole[hole] = append(e.byHole[hole], touch{uint16(patches), 1 << i})
			}
			patches++
		}
	}
	for n, line := range board.Lines {
		e.byLine[n] = merged(slices.Concat(e.byHole[line.From], e.byHole[line.Over], e.byHole[line.To]))
	}
	e.patterns = make([]uint32, patches)
	e.weights = make([]float32, patches<<patchHoles)
	edge := layout.Edge()
	for hole, touches := range e.byHole {
		weight := float32(pegWeight)
		if bitboard.Meets(&edge, &layout.Peg[hole]) {
			weight += edgeWeight
		}
		e.charge(touches, weight)
	}
	return e
}

// linksOf returns the holes that lie next to each hole in some jump.
func linksOf(board *topology.Board) [][]int {
	links := make([][]int, len(board.Holes))
	link := func(a, b int) {
		if !slices.Contains(links[a], b) {
			links[a] = append(links[a], b)
			links[b] = append(links[b], a)
		}
	}
	for _, line := range board.Lines {
		link(line.From, line.Over)
		link(line.Over, line.To)
	}
	return links
}

// patchAround returns the holes that are the fewest links from a centre.
func patchAround(centre int, links [][]int, random *rand.Rand) []int {
	patch := []int{centre}
	for at := 0; at < len(patch); at++ {
		next := links[patch[at]]
		for _, i := range random.Perm(len(next)) {
			if len(patch) < patchHoles && !slices.Contains(patch, next[i]) {
				patch = append(patch, next[i])
			}
		}
	}
	return patch
}

// merged joins the touches of each patch into one.
func merged(touches []touch) (joined []touch) {
	for _, t := range touches {
		at := slices.IndexFunc(joined, func(other touch) bool { return other.patch == t.patch })
		if at < 0 {
			joined = append(joined, t)
		} else {
			joined[at].bits |= t.bits
		}
	}
	return joined
}

// look turns to the position with pegs in the numbered holes, and returns its estimate.
func (e *estimate) look(pegs []int) (moves float32) {
	for patch := range e.patterns {
		e.patterns[patch] = uint32(patch << patchHoles)
	}
	for _, hole := range pegs {
		e.flip(e.byHole[hole])
	}
	for _, at := range e.patterns {
		moves += e.weights[at]
	}
	return moves
}

func (e *estimate) flip(touches []touch) {
	patterns := e.patterns
	for _, t := range touches {
		patterns[t.patch] ^= uint32(t.bits)
	}
}

// change returns what a jump would add to the estimate.
func (e *estimate) change(line uint16) (moves float32) {
	patterns, weights := e.patterns, e.weights
	for _, t := range e.byLine[line] {
		at := patterns[t.patch]
		moves += weights[at^uint32(t.bits)] - weights[at]
	}
	return moves
}

// raise adds to the estimate of the position that is being looked at.
func (e *estimate) raise(moves float32) {
	each := moves / float32(len(e.patterns))
	for _, at := range e.patterns {
		e.weights[at] += each
	}
}

// charge adds to the estimate of every position with a peg in one hole.
func (e *estimate) charge(hole []touch, moves float32) {
	for _, t := range hole {
		weights := e.weights[int(t.patch)<<patchHoles:][:1<<patchHoles]
		for pattern := range weights {
			if pattern&int(t.bits) != 0 {
				weights[pattern] += moves / float32(len(hole))
			}
		}
	}
}
