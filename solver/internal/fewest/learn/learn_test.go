package learn_test

import (
	"math/rand/v2"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/fewest/learn"
	"pegsolitaire/solver/internal/fewest/regions"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/naive"
)

// The fewest moves on the triangle of side 8, by OEIS A127500.
const fewestTriangleMoves = 13

// movesOnTriangle runs a task, and returns the moves of its solution, or zero.
func movesOnTriangle(t *testing.T, m *meter.Meter, task learn.Task) int {
	p, err := model.ParseGrid(model.Triangular, "o/oo/.oo/oooo/ooooo/oooooo/ooooooo/oooooooo", "any")
	if err != nil {
		t.Fatal(err)
	}
	return movesOf(t, p, m, task)
}

func movesOf(t *testing.T, p model.Puzzle, m *meter.Meter, task learn.Task) int {
	board := topology.New(p.Board)
	l := bitboard.NewLayout[[1]uint64](board, bitboard.Pack(board))
	finishes := l.EncodeAll(l.Finishes(l.Span(nil), p.Start.Set, p.Finish))
	followed := regions.New(l, l.EncodeAll(l.Regions(p.Finish)))
	task.Bytes = m.Memory
	jumps := l.Jumps(learn.New(l, m, l.Encode(p.Start.Set), finishes, followed).Run(task))
	end, err := p.After(jumps)
	if len(jumps) > 0 && (err != nil || !p.WonAt(end)) {
		t.Fatalf("%v is no solution: %v", jumps, err)
	}
	return len(model.Moves(jumps))
}

func TestAShortRunComesWithinAMoveOfTheFewest(t *testing.T) {
	moves := movesOnTriangle(t, meter.New(t.Context(), 0, 1<<30, 1), learn.Task{Work: 500_000, Limit: 20})
	if moves < fewestTriangleMoves || moves > fewestTriangleMoves+1 {
		t.Errorf("the best has %d moves", moves)
	}
}

// A run this long keeps nearly every position of a small puzzle, on any kind of board.
func TestRunsAgreeWithANaiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	runs, fewest := 0, 0
	for i := range 1200 {
		p := []func(*rand.Rand) model.Puzzle{naive.Puzzle, naive.Variant}[i%2](random)
		board := topology.New(p.Board)
		oracle := naive.New(p)
		if !p.Reversible() || p.Start.Len() > 10 || bitboard.Pack(board).Words > 1 || p.WonAt(p.Start) || !oracle.Winnable(p.Start) {
			continue
		}
		moves := movesOf(t, p, meter.New(t.Context(), 0, 1<<30, 1), learn.Task{Work: 200_000, Limit: p.Start.Len()})
		want := oracle.FewestMoves()
		if moves < want {
			t.Fatalf("%d moves, want %d, on %s", moves, want, p.Spelling())
		}
		runs++
		if moves == want {
			fewest++
		}
	}
	if runs < 100 || fewest < runs*9/10 {
		t.Errorf("%d of %d runs found the fewest moves", fewest, runs)
	}
}

func TestARunReturnsNothingThatIsNotUnderItsLimit(t *testing.T) {
	moves := movesOnTriangle(t, meter.New(t.Context(), 0, 1<<30, 1), learn.Task{Work: 200_000, Limit: fewestTriangleMoves})
	if moves != 0 {
		t.Errorf("it returned %d moves", moves)
	}
}

func TestARunKeepsToItsLimitsAndGivesTheMemoryBack(t *testing.T) {
	const memory, positions = 64 << 10, 50_000
	m := meter.New(t.Context(), positions, memory, 1)
	movesOnTriangle(t, m, learn.Task{Work: 1 << 40, Limit: 20})
	if m.Peak() == 0 || m.Peak() > memory || m.Room() != memory || m.Positions() > 2*positions {
		t.Errorf("a peak of %d, with %d left, after %d positions", m.Peak(), m.Room(), m.Positions())
	}
}
