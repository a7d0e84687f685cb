package teach

import (
	"context"

	"pegsolitaire/model"
)

// Sweep finds a win from p.Start whose last move has at least so many jumps, in the fewest moves.
// Played are the jumps that led to p.Start, of which the last move may go on.
//
// It tries every way to lay the trail, so it suits puzzles that have only a few jumps before their sweep.
func Sweep(ctx context.Context, p model.Puzzle, played []model.Jump, length int) (jumps []model.Jump, found bool) {
	s := sweeper{ctx: ctx, puzzle: p, sweepFrom: p.Finish.Pegs() + length, best: map[model.Position]choices{}}
	var last model.Jump
	if moves := model.Moves(played); moves != nil {
		run := moves[len(moves)-1]
		last = run[len(run)-1]
		if p.Start.Len()+len(run) < s.sweepFrom {
			return nil, false
		}
	}
	if p.Start.Len() < s.sweepFrom {
		return s.run(p.Start, last.To)
	}
	pegs := p.Start
	for pegs.Len() >= s.sweepFrom {
		c := s.choose(pegs)
		if c.jumps == nil {
			return nil, false
		}
		last, _ = c.after(last)
		jumps = append(jumps, last)
		pegs, _ = p.Play(pegs, last) // it was found legal
	}
	rest, _ := s.run(pegs, last.To)
	return append(jumps, rest...), true
}

type sweeper struct {
	ctx    context.Context
	puzzle model.Puzzle
	// sweepFrom is the number of pegs from which one peg must make every jump.
	sweepFrom int
	best      map[model.Position]choices
}

// choices are the jumps from a position that begin a sweeping win in the fewest moves. There may be none.
type choices struct {
	jumps []model.Jump
	moves int
}

// after returns the jump to follow another, and how many new moves are then needed.
func (c choices) after(last model.Jump) (next model.Jump, moves int) {
	for _, j := range c.jumps {
		if last != (model.Jump{}) && j.From == last.To {
			return j, c.moves - 1
		}
	}
	return c.jumps[0], c.moves
}

func (s *sweeper) choose(pegs model.Position) choices {
	best, known := s.best[pegs]
	if known || s.ctx.Err() != nil {
		return best
	}
	for _, j := range s.puzzle.Board.Jumps(pegs) {
		moves, wins := s.movesAfter(pegs, j)
		switch {
		case !wins:
		case best.jumps == nil || moves < best.moves:
			best = choices{[]model.Jump{j}, moves}
		case moves == best.moves:
			best.jumps = append(best.jumps, j)
		}
	}
	s.best[pegs] = best
	return best
}

// movesAfter counts the moves of the best sweeping win that begins with a jump.
func (s *sweeper) movesAfter(pegs model.Position, j model.Jump) (moves int, wins bool) {
	after, _ := s.puzzle.Board.Play(pegs, j) // it is one of the board's
	if pegs.Len() == s.sweepFrom {
		_, wins = s.run(after, j.To)
		return 1, wins
	}
	c := s.choose(after)
	if c.jumps == nil {
		return 0, false
	}
	_, more := c.after(j)
	return 1 + more, true
}

// run finds a win by one peg alone.
func (s *sweeper) run(pegs model.Position, from model.Hole) (jumps []model.Jump, wins bool) {
	if s.puzzle.WonAt(pegs) {
		return nil, true
	}
	for _, j := range s.puzzle.Board.JumpsFrom(pegs, from) {
		after, _ := s.puzzle.Board.Play(pegs, j)
		if rest, wins := s.run(after, j.To); wins {
			return append([]model.Jump{j}, rest...), true
		}
	}
	return nil, false
}
