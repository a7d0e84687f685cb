package index_test

import (
	"math/rand/v2"
	"testing"

	"pegsolitaire/solver/internal/index"
)

func TestAnIndexNumbersPositionsAsAMapWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var x index.Index[[2]uint64]
	for _, most := range []int{500, 1, 64} {
		x.Reset(most)
		numbers := map[[2]uint64]int{}
		for len(numbers) < most {
			key := [2]uint64{random.Uint64N(30), random.Uint64N(30)}
			want, known := numbers[key]
			if !known {
				want = len(numbers)
				numbers[key] = want
			}
			found := x.Find(key)
			n, fresh := x.Add(key)
			if n != want || fresh == known || known && found != want || !known && found != -1 {
				t.Fatalf("%v is %d, found as %d, fresh %v; want %d, known %v", key, n, found, fresh, want, known)
			}
		}
	}
}
