package main

import (
	"fmt"
	"math/big"
	"strings"

	"pegsolitaire/model"
	"pegsolitaire/solver"
)

// explain words the proof or the limit behind a result.
func (f *limitFlags) explain(r solver.Result, p model.Puzzle) string {
	switch r.Reason {
	case solver.NoJumps:
		return "no jumps can lead from here to the finish"
	case solver.Class:
		if holes := solver.LastPegHoles(p.Board, p.Start); p.Finish.Pegs() == 1 && holes.Len() > 0 {
			return "the position class rules this finish out; a last peg could end only on " + strings.Join(p.Labels().Holes(holes), " ")
		}
		return "the position class rules this finish out"
	case solver.Pagoda:
		return "a pagoda function shows that too few pegs are within reach of the finish"
	case solver.WholeNumbers:
		return "no whole numbers of jumps add up to the finish"
	case solver.Exhausted:
		return "every line of play was searched"
	case solver.Unsat:
		return "z3 proved the problem unsatisfiable"
	case solver.MarkedPegs:
		return "the marked pegs cannot all be in the finish, however the others jump"
	case solver.Unsupported:
		return solver.ErrUnsupported.Error()
	case solver.Timeout:
		return fmt.Sprintf("the time limit of %v ran out; raise it with --timeout", f.timeout())
	case solver.MemoryLimit:
		return fmt.Sprintf("the memory limit of %v ran out; raise it with --memory", f.Memory)
	case solver.Stopped:
		return "the search was stopped"
	case solver.EngineFailed:
		return r.Err.Error()
	default:
		return string(r.Reason)
	}
}

func verdictStatus(v solver.Verdict) error {
	switch v {
	case solver.Solved:
		return nil
	case solver.Impossible:
		return statusImpossible
	default:
		return statusUnknown
	}
}

// grouped writes a count with commas between its thousands.
func grouped[N uint64 | *big.Int](n N) string {
	digits := fmt.Sprint(n)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// chains writes jumps as moves, such as "e1-e3-c3".
func chains(labels model.Labels, jumps []model.Jump) string {
	var moves []string
	for _, move := range model.Moves(jumps) {
		chain := labels.Hole(move[0].From)
		for _, j := range move {
			chain += "-" + labels.Hole(j.To)
		}
		moves = append(moves, chain)
	}
	return strings.Join(moves, " ")
}
