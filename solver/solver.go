// Package solver answers questions about peg solitaire positions: whether they
// can be won and how, in how many ways, and in how few moves.
//
// It never guesses. A solution is replayed through the model before it is
// returned, "impossible" rests on a proof, and all else is "unknown".
package solver

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/verdict"
)

// Solver answers for positions on one puzzle's board, with its finish, and gets
// faster as it learns. Calls from several goroutines take turns. Positions must
// lie on the board.
type Solver struct {
	puzzle model.Puzzle
	board  *topology.Board
	lock   sync.Mutex
	core   core
	// counted is the last position whose solutions were counted, if any.
	counted *counted
}

// New returns a solver that knows nothing yet.
func New(p model.Puzzle) *Solver {
	board := topology.New(p.Board)
	return &Solver{puzzle: p, board: board, core: newCore(board, p.Finish)}
}

// begin waits for the solver's turn, which lasts until the run's end is called.
func (s *Solver) begin(ctx context.Context, l Limits) *run {
	s.lock.Lock()
	r := begin(ctx, l)
	end := r.end
	r.end = func() {
		end()
		s.lock.Unlock()
	}
	return r
}

// Solve finds a way to win from pegs, or proves that there is none. Asked again
// along a solution that it gave, it keeps to that solution.
func (s *Solver) Solve(ctx context.Context, pegs model.Position, l Limits) Result {
	return s.Judge(ctx, []model.Position{pegs}, l, nil)[0]
}

// Judge solves several positions within one set of limits, the easy ones first.
// If decided is not nil it hears of each verdict as it arrives, from any
// goroutine but one call at a time.
func (s *Solver) Judge(ctx context.Context, positions []model.Position, l Limits, decided func(index int, r Result)) []Result {
	r := s.begin(ctx, l)
	defer r.end()
	return s.judge(r, positions, decided)
}

func (s *Solver) judge(r *run, positions []model.Position, decided func(index int, r Result)) []Result {
	results := make([]Result, len(positions))
	answered := func(i int, a verdict.Answer) {
		results[i] = s.result(r, positions[i], a, nil)
		if decided != nil {
			decided(i, results[i])
		}
	}
	if slices.ContainsFunc(positions, s.isVariant) {
		s.core.variants().Judge(r.Meter, positions, answered)
	} else {
		sets := make([]model.Set, len(positions))
		for i := range positions {
			sets[i] = positions[i].Set
		}
		s.core.Judge(r.Meter, sets, answered)
	}
	for i := range results {
		if results[i].Verdict == "" {
			results[i] = s.result(r, positions[i], verdict.Answer{}, r.Err())
		}
	}
	return results
}

// result is the one way out for every engine's answer, and where solutions are replayed.
func (s *Solver) result(r *run, pegs model.Position, a verdict.Answer, err error) Result {
	result := Result{Verdict: Unknown, Effort: r.effort()}
	switch {
	case err != nil:
	case a.Solved:
		jumps := s.board.Jumps(a.Lines)
		var end model.Position
		end, err = s.puzzle.From(pegs).After(jumps)
		switch {
		case err != nil:
			err = fmt.Errorf("the engine's solution is illegal: %w", err)
		case !s.puzzle.WonAt(end):
			err = errors.New("the engine's solution misses the finish")
		default:
			result.Verdict = Solved
			result.Jumps = jumps
			result.LowerBound = min(1, len(jumps))
			result.Optimal = result.Moves() == result.LowerBound
			return result
		}
	case a.Decided():
		result.Verdict = Impossible
		result.Reason = proofReasons[a.Proof]
		return result
	}
	result.Reason = limitReason(err)
	if result.Reason == EngineFailed {
		result.Err = err
	}
	return result
}

// Hint is the verdict on the position after one jump.
type Hint struct {
	Jump model.Jump
	Result
}

// Hints judges every legal jump from pegs. A won game has none. Judge describes decided.
func (s *Solver) Hints(ctx context.Context, pegs model.Position, l Limits, decided func(Hint)) []Hint {
	var hints []Hint
	var positions []model.Position
	for _, j := range s.puzzle.Board.Jumps(pegs) {
		if after, err := s.puzzle.Play(pegs, j); err == nil {
			hints, positions = append(hints, Hint{Jump: j}), append(positions, after)
		}
	}
	results := s.Judge(ctx, positions, l, func(i int, r Result) {
		if decided != nil {
			decided(Hint{hints[i].Jump, r})
		}
	})
	for i, r := range results {
		hints[i].Result = r
	}
	return hints
}

// LastPegHoles returns the holes where the position class lets a last peg end, and that every
// marked peg can get to. No other hole is possible, and these may be impossible for other reasons.
func LastPegHoles(b model.Board, pegs model.Position) model.Set {
	board := topology.New(b)
	holes := topology.Union(board.Finishes(board.Span(nil), pegs.Set, model.Finish{}))
	for _, mark := range pegs.Marks() {
		for n, distance := range board.Distances(board.Number(mark.At)) {
			if distance == topology.Unreachable || mark.Bound && mark.Home != board.Holes[n] {
				holes = holes.Without(board.Holes[n])
			}
		}
	}
	return holes
}

// Shrink forgets the least useful of what the solver has learned, down to about bytes.
func (s *Solver) Shrink(bytes int64) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.core.Shrink(bytes)
}

// isVariant reports whether the engines of the plain game cannot answer for a position. They know every board, but no other goal.
func (s *Solver) isVariant(pegs model.Position) bool {
	return pegs.HasMarks() || s.puzzle.Finish.Stuck > 0
}
