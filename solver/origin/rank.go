package origin

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/topology"
)

const (
	// sampleWork is shared among the holes and lines of a board, to give the number of games.
	sampleWork = 2_500_000
	maxGames   = 1000
	// likeness multiplies what a sample counts for, once for each hole in which it differs.
	likeness = 0.3
)

// samples holds positions from seeded random play, by their number of pegs.
type samples map[int][]topology.Parity

// sample plays from each start in turn, and keeps the positions with up to one peg more or fewer than given.
func sample(board *topology.Board, starts []model.Set, pegs int) samples {
	kept := samples{}
	if len(starts) == 0 {
		return kept
	}
	random := rand.New(rand.NewPCG(1, 1))
	var legal []topology.Line
	for game := range min(maxGames, sampleWork/(1+len(board.Holes)*len(board.Lines))) {
		start := starts[game%len(starts)]
		position := topology.ParityOf(board.Numbers(start)...)
		for left := start.Len(); left >= pegs-1; left-- {
			if left <= pegs+1 {
				kept[left] = append(kept[left], position)
			}
			legal = appendLegal(legal[:0], board, &position)
			if len(legal) == 0 {
				break
			}
			line := legal[random.IntN(len(legal))]
			for _, h := range [...]int{line.From, line.Over, line.To} {
				position[h/64] ^= 1 << (h % 64)
			}
		}
	}
	return kept
}

func appendLegal(legal []topology.Line, board *topology.Board, position *topology.Parity) []topology.Line {
	has := func(h int) bool { return position[h/64]>>(h%64)&1 != 0 }
	for _, line := range board.Lines {
		if has(line.From) && has(line.Over) && !has(line.To) {
			legal = append(legal, line)
		}
	}
	return legal
}

// rank puts first the positions that look most like those that play arrives at.
func (s samples) rank(board *topology.Board, fixes []Fix) {
	weights := make([]float64, len(board.Holes)+1) // by the number of holes that differ
	weights[0] = 1
	for i := 1; i < len(weights); i++ {
		weights[i] = likeness * weights[i-1]
	}
	scores := make(map[model.Set]float64, len(fixes))
	for _, fix := range fixes {
		position := topology.ParityOf(board.Numbers(fix.Pegs)...)
		var score float64
		for _, other := range s[fix.Pegs.Len()] {
			differing := 0
			for w, word := range position {
				differing += bits.OnesCount64(word ^ other[w])
			}
			score += weights[differing]
		}
		scores[fix.Pegs] = score
	}
	slices.SortStableFunc(fixes, func(a, b Fix) int { return cmp.Compare(scores[b.Pegs], scores[a.Pegs]) })
}
