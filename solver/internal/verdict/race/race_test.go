package race

import (
	"flag"
	"math/rand/v2"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/naive"
	"pegsolitaire/solver/internal/verdict"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

var long = flag.Bool("long", false, "also run the tests that take minutes")

type setting struct {
	name    string
	methods Methods
	memory  int64
	// complete methods must decide every small position; the others must only never be wrong.
	complete bool
	proof    verdict.Proof
}

var settings = []setting{
	{"class", Class, 1 << 20, false, verdict.Class},
	{"beam", Beam, 1 << 20, false, verdict.None},
	{"pagodas", Pagodas, 1 << 20, false, verdict.Pagoda},
	{"whole numbers", WholeNumbers, 64 << 20, false, verdict.WholeNumbers},
	{"search", Search, 1 << 20, true, verdict.Search},
	{"search with pagodas", Search | Pagodas, 1 << 20, true, verdict.Search},
	// These tables hold about a hundred positions.
	{"search, forgetting", Search, 1 << 10, false, verdict.Search},
	{"all, forgetting", All, 1 << 10, false, verdict.Search},
}

func judge(t *testing.T, p model.Puzzle, s setting) verdict.Answer {
	switch board := topology.New(p.Board); bitboard.Pack(board).Words {
	case 1:
		return judgeSized[[1]uint64](t, board, p, s)
	case 2:
		return judgeSized[[2]uint64](t, board, p, s)
	case 4:
		return judgeSized[[4]uint64](t, board, p, s)
	default:
		return judgeSized[[11]uint64](t, board, p, s)
	}
}

func judgeSized[B bitboard.Bits](t *testing.T, board *topology.Board, p model.Puzzle, s setting) (answer verdict.Answer) {
	e := New(bitboard.NewLayout[B](board, bitboard.Pack(board)), p.Finish)
	e.Methods = s.methods
	budget := uint64(3000)
	if s.complete {
		budget = 50_000_000
	} else if s.methods&Search != 0 {
		budget = 200_000
	}
	e.Judge(meter.New(t.Context(), budget, s.memory, 1), []model.Set{p.Start.Set}, func(_ int, a verdict.Answer) { answer = a })
	if end, err := p.After(board.Jumps(answer.Lines)); answer.Solved && (err != nil || !p.WonAt(end)) {
		t.Fatalf("%s: a wrong solution to %s", s.name, p.Board.Grid(p.Start))
	}
	return answer
}

func TestEachMethodAloneAgreesWithANaiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	puzzles := 1500
	switch {
	case testing.Short():
		puzzles = 200
	case *long:
		puzzles = 6000
	}
	used := map[string]int{}
	for range puzzles {
		p := naive.Puzzle(random)
		winnable := naive.New(p).Winnable(p.Start)
		for _, s := range settings {
			a := judge(t, p, s)
			if a.Decided() && a.Solved != winnable || !a.Decided() && s.complete {
				t.Fatalf("%s: %+v for %v %s to %v, winnable %v", s.name, a, p.Board.Lattice(), p.Board.Grid(p.Start), p.Finish, winnable)
			}
			if a.Decided() && a.Proof == s.proof {
				used[s.name]++
			}
		}
	}
	for _, s := range settings {
		if used[s.name] < puzzles/100 {
			t.Errorf("%s decided only %d puzzles", s.name, used[s.name])
		}
	}
}

func TestNoPagodaRefutesAPositionOnAWinningLine(t *testing.T) {
	p, err := model.ParseGrid(model.Square, "##ooo##/##ooo##/ooooooo/ooo.ooo/ooooooo/##ooo##/##ooo##", "d4")
	if err != nil {
		t.Fatal(err)
	}
	board := topology.New(p.Board)
	random := rand.New(rand.NewPCG(2, 2))
	programme := pagoda.NewProgramme(board)
	surplus := make([]int, len(board.Holes))
	finish := board.Numbers(p.Finish.Holes)
	refutes := func(pegs model.Set) bool {
		pagoda.Surplus(surplus, board.Numbers(pegs), finish)
		return programme.Solve(surplus, 1<<20) == pagoda.Refuted
	}
	var pagodas []pagoda.Pagoda
	var winning []model.Set
	for range 60 {
		// Undoing jumps from the finish gives a winning line, and playing on at random gives lost positions.
		for pegs := p.Finish.Holes; ; {
			undoable := p.Board.Jumps(model.Position{Set: p.Board.Holes().Minus(pegs)})
			if len(undoable) == 0 {
				break
			}
			j := undoable[random.IntN(len(undoable))]
			pegs = pegs.With(j.From).With(j.Midway()).Without(j.To)
			winning = append(winning, pegs)
			if refutes(pegs) {
				t.Fatalf("refuted %s", p.Board.Grid(model.Position{Set: pegs}))
			}
			jumps := p.Board.Jumps(model.Position{Set: pegs})
			if astray, _ := p.Board.Play(model.Position{Set: pegs}, jumps[random.IntN(len(jumps))]); refutes(astray.Set) {
				pagodas = append(pagodas, append(pagoda.Pagoda(nil), programme.Proof...))
			}
		}
	}
	if len(pagodas) < 50 {
		t.Fatalf("only %d pagodas were found", len(pagodas))
	}
	for _, pegs := range winning {
		holes := board.Numbers(pegs)
		for _, weights := range pagodas {
			if weights.Weigh(holes) < weights.Weigh(finish) {
				t.Fatalf("%v refutes %s", weights, p.Board.Grid(model.Position{Set: pegs}))
			}
		}
	}
}
