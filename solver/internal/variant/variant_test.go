package variant

import (
	"math/rand/v2"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/model/catalog"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/naive"
	"pegsolitaire/solver/internal/verdict"
)

// judge decides a puzzle with the search and some other methods, and replays any solution.
func judge(t *testing.T, p model.Puzzle, methods Methods, memory int64) (answer verdict.Answer) {
	t.Helper()
	board := topology.New(p.Board)
	e := New(bitboard.NewLayout[[1]uint64](board, bitboard.Pack(board)), p.Finish)
	e.Methods = methods
	e.Judge(meter.New(t.Context(), 50_000_000, memory, 1), []model.Position{p.Start}, func(_ int, a verdict.Answer) { answer = a })
	end, err := p.After(board.Jumps(answer.Lines))
	if !answer.Decided() || answer.Solved && (err != nil || !p.WonAt(end)) {
		t.Fatalf("methods %b on %s: %+v", methods, p.Spelling(), answer)
	}
	return answer
}

func TestEachMethodAgreesWithANaiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	solved := map[bool]int{}
	for range 400 {
		p := naive.Variant(random)
		if bitboard.Pack(topology.New(p.Board)).Words > 1 {
			continue
		}
		want := naive.New(p).Winnable(p.Start)
		solved[want]++
		for _, methods := range []Methods{0, Beams, PlainGame, Pagodas} {
			if judge(t, p, methods, 1<<26).Solved != want {
				t.Fatalf("methods %b on %s: want %v", methods, p.Spelling(), want)
			}
		}
	}
	if solved[true] < 100 || solved[false] < 100 {
		t.Errorf("the cases are one-sided: %v", solved)
	}
}

// The oracle's puzzles are too small for a search to set up pagodas, or to fill its table.
func TestPagodasAndForgettingChangeNoVerdict(t *testing.T) {
	english, _ := catalog.Find("english")
	random := rand.New(rand.NewPCG(2, 1))
	solved := map[bool]int{}
	for range 40 {
		p := english.Puzzle
		line := topology.New(p.Board).Jumps(judge(t, p, All, 1<<26).Lines)
		p.Start = p.Positions(line)[15+random.IntN(3)]
		p.Finish = model.Finish{}
		at, _ := p.Board.Numbered(1 + random.IntN(33))
		p.Start, _ = p.Start.WithMarks(model.Mark{At: at})
		want := judge(t, p, 0, 1<<26).Solved
		solved[want]++
		if judge(t, p, Pagodas, 1<<26).Solved != want || judge(t, p, Pagodas, 1<<19).Solved != want {
			t.Fatalf("%s: want %v", p.Spelling(), want)
		}
	}
	if solved[true] < 5 || solved[false] < 5 {
		t.Errorf("the cases are one-sided: %v", solved)
	}
}
