package levels

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
)

const (
	halfBits    = 10
	maxInner    = 2 * halfBits
	maxSlotBits = 16
	// With fewer outer holes, many blocks would be their own mirror images.
	leastOuter = 3
	// The workers' slots keep to a small share of the memory.
	memoryPerSlot = 256
	playouts      = 16
	playoutJumps  = 24
)

// pattern is the pegs in the inner holes, a bit for each.
type pattern = uint32

// turn maps each half of a pattern to its image under a symmetry.
type turn [2][1 << halfBits]pattern

func (t *turn) of(p pattern) pattern { return t[0][p%(1<<halfBits)] ^ t[1][p>>halfBits%(1<<halfBits)] }

// innerLine is what a jump does to a pattern.
type innerLine struct{ flips, pegs pattern }

// split divides the holes into inner and outer ones, each a set that the symmetries preserve.
type split[B bitboard.Bits] struct {
	inner []int // holes, by bit
	full  pattern
	// slotMask keeps the bits that tell a block's patterns apart. The rest follow
	// from those, by the position class and the number of pegs.
	slotMask pattern
	outer    B
	group    *bitboard.Group[B] // of the outer holes
	turns    []turn             // by symmetry
	lines    []innerLine
	spreads  [(maxInner + 7) / 8][256]B
}

func newSplit[B bitboard.Bits](p *Problem[B]) *split[B] {
	inner, slotBits := p.chooseInner()
	s := &split[B]{
		inner: inner, full: 1<<len(inner) - 1, slotMask: 1<<slotBits - 1, outer: p.Layout.Complement(p.Layout.Of(inner...)),
		turns: make([]turn, p.Group.Order), lines: make([]innerLine, len(p.Layout.Lines)),
	}
	s.group = p.Group.Within(s.outer)
	bit := make([]pattern, len(p.Layout.Holes))
	for i, hole := range inner {
		bit[hole] = 1 << i
	}
	for i, hole := range inner {
		for g, symmetry := range p.Group.Symmetries {
			half := &s.turns[g][i/halfBits]
			first := 1 << (i % halfBits)
			for rest := range first {
				half[first+rest] = half[rest] | bit[symmetry[hole]]
			}
		}
		spread := &s.spreads[i/8]
		first := 1 << (i % 8)
		peg := p.Layout.Of(hole)
		for rest := range first {
			spread[first+rest] = bitboard.Xor(spread[rest], peg)
		}
	}
	for i, line := range p.Layout.Lines {
		s.lines[i] = innerLine{bit[line.From] | bit[line.Over] | bit[line.To], bit[line.From] | bit[line.Over]}
	}
	return s
}

// join returns the position with the given outer and inner pegs.
func (s *split[B]) join(outer B, p pattern) B {
	return bitboard.Xor(bitboard.Xor(outer, s.spreads[0][uint8(p)]), bitboard.Xor(s.spreads[1][uint8(p>>8)], s.spreads[2][uint8(p>>16)]))
}

// locate returns the block that stands for a position, its pattern there, and the symmetry that takes it there.
func (s *split[B]) locate(position B) (outer B, p pattern, symmetry int) {
	for i := range s.inner {
		if peg := s.spreads[i/8][1<<(i%8)]; bitboard.And(position, peg) == peg {
			p |= 1 << i
		}
	}
	outer, symmetry = s.leastImage(bitboard.And(position, s.outer))
	return outer, s.turns[symmetry].of(p), symmetry
}

func (s *split[B]) leastImage(outer B) (least B, symmetry int) {
	var images bitboard.Images[B]
	s.group.FindImages(outer, &images)
	for g, image := range images[:s.group.Order] {
		if bitboard.Less(image, images[symmetry]) {
			symmetry = g
		}
	}
	return images[symmetry], symmetry
}

// appendFixing appends the symmetries, other than the identity, that leave the outer pegs as they are.
func (s *split[B]) appendFixing(turns []*turn, outer B) []*turn {
	var images bitboard.Images[B]
	s.group.FindImages(outer, &images)
	for g := 1; g < s.group.Order; g++ {
		if images[g] == outer {
			turns = append(turns, &s.turns[g])
		}
	}
	return turns
}

// chooseInner takes the busiest holes, since blocks are then few and long. Those
// that the others determine come last.
func (p *Problem[B]) chooseInner() (inner []int, slotBits int) {
	busy := p.activity()
	invariants := p.invariants()
	holes := make([]int, len(busy))
	for hole := range holes {
		holes[hole] = hole
	}
	slices.SortStableFunc(holes, func(a, b int) int { return cmp.Compare(busy[b], busy[a]) })
	maxFree := min(maxSlotBits, bits.Len64(uint64(p.Meter.Memory/memoryPerSlot)/uint64(2*p.Meter.Workers)))
	var free, determined []int
	for _, hole := range holes {
		wider := slices.Concat(free, determined)
		for _, symmetry := range p.Group.Symmetries {
			if !slices.Contains(wider, symmetry[hole]) {
				wider = append(wider, symmetry[hole])
			}
		}
		if len(wider) > min(maxInner, len(holes)-leastOuter) {
			continue
		}
		if f, d := independent(wider, invariants); len(f) <= maxFree {
			free, determined = f, d
		}
	}
	return append(free, determined...), len(free)
}

// activity counts how often random play, from either end, changes each hole or one of its images.
func (p *Problem[B]) activity() []int {
	changes := make([]int, len(p.Layout.Holes))
	random := rand.New(rand.NewPCG(1, 1))
	var lines []uint16
	for playout := range playouts {
		position := p.Start
		if playout%2 == 1 && len(p.Finishes) > 0 {
			position = p.Layout.Complement(p.Finishes[playout/2%len(p.Finishes)])
		}
		for range playoutJumps {
			lines = p.Layout.AppendJumps(lines[:0], position)
			if len(lines) == 0 {
				break
			}
			n := lines[random.IntN(len(lines))]
			position = bitboard.Xor(position, p.Layout.Flips[n])
			for _, s := range p.Group.Symmetries {
				line := p.Layout.Lines[n]
				changes[s[line.From]]++
				changes[s[line.Over]]++
				changes[s[line.To]]++
			}
		}
	}
	return changes
}

// invariants returns, for each hole, what a peg there adds to a sum modulo 2 that is the same all over a level.
func (p *Problem[B]) invariants() []uint64 {
	span := p.Layout.Span(nil)
	class := func(position B) topology.Parity {
		return span.Class(topology.ParityOf(p.Layout.AppendPegs(nil, position)...))
	}
	start := class(p.Start)
	oneClass := !slices.ContainsFunc(p.Finishes, func(finish B) bool { return class(finish) != start })
	sums := make([]uint64, len(p.Layout.Holes))
	for hole := range sums {
		if oneClass {
			// Folding the class into a word may lose some of it, which only costs slots.
			for _, word := range span.Class(topology.ParityOf(hole)) {
				sums[hole] ^= word
			}
		}
		sums[hole] = sums[hole]<<1 | 1 // the lowest bit counts the pegs
	}
	return sums
}

// independent picks as many holes as it can whose invariants are linearly independent, and returns the others first.
func independent(holes []int, invariants []uint64) (others, picked []int) {
	var basis []uint64
	for _, hole := range holes {
		rest := invariants[hole]
		for _, row := range basis {
			rest = min(rest, rest^row)
		}
		if rest == 0 {
			others = append(others, hole)
		} else {
			basis, picked = append(basis, rest), append(picked, hole)
		}
	}
	return others, picked
}
