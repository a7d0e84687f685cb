package catalog_test

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
)

func TestPromisedPuzzles(t *testing.T) {
	for id, holes := range map[string]int{
		"english": 33, "french": 37, "wiegleb": 45, "asymmetric": 39, "diamond41": 41, "diamond32": 32, "square6": 36, "square8": 64,
		"square9": 81, "triangle10": 10, "triangle15": 15, "triangle21": 21, "triangle28": 28, "triangle36": 36, "hexagon37": 37,
		"english-diagonal": 33, "french-diagonal": 37, "cross": 33, "plus": 33, "fireplace": 33, "pyramid": 33, "arrow": 33, "diamond": 33,
	} {
		if e, found := catalog.Find(id); !found || e.Puzzle.Board.Holes().Len() != holes {
			t.Errorf("%s: found %v, with %d holes", id, found, e.Puzzle.Board.Holes().Len())
		}
	}
	for id, want := range map[string][2]string{"english": {"d4", "d4"}, "triangle15": {"a1", "any"}} {
		e, _ := catalog.Find(id)
		if got := [2]string{e.Puzzle.Board.Holes().Minus(e.Puzzle.Start).String(), e.Puzzle.Finish.String()}; got != want {
			t.Errorf("%s starts and finishes %v", id, got)
		}
	}
}

func TestEveryEntryIsComplete(t *testing.T) {
	ids, names, shapes := map[string]bool{}, map[string]bool{}, map[model.Set]bool{}
	for _, e := range catalog.All() {
		known := slices.Contains([]string{"lessons", "patterns", "triangles", "classic", "large"}, e.Group)
		if ids[e.ID] || names[e.Puzzle.Name] || e.Puzzle.Name == "" || e.Puzzle.About == "" || !known {
			t.Errorf("%s is repeated or incomplete", e.ID)
		}
		ids[e.ID], names[e.Puzzle.Name], shapes[e.Puzzle.Board.Holes()] = true, true, true
	}
	if len(ids) < 100 || len(shapes) < 25 {
		t.Errorf("%d puzzles on %d shapes", len(ids), len(shapes))
	}
}

// distance returns the fewest pegs by which two figures differ, however one is turned, mirrored or slid.
func distance(a, b model.Puzzle) int {
	pegs, most := slices.Collect(a.Start.All()), 0
	for turn := range 12 {
		for i, h := range pegs {
			pegs[i] = model.Hole{Col: -h.Row, Row: h.Col}
			if a.Board.Lattice() == model.Triangular {
				pegs[i].Col += h.Col
			}
			if turn == 6 {
				pegs[i] = model.Hole{Col: pegs[i].Row, Row: pegs[i].Col}
			}
		}
		overlaps := map[model.Step]int{}
		for to := range b.Start.All() {
			for _, from := range pegs {
				slide := model.Step{Cols: to.Col - from.Col, Rows: to.Row - from.Row}
				overlaps[slide]++
				most = max(most, overlaps[slide])
			}
		}
	}
	return len(pegs) + b.Start.Len() - 2*most
}

func TestNoFigureIsANearTwinOfAnother(t *testing.T) {
	figures := slices.DeleteFunc(catalog.All(), func(e catalog.Entry) bool {
		return e.Group == "lessons" || e.Puzzle.Board.Holes().Len()-e.Puzzle.Start.Len() == 1
	})
	for i, a := range figures {
		for _, b := range figures[:i] {
			if a.Puzzle.Board.Lattice() == b.Puzzle.Board.Lattice() && distance(a.Puzzle, b.Puzzle) <= 2 {
				t.Errorf("%s and %s differ by %d pegs", a.ID, b.ID, distance(a.Puzzle, b.Puzzle))
			}
		}
	}
}

// Players' records and scripts rely on the ids. released.txt gives each with a digest of its puzzle.
func TestReleasedIDsKeepTheirPuzzles(t *testing.T) {
	released, err := os.ReadFile("testdata/released.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(released)) {
		id, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		e, _ := catalog.Find(id)
		p := e.Puzzle
		digest := sha256.Sum256(fmt.Appendf(nil, "%s %v %s %v", e.Group, p.Board.Lattice(), p.Board.Grid(p.Start), p.Finish))
		if got := hex.EncodeToString(digest[:6]); got != want {
			t.Errorf("%s has the digest %s, and was released with %s", id, got, want)
		}
	}
}

func TestFindAgreesWithAll(t *testing.T) {
	for _, want := range catalog.All() {
		if got, found := catalog.Find(strings.ToUpper(want.ID)); !found || got != want {
			t.Errorf("%s: found %v, as %s", want.ID, found, got.ID)
		}
	}
	for _, id := range []string{"", "englis", "lessons", "english: par 18, proved\nformat"} {
		if e, found := catalog.Find(id); found {
			t.Errorf("%q finds %s", id, e.ID)
		}
	}
}
