package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/pegfile"
)

// spell lists each attempt's line, the place on the board, the clocks and the help.
func spell(g Game) string {
	tree := must(model.ResumeTree(g.Tree.Puzzle(), g.Tree.History()))
	attempt, _ := tree.Attempt()
	played := tree.Played()
	lines := [][]model.Jump{}
	ends, _ := tree.Lines()
	for _, end := range ends {
		tree.Follow(end)
		lines = append(lines, tree.Jumps())
	}
	return fmt.Sprint(lines, attempt, played, g.Tries)
}

func visitSamples(t *testing.T, version string, use func(*Store)) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/"+version)))
	if warnings := visit(dir, use); warnings != nil {
		t.Error(warnings)
	}
}

// The samples hold each version of each format, which must open in every later release.
func TestVersion1Opens(t *testing.T) {
	visitSamples(t, "v1", func(s *Store) {
		// The second time, it is read as it was written back.
		for range 2 {
			slot, g := s.ClaimGame(english(), FromCatalog("english"))
			if got := spell(g); got != "[[d2-d4 f3-d3] [d6-d4 b5-d5]] 1 1 [{5s true false false} {2s false true false}]" {
				t.Errorf("game %s", got)
			}
			slot.SaveGame(g)
		}
		got := fmt.Sprint(s.Settings())
		if got != "{{1} tees  light true false false true true false true 2 /opt/z3 800 600 [/home/a/b.peg]}" {
			t.Errorf("settings %s", got)
		}
		if got := s.Records()[PuzzleKey(english())]; got != (Record{Best{1, false}, Best{21, true}, Best{95000, false}, 0}) ||
			got.Stars(18) != 1 {
			t.Errorf("record %v", got)
		}
		_, d := s.ClaimDraft()
		want := Drawing{Name: "Sketch", Named: true, Source: Source{ID: "line.peg"}, Lattice: "triangular", Rows: "oo+", Col: -1,
			Unsaved: true}
		if d.Drawing != want || !d.Open {
			t.Errorf("draft %+v", d)
		}
		if boards := s.Boards(); len(boards) != 1 || boards[0].Document.Puzzle.Start.Len() != 2 {
			t.Errorf("boards %v", boards)
		}
	})
}

func TestVersion2Opens(t *testing.T) {
	visitSamples(t, "v2", func(s *Store) {
		_, g := s.ClaimLastGame()
		g.Tree.Restore()
		want := "[[d2-d4 f3-d3] [d2-d4 b3-d3] [d2-d4 d5-d3] [d6-d4]] 0 2 [{5s true false false} {2s false true false}]"
		if got := spell(g); got != want || !slices.Equal(g.Tree.Prospects(),
			[]model.Prospect{model.Winnable, model.Winnable, model.Unjudged}) {
			t.Errorf("game %s, %v", got, g.Tree.Prospects())
		}
		if g.Tree.Puzzle() != english() {
			t.Errorf("a built-in puzzle kept its old words: %q", g.Tree.Puzzle().About)
		}
		_, d := s.ClaimDraft()
		if got := fmt.Sprint(d.Undo[0].Cells()); d.Rows != "" ||
			got != "[{(-1, 0) true false} {a1 true false} {b1 false true} {a2 true true} {b2 false false}]" {
			t.Errorf("draft %s", got)
		}
	})
}

func randomText(random *rand.Rand) string {
	pieces := []string{"a", "Z", " ", "\n", "#", "//", ": ", "é", "界", "\x00", "\xff", "\u202e", "o . o", "moves:", "%d", `"`,
		strings.Repeat("n", 70_000)}
	var text string
	for range random.IntN(5) {
		text += pieces[random.IntN(len(pieces))]
	}
	return text
}

func randomGame(random *rand.Rand) (Game, []model.Cell) {
	cells := []model.Cell{{Peg: true}}
	side := 1 + random.IntN(model.MaxSide)
	for i := 1; i < side*side; i++ {
		if random.IntN(5) > 0 {
			cells = append(cells, model.Cell{Hole: model.Hole{Col: i % side, Row: i / side}, Peg: random.IntN(4) > 0,
				Finish: random.IntN(60) == 0})
		}
	}
	p := must(model.NewPuzzle(model.Lattice(random.IntN(3)), cells))
	p.Name, p.About = randomText(random), randomText(random)
	tree := model.NewTree(p)
	for range random.IntN(40) {
		moves := []func(){tree.Undo, tree.Restart, tree.DeleteLine, func() { tree.Judge(tree.Played(), model.Lost) }}
		if jumps, n := p.Board.Jumps(tree.Pegs()), random.IntN(12); n < len(moves) {
			moves[n]()
		} else if jumps != nil {
			_ = tree.Play(jumps[random.IntN(len(jumps))])
		}
	}
	_, attempts := tree.Attempt()
	return Game{Tree: tree, Tries: make([]Try, attempts)}, cells
}

func TestWhateverIsWrittenIsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	for i := range 60 {
		dir := t.TempDir()
		drawing := Drawing{Name: strings.ToValidUTF8(randomText(random), "")}
		g, cells := randomGame(random)
		p := g.Tree.Puzzle()
		drawing.Lattice = p.Board.Lattice().String()
		drawing.SetCells(cells)
		warnings := visit(dir, func(s *Store) {
			slot, _ := s.ClaimGame(p, Origin{})
			slot.SaveGame(g)
			s.NewDraft().SaveDraft(Draft{Drawing: drawing})
			must(s.create(s.BoardsDir(), "a.peg", pegfile.Format(pegfile.Document{Puzzle: p, Jumps: g.Tree.Jumps()})))
		})
		warnings = append(warnings, visit(dir, func(s *Store) {
			_, again := s.ClaimLastGame()
			if again.Tree == nil || PuzzleKey(again.Tree.Puzzle()) != PuzzleKey(p) ||
				!reflect.DeepEqual(again.Tree.History().Nodes, g.Tree.History().Nodes) {
				t.Errorf("game %d came back as another", i)
			}
			if _, d := s.ClaimDraft(); d == nil || d.Drawing != drawing || !slices.Equal(d.Cells(), cells) {
				t.Errorf("drawing %d came back as another", i)
			}
			if b := s.Boards()[0]; b.Err != nil || PuzzleKey(b.Document.Puzzle) != PuzzleKey(p) ||
				!slices.Equal(b.Document.Jumps, g.Tree.Jumps()) {
				t.Errorf("board %d came back as another: %.200v", i, b.Err)
			}
		})...)
		if warnings != nil {
			t.Fatal(warnings)
		}
	}
}
