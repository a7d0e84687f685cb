package origin

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/internal/board/topology"
)

const (
	// The budget of one attempt starts small and grows, so that a hard question starves no easy one.
	firstPositions = 2_000
	growth         = 4
	lastPositions  = 1 << 40
	// setUpPerHole is charged for each attempt, since a proof may count no positions at all.
	setUpPerHole = 20
)

// proofs are in order from the simplest.
var proofs = []solver.Reason{solver.Class, solver.NoJumps, solver.Pagoda, solver.WholeNumbers, solver.Exhausted}

// tracer shares one set of limits, and what its solvers learn, among all questions.
//
// With pegs and empty holes swapped, a game runs backward by the same jumps. So
// each start is the finish of a puzzle, and every position is a question for that puzzle's solver.
type tracer struct {
	board   *topology.Board
	span    *topology.Span
	byClass map[topology.Parity][]model.Set // the starts
	solvers map[model.Set]*solver.Solver    // by start
	limits  solver.Limits                   // its Memory is one solver's share
	spent   uint64
}

// question asks whether a game leads to a position.
type question struct {
	Finding
	pegs model.Set
	// open holds the starts that are still worth trying.
	open []model.Set
	// gaveUp is why a start was dropped without a proof, if one was.
	gaveUp solver.Reason
}

func newTracer(board model.Board, starts []model.Set, l solver.Limits) *tracer {
	t := &tracer{board: topology.New(board), byClass: map[topology.Parity][]model.Set{}, solvers: map[model.Set]*solver.Solver{}, limits: l}
	t.span = t.board.Span(nil)
	t.limits.Memory = max(1, cmp.Or(l.Memory, solver.DefaultMemory)/int64(max(1, len(starts))))
	for _, start := range starts {
		class := t.class(start)
		t.byClass[class] = append(t.byClass[class], start)
	}
	return t
}

func (t *tracer) class(pegs model.Set) topology.Parity {
	return t.span.Class(topology.ParityOf(t.board.Numbers(pegs)...))
}

// pose rules out the starts of another position class, which is most of them.
func (t *tracer) pose(pegs model.Set) *question {
	q := &question{pegs: pegs, open: t.byClass[t.class(pegs)]}
	q.Verdict = solver.Impossible
	q.Reason = solver.Class
	if len(q.open) > 0 {
		q.Verdict = solver.Unknown
	}
	return q
}

// settle works on the questions in their order, until so many of the first are solved, or all are decided, or a limit runs out.
func (t *tracer) settle(ctx context.Context, questions []*question, wanted int) {
	for positions := uint64(firstPositions); t.limitHit(ctx) == ""; positions = min(growth*positions, lastPositions) {
		solved := 0
		undecided := false
		for _, q := range questions {
			if solved >= wanted {
				break
			}
			t.attempt(ctx, q, positions)
			if q.Verdict == solver.Solved {
				solved++
			}
			undecided = undecided || len(q.open) > 0
		}
		if !undecided {
			break
		}
	}
	for _, q := range questions {
		if q.Verdict == solver.Unknown {
			q.Reason = cmp.Or(q.gaveUp, t.limitHit(ctx))
		}
	}
}

// limitHit returns the limit that has run out, if one has.
func (t *tracer) limitHit(ctx context.Context) solver.Reason {
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return solver.Timeout
	case ctx.Err() != nil:
		return solver.Stopped
	case t.limits.Positions > 0 && t.spent >= t.limits.Positions:
		return solver.PositionLimit
	}
	return ""
}

// attempt gives each open start so many positions.
func (t *tracer) attempt(ctx context.Context, q *question, positions uint64) {
	if q.Verdict != solver.Unknown {
		return
	}
	starts := q.open
	q.open = nil
	for _, start := range starts {
		r := t.solve(ctx, start, q.pegs, positions)
		switch {
		case r.Verdict == solver.Solved:
			q.Finding = Finding{Verdict: solver.Solved, Game: Game{start, r.Jumps}}
			q.open = nil
			return
		case r.Verdict == solver.Impossible:
			q.Reason = proofs[max(slices.Index(proofs, q.Reason), slices.Index(proofs, r.Reason))]
		case r.Reason == solver.MemoryLimit, r.Reason == solver.EngineFailed:
			q.gaveUp = r.Reason // more positions would not help
		default:
			q.open = append(q.open, start)
		}
	}
	if len(q.open) == 0 && q.gaveUp == "" {
		q.Verdict = solver.Impossible
	}
}

// solve looks for a game from one start to pegs.
func (t *tracer) solve(ctx context.Context, start, pegs model.Set, positions uint64) solver.Result {
	board := t.board.Model
	holes := board.Holes()
	switch limit := t.limitHit(ctx); {
	case start == pegs:
		return solver.Result{Verdict: solver.Solved}
	case start == holes: // as a finish, its empty set of vacancies would mean "anywhere"
		return solver.Result{Verdict: solver.Impossible, Reason: solver.NoJumps}
	case limit != "":
		return solver.Result{Verdict: solver.Unknown, Reason: limit}
	case t.limits.Positions > 0:
		positions = min(positions, t.limits.Positions-t.spent)
	}
	if t.solvers[start] == nil {
		t.solvers[start] = solver.New(model.Puzzle{Board: board, Finish: model.Finish{Holes: holes.Minus(start)}})
	}
	limits := solver.Limits{Positions: positions, Memory: t.limits.Memory, Workers: 1}
	r := t.solvers[start].Solve(ctx, model.Position{Set: holes.Minus(pegs)}, limits)
	t.spent += r.Positions + uint64(setUpPerHole*holes.Len())
	if r.Verdict != solver.Solved {
		return r
	}
	slices.Reverse(r.Jumps)
	end, err := model.Puzzle{Board: board, Start: model.Position{Set: start}}.After(r.Jumps)
	if err != nil || end.Set != pegs {
		return solver.Result{Verdict: solver.Unknown, Reason: solver.EngineFailed}
	}
	return r
}
