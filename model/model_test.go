package model_test

import (
	"errors"
	"flag"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pegsolitaire/model"
)

const (
	english  = "##ooo##/##ooo##/ooooooo/ooo.ooo/ooooooo/##ooo##/##ooo##"
	triangle = ".####/oo###/ooo##/oooo#/ooooo"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func jump(text string) (j model.Jump) {
	if err := j.UnmarshalText([]byte(text)); err != nil {
		panic(err)
	}
	return j
}

func TestEnglishPositionsAfterEachJumpMatchOEISA335656(t *testing.T) {
	p := must(model.ParseGrid(model.Square, english, "d4"))
	level := map[model.Set]bool{p.Start.Set: true}
	for played, want := range []int{1, 4, 12, 60, 296, 1338, 5648, 21842} {
		if len(level) != want {
			t.Fatalf("after %d jumps: %d positions, want %d", played, len(level), want)
		}
		next := map[model.Set]bool{}
		for pegs := range level {
			for _, j := range p.Board.Jumps(model.Position{Set: pegs}) {
				next[must(p.Play(model.Position{Set: pegs}, j)).Set] = true
			}
		}
		level = next
	}
}

func TestTriangleGamesMatchPublishedCounts(t *testing.T) {
	board := must(model.ParseGrid(model.Triangular, triangle, "any"))
	for start, want := range map[string][2]int{"a1": {29760, 568630}, "a2": {14880, 294543}, "a3": {85258, 1149568}, "b3": {1550, 137846}} {
		p := board.Vacated(must(model.ParseHole(start)))
		known := map[model.Set][2]int{}
		var count func(model.Set) [2]int
		count = func(pegs model.Set) (winsAndGames [2]int) {
			if n, found := known[pegs]; found {
				return n
			}
			switch p.Outcome(model.Position{Set: pegs}) {
			case model.Won:
				return [2]int{1, 1}
			case model.Stuck:
				return [2]int{0, 1}
			default:
			}
			for _, j := range p.Board.Jumps(model.Position{Set: pegs}) {
				n := count(must(p.Play(model.Position{Set: pegs}, j)).Set)
				winsAndGames = [2]int{winsAndGames[0] + n[0], winsAndGames[1] + n[1]}
			}
			known[pegs] = winsAndGames
			return winsAndGames
		}
		if got := count(p.Start.Set); got != want {
			t.Errorf("from %s: wins and games %v, want %v", start, got, want)
		}
	}
}

func TestIllegalJumpSaysWhyAndChangesNothing(t *testing.T) {
	g := model.NewTree(must(model.ParseGrid(model.Square, "oo.o/o..#/.o.o", "any")))
	for text, want := range map[string]model.Fault{
		"c1-a1": model.NoPeg, "b1-d1": model.HoleTaken, "a2-c2": model.NothingToJump,
		"a1-c3": model.NotStraight, "b1-b2": model.NotStraight, "d1-d2": model.OffBoard, "d1-f1": model.OffBoard,
	} {
		err, refused := errors.AsType[*model.JumpError](g.Play(jump(text)))
		if !refused || err.Fault != want || g.Pegs() != g.Puzzle().Start || g.CanUndo() {
			t.Errorf("%s: got %v, want fault %d and no change", text, err, want)
		}
	}
}

func TestOutcomes(t *testing.T) {
	for _, c := range []struct {
		grid, finish string
		want         model.Outcome
	}{
		{"oo.", "any", model.Playing}, {"..o", "any", model.Won}, {"..o", "c1", model.Won}, {"..o", "a1", model.NearMiss},
		{"o.o", "any", model.Stuck}, {"...", "any", model.Stuck}, {"ooo", "a1", model.Stuck},
		{"oo.", "a1 b1", model.Won}, {"..o", "a1 b1", model.Stuck},
	} {
		if got := model.NewTree(must(model.ParseGrid(model.Square, c.grid, c.finish))).Outcome(); got != c.want {
			t.Errorf("%s to %s: %v, want %v", c.grid, c.finish, got, c.want)
		}
	}
	won := model.NewTree(must(model.ParseGrid(model.Square, "oo.", "a1 b1")))
	if won.Play(jump("a1-c1")) == nil {
		t.Error("play went on after a win")
	}
}

func TestRestartIsUndoableEvenAfterNewJumps(t *testing.T) {
	g := model.NewTree(must(model.ParseGrid(model.Square, english, "d4")))
	first := []model.Jump{jump("d2-d4"), jump("f3-d3")}
	err := errors.Join(g.Play(first[0]), g.Play(first[1]))
	g.Restart()
	err = errors.Join(err, g.Play(jump("d6-d4")))
	if err != nil {
		t.Fatal(err)
	}
	g.Undo()
	g.Undo()
	if !slices.Equal(g.Jumps(), first) {
		t.Fatalf("after undoing the restart: %v", g.Jumps())
	}
	g.Redo()
	g.Redo()
	if !slices.Equal(g.Jumps(), []model.Jump{jump("d6-d4")}) {
		t.Fatalf("after redoing: %v", g.Jumps())
	}
}

func TestMovesSplitsWhereAnotherPegJumps(t *testing.T) {
	moves := model.Moves([]model.Jump{jump("e1-e3"), jump("e3-c3"), jump("a1-a3")})
	if len(moves) != 2 || len(moves[0]) != 2 || len(model.Moves(nil)) != 0 {
		t.Fatal(moves)
	}
}

func TestBoardsBeyondTheLimitAreRefused(t *testing.T) {
	for side, fits := range map[int]bool{26: true, 27: false} {
		_, err := model.NewPuzzle(model.Square, []model.Cell{{Hole: model.Hole{Col: -5}}, {Hole: model.Hole{Col: side - 6}}})
		if (err == nil) != fits {
			t.Errorf("%d columns: %v", side, err)
		}
	}
}

func TestPlainTextDropsControlCodes(t *testing.T) {
	if got := model.PlainText(" a\x1b[2J\u202e\r\n b\u009b "); got != "a[2J b" {
		t.Errorf("%q", got)
	}
}

func TestHistoryProperties(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var cells []model.Cell
		for i, kind := range rapid.SliceOfN(rapid.IntRange(0, 5), 30, 30).Draw(t, "cells") {
			if kind < 5 || i == 0 {
				cells = append(cells, model.Cell{Hole: model.Hole{Col: i % 6, Row: i / 6}, Peg: kind != 1})
			}
		}
		p := must(model.NewPuzzle(model.Lattice(rapid.IntRange(0, 2).Draw(t, "lattice")), cells))
		g := model.NewTree(p)
		undoable := func(t *rapid.T, change func()) {
			before := g.Pegs()
			change()
			after := g.Pegs()
			g.Undo()
			if g.Pegs() != before {
				t.Fatal("undo did not restore the position")
			}
			g.Redo()
			if g.Pegs() != after {
				t.Fatal("redo did not restore the position")
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"jump": func(t *rapid.T) {
				if g.Outcome() != model.Playing {
					return
				}
				pegs := g.Pegs().Len()
				j := rapid.SampledFrom(p.Board.Jumps(g.Pegs())).Draw(t, "jump")
				undoable(t, func() {
					if err := g.Play(j); err != nil || g.Pegs().Len() != pegs-1 {
						t.Fatalf("%v: %v, leaving %d of %d pegs", j, err, g.Pegs().Len(), pegs)
					}
				})
			},
			"restart": func(t *rapid.T) {
				if g.Played() > 0 {
					undoable(t, g.Restart)
				}
			},
			"undo":  func(*rapid.T) { g.Undo() },
			"redo":  func(*rapid.T) { g.Redo() },
			"go to": func(t *rapid.T) { g.GoTo(rapid.IntRange(-1, 30).Draw(t, "jumps")) },
			"": func(t *rapid.T) {
				if must(p.After(g.Jumps())) != g.Pegs() || must(model.ResumeTree(p, g.History())).Pegs() != g.Pegs() {
					t.Fatal("the history does not lead to the position")
				}
			},
		})
	})
}
