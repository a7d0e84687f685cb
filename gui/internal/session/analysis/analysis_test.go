package analysis

import (
	"slices"
	"testing"

	"pegsolitaire/gui/internal/job/jobtest"
	"pegsolitaire/gui/internal/prefs"
	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
)

func studyTriangle() (*Analysis, *jobtest.Desk) {
	desk := jobtest.New()
	a := New(desk.Runner, &prefs.Prefs{})
	entry, _ := catalog.Find("triangle15")
	a.Study(entry.Puzzle)
	desk.Settle()
	return a, desk
}

func TestItCountsThePositionAndCompares(t *testing.T) {
	a, desk := studyTriangle()
	p := a.Puzzle
	pegs, _ := p.Play(p.Start, p.Board.Jumps(p.Start)[0])
	a.Study(p.From(pegs))
	desk.Settle()
	if !a.Complete() || a.Census.Solutions.Int64() != 29760/2 {
		t.Fatalf("%+v", a.Census)
	}
	a.Compare([]solver.Engine{{Method: solver.DFS}, {Method: solver.Backward}})
	desk.Settle()
	if slices.ContainsFunc(a.Comparisons, func(c Comparison) bool { return len(c.Result.Jumps) != 12 }) || a.Busy() {
		t.Errorf("%+v", a.Comparisons)
	}
}

func TestItFindsARareEndingAndEverNewSolutions(t *testing.T) {
	a, desk := studyTriangle()
	var games [][]model.Jump
	keep := func(e Example) { games = append(games, e.Jumps) }
	a.FindEnding(8, keep)
	desk.Settle()
	if end, _ := a.Puzzle.After(games[0]); end.Len() != 8 || a.Puzzle.Outcome(end) != model.Stuck {
		t.Fatal(games[0])
	}
	for range 2 {
		a.FindAnother(nil, keep)
		desk.Settle()
	}
	if !a.Puzzle.WonBy(games[1]) || !a.Puzzle.WonBy(games[2]) || slices.Equal(games[1], games[2]) {
		t.Error(games[1:])
	}
}
