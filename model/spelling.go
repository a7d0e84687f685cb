package model

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

const clauseGap = "; "

// Spelling writes the problem on one line, exactly: two puzzles have the same spelling only if they differ
// in no more than name, description and display. It is stored, so it must never change. A plain puzzle is
// its lattice, grid and finish, and a variant goes on with clauses:
//
//	square oo.o any; cut c1-d1; marked a1>c1
//	drawn oo. stuck 1; hole 0 0; hole 1 0; hole 2 0.5; line 1 2 3
func (p Puzzle) Spelling() string {
	clauses := []string{fmt.Sprint(p.Board.lattice, " ", p.Board.Grid(p.Start), " ", p.Finish)}
	drawing := p.Board.Drawing()
	for _, place := range drawing.Places {
		clauses = append(clauses, "hole "+place.String())
	}
	for _, run := range drawing.Runs {
		clauses = append(clauses, run.Kind()+" "+Spaced(run.Holes))
	}
	if cuts := p.Board.Cuts(); len(cuts) > 0 {
		clauses = append(clauses, "cut "+Spaced(cuts))
	}
	if p.Start.HasMarks() {
		clauses = append(clauses, "marked "+Spaced(p.Start.Marks()))
	}
	return strings.Join(clauses, clauseGap)
}

// Spaced writes a list of numbers, links or marks with spaces between them.
func Spaced[T int | Link | Mark](list []T) string { return strings.Trim(fmt.Sprint(list), "[]") }

// String returns X and Y, with as many digits as they need to be read back exactly.
func (p Point) String() string {
	// Adding zero turns a negative zero into the ordinary one.
	return strconv.FormatFloat(p.X+0, 'f', -1, 64) + " " + strconv.FormatFloat(p.Y+0, 'f', -1, 64)
}

// Kind returns "line" or "ring".
func (r Run) Kind() string {
	if r.Ring {
		return "ring"
	}
	return "line"
}

// spelled is a spelling taken apart.
type spelled struct {
	lattice      Lattice
	grid, finish string
	drawing      Drawing
	cuts, marks  string
}

// ParseSpelling reads what Spelling writes.
func ParseSpelling(text string) (Puzzle, error) {
	clauses := strings.Split(text, clauseGap)
	lattice, rest, _ := strings.Cut(clauses[0], " ")
	var s spelled
	var err error
	s.grid, s.finish, _ = strings.Cut(rest, " ")
	s.lattice, err = ParseLattice(lattice)
	for _, clause := range clauses[1:] {
		err = cmp.Or(err, s.add(clause))
	}
	if err != nil {
		return Puzzle{}, err
	}
	return s.puzzle()
}

func (s *spelled) add(clause string) error {
	key, value, _ := strings.Cut(clause, " ")
	switch key {
	case "cut":
		s.cuts = value
	case "marked":
		s.marks = value
	case "hole":
		var place Point
		_, err := fmt.Sscan(value, &place.X, &place.Y)
		s.drawing.Places = append(s.drawing.Places, place)
		return err
	case "line", "ring":
		run := Run{Ring: key == "ring"}
		for _, word := range strings.Fields(value) {
			number, err := strconv.Atoi(word)
			if err != nil {
				return err
			}
			run.Holes = append(run.Holes, number)
		}
		s.drawing.Runs = append(s.drawing.Runs, run)
	default:
		return fmt.Errorf("%.20q is no part of a puzzle", key)
	}
	return nil
}

func (s *spelled) puzzle() (Puzzle, error) {
	p, err := s.uncut()
	if err != nil {
		return Puzzle{}, err
	}
	cuts, badCut := p.Board.ParseLinks(s.cuts)
	marks, badMark := p.Board.ParseMarks(s.marks)
	if err := cmp.Or(badCut, badMark); err != nil {
		return Puzzle{}, err
	}
	p.Board, badCut = p.Board.WithCuts(cuts...)
	p.Start, badMark = p.Start.WithMarks(marks...)
	return p, cmp.Or(badCut, badMark)
}

func (s *spelled) uncut() (Puzzle, error) {
	if s.lattice != Drawn {
		return ParseGrid(s.lattice, s.grid, s.finish)
	}
	board, err := NewDrawnBoard(s.drawing)
	if err != nil {
		return Puzzle{}, err
	}
	pegs, badGrid := board.ParsePegs(s.grid)
	finish, badFinish := board.ParseFinish(s.finish)
	return Puzzle{Board: board, Start: Position{Set: pegs}, Finish: finish}, cmp.Or(badGrid, badFinish)
}
