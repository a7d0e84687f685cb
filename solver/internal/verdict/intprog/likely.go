package intprog

import "gonum.org/v1/gonum/floats"

// What was tallied before the last call of LikelyCounts keeps this much of its weight.
const tallyKept = 0.5

func (p *Proof[B]) tallyAmounts() {
	p.tallied++
	for _, a := range p.amounts {
		p.tally[a.line] += a.times
	}
}

// LikelyCounts returns the mean count of each line's jump in the recent fractional solutions, or nil if there were none.
// Those have a plan for every stranded peg, which is just what a beam lacks, while a beam is better at putting jumps in order.
func (p *Proof[B]) LikelyCounts() []float64 {
	if p.tallied == 0 {
		return nil
	}
	counts := make([]float64, len(p.tally))
	for line, total := range p.tally {
		counts[line] = total / p.tallied
	}
	floats.Scale(tallyKept, p.tally)
	p.tallied *= tallyKept
	return counts
}
