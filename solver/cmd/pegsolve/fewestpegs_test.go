package main

import (
	"math/rand/v2"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver"
	"pegsolitaire/solver/internal/naive"
)

func TestFewestPegsAgreesWithTryingEveryLine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pastTheFinish := 0
	for range 400 {
		p := naive.Puzzle(random)
		if p.Start.Len() > 10 {
			continue
		}
		free := model.Puzzle{Board: p.Board, Start: p.Start}
		fewest := naive.New(free).About(p.Start).FewestPegs
		winnable := naive.New(p).Winnable(p.Start)
		r, salvage := fewestPegs(t.Context(), p, solver.Limits{})
		end, err := free.After(salvage.Jumps)
		if err != nil || end.Len() != fewest || salvage.Pegs != fewest || !salvage.Proved || (r.Verdict == solver.Solved) != winnable {
			t.Fatalf("%v %s to %v: %v, %+v, want %d pegs (%v)",
				p.Board.Lattice(), p.Board.Grid(p.Start), p.Finish, r.Verdict, salvage, fewest, err)
		}
		if winnable && fewest < p.Finish.Pegs() {
			pastTheFinish++
		}
	}
	if pastTheFinish == 0 {
		t.Error("no puzzle could leave fewer pegs than its finish")
	}
}
