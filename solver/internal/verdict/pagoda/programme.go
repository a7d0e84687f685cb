package pagoda

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"pegsolitaire/solver/internal/board/topology"
)

const (
	epsilon = 1e-7
	// Rounding errors pile up in the inverse, so it is begun afresh now and then.
	pivotsPerHoleBeforeReset = 200
)

// Answer is what a linear programme came to.
type Answer uint8

// The answers. Only Refuted is a proof.
const (
	Unfinished Answer = iota
	Feasible
	Refuted
)

// Programme asks whether non-negative amounts of each jump can remove a
// surplus: the pegs of a position less the pegs of a finish.
//
// It is a revised dual simplex. A search asks thousands of questions that differ
// only in the surplus, and each takes a few pivots from the last one's basis.
// A general solver such as gonum's starts cold, cannot be stopped, and does not
// return the dual ray, which is the pagoda.
type Programme struct {
	board   *topology.Board
	inverse []float64 // of the basis, row by row
	basic   []int     // the line that each row holds, or -1 for an artificial variable
	amounts []float64 // of the basic variables
	reduced []float64 // costs by line; they only steer the pivots away from cycles
	rates   []float64
	pivots  int

	// Proof is the pagoda of the last refutation, until the next question.
	Proof Pagoda
	// Work grows by about one for the time that a search spends on a position.
	Work int
}

// NewProgramme returns a programme for one goroutine.
func NewProgramme(board *topology.Board) *Programme {
	holes, lines := len(board.Holes), len(board.Lines)
	p := &Programme{
		board:   board,
		inverse: make([]float64, holes*holes),
		basic:   make([]int, holes),
		amounts: make([]float64, holes),
		reduced: make([]float64, lines),
		rates:   make([]float64, lines),
		Proof:   make(Pagoda, holes),
	}
	p.reset()
	return p
}

func (p *Programme) reset() {
	clear(p.inverse)
	for r := range p.basic {
		p.basic[r] = -1
		p.row(r)[r] = 1
	}
	for line := range p.reduced {
		p.reduced[line] = 1 + jitter(line)
	}
	p.pivots = 0
}

func jitter(line int) float64 { return float64(uint32(line+1)*2654435761>>8) / (1 << 24) }

func (p *Programme) row(r int) []float64 { return p.inverse[r*len(p.basic):][:len(p.basic)] }

// Surplus fills surplus with the pegs less the finish, both as hole numbers.
func Surplus(surplus, pegs, finish []int) {
	clear(surplus)
	for _, h := range pegs {
		surplus[h]++
	}
	for _, h := range finish {
		surplus[h]--
	}
}

// Solve pivots until it has an answer, or has added about maxWork to Work.
// Asked again, it goes on from where it was.
func (p *Programme) Solve(surplus []int, maxWork int) Answer {
	holes := len(p.basic)
	if p.pivots > pivotsPerHoleBeforeReset*holes {
		p.reset()
	}
	clear(p.amounts)
	for h, n := range surplus {
		if n != 0 {
			for r := range p.amounts {
				p.amounts[r] += p.inverse[r*holes+h] * float64(n)
			}
		}
	}
	pivotWork := 4 + holes*holes/64
	for limit := p.Work + maxWork; ; {
		p.Work += pivotWork
		r := p.worstRow()
		if r < 0 {
			return Feasible
		}
		sign := -math.Copysign(1, p.amounts[r])
		line := p.entering(r, sign)
		if line < 0 {
			if p.Proof.scaleToWhole(p.row(r), sign) && p.Proof.proves(p.board.Lines, surplus) {
				return Refuted
			}
			p.reset()
			return Unfinished
		}
		p.pivot(r, line)
		if p.Work >= limit {
			return Unfinished
		}
	}
}

// Persist calls Solve until it has an answer, or spend, told of the work done, returns false.
func (p *Programme) Persist(surplus []int, spend func(work int) bool) Answer {
	for {
		before := p.Work
		answer := p.Solve(surplus, 50_000)
		if going := spend(p.Work - before); !going || answer != Unfinished {
			return answer
		}
	}
}

// worstRow returns the basic variable furthest out of bounds, or -1.
func (p *Programme) worstRow() int {
	worst := -1
	by := epsilon
	for r, amount := range p.amounts {
		miss := -amount
		if p.basic[r] < 0 {
			miss = math.Abs(amount)
		}
		if miss > by {
			worst, by = r, miss
		}
	}
	return worst
}

// entering returns the line that mends row r most cheaply, or -1 if none can.
func (p *Programme) entering(r int, sign float64) int {
	row := p.row(r)
	best := -1
	bestRatio := math.Inf(1)
	for line, l := range p.board.Lines {
		rate := -sign * (row[l.From] + row[l.Over] - row[l.To])
		p.rates[line] = rate
		if rate > epsilon && p.reduced[line] < bestRatio*rate {
			best = line
			bestRatio = p.reduced[line] / rate
		}
	}
	if best >= 0 {
		for line, rate := range p.rates {
			p.reduced[line] -= bestRatio * rate
			if p.reduced[line] < 1e-4 {
				p.reduced[line] = 1e-4 * (1 + jitter(line))
			}
		}
	}
	return best
}

func (p *Programme) pivot(r, line int) {
	l := p.board.Lines[line]
	pivotRow := p.row(r)
	scale := 1 / (pivotRow[l.From] + pivotRow[l.Over] - pivotRow[l.To])
	floats.Scale(scale, pivotRow)
	p.amounts[r] *= scale
	for other := range p.basic {
		row := p.row(other)
		factor := row[l.From] + row[l.Over] - row[l.To]
		if other == r || math.Abs(factor) < 1e-11 {
			continue
		}
		floats.AddScaled(row, -factor, pivotRow)
		p.amounts[other] -= factor * p.amounts[r]
	}
	p.basic[r] = line
	p.pivots++
}
