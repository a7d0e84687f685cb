package solver

import (
	"context"
	"encoding/binary"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/meter"
)

// Variety is some different solutions of a position. The same jumps in another order are one solution.
type Variety struct {
	Solutions [][]model.Jump
	// Complete is set if there is no other.
	Complete bool
	// Reason names the limit that ended the search, if one did.
	Reason Reason
}

// Distinct finds the different solutions from pegs, up to most of them. If
// the answer is not Complete and has no Reason, there are more than most.
func (s *Solver) Distinct(ctx context.Context, pegs model.Position, most int, l Limits) Variety {
	r := s.begin(ctx, l)
	defer r.end()
	w := distinctWalk{
		solver:  s,
		run:     r,
		most:    most,
		numbers: map[model.Jump]uint16{},
		judged:  map[model.Position]Result{},
		visited: map[stage]bool{},
		found:   map[string]bool{},
	}
	for i, path := range s.puzzle.Board.Paths() {
		w.numbers[path.Jump()] = uint16(i) //nolint:gosec // the largest board has under 6,000
	}
	w.Complete = w.explore(pegs, nil)
	return w.Variety
}

// stage is the jumps that were made, in no order. Their order can still decide where a marked peg has got to.
type stage struct {
	jumps string
	pegs  model.Position
}

// stageBytes is about what the walk keeps for one stage, besides its jumps.
const stageBytes = 700

// distinctWalk visits each stage that can still be won, once.
type distinctWalk struct {
	Variety
	solver  *Solver
	run     *run
	most    int
	numbers map[model.Jump]uint16
	judged  map[model.Position]Result
	visited map[stage]bool
	found   map[string]bool
}

// explore judges a position, and follows it if it can be won. Like follow, it reports whether the walk may go on.
func (w *distinctWalk) explore(pegs model.Position, line []model.Jump) bool {
	result, known := w.judged[pegs]
	if !known {
		if !w.spend(0) {
			return false
		}
		result = w.solver.judgeInSeries(w.run, pegs)
		w.judged[pegs] = result
	}
	switch result.Verdict {
	case Solved:
		return w.follow(pegs, line, result.Jumps)
	case Impossible:
		return true
	default:
		w.Reason = result.Reason
		return false
	}
}

// follow goes down a known win first, so that the small positions at its end, which are quick to judge, come first.
func (w *distinctWalk) follow(pegs model.Position, line, win []model.Jump) bool {
	here := stage{w.unordered(line), pegs}
	if w.visited[here] {
		return true
	}
	if !w.spend(len(line) + len(win)) {
		return false
	}
	w.visited[here] = true
	if len(win) == 0 {
		return w.keep(here.jumps, line)
	}
	board := w.solver.puzzle.Board
	next, _ := board.Play(pegs, win[0]) // the win has been replayed
	w.judged[next] = Result{Verdict: Solved, Jumps: win[1:]}
	for _, j := range slices.Concat(win[:1], board.Jumps(pegs)) {
		next, _ = board.Play(pegs, j)
		if !w.explore(next, append(line, j)) {
			return false
		}
	}
	return true
}

func (w *distinctWalk) spend(jumps int) bool {
	const jumpBytes = 32
	switch {
	case !w.run.Spend(1):
		w.Reason = limitReason(w.run.Err())
	case !w.run.Reserve(int64(stageBytes + jumpBytes*jumps)):
		w.Reason = limitReason(meter.ErrMemory)
	}
	return w.Reason == ""
}

func (w *distinctWalk) keep(jumps string, line []model.Jump) bool {
	if w.found[jumps] {
		return true
	}
	if len(w.Solutions) >= w.most {
		return false
	}
	w.found[jumps] = true
	w.Solutions = append(w.Solutions, slices.Clone(line))
	return true
}

func (w *distinctWalk) unordered(line []model.Jump) string {
	numbers := make([]uint16, len(line))
	for i, j := range line {
		numbers[i] = w.numbers[j]
	}
	slices.Sort(numbers)
	key := make([]byte, 0, 2*len(line))
	for _, n := range numbers {
		key = binary.BigEndian.AppendUint16(key, n)
	}
	return string(key)
}
