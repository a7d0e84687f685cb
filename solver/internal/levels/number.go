package levels

import (
	"math"
	"math/big"
	"math/bits"
)

// number is a count of as many words as its level needs, the lowest first.
// A big.Int for each position would cost an allocation each.
type number []uint64

// add adds a number that is no longer. The caller has made room for the sum.
func (n number) add(other number) {
	var carry uint64
	for i, word := range other {
		n[i], carry = bits.Add64(n[i], word, carry)
	}
	for i := len(other); carry != 0; i++ {
		n[i], carry = bits.Add64(n[i], 0, carry)
	}
}

func (n number) big() *big.Int {
	total, word := new(big.Int), new(big.Int)
	for i := len(n) - 1; i >= 0; i-- {
		total.Lsh(total, 64).Or(total, word.SetUint64(n[i]))
	}
	return total
}

// wordsFor returns the words that hold any count up to bound.
func wordsFor(bound *big.Int) int { return max(1, (bound.BitLen()+63)/64) }

// addTimes adds a multiple of a number that is no longer.
func (n number) addTimes(other number, times int) {
	if len(n) == 1 {
		n[0] += other[0] * uint64(times)
		return
	}
	var carry uint64
	for i := range n {
		var high, low uint64
		if i < len(other) {
			high, low = bits.Mul64(other[i], uint64(times))
		}
		low, over := bits.Add64(low, carry, 0)
		n[i], carry = bits.Add64(n[i], low, 0)
		carry += high + over
	}
}

func (n number) isZero() bool {
	var all uint64
	for _, word := range n {
		all |= word
	}
	return all == 0
}

// numberOf returns the part of a value that counts games.
func (k valueKind) numberOf(value []uint64) number {
	if k.chance {
		return value[1:]
	}
	return value
}

func (k valueKind) add(sum, value []uint64) {
	if k.chance {
		sum[0] = math.Float64bits(math.Float64frombits(sum[0]) + math.Float64frombits(value[0]))
	}
	k.numberOf(sum).add(k.numberOf(value))
}
