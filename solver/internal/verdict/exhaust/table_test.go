package exhaust

import (
	"testing"

	"pegsolitaire/solver/internal/meter"
)

func TestAFullTableForgetsButIsNeverMistaken(t *testing.T) {
	const keys, limit = 100_000, 64 << 10
	var table Table[[2]uint64]
	m := meter.New(t.Context(), 0, limit, 1)
	for i := range uint64(keys) {
		table.Add([2]uint64{i + 1, 0}, m)
	}
	for _, room := range []int64{limit, limit / 4} {
		table.Shrink(room)
		kept := 0
		for i := range uint64(keys) {
			if table.Has([2]uint64{i + 1, 0}) {
				kept++
			}
			if table.Has([2]uint64{i + 1, 1}) {
				t.Fatal("found a key that was never added")
			}
		}
		if table.Bytes() > room || kept == 0 || kept == keys {
			t.Errorf("%d bytes of %d hold %d keys", table.Bytes(), room, kept)
		}
	}
}
