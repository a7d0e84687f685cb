package teach

import (
	"context"
	"testing"

	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
)

func TestAStoppedSearchKeepsTheSolution(t *testing.T) {
	entry, _ := catalog.Find("english")
	p := entry.Puzzle
	solved := solver.New(p).Solve(t.Context(), p.Start, solver.Limits{})
	ctx, stop := context.WithCancel(t.Context())
	stop()
	r := shorten(ctx, p, solver.Limits{}, solved)
	if end, err := p.After(r.Jumps); err != nil || !p.WonAt(end) || r.Verdict != solver.Solved || r.Reason != solver.Stopped {
		t.Errorf("%+v", r)
	}
}
