package solver

import (
	"context"
	"errors"
	"slices"

	"pegsolitaire/model"
)

// Ending finds a game from pegs that ends, won or not, with so many pegs left.
// Here Solved means that the Jumps are such a game, and Impossible that there is none.
func (s *Solver) Ending(ctx context.Context, pegs model.Position, left int, l Limits) Result {
	r := s.begin(ctx, l)
	defer r.end()
	if left < 0 || left > pegs.Len() {
		return Result{Verdict: Impossible, Reason: NoJumps}
	}
	if left == s.puzzle.Finish.Pegs() {
		if won := s.judge(r, []model.Position{pegs}, nil)[0]; won.Verdict == Solved {
			return won
		}
	}
	a := s.core.variants().Ending(r.Meter, pegs, left)
	if !a.Decided() {
		return s.result(r, pegs, a, r.Err())
	}
	if !a.Solved {
		return s.result(r, pegs, a, nil)
	}
	jumps := s.board.Jumps(a.Lines)
	end, err := s.puzzle.From(pegs).After(jumps)
	if err != nil || s.puzzle.Outcome(end) == model.Playing {
		return Result{Verdict: Unknown, Reason: EngineFailed, Err: errors.New("the engine's game does not end")}
	}
	return Result{Verdict: Solved, Jumps: jumps, Effort: r.effort()}
}

// Another finds a solution from pegs that is none of the known ones, and if it
// can, one that is more than their jumps in another order. Impossible means that there is no other.
func (s *Solver) Another(ctx context.Context, pegs model.Position, known [][]model.Jump, l Limits) Result {
	r := s.begin(ctx, l)
	defer r.end()
	if len(known) == 0 {
		return s.judge(r, []model.Position{pegs}, nil)[0]
	}
	best := Result{Verdict: Impossible, Reason: Exhausted}
	for _, turn := range s.turnings(pegs, known) {
		after, _ := s.puzzle.From(pegs).After(turn)
		rest := s.judgeInSeries(r, after)
		if rest.Verdict == Unknown && best.Verdict != Solved {
			return rest
		}
		if rest.Verdict != Solved {
			continue
		}
		other := Result{Verdict: Solved, Jumps: slices.Concat(turn, rest.Jumps), Effort: rest.Effort}
		if !slices.ContainsFunc(known, func(line []model.Jump) bool { return sameJumps(line, other.Jumps) }) {
			return other
		}
		if best.Verdict != Solved {
			best = other
		}
	}
	return best
}

// judgeInSeries judges one of many positions in one run, without being charged for the same tables each time.
func (s *Solver) judgeInSeries(r *run, pegs model.Position) (result Result) {
	r.Lend(func() { result = s.judge(r, []model.Position{pegs}, nil)[0] })
	return result
}

// turnings returns every way to follow some known lines and then leave them all with one jump, the shortest first.
// Any other solution begins with one of these.
func (s *Solver) turnings(pegs model.Position, known [][]model.Jump) (turns [][]model.Jump) {
	p := s.puzzle.From(pegs)
	taken := slices.Clone(known)
	for _, line := range known {
		for played, position := range p.Positions(line)[:len(line)] {
			for _, j := range p.Board.Jumps(position) {
				turn := append(slices.Clip(line[:played]), j)
				beginsWithTurn := func(other []model.Jump) bool { return len(other) > played && slices.Equal(other[:played+1], turn) }
				if !slices.ContainsFunc(taken, beginsWithTurn) {
					taken = append(taken, turn)
				}
			}
		}
	}
	turns = taken[len(known):]
	slices.SortStableFunc(turns, func(a, b []model.Jump) int { return len(a) - len(b) })
	return turns
}

func sameJumps(a, b []model.Jump) bool {
	surplus := map[model.Jump]int{}
	for _, j := range a {
		surplus[j]++
	}
	for _, j := range b {
		surplus[j]--
		if surplus[j] < 0 {
			return false
		}
	}
	return len(a) == len(b)
}
