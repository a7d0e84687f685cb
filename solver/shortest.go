package solver

import (
	"context"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/shorten"
	"pegsolitaire/solver/internal/verdict"
)

// The beams and the proof by moves get this many rounds before the walk over all
// winning positions, which is slower on the puzzles that they can settle.
const roundsBeforeWalk = 4

const leastProofWork = 1 << 12

// Shortest finds the solution with the fewest moves, and proves it so. If a
// limit ends it first, it returns its best solution with Optimal false.
func (s *Solver) Shortest(ctx context.Context, pegs model.Set, l Limits) Result {
	r := s.begin(ctx, l)
	defer r.end()
	result := s.judge(r, []model.Set{pegs}, nil)[0]
	if result.Verdict != Solved || result.Optimal {
		return result
	}
	n := &narrowing{Shortener: s.core.shortener(r.Meter, pegs), run: r}
	n.best = shorten.Best{Moves: result.Moves(), Offer: func(lines []uint16) bool {
		found := s.result(r, pegs, verdict.Answer{Solved: true, Lines: lines}, nil)
		if found.Verdict != Solved || found.Moves() > n.best.Moves {
			return false
		}
		result, n.best.Moves = found, found.Moves()
		r.bestMoves.Store(int64(found.Moves()))
		return true
	}}
	r.bestMoves.Store(int64(result.Moves()))
	for n.round < roundsBeforeWalk && n.open() {
		n.findAndProve()
	}
	walked := n.open() && n.walk(s.core.levels(r.Meter, pegs, true))
	for !walked && n.open() {
		n.findAndProve()
	}
	if result.LowerBound = n.Bound(); walked {
		result.LowerBound = result.Moves()
	}
	result.Optimal, result.Effort = result.Moves() == result.LowerBound, r.effort()
	if !result.Optimal {
		result.Reason = limitReason(r.Err())
	}
	return result
}

// narrowing shares the work between finding shorter solutions and proving that there are none.
type narrowing struct {
	shorten.Shortener
	run   *run
	best  shorten.Best
	round int
	// lastWork is what the last round of beams took.
	lastWork int
}

func (n *narrowing) open() bool { return n.best.Moves > n.Bound() && n.run.Err() == nil }

// find runs a round of beams, and returns its work.
func (n *narrowing) find() int {
	before := n.run.Positions()
	n.Find(n.round, &n.best)
	n.round, n.lastWork = n.round+1, int(n.run.Positions()-before)
	return n.lastWork
}

// findAndProve gives the proof as much work as the beams took, and more each round even if memory keeps them narrow.
func (n *narrowing) findAndProve() {
	n.Prove(max(n.find(), leastProofWork<<min(n.round/2, 16)), &n.best)
}

// walk settles the question from all winning positions, if they fit in memory.
// The beams go on while it walks to the middle, so that a stopped search has a good line to give.
func (n *narrowing) walk(walker levelWalker) (settled bool) {
	n.run.Scope(func() {
		owed, last := 0, n.run.Positions()
		lines, err := walker.FewestMoves(func() bool {
			for owed += int(n.run.Positions() - last); owed > n.lastWork && n.open(); {
				owed -= n.find()
			}
			last = n.run.Positions()
			return n.open()
		})
		if err == nil && lines != nil {
			settled = n.best.Offer(lines)
		}
	})
	return settled
}
