package variant

import (
	"slices"

	"pegsolitaire/solver/internal/board/bitboard"
	"pegsolitaire/solver/internal/meter"
	"pegsolitaire/solver/internal/verdict"
	"pegsolitaire/solver/internal/verdict/beam"
)

// In each round, the proofs get these multiples of the positions that a beam keeps.
const (
	searchShare = 8
	plainShare  = 16
)

// question is a position being judged.
type question[B bitboard.Bits] struct {
	*game[B]
	start state[B]
	left  int // jumps
	// ends lists the finishes that are not ruled out. It is nil if there are too many to list.
	ends []state[B]
	// untried holds the holes of those that the plain game has not yet been asked about with success.
	untried  []B
	proof    verdict.Proof // the least simple of those that ruled some out
	deadEnds deadEnds[B]
}

// pose returns the answer if it takes no search, or else the question.
func (g *game[B]) pose(start state[B]) (*question[B], verdict.Answer) {
	q := &question[B]{game: g, start: start, left: g.jumpsLeft(&start)}
	if g.won(&start) {
		return nil, verdict.Answer{Solved: true}
	}
	if q.left <= 0 || len(g.jumps(nil, &start)) == 0 || g.cutShort(&start) {
		return nil, verdict.Answer{Proof: verdict.NoJumps}
	}
	if lines := g.recall(start); lines != nil {
		return nil, verdict.Answer{Solved: true, Lines: lines}
	}
	ends, proof := g.finishes(&start)
	if proof != verdict.None {
		return nil, verdict.Answer{Proof: proof}
	}
	q.ends = ends
	q.untried = holesOf(ends)
	return q, verdict.Answer{}
}

// holesOf returns the different sets of holes of some states, of which those with the same holes are neighbours.
func holesOf[B bitboard.Bits](states []state[B]) (holes []B) {
	for _, s := range states {
		holes = append(holes, s.pegs)
	}
	return slices.Compact(holes)
}

// solve works on one position until it is decided, or m says to stop.
func (g *game[B]) solve(m *meter.Meter, start state[B]) verdict.Answer {
	q, a := g.pose(start)
	for round := 0; !a.Decided() && m.Err() == nil; round++ {
		a = q.attempt(m, round)
	}
	return a
}

// attempt spends a round on each method, the cheapest first.
func (q *question[B]) attempt(m *meter.Meter, round int) verdict.Answer {
	for _, method := range []func(*meter.Meter, int) verdict.Answer{q.find, q.askPlainGame, q.exhaust} {
		if m.Err() != nil {
			break
		}
		a := method(m, round)
		if a.Solved {
			a.Lines = q.remember(q.start, a.Lines)
		}
		if a.Decided() {
			return a
		}
	}
	return verdict.Answer{}
}

// effort returns how many positions a round's beam keeps.
func (q *question[B]) effort(round int) int {
	width, _ := beam.Plan(round, false)
	return width * q.left
}

// find runs a beam to the finish, and one back from it if the finishes are listed.
func (q *question[B]) find(m *meter.Meter, round int) verdict.Answer {
	reversible := q.ends != nil && q.stopsAt == nil
	for _, backward := range []bool{false, true} {
		if q.Methods&Beams == 0 || backward && !reversible {
			break
		}
		b := q.newSweep(round, backward)
		lines, won := b.run(m)
		if won {
			return verdict.Answer{Solved: true, Lines: lines}
		}
		if b.whole {
			return verdict.Answer{Proof: verdict.Search}
		}
	}
	return verdict.Answer{}
}

// exhaust goes on with the search of every line.
func (q *question[B]) exhaust(m *meter.Meter, round int) verdict.Answer {
	return q.searcher().run(m, q, searchShare*q.effort(round))
}

// wins reports whether some lines of the plain game are a solution of this one.
func (q *question[B]) wins(lines []uint16) bool {
	s := q.start
	for _, line := range lines {
		if !slices.Contains(q.jumps(nil, &s), line) || q.cutShort(&s) {
			return false
		}
		s = q.play(&s, line)
	}
	return q.won(&s)
}
