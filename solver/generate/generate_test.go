package generate_test

import (
	"errors"
	"testing"
	"time"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver"
	"pegsolitaire/solver/generate"
)

func board(id string) model.Board {
	entry, _ := catalog.Find(id)
	return entry.Puzzle.Board
}

func TestRandomPuzzlesAreWinnableRepeatableAndAsHardAsAsked(t *testing.T) {
	ids := []string{"english", "hexagon37", "french-diagonal", "square12"}
	if testing.Short() {
		ids = ids[:1]
	}
	for _, id := range ids {
		for want := range generate.Expert + 1 {
			p, rating, err := generate.Random(board(id), want, 7)
			again, _, _ := generate.Random(board(id), want, 7)
			if err != nil || p != again || rating != want || p.Board != board(id) {
				t.Errorf("%s, %v: rated %v, repeatable %v, %v", id, want, rating, p == again, err)
			}
			if r := solver.New(p).Solve(t.Context(), p.Start, solver.Limits{Workers: 1, Positions: 1e8}); r.Verdict != solver.Solved {
				t.Errorf("%s, %v: %v", id, want, r.Verdict)
			}
		}
	}
}

func TestSmallBoardsGiveWhatTheyCan(t *testing.T) {
	line, _ := model.ParseGrid(model.Square, "...", "any")
	if p, rating, err := generate.Random(line.Board, generate.Expert, 1); err != nil || rating != generate.Beginner || p.Start.Len() != 2 {
		t.Errorf("%v, %v", rating, err)
	}
	block, _ := model.ParseGrid(model.Square, "../..", "any")
	if _, _, err := generate.Random(block.Board, generate.Easy, 1); !errors.Is(err, generate.ErrNoJumps) {
		t.Error(err)
	}
}

// Players compare daily puzzles across machines and releases, so one is pinned.
func TestTheDailyPuzzleDependsOnTheDateAlone(t *testing.T) {
	const want = "o######/oo#####/..o####/.oo.###/.o.o.##/.ooo.o#/.....oo"
	for _, date := range []time.Time{
		time.Date(2030, 1, 31, 0, 0, 0, 0, time.FixedZone("east", 13*3600)),
		time.Date(2030, 1, 31, 23, 59, 0, 0, time.FixedZone("west", -10*3600)),
	} {
		if p, _ := generate.Daily(date); p.Board.Grid(p.Start) != want {
			t.Errorf("%v: %s", date, p.Board.Grid(p.Start))
		}
	}
}

// BenchmarkRandom reports the slowest of every difficulty and ten seeds on each board.
func BenchmarkRandom(b *testing.B) {
	for _, id := range []string{"triangle15", "english", "english-diagonal", "hexagon169", "square26"} {
		b.Run(id, func(b *testing.B) {
			var worst time.Duration
			for b.Loop() {
				for n := range uint64(50) {
					began := time.Now()
					if _, _, err := generate.Random(board(id), generate.Difficulty(n%5), n); err != nil {
						b.Fatal(err)
					}
					worst = max(worst, time.Since(began))
				}
			}
			b.ReportMetric(1000*worst.Seconds(), "worst-ms")
		})
	}
}
