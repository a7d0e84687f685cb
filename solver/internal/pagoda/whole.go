package pagoda

import (
	"math"

	"pegsolitaire/solver/internal/topology"
)

// SolveWhole is Solve for whole numbers of jumps, by branch and bound: a jump is
// either made once more, or never again. Each branch must end in a checked
// pagoda or a parity argument over the jumps still allowed. Proof means nothing
// afterwards. It gives up when spend, told of the work done, returns false.
func (p *Programme) SolveWhole(surplus []int, spend func(work int) bool) Answer {
	answer := p.Persist(surplus, spend)
	if answer == Feasible && p.parityRefutes(surplus) {
		return Refuted
	}
	if answer != Feasible {
		return answer
	}
	line := p.mostFractional()
	if line < 0 {
		return Feasible
	}
	if !spend(len(p.banned)) {
		return Unfinished
	}
	l := p.board.Lines[line]
	apply := func(times int) {
		surplus[l.From] -= times
		surplus[l.Over] -= times
		surplus[l.To] += times
	}
	apply(1)
	answer = p.SolveWhole(surplus, spend)
	apply(-1)
	if answer == Refuted {
		p.banned[line] = true
		answer = p.SolveWhole(surplus, spend)
		p.banned[line] = false
	}
	return answer
}

func (p *Programme) parityRefutes(surplus []int) bool {
	var odd topology.Parity
	for h, n := range surplus {
		odd[h/64] |= uint64(n&1) << (h % 64)
	}
	return p.board.Span(p.banned).Class(odd) != topology.Parity{}
}

// mostFractional prefers amounts below one, which both branches cut off.
func (p *Programme) mostFractional() int {
	best, bestScore := -1, 0.0
	for r, amount := range p.amounts {
		if off := math.Abs(amount - math.Round(amount)); off > 1e-5 && p.basic[r] >= 0 {
			if score := off / (1 + 4*math.Floor(amount)); score > bestScore {
				best, bestScore = p.basic[r], score
			}
		}
	}
	return best
}
