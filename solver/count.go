package solver

import (
	"context"
	"math/big"
	"slices"
	"strconv"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/count/levels"
)

// Census counts what can follow a position. Positions are counted with no
// reduction by symmetry, and slices are indexed by the jumps played from it.
type Census struct {
	Solutions *big.Int
	// SolutionsAfter holds the solutions that begin with each legal jump.
	SolutionsAfter map[model.Jump]*big.Int
	// Winning counts the reachable positions that can still win.
	Winning []uint64
	// The symmetries are those that keep both the position and the finish.
	WinningUpToSymmetry uint64

	// The rest is filled in only by CountAll.

	Reachable             []uint64
	ReachableUpToSymmetry uint64
	// Ended counts the games that end, won or not, after so many jumps.
	Ended []*big.Int
	// Chance is the probability that uniformly random jumps win.
	Chance float64
	Effort
}

// WinningPositions returns the sum of Winning.
func (c Census) WinningPositions() uint64 { return sum(c.Winning) }

// ReachablePositions returns the sum of Reachable.
func (c Census) ReachablePositions() uint64 { return sum(c.Reachable) }

// Games returns the sum of Ended.
func (c Census) Games() *big.Int {
	games := new(big.Int)
	for _, ended := range c.Ended {
		games.Add(games, ended)
	}
	return games
}

func sum(counts []uint64) (total uint64) {
	for _, n := range counts {
		total += n
	}
	return total
}

// Count counts the solutions and the winning positions, exactly. If a limit
// runs out it returns no figures, and a *LimitError.
func (s *Solver) Count(ctx context.Context, pegs model.Position, l Limits) (Census, error) {
	return s.count(ctx, pegs, l, false)
}

// CountAll is Count, and also walks every reachable position. After Count of
// the same position it does only that walk.
func (s *Solver) CountAll(ctx context.Context, pegs model.Position, l Limits) (Census, error) {
	return s.count(ctx, pegs, l, true)
}

type counted struct {
	pegs      model.Position
	solutions levels.Solutions
}

func (s *Solver) count(ctx context.Context, pegs model.Position, l Limits, all bool) (Census, error) {
	r := s.begin(ctx, l)
	defer r.end()
	var walker counter
	if s.isVariant(pegs) {
		walker = s.core.variantCounter(r.Meter, pegs)
	} else {
		walker = s.core.levels(r.Meter, pegs.Set, true)
	}
	var games levels.Games
	var err error
	if s.counted == nil || s.counted.pegs != pegs {
		r.Scope(func() {
			var solutions levels.Solutions
			solutions, err = walker.CountSolutions()
			if err == nil {
				s.counted = &counted{pegs, solutions}
			}
		})
	}
	if all && err == nil {
		games, err = walker.CountGames()
	}
	if err != nil {
		return Census{}, &LimitError{limitReason(err)}
	}
	solutions := s.counted.solutions // copied below, since the caller may change what it is given
	c := Census{
		Solutions: new(big.Int).Set(solutions.Total), SolutionsAfter: map[model.Jump]*big.Int{}, Winning: slices.Clone(solutions.Winning),
		Reachable: games.Reachable, Ended: games.Ended, Effort: r.effort(),
		WinningUpToSymmetry: solutions.Keys, ReachableUpToSymmetry: games.Keys,
	}
	// The last digits depend on the order in which the goroutines added.
	c.Chance, _ = strconv.ParseFloat(strconv.FormatFloat(games.Chance, 'g', 12, 64), 64)
	if !s.puzzle.WonAt(pegs) {
		for line, n := range solutions.ByLine {
			c.SolutionsAfter[s.board.Jumps([]uint16{line})[0]] = new(big.Int).Set(n)
		}
	}
	return c, nil
}
