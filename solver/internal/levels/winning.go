package levels

import (
	"math/big"
	"slices"

	"pegsolitaire/solver/internal/bitboard"
)

// winners is the positions that lie on some solution, by jumps played. It is
// empty if there is no solution.
type winners[B bitboard.Bits] struct {
	// levels is nil where a level is the complement of an earlier one. The first
	// two levels' values are the solutions that follow each key.
	levels  []*set[B]
	tallies []tally
}

// winning walks from both ends to the middle, sees which positions meet there,
// and sifts the levels outward from those.
func (p *Problem[B]) winning() (w winners[B], err error) {
	if slices.Contains(p.Finishes, p.Start) {
		start, err := p.setOf(valueKind{words: 1}, []uint64{1}, p.Start)
		return winners[B]{[]*set[B]{start}, []tally{{1, 1}}}, err
	}
	jumps := p.jumps()
	if jumps <= 0 {
		return w, nil
	}
	ahead, behind, err := p.fronts(true)
	if err != nil {
		return w, err
	}
	// When the finish is the start's complement, so is the second half of the game the first's.
	mirrored := jumps > 2 && len(p.Finishes) == 1 && p.Finishes[0] == p.Layout.Complement(p.Start)
	if mirrored {
		err = p.meetMirror(ahead)
	} else {
		err = p.meet(ahead, behind)
	}
	w = winners[B]{make([]*set[B], jumps+1), make([]tally, jumps+1)}
	middle := copy(w.levels, ahead.levels) - 1
	for k := middle; k > 0 && err == nil; k-- {
		w.tallies[k], err = p.sift(w.levels[k], step{backward: true}, w.levels[k-1])
	}
	if err != nil || !w.levels[0].has(p.Start) {
		return winners[B]{}, err
	}
	w.tallies[0] = tally{1, 1}
	if mirrored {
		for k := middle + 1; k <= jumps; k++ {
			w.tallies[k] = w.tallies[jumps-k]
		}
		return w, nil
	}
	// These levels' values come out as nonsense, but none that is winning comes out as zero.
	for k := middle; k < jumps && err == nil; k++ {
		w.levels[k+1] = behind.levels[jumps-k-1]
		w.tallies[k], err = p.sift(w.levels[k], step{}, w.levels[k+1])
	}
	for _, finish := range p.Finishes {
		if key := p.Group.Key(finish); err == nil && w.levels[jumps].has(key) {
			if w.tallies[jumps].positions++; key == finish {
				w.tallies[jumps].keys++
			}
		}
	}
	return w, err
}

// meet leaves in the edge of the front ahead its winning keys, with their solutions.
func (p *Problem[B]) meet(ahead, behind *front[B]) error {
	// The front ahead takes the first jump, so that the solutions after each are known.
	var err error
	if p.jumps() > 1 {
		err = p.extend(ahead)
	}
	if err == nil {
		err = p.approach(ahead, behind, BothWays)
	}
	if err == nil {
		_, err = p.sift(behind.edge(), behind.nextStep(), ahead.edge())
	}
	return err
}

// meetMirror is meet for a problem whose front behind is the complement of the one ahead.
func (p *Problem[B]) meetMirror(ahead *front[B]) error {
	for len(ahead.levels) <= p.jumps()/2 {
		if err := p.extend(ahead); err != nil {
			return err
		}
	}
	behind, s := ahead.levels[p.jumps()-len(ahead.levels)], ahead.nextStep()
	if s.complement = true; behind == ahead.edge() {
		behind = behind.lendValues()
		defer p.Meter.Release(8 * int64(behind.words*behind.slots()))
	}
	_, err := p.sift(behind, s, ahead.edge())
	return err
}

// Solutions is what lies on the way to a win.
type Solutions struct {
	Total   *big.Int
	ByLine  map[uint16]*big.Int // for each legal first jump
	Winning []uint64            // positions, by jumps played
	Keys    uint64              // winning positions in all, up to symmetry
}

// CountSolutions counts the jump sequences that win.
func (p *Problem[B]) CountSolutions() (Solutions, error) {
	result := Solutions{Total: new(big.Int), ByLine: map[uint16]*big.Int{}}
	wins, err := p.winning()
	if err != nil {
		return result, err
	}
	for _, t := range wins.tallies {
		result.Winning, result.Keys = append(result.Winning, t.positions), result.Keys+t.keys
	}
	solutionsFrom := func(played int, key B) *big.Int {
		if played >= len(wins.levels) {
			return new(big.Int)
		}
		value, found := wins.levels[played].find(key)
		switch {
		case !found:
			return new(big.Int)
		case played == len(wins.levels)-1:
			return big.NewInt(1)
		}
		// A key's value is the sum over all the positions that share it.
		var images bitboard.Images[B]
		p.Group.FindImages(key, &images)
		sum := number(value).big()
		return sum.Div(sum, big.NewInt(int64(p.Group.OrbitSize(&images))))
	}
	w := walker[B]{Problem: p}
	for i, key := range w.next(p.Start, step{}) {
		result.ByLine[w.lines[i]] = solutionsFrom(1, key)
	}
	result.Total = solutionsFrom(0, p.Start)
	return result, nil
}
