// Package origin tells whether a position, as someone has copied it from a real
// board, can have come from that board's start, and if not, what was likely miscopied.
package origin

import (
	"context"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/internal/board/topology"
)

// defaultPositions bounds a search whose limits give neither time nor positions.
const defaultPositions = 3_000_000

// Finding is what is known of where a position came from.
type Finding struct {
	// Verdict is Solved if a game leads to the position, and Impossible if it is proved that none does.
	Verdict solver.Verdict
	// Reason is the least simple of the proofs against the starts, or the limit that ran out.
	Reason solver.Reason
	// Game leads to the position, if the verdict is Solved.
	Game Game
	// Fixes is filled only for Impossible, the likeliest first. It may be empty even then.
	Fixes []Fix
}

// Game is a line of play, which has been replayed through the model.
type Game struct {
	Start model.Set
	Jumps []model.Jump
}

// Trace looks for a game that leads from any of the starts to pegs. If there is
// none, it offers up to most fixes: a peg added or removed or, failing any of
// those, a peg moved to a neighbouring hole. A fix that the limits leave
// undecided is passed over. The starts and pegs must lie on the board. No peg counts as
// marked, so the game that is found may jump over one, but what is impossible is so with marks too.
//
// If l gives neither time nor positions, the budget is a fraction of a second
// on the English board. Trace uses one core, and reports no progress.
func Trace(ctx context.Context, board model.Board, starts []model.Set, pegs model.Set, most int, l solver.Limits) Finding {
	ctx, cancel := l.Share(ctx, defaultPositions)
	defer cancel()
	t := newTracer(board, starts, l)
	entered := t.pose(pegs)
	t.settle(ctx, []*question{entered}, 1)
	finding := entered.Finding
	if finding.Verdict != solver.Impossible {
		return finding
	}
	played := sample(t.board, starts, pegs.Len())
	for _, fixes := range [][]Fix{toggles(board, pegs), shifts(board, pegs)} {
		played.rank(t.board, fixes)
		finding.Fixes = t.reachable(ctx, fixes, most)
		if len(finding.Fixes) > 0 {
			break
		}
	}
	return finding
}

// Vacancies returns every start with one empty hole, for a board whose owner may begin anywhere.
func Vacancies(board model.Board) (starts []model.Set) {
	for h := range board.Holes().All() {
		starts = append(starts, board.Holes().Without(h))
	}
	return starts
}

// reachable returns the first few of the fixes that a game leads to.
func (t *tracer) reachable(ctx context.Context, fixes []Fix, most int) (found []Fix) {
	questions := make([]*question, len(fixes))
	for i, fix := range fixes {
		questions[i] = t.pose(fix.Pegs)
	}
	t.settle(ctx, questions, most)
	for i, fix := range fixes {
		if questions[i].Verdict == solver.Solved && len(found) < most {
			fix.Game = questions[i].Game
			found = append(found, fix)
		}
	}
	return found
}

// Starts returns the starts that the owner of a puzzle's board may well have used: the puzzle's own, held any way
// round. If that has one empty hole, they may also have begun in the centre or, on a board with none, anywhere.
func Starts(p model.Puzzle) (starts []model.Set) {
	board := topology.New(p.Board)
	centre := p.Board.Holes()
	for _, symmetry := range board.Symmetries() {
		if image := board.Image(symmetry, p.Start.Set); !slices.Contains(starts, image) {
			starts = append(starts, image)
		}
		for number, image := range symmetry {
			if image != number {
				centre = centre.Without(board.Holes[number])
			}
		}
	}
	fromCentre := p.Board.Holes().Minus(centre)
	switch {
	case p.Board.Holes().Minus(p.Start.Set).Len() != 1:
		return starts
	case centre.Len() != 1:
		return Vacancies(p.Board)
	case slices.Contains(starts, fromCentre):
		return starts
	}
	return append(starts, fromCentre)
}
