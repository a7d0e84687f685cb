package variant

import (
	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/fewest"
	"pegsolitaire/solver/internal/meter"
)

// FewestPegs returns the longest line that it finds before m says to stop, and whether no line is longer. The finish plays no part.
func (e *Engine[B]) FewestPegs(m *meter.Meter, pegs model.Position) (best []uint16, proved bool) {
	e.account(m)
	puzzle, start := e.gameOf(pegs)
	floor := max(1, puzzle.count)
	longest := &question[B]{game: e.newGame(puzzle.cast, aim{pegs: floor}), start: start, left: pegs.Len() - floor}
	var longer *question[B]
	for round := 0; len(best) < longest.left && m.Err() == nil; round++ {
		b := longest.newSweep(round, false)
		lines, _ := b.run(m)
		if len(lines) > len(best) {
			best = lines
		}
		if b.whole {
			return best, true
		}
		if longer == nil || longer.left <= len(best) {
			longer = longer.replaced(m, e.newGame(puzzle.cast, aim{pegs: pegs.Len() - len(best) - 1}), start)
		}
		if longer == nil {
			return best, true
		}
		if a := longer.attempt(m, round); a.Solved {
			best = a.Lines
		} else if a.Decided() {
			return best, true
		}
	}
	return best, len(best) >= longest.left
}

// replaced gives up a question, which may be nil, for one in another game whose start is not won. It is nil if that is plainly lost.
func (q *question[B]) replaced(m *meter.Meter, g *game[B], start state[B]) *question[B] {
	if q != nil {
		m.Release(q.lost.bytes())
	}
	if g.aim.pegs < 1 {
		return nil
	}
	next, _ := g.pose(start)
	return next
}

// MostPegs returns the shortest game that it finds before m says to stop, and a number of pegs that no game leaves more than.
// The finish plays no part.
func (e *Engine[B]) MostPegs(m *meter.Meter, pegs model.Position) (best []uint16, bound int) {
	e.account(m)
	puzzle, start := e.gameOf(pegs)
	best = puzzle.quietGame(start)
	// Each number of pegs is ruled out in turn, from the most, while beams look for a shorter game.
	bound = pegs.Len()
	var q *question[B]
	for round, beamed := 0, 0; bound > pegs.Len()-len(best) && m.Err() == nil; round++ {
		if round == beamed {
			beamed++
			shorter := &question[B]{game: e.newGame(puzzle.cast, aim{stuck: true}), start: start, left: len(best)}
			b := shorter.newSweep(2*round, false)
			b.width = shorter.effort(round) / shorter.left
			b.untilStuck = true
			if lines, stuck := b.run(m); stuck {
				best = lines
			}
			if b.whole {
				return best, pegs.Len() - len(best)
			}
		}
		if q == nil || q.aim.pegs != bound {
			q = q.replaced(m, e.newGame(puzzle.cast, aim{pegs: bound, stuck: true}), start)
		}
		ruledOut := q == nil
		if q != nil && q.left < len(best) {
			a := q.attempt(m, round)
			if a.Solved {
				best = a.Lines
			}
			ruledOut = a.Decided() && !a.Solved
		}
		if ruledOut {
			bound--
			round-- // the next number needs no less effort
		}
	}
	return best, bound
}

// quietGame plays to the end, always with the jump that leaves the fewest replies.
func (g *game[B]) quietGame(s state[B]) (game []uint16) {
	for lines := g.jumps(nil, &s); len(lines) > 0; lines = g.jumps(lines, &s) {
		best := lines[0]
		least := len(g.layout.Lines)
		for _, line := range lines {
			after := g.play(&s, line)
			g.spare = g.jumps(g.spare, &after)
			if len(g.spare) < least {
				best = line
				least = len(g.spare)
			}
		}
		game = append(game, best)
		s = g.play(&s, best)
	}
	return game
}

// Shorten offers solutions of fewer and fewer moves than the best, until m says to stop or none has
// fewer. It returns how many moves every solution is proved to need. The position can be won, and is not yet.
func (e *Engine[B]) Shorten(m *meter.Meter, pegs model.Position, best *fewest.Best) (bound int) {
	g, start := e.gameOf(pegs)
	q := &question[B]{game: g, start: start, left: g.jumpsLeft(&start)}
	q.ends, _ = g.finishes(&start)
	var regions []B
	if !g.aim.stuck { // a stuck finish may leave any region full
		regions = e.layout.EncodeAll(topology.Disjoint(e.layout.Regions(e.finish), pegs.Set))
	}
	bound = max(1, bitboard.CountFull(start.pegs, regions))
	linesFrom := e.layout.LinesFrom()
	for round := 0; best.Moves > bound && m.Err() == nil; round++ {
		b := q.newSweep(round, false)
		b.fewerThan = best.Moves
		b.regions = regions
		b.linesFrom = linesFrom
		if lines, won := b.run(m); won {
			best.Offer(lines)
		}
		if b.whole {
			return best.Moves
		}
	}
	return bound
}
