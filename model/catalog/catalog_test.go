package catalog_test

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"regexp"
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
		if got := [2]string{e.Puzzle.Board.Holes().Minus(e.Puzzle.Start.Set).String(), e.Puzzle.Finish.String()}; got != want {
			t.Errorf("%s starts and finishes %v", id, got)
		}
	}
}

func TestEveryEntryIsComplete(t *testing.T) {
	wellFormed := regexp.MustCompile(`^[a-z0-9-]+$`)
	ids, names, shapes := map[string]bool{}, map[string]bool{}, map[model.Set]bool{}
	for _, e := range catalog.All() {
		if ids[e.ID] || names[e.Puzzle.Name] || e.Puzzle.Name == "" || e.Puzzle.About == "" || e.Par < 1 || !wellFormed.MatchString(e.ID) {
			t.Errorf("%s is repeated or incomplete", e.ID)
		}
		ids[e.ID], names[e.Puzzle.Name], shapes[e.Puzzle.Board.Holes()] = true, true, true
	}
	if len(ids) < 400 || len(shapes) < 25 {
		t.Errorf("%d puzzles on %d shapes", len(ids), len(shapes))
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
		digest := sha256.Sum256(fmt.Appendf(nil, "%s %s", e.Group, e.Puzzle.Spelling()))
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

func TestTheNamesOnBoxesLeadToBoardsThatFit(t *testing.T) {
	got := map[string]string{}
	for _, id := range catalog.Famous() {
		e, found := catalog.Find(id)
		if !found {
			t.Fatalf("no puzzle %q", id)
		}
		b := e.Puzzle.Board
		for name := range strings.SplitSeq(catalog.SoldAs(id), ", ") {
			got[name] = fmt.Sprint(b.Holes().Len(), " ", b.Lattice(), " ", len(b.Cuts()), " ", e.Puzzle.Display.Turn)
		}
	}
	for name, want := range map[string]string{
		"Cracker Barrel": "15 triangular 0 0", "Hi-Q": "33 square 0 0", "Brainvita": "33 square 0 0",
		"Hoppers": "13 diagonal 0 45", "Think & Jump": "37 triangular 6 0",
	} {
		if got[name] != want {
			t.Errorf("%s: %s", name, got[name])
		}
	}
}
