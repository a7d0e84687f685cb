package store

import (
	"fmt"
	"testing"
)

func TestTheSampleOfADrawnDraftOpensWithItsFlaw(t *testing.T) {
	visitSamples(t, "v3", func(s *Store) {
		_, d := s.ClaimDraft()
		drawn := d.Redo[0]
		const want = "{[[3 4]] [[1 3]] {[0 0 2 0 2 2 0 2.5] [{[1 2 3] false} {[1 2 3 4] true}]} 2 0 2}"
		if got := fmt.Sprint(must(drawn.Extras())); got != want || drawn.Stuck != 1 || drawn.Turn != 30 || drawn.Source.Number != 2 {
			t.Errorf("%s in %+v", got, drawn)
		}
	})
}

func TestExtrasThatDoNotFitTheHolesAreRefused(t *testing.T) {
	for _, x := range []spelledExtras{{Cuts: "1 4"}, {Marks: "0 1"}, {Marks: "1"}, {Runs: "1 2 3"}, {Scale: "0 0 NaN"}} {
		if d := (Drawing{Lattice: "square", Rows: "oo.", spelledExtras: x}); d.check() == nil {
			t.Errorf("%+v was taken", x)
		}
	}
}
