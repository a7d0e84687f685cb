package shuttle_test

import (
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/fewest/regions"
	"pegsolitaire/solver/internal/fewest/shuttle"
	"pegsolitaire/solver/internal/meter"
)

const fewestEnglishMoves = 18

// english returns a way to run a task on the English game, which gives the line and its moves.
func english(t *testing.T, m *meter.Meter) func(shuttle.Task) ([]uint16, int) {
	p, err := model.ParseGrid(model.Square, "##ooo##/##ooo##/ooooooo/ooo.ooo/ooooooo/##ooo##/##ooo##", "d4")
	if err != nil {
		t.Fatal(err)
	}
	board := topology.New(p.Board)
	l := bitboard.NewLayout[[1]uint64](board, bitboard.Pack(board))
	s := shuttle.New(l, m, l.Encode(p.Start.Set), l.EncodeAll(l.AllFinishes(p.Finish)), regions.New(l, l.EncodeAll(l.Regions(p.Finish))))
	return func(task shuttle.Task) ([]uint16, int) {
		task.Bytes = m.Memory
		lines, _ := s.Run(task)
		if end, err := p.After(l.Jumps(lines)); lines != nil && (err != nil || !p.WonAt(end)) {
			t.Fatalf("%v is no solution: %v", l.Jumps(lines), err)
		}
		return lines, len(model.Moves(l.Jumps(lines)))
	}
}

func TestANarrowShuttleComesWithinAMoveOfTheFewest(t *testing.T) {
	run := english(t, meter.New(t.Context(), 0, 1<<30, 1))
	fewest := 31
	for seed := range uint64(8) {
		if lines, moves := run(shuttle.Task{Style: shuttle.Cross, Seed: seed, Width: 500, Limit: fewest}); lines != nil {
			if moves >= fewest {
				t.Errorf("%d moves are not under the limit of %d", moves, fewest)
			}
			fewest = moves
		}
	}
	if fewest > fewestEnglishMoves+1 {
		t.Errorf("the best has %d moves", fewest)
	}
}

func TestFollowingALineNeverDoesWorse(t *testing.T) {
	run := english(t, meter.New(t.Context(), 0, 1<<30, 1))
	known, moves := run(shuttle.Task{Style: shuttle.Cross, Width: 200, Limit: 32})
	lines, after := run(shuttle.Task{Style: shuttle.Cross, Width: 4, Limit: 32, Follow: known})
	if known == nil || lines == nil || after > moves {
		t.Errorf("%d moves became %d", moves, after)
	}
}

func TestARunKeepsToItsMemoryAndGivesItBack(t *testing.T) {
	const memory = 1 << 20
	m := meter.New(t.Context(), 0, memory, 1)
	lines, _ := english(t, m)(shuttle.Task{Style: shuttle.Cross, Width: 1 << 30, Limit: 32})
	if lines == nil || m.Peak() > memory || m.Room() != memory {
		t.Errorf("found %v, with a peak of %d and %d left", lines, m.Peak(), m.Room())
	}
}
