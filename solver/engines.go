package solver

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/count/levels"
	"pegsolitaire/solver/internal/engines/smt"
	"pegsolitaire/solver/internal/verdict"
)

// Method is a way to search. None falls back on another.
type Method string

// The methods. Auto is what Solver.Solve uses.
const (
	Auto          Method = "auto"
	DFS           Method = "dfs"
	BFS           Method = "bfs"
	Backward      Method = "backward"
	Bidirectional Method = "bidirectional"
	SMT           Method = "smt"
)

// Methods lists every method.
func Methods() []Method { return []Method{Auto, DFS, BFS, Backward, Bidirectional, SMT} }

// ErrNoZ3 is a result's Err when SMT cannot find z3. It says how to install it.
var ErrNoZ3 = smt.ErrMissing

// Engine is a method with its settings.
type Engine struct {
	Method Method
	// NoMemo and NoSymmetry turn those parts of DFS off.
	NoMemo, NoSymmetry bool
	// Z3 is the program that SMT runs. If empty, it is looked for on PATH.
	Z3 string
}

// Solve solves a puzzle from its start, knowing nothing beforehand. Only Auto knows marked pegs and stuck finishes.
func (e Engine) Solve(ctx context.Context, p model.Puzzle, l Limits) Result {
	s := New(p)
	r := s.begin(ctx, l)
	defer r.end()
	if s.isVariant(p.Start) && cmp.Or(e.Method, Auto) != Auto {
		return Result{Verdict: Unknown, Reason: Unsupported}
	}
	var a verdict.Answer
	var err error
	switch e.Method {
	case Auto, "":
		return s.judge(r, []model.Position{p.Start}, nil)[0]
	case DFS:
		a, err = s.core.backtrack(r.Meter, p.Start.Set, !e.NoMemo, !e.NoSymmetry)
	case BFS:
		a, err = s.core.levels(r.Meter, p.Start.Set, false).Search(levels.Forward)
	case Backward:
		a, err = s.core.levels(r.Meter, p.Start.Set, false).Search(levels.Backward)
	case Bidirectional:
		a, err = s.core.levels(r.Meter, p.Start.Set, false).Search(levels.BothWays)
	case SMT:
		report, err := smt.Solve(r.Meter, e.Z3, p)
		result := s.result(r, p.Start, report.Answer, err)
		result.Memory = report.Memory
		return result
	default:
		err = fmt.Errorf("%q is not an engine", e.Method)
	}
	return s.result(r, p.Start, a, err)
}

// WriteSMT states a puzzle as a commented SMT-LIB 2 script, which is
// satisfiable exactly when the puzzle can be won from its start. For marked
// pegs and stuck finishes it writes nothing, and returns ErrUnsupported.
func WriteSMT(w io.Writer, p model.Puzzle) error {
	if !p.Reversible() {
		return ErrUnsupported
	}
	return smt.Write(w, p)
}
