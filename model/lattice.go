// Package model holds the rules of peg solitaire: boards, jumps, puzzles and
// games with their history. Everything but games and their histories is a
// comparable value that goroutines may share.
package model

import (
	"fmt"
	"strings"
)

// Lattice says along which lines pegs jump.
type Lattice uint8

// The lattices. On Triangular a column runs down and to the left. A Drawn
// board has no lattice, and so no steps: its pegs jump along its own lines.
const (
	Square Lattice = iota
	Diagonal
	Triangular
	Drawn
)

var latticeNames = [...]string{"square", "diagonal", "triangular", "drawn"}

// String returns the lattice's name in files and JSON.
func (l Lattice) String() string { return latticeNames[l] }

// ParseLattice reads a lattice's name in any letter case.
func ParseLattice(name string) (Lattice, error) {
	for l, known := range latticeNames {
		if strings.EqualFold(name, known) {
			return Lattice(l), nil
		}
	}
	return Square, fmt.Errorf("%q is not a lattice: use square, diagonal or triangular", name)
}

// Step leads from a hole to a neighbour.
type Step struct{ Cols, Rows int }

var latticeSteps = [...][]Step{
	Square:     {{1, 0}, {-1, 0}, {0, 1}, {0, -1}},
	Diagonal:   {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}},
	Triangular: {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}},
	Drawn:      nil,
}

// Steps returns the lattice's directions, each followed by its opposite.
func (l Lattice) Steps() []Step { return append([]Step(nil), latticeSteps[l]...) }

// DrawnColumn returns where a hole stands across the screen, in half cells.
func (l Lattice) DrawnColumn(h Hole) int {
	if l == Triangular {
		return 2*h.Col - h.Row
	}
	return 2 * h.Col
}

// rowOfTriangles is how far apart the rows of the triangular lattice lie.
const rowOfTriangles = 0.8660254037844386

// Place returns where a place of the lattice lies on the table, with neighbours along a row one apart.
func (l Lattice) Place(h Hole) Point {
	p := Point{float64(l.DrawnColumn(h)) / 2, float64(h.Row)}
	if l == Triangular {
		p.Y *= rowOfTriangles
	}
	return p
}
