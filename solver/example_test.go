package solver_test

import (
	"context"
	"fmt"
	"log"

	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// triangle returns the 15-hole triangle, with its top hole empty.
func triangle(finish string) model.Puzzle {
	p, err := model.ParseGrid(model.Triangular, "./oo/ooo/oooo/ooooo", finish)
	if err != nil {
		log.Fatal(err)
	}
	return p
}

// An answer is a solution, a proof that there is none, or the limit that ran out.
func ExampleSolver_Solve() {
	p := triangle("a1")
	r := solver.New(p).Solve(context.Background(), p.Start, solver.Limits{})
	fmt.Println(r.Verdict, "in", len(r.Jumps), "jumps")

	r = solver.New(p).Solve(context.Background(), p.Start, solver.Limits{Workers: 1, Positions: 1})
	fmt.Println(r.Verdict, r.Reason)

	p = triangle("a2")
	r = solver.New(p).Solve(context.Background(), p.Start, solver.Limits{})
	fmt.Println(r.Verdict, r.Reason)
	// Output:
	// solved in 13 jumps
	// unknown positions
	// impossible position-class
}

// Hints says which jumps keep the game winnable.
func ExampleSolver_Hints() {
	p, err := model.ParseGrid(model.Square, ".oo.o", "any")
	if err != nil {
		log.Fatal(err)
	}
	for _, hint := range solver.New(p).Hints(context.Background(), p.Start, solver.Limits{}, nil) {
		fmt.Println(hint.Jump, hint.Verdict)
	}
	// Output:
	// b1-d1 solved
	// c1-a1 impossible
}

func ExampleSolver_Shortest() {
	p := triangle("any")
	r := solver.New(p).Shortest(context.Background(), p.Start, solver.Limits{})
	fmt.Println(r.Moves(), "moves; proved:", r.Optimal)
	// Output: 10 moves; proved: true
}

func ExampleSolver_Count() {
	p := triangle("any")
	census, err := solver.New(p).Count(context.Background(), p.Start, solver.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(census.Solutions, "solutions")
	// Output: 29760 solutions
}

// A game that cannot be won still has a best ending.
func ExampleSolver_FewestPegs() {
	p, err := model.ParseGrid(model.Square, "oo.ooo", "any")
	if err != nil {
		log.Fatal(err)
	}
	best := solver.New(p).FewestPegs(context.Background(), p.Start, solver.Limits{})
	fmt.Println(best.Pegs, "pegs; proved:", best.Proved)
	// Output: 2 pegs; proved: true
}
