package intprog

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/naive"
	"pegsolitaire/solver/internal/verdict"
	"pegsolitaire/solver/internal/verdict/exhaust"
)

type word = [1]uint64

func always(int) bool { return true }

// game is random play on a small board, which makes its end a finish that can be reached.
type game struct {
	puzzle        model.Puzzle
	layout        *bitboard.Layout[word]
	start, finish word
	times         []int // by line
}

// eachGame plays on all three lattices, to finishes of any number of pegs.
func eachGame(t *testing.T, count int, check func(game, *rand.Rand)) {
	if testing.Short() {
		count /= 10
	}
	random := rand.New(rand.NewPCG(uint64(len(t.Name())), 1))
	for count > 0 {
		p := naive.Puzzle(random)
		board := topology.New(p.Board)
		if bitboard.Pack(board).Words > 1 || len(p.Board.Jumps(p.Start)) == 0 {
			continue
		}
		g := game{puzzle: p, layout: bitboard.NewLayout[word](board, bitboard.Pack(board)), times: make([]int, len(board.Lines))}
		g.start = g.layout.Encode(p.Start.Set)
		g.finish = g.start
		for range 1 + random.IntN(2*p.Start.Len()) {
			if lines := g.layout.AppendJumps(nil, g.finish); len(lines) > 0 {
				line := lines[random.IntN(len(lines))]
				g.finish = bitboard.Xor(g.finish, g.layout.Flips[line])
				g.times[line]++
			}
		}
		check(g, random)
		if t.Failed() {
			t.Fatalf("on %v %s to %v", p.Board.Lattice(), p.Board.Grid(p.Start), g.set(g.finish))
		}
		count--
	}
}

func (g *game) set(p word) (pegs model.Set) {
	for _, hole := range g.layout.AppendPegs(nil, p) {
		pegs = pegs.With(g.layout.Holes[hole])
	}
	return pegs
}

func (g *game) meets(d *demand) bool {
	total := 0
	for _, line := range d.lines {
		total += int(d.times[line]) * g.times[line]
	}
	return total >= d.least
}

func TestEveryGameMeetsEveryDemand(t *testing.T) {
	eachGame(t, 3000, func(g game, random *rand.Rand) {
		e := newExits(g.layout, g.start, g.finish)
		for range 30 {
			// Small regions are the ones that a single jump can change.
			region := bitboard.And(g.layout.Full, word{random.Uint64() & random.Uint64() & (random.Uint64() | -random.Uint64N(2))})
			for _, r := range rules {
				if bitboard.Meets(&region, &e.changed) && !g.meets(e.demand(r, region)) {
					t.Errorf("rule %v fails for %v", r, g.set(region))
				}
			}
		}
		pairs := newPairs(g.layout, g.start, g.finish)
		for line, times := range g.times {
			if times > 0 && !g.meets(pairs.demand(line)) {
				t.Errorf("the pair of line %d fails", line)
			}
		}
	})
}

// shiftFinish moves the finish about within its class, so that the equations alone seldom settle it.
// It returns the puzzle, and whether that suits both a proof and the naive search.
func (g *game) shiftFinish(random *rand.Rand) (p model.Puzzle, suitable bool) {
	for range random.IntN(4) {
		g.finish = bitboard.Xor(g.finish, g.layout.Flips[random.IntN(len(g.times))])
	}
	p = g.puzzle
	p.Finish.Holes = g.set(g.finish)
	return p, !p.Finish.Any() && p.Finish.Pegs() < p.Start.Len() && p.Start.Len() <= 11
}

func TestProofsAgreeWithANaiveSearch(t *testing.T) {
	proofs := map[model.Lattice]int{}
	eachGame(t, 2000, func(g game, random *rand.Rand) {
		p, suitable := g.shiftFinish(random)
		if !suitable {
			return
		}
		// Stopping after every step must lose nothing but time.
		proof := New(g.layout, NewBasis(g.layout.Board, always), g.start, g.finish, new(Exchange), 0)
		a := verdict.Answer{}
		for allowed := 1; !a.Decided(); allowed++ {
			left := allowed
			a = proof.Continue(func(work int) bool {
				left -= work
				return left > 0
			})
		}
		if end, err := p.After(g.layout.Jumps(a.Lines)); a.Solved && (err != nil || !p.WonAt(end)) {
			t.Error("a wrong solution")
		} else if !a.Solved && naive.New(p).Winnable(p.Start) {
			t.Error("a wrong proof")
		} else if !a.Solved && len(proof.pool.demands) > 0 {
			proofs[p.Board.Lattice()]++
		}
	})
	if !testing.Short() && (len(proofs) < 3 || min(proofs[0], proofs[1], proofs[2]) < 10) {
		t.Errorf("too few proofs used regions: %v", proofs)
	}
}

// Two proofs take turns, and trade after every turn. Each must come to the truth, with the other's nogoods.
func TestProofsThatTradeNogoodsAgreeWithANaiveSearch(t *testing.T) {
	traded := 0
	eachGame(t, 1500, func(g game, random *rand.Rand) {
		p, suitable := g.shiftFinish(random)
		if !suitable {
			return
		}
		var exchange Exchange
		var answers [2]verdict.Answer
		basis := NewBasis(g.layout.Board, always)
		proofs := [2]*Proof[word]{}
		for seed := range proofs {
			proofs[seed] = New(g.layout, basis, g.start, g.finish, &exchange, seed)
		}
		for turn := 0; !answers[0].Decided() || !answers[1].Decided(); turn++ {
			if answers[turn%2].Decided() {
				continue
			}
			left := 20 * turn
			proofs[turn%2].contradictions = contradictionsPerRestart
			answers[turn%2] = proofs[turn%2].Continue(func(work int) bool {
				left -= work
				return left > 0
			})
		}
		traded += len(exchange.nogoods)
		winnable := naive.New(p).Winnable(p.Start)
		if answers[0].Solved != winnable || answers[1].Solved != winnable {
			t.Errorf("%+v, but winnable is %v", answers, winnable)
		}
	})
	if !testing.Short() && traded < 100 {
		t.Errorf("only %d nogoods were traded", traded)
	}
}

func TestCountsWithNoOrderGiveANogoodThatNoGameMeets(t *testing.T) {
	lost := 0
	eachGame(t, 3000, func(g game, random *rand.Rand) {
		var amounts []amount
		spoilt := random.IntN(2) == 0
		for line, times := range g.times {
			if spoilt && random.IntN(6) == 0 {
				times = max(0, times+random.IntN(3)-1)
			}
			amounts = append(amounts, amount{line, float64(times)})
		}
		o := newOrdering(g.layout, g.start, g.finish, amounts)
		outcome := o.search(always)
		if outcome == exhaust.Found {
			return
		}
		lost++
		if !spoilt || !slices.ContainsFunc(o.nogood(), func(c claim) bool { return g.times[c.side.line()] > -int(c.least) }) {
			t.Errorf("the game's own counts are ruled out by %v", o.nogood())
		}
	})
	if lost < 20 {
		t.Errorf("only %d counts had no order", lost)
	}
}

// Learning is checked apart from the jumps: by random nogoods over a few counts, against trying every value.
func TestLearningKeepsEverySolution(t *testing.T) {
	const lines, most = 6, 2
	random := rand.New(rand.NewPCG(1, 1))
	refuted := 0
	for range 1000 {
		nogoods := make([]nogood, 20+random.IntN(40))
		for i := range nogoods {
			for _, line := range random.Perm(lines)[:3] {
				c := atLeast(line, 1+random.IntN(most))
				nogoods[i] = append(nogoods[i], []claim{c, c.opposite()}[random.IntN(2)])
			}
		}
		broken := func(b *bounds) int {
			return slices.IndexFunc(nogoods, func(n nogood) bool {
				return !slices.ContainsFunc(n, func(c claim) bool { return !b.holds(c) })
			})
		}
		solvable := false
		scratch := newBounds(lines, most)
		for n := 0; n < 729 && !solvable; n++ {
			for line, rest := 0, n; line < lines; line, rest = line+1, rest/3 {
				scratch.least[count(line)] = int32(rest % 3)
				scratch.least[count(line).negated()] = -int32(rest % 3)
			}
			solvable = broken(scratch) < 0
		}
		b := newBounds(lines, most)
		going := true
		for going {
			order := random.Perm(lines)
			if n := b.propagate(); n != nil {
				going = b.learn(n)
			} else if i := broken(b); i >= 0 {
				going = b.learn(nogoods[i])
			} else if i := slices.IndexFunc(order, func(line int) bool { return b.low(line) < b.high(line) }); i >= 0 {
				c := atLeast(order[i], b.low(order[i])+1)
				b.guess([]claim{c, c.opposite()}[random.IntN(2)])
			} else {
				break
			}
		}
		if going != solvable {
			t.Fatalf("solvable is %v for %v", solvable, nogoods)
		} else if !going {
			refuted++
		}
	}
	if refuted < 100 || refuted > 900 {
		t.Errorf("%d of 1000 were refuted", refuted)
	}
}
