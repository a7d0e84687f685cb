package solver

import (
	"cmp"
	"context"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict/trap"
)

// trapPositions is about a second's work. Few traps lie beyond it, and they are far beyond.
const trapPositions = 60_000_000

// Trap returns the fewest holes, at most three and none in the finish, such that every
// game from pegs ends with a peg in one of them. Of several traps it prefers holes that
// hold a peg now. The set is empty unless both the loss and the trap are proved within
// the limits. Without a limit on positions, the search has a small one of its own.
//
// Marked pegs end a game sooner than the search knows, and a stuck finish may be anywhere, so neither has a trap.
func (s *Solver) Trap(ctx context.Context, pegs model.Position, l Limits) model.Set {
	if s.isVariant(pegs) {
		return model.Set{}
	}
	l.Positions = cmp.Or(l.Positions, trapPositions)
	r := s.begin(ctx, l)
	defer r.end()
	return s.core.trap(r.Meter, pegs.Set)
}

func (c *sizedCore[B]) trap(m *meter.Meter, pegs model.Set) (holes model.Set) {
	search := trap.Search[B]{Layout: c.layout, Finish: c.layout.Encode(c.finish.Holes), Meter: m}
	found, proved := search.Run(c.layout.Encode(pegs))
	if !proved {
		return holes
	}
	for _, n := range c.layout.AppendPegs(nil, found) {
		holes = holes.With(c.layout.Holes[n])
	}
	return holes
}
