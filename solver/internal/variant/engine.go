// Package variant answers for the games that a set of pegs and a list of finishes cannot
// describe: those with marked pegs, and those that must end stuck.
//
// Like the default engine it works in rounds of growing effort. Beams find solutions, a search of every
// line refutes, and the default engine itself settles whatever can be put as a question of the plain game.
package variant

import (
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
)

// Engine answers questions about one board and finish, one call at a time, and keeps what it learns.
type Engine[B bitboard.Bits] struct {
	Methods Methods

	layout *bitboard.Layout[B]
	finish model.Finish
	span   *topology.Span
	// around holds the neighbours of each hole, and near the holes of all the lines through it.
	around, near []B
	games        map[cast]*game[B]
}

// Methods is a set of the engine's methods.
type Methods uint8

// The methods. Tests run each with the search alone, which decides what the others leave.
const (
	Beams Methods = 1 << iota
	PlainGame
	Pagodas
	All = Pagodas<<1 - 1
)

// New returns an engine that knows nothing yet.
func New[B bitboard.Bits](layout *bitboard.Layout[B], finish model.Finish) *Engine[B] {
	e := &Engine[B]{
		Methods: All, layout: layout, finish: finish, span: layout.Span(nil), games: map[cast]*game[B]{},
		around: make([]B, len(layout.Holes)), near: make([]B, len(layout.Holes)),
	}
	for h, other := range layout.Links() {
		e.around[h] = bitboard.Or(e.around[h], layout.Peg[other])
	}
	for n, l := range layout.Lines {
		for _, h := range [...]int{l.From, l.Over, l.To} {
			e.near[h] = bitboard.Or(e.near[h], layout.Flips[n])
		}
	}
	return e
}

// gameOf returns the game that a position is played in, with the position in its terms.
func (e *Engine[B]) gameOf(pegs model.Position) (*game[B], state[B]) {
	c, start := castOf(e.layout, pegs)
	if e.games[c] == nil {
		e.games[c] = e.newGame(c, aim{pegs: e.finish.Pegs(), holes: e.finish.Holes, stuck: e.finish.Stuck > 0, homes: true})
	}
	return e.games[c], start
}

// Shrink forgets all that does not fit in about bytes.
func (e *Engine[B]) Shrink(bytes int64) {
	for _, g := range e.games {
		g.lost.shrink(bytes / int64(len(e.games)))
	}
}

// account charges the tables that are kept from earlier questions to m.
func (e *Engine[B]) account(m *meter.Meter) {
	e.Shrink(m.Memory / 4)
	for _, g := range e.games {
		m.Reserve(g.lost.bytes())
	}
}

// Judge answers for each position as soon as it can, until m says to stop.
// Every open question gets a round before any gets the next.
func (e *Engine[B]) Judge(m *meter.Meter, positions []model.Position, answered func(index int, a verdict.Answer)) {
	e.account(m)
	questions := make([]*question[B], len(positions))
	isOpen := func(q *question[B]) bool { return q != nil }
	for i, pegs := range positions {
		g, start := e.gameOf(pegs)
		q, a := g.pose(start)
		questions[i] = q
		if a.Decided() {
			answered(i, a)
		}
	}
	for round := 0; slices.ContainsFunc(questions, isOpen) && m.Err() == nil; round++ {
		for i, q := range questions {
			if q == nil {
				continue
			}
			if a := q.attempt(m, round); a.Decided() {
				questions[i] = nil
				answered(i, a)
			}
		}
	}
}

// Ending looks for a game that ends, with no jump to make, when so many pegs are left. No game goes on from a win.
func (e *Engine[B]) Ending(m *meter.Meter, pegs model.Position, left int) verdict.Answer {
	e.account(m)
	puzzle, start := e.gameOf(pegs)
	g := e.newGame(puzzle.cast, aim{pegs: left, stuck: true})
	if left < puzzle.aim.pegs {
		g.stopsAt = puzzle
	}
	return g.solve(m, start)
}
