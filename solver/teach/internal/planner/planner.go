// Package planner searches for solutions with few steps, each a purge or one
// peg's move. It uses one goroutine, whole numbers and budgets of work, so every
// machine finds the same plan.
package planner

import (
	"context"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/topology"
)

const (
	// A unit of work takes a nanosecond or two. A game of more than baseJumps gets
	// more in proportion, up to twice. A first sweep may run over, but not past mostWork.
	baseWork  = int64(36_000_000)
	baseJumps = 60
	mostWork  = int64(1_000_000_000)
	// The sweeps over the whole game get this per cent of it once they have found a plan.
	wholeShare = int64(60)

	firstWidth = 16

	// The first pass's beams and stretches. Each pass adds as much width again, and
	// stretchGrowth jumps until the cycle begins anew.
	stretchWidth  = 8
	stretchJumps  = 12
	stretchGrowth = 4
	passesInCycle = 4

	// How many equally short plans are compared at each step of a short game, and of a stretch.
	shortJumps    = 32
	wholeDrafts   = 256
	stretchDrafts = 4
)

// Planner holds the best plan so far for one puzzle.
type Planner struct {
	chooser
	ctx      context.Context
	searcher searcher
	start    model.Set
	finishes []model.Set
	budget   int64

	best     []*step
	bestFuss int
	// shortest is set once a sweep has tried everything.
	shortest bool
}

// New returns a planner for a puzzle that can be won, and is not yet. It stops early only if ctx ends.
func New(ctx context.Context, p model.Puzzle) *Planner {
	board := topology.New(p.Board)
	jumps := p.Start.Len() - p.Finish.Pegs()
	return &Planner{
		chooser: chooser{board, board.Symmetries()}, ctx: ctx, searcher: newSearcher(ctx, board),
		start: p.Start.Set, finishes: board.Finishes(board.Span(nil), p.Start.Set, p.Finish),
		budget: baseWork * int64(min(max(jumps, baseJumps), 2*baseJumps)) / int64(baseJumps),
	}
}

// Jumps returns the best plan's jumps, or nil.
func (p *Planner) Jumps() (jumps []model.Jump) {
	for _, s := range p.best {
		jumps = append(jumps, s.jumps...)
	}
	return jumps
}

// Positions returns how many positions were searched.
func (p *Planner) Positions() uint64 {
	_, positions := p.searcher.spent()
	return positions
}

func (p *Planner) work() int64 {
	work, _ := p.searcher.spent()
	return work
}

// Search sweeps the whole game from both ends, ever wider, and reports whether it found a plan.
func (p *Planner) Search() bool {
	jumps := p.start.Len() - p.finishes[0].Len()
	pegs := p.finishes[0].Len()
	p.searcher.begin(p.start, p.finishes, p.board.Model.Holes(), jumps)
	// Improve cannot mend a long line of the solver's, so a long game is given up later.
	found := false
	limit := min(p.budget*int64(max(1, jumps/shortJumps)), mostWork/2)
	for round, width := 0, firstWidth; p.ctx.Err() == nil; round, width = round+1, 2*width {
		before := p.work()
		p.shortest = p.sweeps(round, width)
		_, found = p.searcher.settle(1)
		if found {
			limit = p.budget * wholeShare / 100
		}
		if p.shortest || p.work()+2*(p.work()-before) > limit {
			break
		}
	}
	if found {
		share := max(1, jumps*jumps/(shortJumps*shortJumps))
		p.searcher.settle(max(4, maxTraced/share))
		p.offer(p.choose(p.start, pegs, max(stretchDrafts, wholeDrafts/share), p.searcher.onward))
	}
	return p.best != nil
}

// sweeps goes backward and then forward, and reports whether it has tried everything.
func (p *Planner) sweeps(round, width int) (complete bool) {
	p.searcher.sweep(backward, width, styles[(round+1)%len(styles)])
	return p.searcher.sweep(forward, width, styles[round%len(styles)])
}

// Adopt takes a solution as the plan to improve on, with a new budget.
func (p *Planner) Adopt(jumps []model.Jump) {
	var steps []*step
	pegs := model.Position{Set: p.start}
	for _, move := range model.Moves(jumps) {
		for _, j := range move {
			pegs, _ = p.board.Model.Play(pegs, j) // a solution is legal
		}
		steps = append(steps, &step{jumps: move, after: pegs.Set})
	}
	p.offer(steps)
	p.budget = min(p.work()+p.budget, mostWork)
}

func (p *Planner) offer(steps []*step) {
	if steps == nil {
		return
	}
	fuss := p.fuss(steps)
	better := len(steps) < len(p.best) || len(steps) == len(p.best) && fuss < p.bestFuss
	if p.best == nil || better {
		p.best, p.bestFuss = steps, fuss
	}
}

// Improve searches again between positions of the plan, a stretch at a time.
// Each pass over the plan takes longer stretches, with wider beams. It moves on
// to plans that are only as short, since they offer other stretches.
func (p *Planner) Improve() {
	plan := p.best
	going := func() bool { return !p.shortest && len(plan) > 1 && p.work() < p.budget && p.ctx.Err() == nil }
	for pass := 0; going(); pass++ {
		// The end of a game is where most loose jumps are, so a pass starts there.
		for end := len(plan); end > 1 && going(); {
			first := end
			for jumps := 0; first > 0 && jumps < stretchJumps+pass%passesInCycle*stretchGrowth; jumps += len(plan[first].jumps) {
				first--
			}
			steps := p.rejoin(plan, first, end, pass)
			if steps != nil {
				plan = slices.Concat(plan[:first], steps, plan[end:])
				end = first + len(steps)
				p.offer(plan)
			}
			end = (first + end) / 2
			if first == 0 {
				break
			}
		}
	}
}

// rejoin returns no more steps than plan[first:end] that do the same, or nil.
func (p *Planner) rejoin(plan []*step, first, end, pass int) []*step {
	from, to := p.start, p.finishes
	if first > 0 {
		from = plan[first-1].after
	}
	if end < len(plan) {
		to = []model.Set{plan[end-1].after}
	}
	p.searcher.begin(from, to, p.around(plan[first:end]), end-first)
	p.sweeps(pass, stretchWidth*(1+pass))
	if _, found := p.searcher.settle(stretchDrafts); !found {
		return nil
	}
	return p.choose(from, to[0].Len(), stretchDrafts, p.searcher.onward)
}

// around returns the holes within two of those that some steps jump over.
func (p *Planner) around(steps []*step) (zone model.Set) {
	for _, s := range steps {
		for _, j := range s.jumps {
			for i := range 25 {
				if h := j.Midway().Plus(model.Step{Cols: i%5 - 2, Rows: i/5 - 2}); p.board.Number(h) >= 0 {
					zone = zone.With(h)
				}
			}
		}
	}
	return zone
}
