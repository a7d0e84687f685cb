// Package intprog decides a puzzle by how often each jump is made. The counts must
// be whole numbers that take the start to the finish, give every region its
// exits, and allow an order of play.
//
// It is branch and cut. A simplex in floating point finds fractional counts, and
// guides every choice. Each contradiction is checked in whole numbers, and then
// learned as a nogood, so a proof rests on no rounding.
package intprog

import (
	"math"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/verdict"
	"pegsolitaire/solver/internal/verdict/exhaust"
	"pegsolitaire/solver/internal/verdict/pagoda"
)

const (
	// The first guesses were made knowing least, so they are taken back now and then. The nogoods stay.
	contradictionsPerRestart = 32
	// Past twice this many nogoods, the longer half is forgotten.
	nogoodsKept = 2000
	// Rounding errors pile up in the tableau, so it is begun afresh now and then.
	pivotsPerHoleBeforeReset = 40
	// Looking for regions costs as much as a few solves, so between guesses it is done only now and then.
	solutionsPerSurvey = 4
	// Whole counts are dear to put in order, so regions are first looked for this many times as hard.
	wholeCountsEffort = 8
	// A pair's demand that is missed by this much is a better guess than any fraction.
	urgentPair = 1.0
	// A count this near to a whole number is taken for one.
	nearlyWhole = 1e-4
)

// Proof works on one start and finish, in instalments, for one goroutine at a time.
type Proof[B bitboard.Bits] struct {
	layout *bitboard.Layout[B]
	// The start and finish are those left after the forced jumps.
	start, finish    B
	opening, closing []uint16

	bounds  *bounds
	tableau tableau
	checker checker
	pool    pool
	pairs   *pairs[B]
	finder  regionFinder[B]
	// unplayable is a nogood from the last counts that had no order, until the bounds rule it out.
	unplayable nogood
	searched   bool // orders of play are part of the proof

	exchange *Exchange
	traded   int // how many of its nogoods the proof has seen

	// tally adds up the counts of recent fractional solutions, of which there were tallied.
	tally   []float64
	tallied float64

	amounts                   []amount
	shortfalls                []shortfall
	contradictions, solutions int
}

// Bytes returns about the most that a proof holds.
func Bytes[B bitboard.Bits](layout *bitboard.Layout[B]) int64 {
	holes, lines := int64(len(layout.Holes)), int64(len(layout.Lines))
	return 8*(holes+poolSize/2)*lines + 4*poolSize*lines + (2*nogoodsKept+mostShared)*4*holes
}

// New begins a proof. The start must have more pegs than the finish.
// Proofs with different seeds guess differently, and only those with the same start and finish may share an exchange.
func New[B bitboard.Bits](layout *bitboard.Layout[B], basis *Basis, start, finish B, exchange *Exchange, seed int) *Proof[B] {
	p := &Proof[B]{layout: layout, start: start, finish: finish, exchange: exchange}
	p.playForcedJumps()
	p.bounds = newBounds(len(layout.Lines), p.jumps())
	p.pool.times = make([][poolSize / 4]uint64, len(layout.Lines))
	p.tally = make([]float64, len(layout.Lines))
	p.pairs = newPairs(layout, p.start, p.finish)
	p.finder.exits = newExits(layout, p.start, p.finish)
	p.tableau = tableau{basis: basis, resets: seed << 16, surplus: make([]int, len(layout.Holes))}
	pagoda.Surplus(p.tableau.surplus, layout.AppendPegs(nil, p.start), layout.AppendPegs(nil, p.finish))
	p.tableau.reset()
	return p
}

func (p *Proof[B]) jumps() int { return bitboard.Count(p.start) - bitboard.Count(p.finish) }

// playForcedJumps moves each end inward while it has only one jump. The regions then see further into the game.
func (p *Proof[B]) playForcedJumps() {
	for p.jumps() > 1 {
		if lines := p.layout.AppendJumps(nil, p.start); len(lines) == 1 {
			p.start = bitboard.Xor(p.start, p.layout.Flips[lines[0]])
			p.opening = append(p.opening, lines[0])
		} else if lines := p.layout.AppendJumps(nil, p.layout.Complement(p.finish)); len(lines) == 1 {
			p.finish = bitboard.Xor(p.finish, p.layout.Flips[lines[0]])
			p.closing = slices.Insert(p.closing, 0, lines[0])
		} else {
			return
		}
	}
}

// Continue works until it has an answer, or spend, told of the work done, returns false.
func (p *Proof[B]) Continue(spend func(work int) bool) (answer verdict.Answer) {
	for going := true; going && !answer.Decided(); going = spend(p.takeWork()) {
		broken, found := p.contradiction(spend)
		if !found {
			answer = p.advance(spend)
			continue
		}
		learned := p.bounds.learn(broken)
		if !learned {
			answer = p.proved()
		}
	}
	return answer
}

func (p *Proof[B]) proved() verdict.Answer {
	if p.searched {
		return verdict.Answer{Proof: verdict.Search}
	}
	return verdict.Answer{Proof: verdict.WholeNumbers}
}

// takeWork returns the work since it was last asked, of which one is about the time that a search spends on a position.
func (p *Proof[B]) takeWork() int {
	work := 1 + p.tableau.work + p.bounds.work + p.pool.work + p.finder.work
	p.tableau.work = 0
	p.bounds.work = 0
	p.pool.work = 0
	p.finder.work = 0
	return work
}

// contradiction returns claims that hold now, and that no solution meets.
// If it finds none, the tableau may have fractional counts within the bounds.
func (p *Proof[B]) contradiction(spend func(work int) bool) (broken nogood, found bool) {
	b, t := p.bounds, &p.tableau
	for {
		if broken := b.propagate(); broken != nil {
			return broken, true
		} else if p.unplayable == nil || slices.ContainsFunc(p.unplayable, b.fails) {
			break
		}
		// Only a nogood whose claims all hold can be learned from.
		open := slices.IndexFunc(p.unplayable, func(c claim) bool { return !b.holds(c) })
		if open < 0 {
			return p.unplayable, true
		}
		b.guess(p.unplayable[open])
	}
	p.unplayable = nil
	if t.pivots > pivotsPerHoleBeforeReset*len(p.layout.Holes) {
		t.reset()
	}
	stuck := t.solve(b, func() bool { return spend(p.takeWork()) })
	if stuck == nil {
		return nil, false
	}
	broken, found = p.checker.refute(t, stuck, b)
	if !found {
		t.reset()
	}
	p.contradictions++
	return broken, found
}

// advance rules out the tableau's counts by a demand or a guess, unless they can be played.
func (p *Proof[B]) advance(spend func(work int) bool) verdict.Answer {
	if !p.tableau.solved {
		return verdict.Answer{}
	} else if p.contradictions >= contradictionsPerRestart {
		p.contradictions = 0
		p.bounds.restart()
		possible := p.trade()
		if !possible {
			return p.proved()
		}
		return verdict.Answer{}
	}
	p.tableau.dropLoose()
	p.amounts = p.tableau.appendAmounts(p.amounts[:0])
	demanded := p.demandFromPool()
	if demanded {
		return verdict.Answer{}
	}
	guess, fractional := p.nextGuess()
	if pair, by := p.pairs.mostMissed(p.amounts, p.bounds); pair != nil && p.bounds.holds(pair.given) {
		p.tableau.add(pair)
		return verdict.Answer{}
	} else if pair != nil && (by > urgentPair || !fractional) {
		guess = pair.given
		fractional = true
	}
	p.solutions++
	p.tallyAmounts()
	switch {
	case !fractional:
		demanded = p.demandAfresh(wholeCountsEffort * stepsPerSeed)
	case p.bounds.guesses == 0, p.solutions%solutionsPerSurvey == 0:
		demanded = p.demandAfresh(stepsPerSeed)
	}
	if demanded {
		return verdict.Answer{}
	}
	if fractional {
		p.bounds.guess(guess)
		return verdict.Answer{}
	}
	return p.play(spend)
}

// demandFromPool gives the tableau some known demands that its counts miss, and reports whether there were any.
func (p *Proof[B]) demandFromPool() bool {
	p.shortfalls = p.pool.appendUnmet(p.shortfalls[:0], p.amounts)
	for _, s := range p.shortfalls {
		p.tableau.add(s.demand)
	}
	return len(p.shortfalls) > 0
}

// demandAfresh is demandFromPool after a search for new regions.
func (p *Proof[B]) demandAfresh(steps int) bool {
	for _, d := range p.finder.unmet(p.amounts, steps) {
		p.pool.add(d)
	}
	return p.demandFromPool()
}

// nextGuess rounds up the fractional count that has had the most part in recent contradictions.
// It prefers those below one, since whether a jump is made at all settles the most.
func (p *Proof[B]) nextGuess() (guess claim, fractional bool) {
	best := 0.0
	for _, a := range p.amounts {
		off := math.Abs(a.times - math.Round(a.times))
		if score := off * p.bounds.blameOf(a.line) / math.Ceil(a.times); off > nearlyWhole && score > best {
			guess = atLeast(a.line, int(a.times)+1)
			best = score
		}
	}
	return guess, best > 0
}

// play looks for an order of whole counts, and notes a nogood if there is none.
func (p *Proof[B]) play(spend func(work int) bool) verdict.Answer {
	l := p.layout
	ends := [2]*ordering[B]{
		newOrdering(l, p.start, p.finish, p.amounts),
		newOrdering(l, l.Complement(p.finish), l.Complement(p.start), p.amounts),
	}
	// What stops the jumps usually lies near one end, so the two take turns.
	for turn, going := 0, true; going; turn++ {
		o := ends[turn%2]
		positions := 2 * len(p.amounts) << (turn / 2)
		switch o.search(func(work int) bool {
			going = spend(work)
			positions--
			return going && positions > 0
		}) {
		case exhaust.Found:
			if o == ends[1] {
				slices.Reverse(o.line)
			}
			return verdict.Answer{Solved: true, Lines: slices.Concat(p.opening, o.line, p.closing)}
		case exhaust.Lost:
			p.unplayable = o.nogood()
			p.searched = true
			return verdict.Answer{}
		case exhaust.Unfinished:
		}
	}
	return verdict.Answer{}
}
