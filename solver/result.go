package solver

import (
	"context"
	"errors"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
)

// Verdict is the answer to "can this be won?".
type Verdict string

// The verdicts. Solved was replayed through the model, and Impossible rests on a proof.
const (
	Unknown    Verdict = "unknown"
	Solved     Verdict = "solved"
	Impossible Verdict = "impossible"
)

// Reason names the proof behind Impossible, or the limit behind Unknown.
type Reason string

// The proofs.
const (
	NoJumps      Reason = "no-jumps"
	Class        Reason = "position-class"
	Pagoda       Reason = "pagoda"
	WholeNumbers Reason = "whole-numbers"
	Exhausted    Reason = "exhaustive-search"
	Unsat        Reason = "unsat"
	// MarkedPegs says that the marked pegs cannot all be in the finish, whatever the others do.
	MarkedPegs Reason = "marked-pegs"
)

// The limits. With EngineFailed, Result.Err says what went wrong.
const (
	Timeout       Reason = "timeout"
	MemoryLimit   Reason = "memory"
	PositionLimit Reason = "positions"
	Stopped       Reason = "stopped"
	EngineFailed  Reason = "engine-failed"
	// Unsupported is the answer of an engine that does not know the puzzle's rules.
	Unsupported Reason = "unsupported"
)

var proofReasons = map[verdict.Proof]Reason{
	verdict.NoJumps: NoJumps, verdict.Class: Class, verdict.Pagoda: Pagoda,
	verdict.WholeNumbers: WholeNumbers, verdict.Search: Exhausted, verdict.Unsatisfiable: Unsat,
	verdict.Marks: MarkedPegs,
}

// ErrUnsupported is the error of an engine that does not know a puzzle's rules.
var ErrUnsupported = errors.New("only the default engine knows marked pegs and stuck finishes")

func limitReason(err error) Reason {
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return Timeout
	case errors.Is(err, context.Canceled):
		return Stopped
	case errors.Is(err, meter.ErrMemory):
		return MemoryLimit
	case errors.Is(err, meter.ErrPositions):
		return PositionLimit
	}
	return EngineFailed
}

// Effort is what a search has cost.
type Effort struct {
	Positions uint64
	Elapsed   time.Duration
	Memory    int64 // the peak of its tables, in bytes
}

// Result is the answer for one position.
type Result struct {
	Verdict Verdict
	// Reason is empty for Solved, unless a limit ended the search for fewer moves.
	Reason Reason
	Err    error
	Jumps  []model.Jump
	// Optimal is true only if no solution has fewer moves; none has fewer than LowerBound.
	Optimal    bool
	LowerBound int
	Effort
}

// Moves returns the number of moves in the solution.
func (r Result) Moves() int { return len(model.Moves(r.Jumps)) }

// LimitError is the error of a count that could not finish.
type LimitError struct{ Reason Reason }

func (e *LimitError) Error() string { return "the count did not finish: " + string(e.Reason) }
