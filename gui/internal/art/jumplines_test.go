package art

import (
	"testing"

	"pegsolitaire/model"
)

func TestJumpLinksAreThoseOfTheLattice(t *testing.T) {
	for _, c := range []struct {
		lattice model.Lattice
		grid    string
		links   int
	}{
		{model.Square, "ooo/o.o/ooo", 12},
		{model.Diagonal, "ooo/o.o/ooo", 16},
		{model.Triangular, ".##/oo#/ooo", 6},
		{model.Square, "oo/o.", 0},
	} {
		p, err := model.ParseGrid(c.lattice, c.grid, "any")
		if got := len(jumpLinks(p.Board)); err != nil || got != c.links {
			t.Errorf("%v %s has %d links, want %d: %v", c.lattice, c.grid, got, c.links, err)
		}
	}
}
