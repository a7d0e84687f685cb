// Package bitboard packs positions into machine words and finds all their
// jumps with a few shifts.
package bitboard

import "math/bits"

// Bits is a position. Go compiles generic code once for each of these sizes,
// and the "len(a) > 1" tests below leave the one-word case free of loops.
type Bits interface {
	[1]uint64 | [2]uint64 | [4]uint64 | [11]uint64
}

// Size returns the bytes in a B.
func Size[B Bits]() int64 {
	var b B
	return 8 * int64(len(b))
}

// Xor returns the holes in exactly one of a and b.
func Xor[B Bits](a, b B) B {
	a[0] ^= b[0]
	if len(a) > 1 {
		for i := 1; i < len(a); i++ {
			a[i] ^= b[i]
		}
	}
	return a
}

// And returns the holes in both a and b.
func And[B Bits](a, b B) B {
	a[0] &= b[0]
	if len(a) > 1 {
		for i := 1; i < len(a); i++ {
			a[i] &= b[i]
		}
	}
	return a
}

// Mismatch returns zero only if p has just the wanted pegs in some holes. It takes
// no branch, and no copies, which stall the processor when they are of several words.
func Mismatch[B Bits](p, holes, wanted *B) uint64 {
	word := (*p)[0]&(*holes)[0] ^ (*wanted)[0]
	if len(*p) > 1 {
		for i := 1; i < len(*p); i++ {
			word |= (*p)[i]&(*holes)[i] ^ (*wanted)[i]
		}
	}
	return word
}

// Meets reports whether a and b share a hole.
func Meets[B Bits](a, b *B) bool {
	word := (*a)[0] & (*b)[0]
	if len(*a) > 1 {
		for i := 1; i < len(*a); i++ {
			word |= (*a)[i] & (*b)[i]
		}
	}
	return word != 0
}

// Less orders positions.
func Less[B Bits](a, b B) bool {
	if len(a) > 1 {
		for i := len(a) - 1; i > 0; i-- {
			if a[i] != b[i] {
				return a[i] < b[i]
			}
		}
	}
	return a[0] < b[0]
}

// Count returns the number of pegs.
func Count[B Bits](a B) int {
	n := bits.OnesCount64(a[0])
	if len(a) > 1 {
		for i := 1; i < len(a); i++ {
			n += bits.OnesCount64(a[i])
		}
	}
	return n
}

// CountFull returns how many of the regions have a peg in every hole.
func CountFull[B Bits](p B, regions []B) (full int) {
	for i := range regions {
		if Mismatch(&p, &regions[i], &regions[i]) == 0 {
			full++
		}
	}
	return full
}

// Hash mixes a position. Use its high bits.
func Hash[B Bits](a B) uint64 {
	h := a[0] * 0x9E3779B97F4A7C15
	if len(a) > 1 {
		for i := 1; i < len(a); i++ {
			h = (h ^ h>>29 ^ a[i]) * 0x9E3779B97F4A7C15
		}
	}
	return (h ^ h>>32) * 0xD6E8FEB86659FD93
}

// Scale maps a hash's high bits onto 0…n-1.
func Scale(hash uint64, n int) int {
	high, _ := bits.Mul64(hash, uint64(n))
	return int(high)
}

// Window returns the 64 bits that start at bit first, wrapping round the end.
// A single word is taken whole, so first must then be zero.
func Window[B Bits](a *B, first uint) uint64 {
	if len(*a) == 1 {
		return (*a)[0]
	}
	w := int(first / 64)
	k := first % 64
	next := w + 1
	if next == len(*a) {
		next = 0
	}
	return (*a)[w]>>k | (*a)[next]<<1<<(63-k)
}

// Lowest returns the peg with the lowest bit.
func Lowest[B Bits](a B) (peg B) {
	for i := range len(a) {
		peg[i] = a[i] & -a[i]
		if peg[i] != 0 {
			break
		}
	}
	return peg
}

// Or returns the holes in a or b.
func Or[B Bits](a, b B) B {
	a[0] |= b[0]
	if len(a) > 1 {
		for i := 1; i < len(a); i++ {
			a[i] |= b[i]
		}
	}
	return a
}

// CountShared returns how many holes are in both a and b.
func CountShared[B Bits](a, b *B) int {
	n := bits.OnesCount64((*a)[0] & (*b)[0])
	if len(*a) > 1 {
		for i := 1; i < len(*a); i++ {
			n += bits.OnesCount64((*a)[i] & (*b)[i])
		}
	}
	return n
}
