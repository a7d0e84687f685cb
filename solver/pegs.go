package solver

import (
	"context"

	"pegsolitaire/model"
)

// Salvage is the line that leaves the fewest pegs.
type Salvage struct {
	Jumps  []model.Jump
	Pegs   int  // left after Jumps
	Proved bool // no line leaves fewer
}

// FewestPegs finds the line that leaves the fewest pegs, anywhere. The finish plays no part,
// so in a game that is not lost the line may pass through a finish of several pegs.
func (s *Solver) FewestPegs(ctx context.Context, pegs model.Position, l Limits) Salvage {
	r := s.begin(ctx, l)
	defer r.end()
	var lines []uint16
	var proved bool
	if pegs.HasMarks() {
		lines, proved = s.core.variants().FewestPegs(r.Meter, pegs)
	} else {
		lines, proved = s.core.FewestPegs(r.Meter, pegs.Set)
	}
	jumps := s.board.Jumps(lines)
	if _, err := (model.Puzzle{Board: s.puzzle.Board, Start: pegs}).After(jumps); err != nil {
		return Salvage{Pegs: pegs.Len()}
	}
	return Salvage{jumps, pegs.Len() - len(jumps), proved}
}

// DeadEnd is the game that ends with the most pegs.
type DeadEnd struct {
	Jumps []model.Jump // after which no jump is legal
	Pegs  int          // left after Jumps
	// No game leaves more pegs than Bound. If that is more than Pegs, Reason names the limit that ran out.
	Bound  int
	Reason Reason
	Effort
}

// Proved reports whether no game leaves more pegs.
func (d DeadEnd) Proved() bool { return d.Reason == "" }

// MostPegs finds the game that leaves the most pegs with no jump to make. The finish plays no
// part, so the game may pass through a finish of several pegs. Whatever the limits, it returns a whole game.
func (s *Solver) MostPegs(ctx context.Context, pegs model.Position, l Limits) DeadEnd {
	r := s.begin(ctx, l)
	defer r.end()
	lines, bound := s.core.variants().MostPegs(r.Meter, pegs)
	d := DeadEnd{Jumps: s.board.Jumps(lines), Pegs: pegs.Len() - len(lines), Bound: bound, Effort: r.effort()}
	end, err := model.Puzzle{Board: s.puzzle.Board, Start: pegs}.After(d.Jumps)
	if err != nil || len(s.puzzle.Board.Jumps(end)) > 0 {
		return DeadEnd{Pegs: pegs.Len(), Bound: pegs.Len(), Reason: EngineFailed}
	}
	if d.Bound > d.Pegs {
		d.Reason = limitReason(r.Err())
	}
	return d
}
