package levels

import "math/bits"

// Shorter blocks are quicker to test a pattern at a time.
const leastForPlanes = 24

// planes is a part's patterns turned on their side: for each inner hole, a bit
// for each position. Three words then say which of 64 positions can make a jump.
type planes struct {
	words  []uint64 // by hole, then position
	stride int
}

func planeBytes(positions, holes int) int64 { return int64(8 * holes * (positions/64 + 1)) }

func newPlanes(patterns []pattern, holes int) planes {
	stride := (len(patterns) + 63) / 64
	p := planes{make([]uint64, holes*stride), stride}
	for w := range stride {
		var square [32]uint64
		for i, inner := range patterns[64*w : min(64*w+64, len(patterns))] {
			square[i%32] |= uint64(inner) << (i & 32)
		}
		transpose(&square)
		for hole := range holes {
			p.words[hole*stride+w] = square[hole%32]
		}
	}
	return p
}

// transpose mirrors two squares of bits, one in the low halves of the words and one in the high.
func transpose(square *[32]uint64) {
	mask := uint64(0x0000_FFFF_0000_FFFF)
	for width := uint(16); width > 0; width, mask = width/2, mask^mask<<(width/2) {
		for i := uint(0); i < 32; i = (i + width + 1) &^ width {
			swap := (square[i]>>(width%64) ^ square[(i+width)%32]) & mask
			square[(i+width)%32] ^= swap
			square[i] ^= swap << (width % 64)
		}
	}
}

// pick lists the indexes from first to end whose patterns have just the wanted pegs in up to three holes.
func (p planes) pick(picked []uint32, patterns []pattern, first, end int, holes, wanted pattern) []uint32 {
	n := 0
	if p.words == nil || holes == 0 || end-first < leastForPlanes {
		for i, inner := range patterns[first:end] {
			picked[n] = uint32(first + i)
			n += int(oneIf(inner&holes == wanted))
		}
		return picked[:n]
	}
	// With fewer than three holes, the last is tested again.
	plane := func() (words []uint64, invert uint64) {
		hole := bits.TrailingZeros32(holes)
		if rest := holes & (holes - 1); rest != 0 {
			holes = rest
		}
		return p.words[hole*p.stride:][first/64 : (end+63)/64], uint64(wanted>>hole&1) - 1
	}
	a, notA := plane()
	b, notB := plane()
	c, notC := plane()
	within := ^uint64(0) << (first % 64)
	base := uint32(first &^ 63)
	for w := range a {
		if w == len(a)-1 {
			within &= ^uint64(0) >> (-end & 63)
		}
		for rest := (a[w] ^ notA) & (b[w] ^ notB) & (c[w] ^ notC) & within; rest != 0; rest &= rest - 1 {
			picked[n] = base + uint32(bits.TrailingZeros64(rest))
			n++
		}
		within = ^uint64(0)
		base += 64
	}
	return picked[:n]
}
