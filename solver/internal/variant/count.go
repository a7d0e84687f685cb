package variant

import (
	"math"
	"math/big"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/count/levels"
	"pegsolitaire/solver/internal/meter"
)

// countBytes is the memory of a count, beside its state's.
const countBytes = 96

// Counter counts what can follow one position.
type Counter[B bitboard.Bits] struct {
	game  *game[B]
	start state[B]
	meter *meter.Meter
	// symmetries keep the start too.
	symmetries *symmetries[B]
}

// Counter returns the counter for a position.
func (e *Engine[B]) Counter(m *meter.Meter, pegs model.Position) *Counter[B] {
	e.account(m)
	g, start := e.gameOf(pegs)
	return &Counter[B]{g, start, m, g.symmetries(start)}
}

// tally holds the solutions from each winning position. A nil one holds nothing.
type tally[B bitboard.Bits] struct {
	*Counter[B]
	solutions map[state[B]]*big.Int
	byLine    map[uint16]*big.Int
	err       error
}

func (t *tally[B]) known(f *frame[B]) *big.Int {
	if t == nil {
		return nil
	}
	return t.solutions[t.symmetries.key(&f.state, &f.images)]
}

func (t *tally[B]) add(f *frame[B], solutions *big.Int) {
	if t == nil || t.known(f) != nil {
		return
	}
	reserved := t.meter.Reserve(entryBytes[B]() + countBytes)
	if reserved {
		t.solutions[t.symmetries.key(&f.state, &f.images)] = solutions
	} else {
		t.err = meter.ErrMemory
	}
}

func (t *tally[B]) full() bool { return t != nil && t.err != nil }

// CountSolutions counts the solutions, and the positions that can still win.
func (c *Counter[B]) CountSolutions() (levels.Solutions, error) {
	g := c.game
	left := g.jumpsLeft(&c.start)
	counts := levels.Solutions{Total: new(big.Int), ByLine: map[uint16]*big.Int{}}
	for _, line := range g.jumps(nil, &c.start) {
		counts.ByLine[line] = new(big.Int)
	}
	q, a := g.pose(c.start)
	if q == nil && !a.Solved {
		return counts, nil
	}
	q = &question[B]{game: g, start: c.start, left: left}
	q.ends, _ = g.finishes(&c.start)
	t := &tally[B]{Counter: c, solutions: map[state[B]]*big.Int{}, byLine: counts.ByLine}
	s := g.searcher()
	s.tally = t
	total := s.begin(c.meter, q, math.MaxInt)
	s.tally = nil
	switch {
	case t.err != nil:
		return counts, t.err
	case s.stopped:
		return counts, c.meter.Err()
	case total == nil:
		return counts, nil
	}
	counts.Total.Set(total)
	counts.Winning = make([]uint64, left+1)
	counts.Keys = uint64(len(t.solutions))
	for key := range t.solutions {
		counts.Winning[left-g.jumpsLeft(&key)] += c.symmetries.orbit(&key)
	}
	return counts, nil
}

// flow is what arrives at all the states that share a key.
type flow struct {
	games  *big.Int
	chance float64
}

// CountGames walks every reachable position, a jump at a time.
func (c *Counter[B]) CountGames() (counts levels.Games, err error) {
	g := c.game
	level := map[state[B]]flow{c.start: {one, 1}}
	each := entryBytes[B]() + countBytes
	c.meter.Reserve(each)
	var lines []uint16
	var images, child bitboard.Images[B]
	for len(level) > 0 {
		next := map[state[B]]flow{}
		ended := new(big.Int)
		var reachable uint64
		for s, in := range level {
			reachable += c.symmetries.orbit(&s)
			lines = g.jumps(lines, &s)
			if g.won(&s) {
				counts.Chance += in.chance
				lines = lines[:0]
			}
			if len(lines) == 0 {
				ended.Add(ended, in.games)
			}
			c.symmetries.group.FindImages(s.pegs, &images)
			known := len(next)
			for _, line := range lines {
				after := g.play(&s, line)
				c.symmetries.group.Advance(&images, line, &child)
				key := c.symmetries.key(&after, &child)
				out := next[key]
				next[key] = flow{sum(out.games, in.games), out.chance + in.chance/float64(len(lines))}
			}
			reserved := c.meter.Reserve(each * int64(len(next)-known))
			if !reserved {
				return counts, meter.ErrMemory
			}
			going := c.meter.Spend(len(lines))
			if !going {
				return counts, c.meter.Err()
			}
		}
		counts.Keys += uint64(len(level))
		counts.Reachable = append(counts.Reachable, reachable)
		counts.Ended = append(counts.Ended, ended)
		c.meter.Release(each * int64(len(level)))
		level = next
	}
	return counts, nil
}
