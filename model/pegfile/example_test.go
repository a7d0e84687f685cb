package pegfile_test

import (
	"fmt"
	"log"

	"pegsolitaire/model/pegfile"
)

// Parse reads a board as someone typed it, and Format writes it as .peg text.
func ExampleParse() {
	typed := `
    0
   1 1
  1 1 1
 1 1 1 1
`
	doc, err := pegfile.Parse([]byte(typed), "triangle.txt", pegfile.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(doc.Puzzle.Board.Lattice(), doc.Puzzle.Board.Grid(doc.Puzzle.Start))
	again, err := pegfile.Parse(pegfile.Format(doc), "triangle.peg", pegfile.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(again.Puzzle.Start == doc.Puzzle.Start)
	// Output:
	// triangular .###/oo##/ooo#/oooo
	// true
}

// A move list is played as it is read, so each jump that comes back is legal.
func ExampleParseMoves() {
	doc, err := pegfile.Parse([]byte("finish: any\n\no o . o .\n"), "row.peg", pegfile.Options{})
	if err != nil {
		log.Fatal(err)
	}
	jumps, err := pegfile.ParseMoves([]byte("1. a1-c1-e1\n"), "moves.txt", doc.Puzzle)
	fmt.Println(jumps, err)
	// Output: [a1-c1 c1-e1] <nil>
}
