package catalog_test

import (
	"slices"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
)

// images returns a puzzle under every turn and mirror of its lattice.
func images(p model.Puzzle) (list []model.Puzzle) {
	var cells []model.Cell
	for h := range p.Board.Holes().All() {
		cells = append(cells, model.Cell{Hole: h, Peg: p.Start.Has(h), Finish: p.Finish.Holes.Has(h)})
	}
	turns, shear := 4, 0
	if p.Board.Lattice() == model.Triangular {
		turns, shear = 6, 1
	}
	for turn := range 2 * turns {
		for i, c := range cells {
			h := model.Hole{Col: shear*c.Hole.Col - c.Hole.Row, Row: c.Hole.Col}
			if turn == turns {
				h.Col, h.Row = h.Row, h.Col
			}
			cells[i].Hole = h
		}
		if image, err := model.NewPuzzle(p.Board.Lattice(), cells); err == nil {
			list = append(list, image)
		}
	}
	return list
}

func TestNoPuzzleIsATurnOrMirrorOfAnother(t *testing.T) {
	seen := map[model.Puzzle]string{}
	for _, e := range catalog.All() {
		alike := []model.Puzzle{{Board: e.Puzzle.Board, Start: e.Puzzle.Start, Finish: e.Puzzle.Finish}}
		if e.Puzzle.Plain() {
			alike = images(e.Puzzle)
		}
		for _, image := range alike {
			if twin, found := seen[image]; found && twin != e.ID {
				t.Errorf("%s is an image of %s", e.ID, twin)
			}
			seen[image] = e.ID
		}
	}
}

// distance returns the fewest pegs by which two figures differ, however one is slid.
func distance(a, b []model.Hole) int {
	var overlaps [2 * model.MaxSide][2 * model.MaxSide]uint8
	most := uint8(0)
	for _, from := range a {
		for _, to := range b {
			overlap := &overlaps[model.MaxSide+to.Row-from.Row][model.MaxSide+to.Col-from.Col]
			*overlap++
			most = max(most, *overlap)
		}
	}
	return len(a) + len(b) - 2*int(most)
}

func TestNoFigureIsANearTwinOfAnother(t *testing.T) {
	const near = 2
	figures := slices.DeleteFunc(catalog.All(), func(e catalog.Entry) bool {
		return e.Group == "lessons" || !e.Puzzle.Plain() || e.Puzzle.Board.Holes().Len()-e.Puzzle.Start.Len() == 1
	})
	var earlier [][]model.Hole
	for _, a := range figures {
		for _, image := range images(a.Puzzle) {
			pegs := slices.Collect(image.Start.All())
			for i, other := range earlier {
				sameLattice := image.Board.Lattice() == figures[i].Puzzle.Board.Lattice()
				alike := sameLattice && max(len(pegs)-len(other), len(other)-len(pegs)) <= near
				if alike && distance(pegs, other) <= near {
					t.Errorf("%s and %s differ by %d pegs", a.ID, figures[i].ID, distance(pegs, other))
				}
			}
		}
		earlier = append(earlier, slices.Collect(a.Puzzle.Start.All()))
	}
}
