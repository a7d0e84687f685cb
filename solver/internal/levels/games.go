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

// endings is one goroutine's share of a level's figures.
type endings struct {
	positions uint64
	games     number
	chance    float64
}

// CountGames walks every reachable position, holding two levels at a time.
func (p *Problem[B]) CountGames() (Games, error) {
	if bitboard.Count(p.Start) == 0 { // a set cannot hold the empty position
		return Games{Reachable: []uint64{1}, Ended: []*big.Int{big.NewInt(1)}, Keys: 1}, nil
	}
	var games Games
	level, err := p.setOf(valueKind{words: 2, chance: true}, []uint64{math.Float64bits(1), 1}, p.Start)
	for before := 1; err == nil && level.len() > 0; {
		var next *set[B]
		if next, err = newSet[B](p.Meter, nextSize(before, level.len()), p.kindAfter(level)); err != nil {
			break
		}
		shares := make([]endings, p.Meter.Workers)
		err = p.each(level, func(w *walker[B]) visitor[B] { return p.playOn(w, next, &shares[w.worker]) })
		var positions uint64
		ended := new(big.Int)
		for _, share := range shares {
			positions += share.positions
			games.Chance += share.chance
			ended.Add(ended, share.games.big())
		}
		before = level.len()
		games.Reachable, games.Ended, games.Keys = append(games.Reachable, positions), append(games.Ended, ended), games.Keys+uint64(before)
		level.free()
		level = next
	}
	return games, err
}

// playOn pushes each position's games and chance to the next level, or ends them there.
func (p *Problem[B]) playOn(w *walker[B], next *set[B], out *endings) visitor[B] {
	// The spare capacity keeps two goroutines' hot words off one cache line.
	scratch := make([]uint64, 2*next.words, 2*next.words+16)
	ended, share, f := endings{games: scratch[:next.words]}, scratch[next.words:], p.feeder(w.worker, next)
	finishPegs := bitboard.Count(p.Start) - p.jumps()
	return visitor[B]{
		visit: func(key B, value []uint64) error {
			keys, chance := w.next(key, step{}), math.Float64frombits(value[0])
			w.count()
			won := bitboard.Count(key) == finishPegs && slices.Contains(p.Finishes, key)
			if won {
				ended.chance += chance
			}
			if won || len(keys) == 0 {
				ended.games.add(value[1:])
				return nil
			}
			copy(share, value)
			share[0] = math.Float64bits(chance / float64(len(keys)))
			return f.feed(keys, share)
		},
		done: func() error {
			ended.positions = w.tally.positions
			*out = ended
			return f.done()
		},
	}
}
