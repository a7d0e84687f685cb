package teach

import (
	"context"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// Trap is Solver.Trap for a position that is known to be lost, with the reasons that Why or Certify gave.
// A stranded peg is a trap by itself, and so needs no search, however large the board.
func Trap(ctx context.Context, engine *solver.Solver, p model.Puzzle, reasons []Reason, l solver.Limits) model.Set {
	for _, r := range reasons {
		if r.Kind != Stranded {
			continue
		}
		for h := range r.Holes.Minus(p.Finish.Holes).All() {
			return model.SetOf(h)
		}
	}
	return engine.Trap(ctx, p.Start, l)
}

// Trap words a trap, whose holes are ringed.
func (w Words) Trap(p model.Puzzle, trap model.Set) string {
	holes := strings.Join(p.Labels().Holes(trap), ", ")
	switch {
	case trap.Len() == 1 && p.Finish.Any():
		return w.T("However you play on, a peg is left on %s, and at least one more somewhere else.", holes)
	case trap.Len() == 1:
		return w.T("However you play on, a peg is left on %s.", holes)
	case p.Finish.Any():
		return w.T("However you play on, a peg is left on one of these holes: %s. At least one more peg is left too.", holes)
	default:
		return w.T("However you play on, a peg is left on one of these holes: %s.", holes)
	}
}
