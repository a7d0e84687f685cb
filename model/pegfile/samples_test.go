package pegfile_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

const (
	englishGrid  = "##ooo##/##ooo##/ooooooo/ooo.ooo/ooooooo/##ooo##/##ooo##"
	triangleGrid = ".####/oo###/ooo##/oooo#/ooooo"
	samplesDir   = "testdata/boards"
)

func mustPuzzle(tb rapid.TB, lattice model.Lattice, grid, finish string) model.Puzzle {
	tb.Helper()
	p, err := model.ParseGrid(lattice, grid, finish)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func english(tb rapid.TB) model.Puzzle {
	tb.Helper()
	return mustPuzzle(tb, model.Square, englishGrid, "d4")
}

func triangle(tb rapid.TB) model.Puzzle {
	tb.Helper()
	return mustPuzzle(tb, model.Triangular, triangleGrid, "any")
}

func mustRead(tb testing.TB, path string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Clean(path))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func spell(jumps []model.Jump) string { return strings.Trim(fmt.Sprint(jumps), "[]") }

// describe spells a game as "lattice grid finish jumps".
func describe(p model.Puzzle, jumps []model.Jump) string {
	return strings.TrimSpace(fmt.Sprint(p.Board.Lattice(), " ", p.Board.Grid(p.Start), " ", p.Finish, " ", spell(jumps)))
}

func refusal(tb testing.TB, err error) *pegfile.Error {
	tb.Helper()
	fault, ok := errors.AsType[*pegfile.Error](err)
	if !ok {
		tb.Fatalf("got error %v, want a *pegfile.Error", err)
	}
	return fault
}

func TestSamples(t *testing.T) { checkSamples(t, samplesDir) }

func TestWildSamples(t *testing.T) { checkSamples(t, "testdata/boards-wild") }

func TestPublicSamples(t *testing.T) { checkSamples(t, "testdata/boards-public") }

func checkSamples(t *testing.T, dir string) {
	t.Helper()
	boards := map[string]model.Puzzle{"english": english(t), "triangle15": triangle(t)}
	for row := range strings.Lines(string(mustRead(t, filepath.Join(dir, "expected.tsv")))) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		fields := strings.Split(strings.TrimSpace(row), "\t")
		name, _, _ := strings.Cut(fields[0], "#") // a file of several boards is refused as a whole
		board, rule := fields[1], fields[2]
		t.Run(name, func(t *testing.T) {
			data := mustRead(t, filepath.Join(dir, name))
			doc, err := pegfile.Parse(data, name, pegfile.Options{})
			if from, isMoveList := boards[board]; isMoveList {
				if err == nil || refusal(t, err).Reading != nil {
					t.Errorf("a move list was taken for a picture: %v", err)
				}
				doc.Puzzle = from
				doc.Jumps, err = pegfile.ParseMoves(data, name, from)
			}
			if rule == "refuse" || rule == "either" && err != nil {
				if fault := refusal(t, err); fault.File != name {
					t.Errorf("the error names %q", fault.File)
				}
				return
			}
			want := strings.TrimSuffix(strings.Join(fields[3:], " "), " -")
			if got := describe(doc.Puzzle, doc.Jumps); err != nil || got != want {
				t.Errorf("got %s, %v\nwant %s", got, err, want)
			}
		})
	}
}

func TestPicturesHoldNoMoves(t *testing.T) {
	for _, name := range []string{
		"bad-empty.txt", "bad-prose.txt", "walls.txt", "walls-array.txt", "minus-one-tabs.txt", "matrix.json", "numbered-axes.txt",
		"lettered-axes.txt", "size-line.txt", "spreadsheet.csv", "triangle-left.txt", "x-zero-dash.txt", "tatham-id.txt",
		"native-notepad.peg",
	} {
		for _, from := range []model.Puzzle{english(t), triangle(t)} {
			if _, err := pegfile.ParseMoves(mustRead(t, filepath.Join(samplesDir, name)), name, from); !errors.Is(err, pegfile.ErrNoMoves) {
				t.Errorf("%s: got %v, want ErrNoMoves", name, err)
			}
		}
	}
}
