package levels

import (
	"math/big"
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
)

// winning returns the positions that lie on some solution, by jumps played, or
// nil if there is none. A level is nil if it is the complement of an earlier one.
// The first two levels hold the solutions that follow each position,
// unless the second is the finish.
//
// It walks from both ends to the middle, leaving out what pagodas show to be lost,
// sees which positions meet there, and sifts the levels outward from those.
func (p *Problem[B]) winning() (wins []*level[B], err error) {
	if slices.Contains(p.Finishes, p.Start) {
		start, err := p.levelOf(counts, []uint64{1}, p.Start)
		return []*level[B]{start}, err
	}
	jumps := p.jumps()
	if jumps <= 0 {
		return nil, nil
	}
	ahead, behind, err := p.fronts(counts)
	if err != nil {
		return nil, err
	}
	ahead.learner = newLearner(p, p.Finishes)
	behind.learner = newLearner(p, []B{p.Layout.Complement(p.Start)})
	// When the finish is the start's complement, so is the second half of the game the first's.
	mirrored := jumps > 2 && len(p.Finishes) == 1 && p.Finishes[0] == p.Layout.Complement(p.Start)
	if mirrored {
		err = p.meetMirror(ahead)
	} else {
		err = p.meet(ahead, behind)
	}
	if err != nil || ahead.edge().len() == 0 {
		return nil, err
	}
	wins = make([]*level[B], jumps+1)
	middle := copy(wins, ahead.levels) - 1
	for played := middle; played > 0 && err == nil; played-- {
		err = p.sift(wins[played], step[B]{backward: true}, wins[played-1])
		if played > 1 {
			wins[played].dropValues(p.Meter)
		}
	}
	for played := middle; played < jumps && !mirrored && err == nil; played++ {
		wins[played+1] = behind.levels[jumps-played-1]
		err = p.sift(wins[played].bare(), step[B]{}, wins[played+1])
	}
	return wins, err
}

// meet leaves in the edge of the front ahead its winning positions, with their solutions.
func (p *Problem[B]) meet(ahead, behind *front[B]) error {
	// Only the games from the finish are counted.
	ahead.edge().dropValues(p.Meter)
	// The front ahead takes the first jump, so that the solutions after each are known.
	var err error
	if p.jumps() > 1 {
		err = p.extend(ahead)
	}
	if err == nil {
		err = p.approach(ahead, behind, BothWays)
	}
	if err == nil {
		err = p.sift(behind.edge(), step[B]{backward: true}, ahead.edge())
	}
	return err
}

// meetMirror is meet for a problem whose front behind is the complement of the one ahead.
func (p *Problem[B]) meetMirror(ahead *front[B]) error {
	for len(ahead.levels) <= (p.jumps()-1)/2 {
		if err := p.extend(ahead); err != nil {
			return err
		}
	}
	behind := ahead.edge()
	if p.jumps()%2 == 0 {
		middle, err := p.advance(behind.bare(), step[B]{filter: ahead.learner.filterFor(behind, false)})
		if err != nil {
			return err
		}
		ahead.levels = append(ahead.levels, middle)
	}
	return p.sift(behind, step[B]{complement: true}, ahead.edge())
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
	tallies := make([]tally, len(wins))
	for played, l := range wins {
		if l == nil {
			tallies[played] = tallies[len(wins)-1-played]
		} else {
			tallies[played], err = p.tally(l)
			if err != nil {
				return result, err
			}
		}
		result.Winning = append(result.Winning, tallies[played].positions)
		result.Keys += tallies[played].keys
	}
	solutionsFrom := func(played int, position B) *big.Int {
		if played >= len(wins) {
			return new(big.Int)
		}
		value, found := p.find(wins[played], position)
		if found && played == len(wins)-1 {
			return big.NewInt(1)
		}
		return number(value).big()
	}
	for _, line := range p.Layout.AppendJumps(nil, p.Start) {
		result.ByLine[line] = solutionsFrom(1, bitboard.Xor(p.Start, p.Layout.Flips[line]))
	}
	result.Total = solutionsFrom(0, p.Start)
	return result, nil
}
