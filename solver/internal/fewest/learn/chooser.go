package learn

import (
	"math"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/index"
)

const never = math.MaxFloat32

// candidate is a position one move on from a node.
type candidate[B bitboard.Bits] struct {
	pegs   B
	parent int32
	score  float32
	rank   float32 // the score with this pass's noise
}

// chooser keeps the different candidates of the lowest ranks. Moves lead to one position in many
// more ways than jumps do, so it drops repeats as they come.
type chooser[B bitboard.Bits] struct {
	width      int
	cutoff     float32 // no rank of so much is wanted
	candidates []candidate[B]
	index      index.Index[B]
}

func (c *chooser[B]) reset(width int) {
	c.width = width
	c.cutoff = never
	c.candidates = c.candidates[:0]
	c.index.Reset(2 * width)
}

func (c *chooser[B]) add(next candidate[B]) {
	_, fresh := c.index.Add(next.pegs)
	if !fresh {
		return
	}
	c.candidates = append(c.candidates, next)
	if len(c.candidates) >= 2*c.width {
		c.trim()
	}
}

// trim drops all but the best.
func (c *chooser[B]) trim() {
	if len(c.candidates) <= c.width {
		return
	}
	partition(c.candidates, c.width-1)
	c.candidates = c.candidates[:c.width]
	c.cutoff = c.candidates[c.width-1].rank
	c.index.Reset(2 * c.width)
	for i := range c.candidates {
		c.index.Add(c.candidates[i].pegs)
	}
}

// partition puts the kth lowest rank in its place, with none higher before it. It is quickselect.
func partition[B bitboard.Bits](c []candidate[B], k int) {
	for low, high := 0, len(c)-1; low < high; {
		pivot := c[k].rank
		i, j := low, high
		for i <= j {
			for c[i].rank < pivot {
				i++
			}
			for c[j].rank > pivot {
				j--
			}
			if i <= j {
				c[i], c[j] = c[j], c[i]
				i++
				j--
			}
		}
		if j < k {
			low = i
		}
		if k < i {
			high = j
		}
	}
}
