package levels

import (
	"math"
	"math/big"
	"slices"

	"pegsolitaire/solver/internal/bitboard"
)

// Games is all that can happen from the start.
type Games struct {
	Reachable []uint64   // positions, by jumps played
	Ended     []*big.Int // games, by jumps played
	Keys      uint64     // positions in all, up to symmetry
	Chance    float64    // that uniformly random jumps win
}

// levelTotals is one goroutine's share of a level's figures.
type levelTotals struct {
	positions    uint64
	ended, going number
	chance       float64
}

// CountGames walks every reachable position, holding two levels at a time.
//
// A key's tally is the sum over all the positions that share the key, so pushing
// it along the jumps of just one of them gives the next level's sums exactly.
func (p *Problem[B]) CountGames() (Games, error) {
	var games Games
	level, err := p.setOf(tally{math.Float64bits(1), 1}, p.Start)
	bound, before := big.NewInt(1), 1
	for err == nil && level.len() > 0 {
		// bound is this level's games in all, and none has more jumps than the board has lines.
		bound.Mul(bound, big.NewInt(int64(len(p.Layout.Lines)+1)))
		var next *set[B]
		if next, err = newSet[B](p.Meter, nextSize(before, level.len()), max(level.words, 1+wordsFor(bound))); err != nil {
			break
		}
		shares := make([]levelTotals, p.Meter.Workers)
		err = p.each(level, func(w *walker[B]) visitor[B] { return p.playOn(w, next, &shares[w.worker]) })
		var positions uint64
		ended := new(big.Int)
		bound.SetInt64(0)
		for _, share := range shares {
			positions += share.positions
			games.Chance += share.chance
			ended.Add(ended, share.ended.big())
			bound.Add(bound, share.going.big())
		}
		games.Reachable, games.Ended = append(games.Reachable, positions), append(games.Ended, ended)
		before = level.len()
		games.Keys += uint64(before)
		level.free()
		level = next
	}
	if err == nil {
		level.free()
	}
	return games, err
}

// playOn pushes each position's tally to the next level, or ends its games there.
func (p *Problem[B]) playOn(w *walker[B], next *set[B], out *levelTotals) visitor[B] {
	// The spare capacity keeps the goroutines' hot words off one cache line.
	scratch := make([]uint64, 3*next.words, 3*next.words+16)
	totals := levelTotals{ended: scratch[:next.words], going: scratch[next.words : 2*next.words]}
	share, f := tally(scratch[2*next.words:]), newFeeder(next)
	finishPegs := -1
	if len(p.Finishes) > 0 {
		finishPegs = bitboard.Count(p.Finishes[0])
	}
	var keys []B
	return visitor[B]{
		visit: func(key B, value []uint64) error {
			here := tally(value)
			keys = w.appendNext(keys[:0], key, step{})
			totals.positions += uint64(p.Group.OrbitSize(&w.images))
			won := bitboard.Count(key) == finishPegs && slices.Contains(p.Finishes, key)
			if won {
				totals.chance += here.chance()
			}
			if won || len(keys) == 0 {
				totals.ended.add(here.games())
				return nil
			}
			for range keys {
				totals.going.add(here.games())
			}
			copy(share, here)
			share[0] = math.Float64bits(here.chance() / float64(len(keys)))
			return f.feed(keys, share)
		},
		done: func() error {
			*out = totals
			return f.done()
		},
	}
}
