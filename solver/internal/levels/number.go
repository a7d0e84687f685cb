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

// tally is the chance that random jumps reach a position, as float bits, and
// then the number of games that do.
type tally []uint64

func (t tally) chance() float64 { return math.Float64frombits(t[0]) }

func (t tally) games() number { return number(t[1:]) }

func (t tally) add(other tally) {
	t[0] = math.Float64bits(t.chance() + other.chance())
	t.games().add(other.games())
}
