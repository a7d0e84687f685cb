package levels

import (
	"math"
	"math/big"
	"math/bits"
)

// kind is what a level keeps with each position: nothing, or the games that reach it.
// No value is zero.
type kind struct {
	words int
	// chance makes the first word a float's bits. The rest are a number.
	chance bool
}

// counts is the kind that counting begins with.
var counts = kind{words: 1}

// addAll adds each picked value, of so many words, to the sum in its slot.
func (k kind) addAll(sums []uint64, slots []uint32, values []uint64, picked []uint32, words int) {
	if k.chance && k.words == 2 {
		for i, at := range picked {
			sum := (*[2]uint64)(sums[2*slots[i]:])
			value := (*[2]uint64)(values[2*int(at):])
			sum[0] = addFloats(sum[0], value[0])
			sum[1] += value[1]
		}
		return
	}
	for i, at := range picked {
		sum, value := sums[int(slots[i])*k.words:][:k.words], values[int(at)*words:][:words]
		if k.chance {
			sum[0] = addFloats(sum[0], value[0])
			sum, value = sum[1:], value[1:]
		}
		number(sum).add(value)
	}
}

func addFloats(a, b uint64) uint64 {
	return math.Float64bits(math.Float64frombits(a) + math.Float64frombits(b))
}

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
