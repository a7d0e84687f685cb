package model_test

import (
	"fmt"
	"log"

	"pegsolitaire/model"
)

// A position is a value. Playing a jump returns the next one, or says why the jump is illegal.
func ExamplePuzzle_Play() {
	p, err := model.ParseGrid(model.Square, "oo.o", "b1")
	if err != nil {
		log.Fatal(err)
	}
	for pegs := p.Start; p.Outcome(pegs) == model.Playing; {
		jump := p.Board.Jumps(pegs)[0]
		pegs, err = p.Play(pegs, jump)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(jump, p.Board.Grid(pegs), p.Outcome(pegs))
	}
	// Output:
	// a1-c1 ..oo playing
	// d1-b1 .o.. won
}

// A game remembers its jumps, so that they can be taken back and made again.
func ExampleTree() {
	p, err := model.ParseGrid(model.Triangular, "./oo/ooo", "any")
	if err != nil {
		log.Fatal(err)
	}
	game := model.NewTree(p)
	if err := game.Play(p.Board.Jumps(game.Pegs())[0]); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Jumps(), game.Pegs())
	game.Undo()
	fmt.Println(game.Jumps(), game.Pegs())
	game.Redo()
	fmt.Println(game.Jumps(), game.Pegs())
	// Output:
	// [a3-a1] a1 b2 b3 c3
	// [] a2 a3 b2 b3 c3
	// [a3-a1] a1 b2 b3 c3
}

// A move is a run of jumps by one peg.
func ExampleMoves() {
	a1 := model.Hole{}
	c1 := model.Hole{Col: 2}
	c3 := model.Hole{Col: 2, Row: 2}
	e3 := model.Hole{Col: 4, Row: 2}
	fmt.Println(model.Moves([]model.Jump{{From: a1, To: c1}, {From: c1, To: c3}, {From: e3, To: model.Hole{Col: 4}}}))
	// Output: [[a1-c1 c1-c3] [e3-e1]]
}
