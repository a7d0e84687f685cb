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
		w.Reason = w.spend(0)
		if w.Reason != "" {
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
	w.Reason = w.spend(len(line) + len(win))
	if w.Reason != "" {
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
		goOn := w.explore(next, append(line, j))
		if !goOn {
			return false
		}
	}
	return true
}

// spend counts one position that is kept with some jumps, and names the limit if that passes one.
func (w *distinctWalk) spend(jumps int) Reason {
	const jumpBytes = 32
	mayGoOn := w.run.Spend(1)
	if !mayGoOn {
		return limitReason(w.run.Err())
	}
	reserved := w.run.Reserve(int64(stageBytes + jumpBytes*jumps))
	if !reserved {
		return limitReason(meter.ErrMemory)
	}
	return ""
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
