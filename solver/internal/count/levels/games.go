package levels

import (
	"math"
	"math/big"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
)

// Games is all that can happen from the start.
type Games struct {
	Reachable []uint64   // positions, by jumps played
	Ended     []*big.Int // games, by jumps played
	Keys      uint64     // positions in all, up to symmetry
	Chance    float64    // that uniformly random jumps win
}

// endings is a part's share of a level's figures.
type endings struct {
	tally
	games  number
	chance float64
}

// CountGames walks every reachable position, holding two levels at a time.
func (p *Problem[B]) CountGames() (Games, error) {
	var games Games
	l, err := p.levelOf(kind{words: 2, chance: true}, []uint64{math.Float64bits(1), 1}, p.Start)
	for err == nil && l.len() > 0 {
		shares := make([]endings, len(l.parts))
		err = p.share(l.len(), len(l.parts), func(_ *worker[B], i int) error {
			shares[i] = p.endGames(&l.parts[i], l.words)
			return nil
		})
		if err != nil {
			break
		}
		var all tally
		ended := new(big.Int)
		for _, share := range shares {
			all.add(share.tally)
			games.Chance += share.chance
			ended.Add(ended, share.games.big())
		}
		games.Reachable = append(games.Reachable, all.positions)
		games.Ended = append(games.Ended, ended)
		games.Keys += all.keys
		before := l
		l, err = p.advance(before, step[B]{})
		before.free(p.Meter)
	}
	return games, err
}

// endGames counts the games that end in a part and drops their positions. It
// divides the chance of each of the others among its jumps.
func (p *Problem[B]) endGames(in *part[B], words int) endings {
	// Leaving out the chance makes room for the carries.
	ended := endings{games: make(number, words)}
	finishPegs := bitboard.Count(p.Start) - p.jumps()
	before := *in
	*in = part[B]{in.outers[:0], make([]uint32, 0, len(in.ends)), in.patterns[:0], in.values[:0]}
	for n := range before.outers {
		b := before.block(n, words)
		kept := 0
		t := p.tallyBlock(b)
		ended.add(t)
		images := int(t.positions) / len(b.patterns)
		for i, inner := range b.patterns {
			position := p.join(b.outer, inner)
			value := b.values[i*words:][:words]
			chance := math.Float64frombits(value[0])
			jumps := p.Layout.CountJumps(position)
			if bitboard.Count(position) == finishPegs && slices.Contains(p.Finishes, position) {
				ended.chance += chance * float64(images)
				jumps = 0
			}
			if jumps == 0 {
				for range images {
					ended.games.add(value[1:])
				}
				continue
			}
			value[0] = math.Float64bits(chance / float64(jumps))
			b.keep(i, kept, words)
			kept++
		}
		b.truncate(kept, words)
		in.add(b)
	}
	p.Meter.Release(before.bytes() - in.bytes())
	return ended
}
