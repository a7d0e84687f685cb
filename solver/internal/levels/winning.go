package levels

import (
	"math/big"
	"slices"

	"pegsolitaire/solver/internal/bitboard"
)

// winning returns the positions that lie on some solution, by jumps played, or
// nil if there is no solution.
//
// It walks from both ends to the middle, sees which positions meet there, and
// works outward from those, freeing each full level once it is sifted.
func (p *Problem[B]) winning() ([]*set[B], error) {
	if slices.Contains(p.Finishes, p.Start) {
		start, err := p.setOf(nil, p.Start)
		return []*set[B]{start}, err
	}
	jumps := p.jumps()
	if jumps <= 0 {
		return nil, nil
	}
	ahead, behind, err := p.fronts()
	if err != nil {
		return nil, err
	}
	// When the finish is the start's complement, so is the second half of the game the first's.
	mirrored := len(p.Finishes) == 1 && p.Finishes[0] == p.Layout.Complement(p.Start)
	met, err := p.meet(ahead, behind, mirrored)
	if err != nil || met.len() == 0 {
		return nil, err
	}
	middle := len(ahead.levels)
	wins := make([]*set[B], jumps+1)
	wins[middle] = met
	for k := middle - 1; k >= 0 && err == nil; k-- {
		wins[k], err = p.sweep(wins[k+1], step{backward: true}, ahead.levels[k], wins[k+1].len())
		ahead.levels[k].free()
	}
	for k := middle + 1; k <= jumps && err == nil; k++ {
		if mirrored {
			wins[k], err = p.complemented(wins[jumps-k])
		} else {
			wins[k], err = p.sweep(wins[k-1], step{}, behind.levels[jumps-k], wins[k-1].len())
			behind.levels[jumps-k].free()
		}
	}
	return wins, err
}

// meet returns the winning positions one jump past the front ahead.
func (p *Problem[B]) meet(ahead, behind *front[B], mirrored bool) (*set[B], error) {
	if !mirrored {
		if err := p.approach(ahead, behind, BothWays); err != nil {
			return nil, err
		}
		defer behind.edge().free()
		return p.sweep(ahead.edge(), step{}, behind.edge(), min(ahead.edge().len(), behind.edge().len())/8)
	}
	for len(ahead.levels) <= p.jumps()/2 {
		if err := p.extend(ahead); err != nil {
			return nil, err
		}
	}
	swapped, err := p.sweep(ahead.edge(), step{complement: true}, ahead.levels[p.jumps()-len(ahead.levels)], ahead.edge().len()/8)
	if err != nil {
		return nil, err
	}
	defer swapped.free()
	return p.complemented(swapped)
}

// Solutions is what lies on the way to a win.
type Solutions struct {
	Total   *big.Int
	ByLine  map[uint16]*big.Int // for each legal first jump
	Keys    uint64              // winning positions in all, up to symmetry
	Winning []uint64            // positions, by jumps played
}

// CountSolutions counts the jump sequences that win.
func (p *Problem[B]) CountSolutions() (Solutions, error) {
	result := Solutions{Total: new(big.Int), ByLine: map[uint16]*big.Int{}}
	wins, err := p.winning()
	if err != nil {
		return result, err
	}
	result.Winning = make([]uint64, len(wins))
	bound := big.NewInt(1)
	for k, level := range slices.Backward(wins) {
		if err = level.resetValues(wordsFor(bound)); err != nil {
			return result, err
		}
		result.Keys += uint64(level.len())
		var below *set[B]
		if k+1 < len(wins) {
			below = wins[k+1]
		}
		if result.Winning[k], bound, err = p.sumSolutions(level, below); err != nil {
			return result, err
		}
		if k > 0 && below != nil {
			below.free()
		}
		// No position has more jumps than the board has lines, and words never shrink.
		bound.Mul(bound, big.NewInt(int64(len(p.Layout.Lines)+1)))
		bound.SetBit(bound, 64*(level.words-1), 1)
	}
	w := walker[B]{Problem: p}
	for i, key := range w.appendNext(nil, p.Start, step{}) {
		result.ByLine[w.lines[i]] = new(big.Int)
		if len(wins) > 1 {
			value, _ := wins[1].find(key) // a free slot's value is zero
			result.ByLine[w.lines[i]] = number(value).big()
		}
	}
	if len(wins) > 0 {
		value, _ := wins[0].find(p.Start)
		result.Total = number(value).big()
	}
	return result, nil
}

// sumSolutions gives each position of a level its number of solutions, from the
// level below. It returns the level's positions, and a bound on those numbers.
func (p *Problem[B]) sumSolutions(level, below *set[B]) (positions uint64, bound *big.Int, err error) {
	type share struct {
		positions uint64
		allBits   number
	}
	shares := make([]*share, p.Meter.Workers)
	err = p.each(level, func(w *walker[B]) visitor[B] {
		mine := &share{allBits: make(number, level.words, max(level.words, 16))}
		shares[w.worker] = mine
		var keys []B
		var count uint64
		return visitor[B]{
			visit: func(key B, value []uint64) error {
				keys = w.appendNext(keys[:0], key, step{})
				count += uint64(p.Group.OrbitSize(&w.images))
				if below == nil {
					value[0], keys = 1, keys[:0]
				}
				for _, next := range keys {
					solutions, _ := below.find(next)
					number(value).add(solutions)
				}
				for i, word := range value {
					mine.allBits[i] |= word
				}
				return nil
			},
			done: func() error { mine.positions = count; return nil },
		}
	})
	bound = new(big.Int)
	for _, s := range shares {
		if s != nil {
			positions += s.positions
			bound.Or(bound, s.allBits.big())
		}
	}
	return positions, bound, err
}

// FewestMoves returns a solution with the fewest moves, or nil if there is no solution.
func (p *Problem[B]) FewestMoves() ([]uint16, error) {
	wins, err := p.winning()
	if err != nil || wins == nil {
		return nil, err
	}
	for k, level := range slices.Backward(wins) {
		if err := level.resetValues(1); err != nil {
			return nil, err
		}
		if k == len(wins)-1 {
			continue
		}
		err := p.each(level, func(*walker[B]) visitor[B] {
			m := newMover(p, wins)
			return visitor[B]{visit: func(key B, value []uint64) error {
				value[0] = m.bestMove(key, k) + 1
				return p.Meter.Err()
			}}
		})
		if err != nil {
			return nil, err
		}
	}
	lines, position, m := []uint16{}, p.Start, newMover(p, wins)
	for len(lines) < len(wins)-1 {
		m.bestMove(position, len(lines))
		for _, line := range m.best {
			position = bitboard.Xor(position, p.Layout.Flips[line])
		}
		lines = append(lines, m.best...)
	}
	return lines, nil
}
