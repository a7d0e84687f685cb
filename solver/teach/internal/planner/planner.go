// Package planner searches for solutions with few steps, each a purge or one
// peg's move. It uses one goroutine, whole numbers and budgets of work, so every
// machine finds the same plan.
package planner

import (
	"context"
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/topology"
)

const (
	// Work is counted in about nanoseconds. A game of more jumps than this gets more, in proportion.
	baseWork  = int64(150_000_000)
	baseJumps = 60
	// The sweeps over the whole game get this per cent of it, or all while they have found nothing.
	wholeShare = int64(40)

	firstWidth   = 16
	stretchWidth = 48
	stretchJumps = 24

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
	// shortest is set once no plan can have fewer steps.
	shortest bool
}

// New returns a planner for a puzzle that can be won, and is not yet. It stops early only if ctx ends.
func New(ctx context.Context, p model.Puzzle) *Planner {
	board := topology.New(p.Board)
	jumps := p.Start.Len() - p.Finish.Pegs()
	return &Planner{
		chooser: chooser{board, board.Symmetries()}, ctx: ctx, searcher: newSearcher(ctx, board),
		start: p.Start, finishes: board.Finishes(board.Span(nil), p.Start, p.Finish),
		budget: baseWork * int64(max(jumps, baseJumps)) / int64(baseJumps),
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
	jumps, pegs := p.start.Len()-p.finishes[0].Len(), p.finishes[0].Len()
	p.searcher.begin(p.start, p.finishes, jumps)
	found, limit := false, p.budget
	for round, width := 0, firstWidth; p.ctx.Err() == nil; round, width = round+1, 2*width {
		before := p.work()
		st := styles[round%len(styles)]
		p.searcher.sweep(backward, width, st)
		p.shortest = p.searcher.sweep(forward, width, st)
		if _, found = p.searcher.settle(1); found {
			limit = p.budget * wholeShare / 100
		}
		if p.shortest || p.work()+2*(p.work()-before) > limit {
			break
		}
	}
	if found {
		share := max(1, jumps*jumps/(32*32))
		p.searcher.settle(max(4, maxTraced/share))
		p.offer(p.choose(p.start, pegs, max(stretchDrafts, wholeDrafts/share), p.searcher.onward))
	}
	return p.best != nil
}

// Adopt takes a solution as the plan to improve on.
func (p *Planner) Adopt(jumps []model.Jump) {
	var steps []*step
	pegs := p.start
	for _, move := range model.Moves(jumps) {
		for _, j := range move {
			pegs, _ = p.board.Model.Play(pegs, j) // a solution is legal
		}
		steps = append(steps, &step{jumps: move, after: pegs})
	}
	p.offer(steps)
}

func (p *Planner) offer(steps []*step) {
	if steps == nil {
		return
	}
	if fuss := p.fuss(steps); p.best == nil || len(steps) < len(p.best) || len(steps) == len(p.best) && fuss < p.bestFuss {
		p.best, p.bestFuss = steps, fuss
	}
}

// Improve searches again between positions of the plan, a stretch at a time.
// It moves on to plans that are only as short, since they offer other stretches.
func (p *Planner) Improve() {
	plan, limit := p.best, max(p.budget, p.work()+p.budget/2)
	random := uint64(0)
	below := func(n int) int {
		random = random*6364136223846793005 + 1442695040888963407
		return int(random>>33) % n
	}
	for round := 0; !p.shortest && len(plan) > 1 && p.work() < limit && p.ctx.Err() == nil; round++ {
		first := below(len(plan))
		end := first + 1
		for jumps, wanted := len(plan[first].jumps), stretchJumps/2+below(stretchJumps); jumps < wanted && end-first < len(plan); {
			if end == len(plan) || first > 0 && below(2) == 0 {
				first--
				jumps += len(plan[first].jumps)
			} else {
				jumps += len(plan[end].jumps)
				end++
			}
		}
		if steps := p.rejoin(plan, first, end, round); steps != nil {
			plan = slices.Concat(plan[:first], steps, plan[end:])
			p.offer(plan)
		}
	}
}

// rejoin returns no more steps than plan[first:end] that do the same, or nil.
func (p *Planner) rejoin(plan []*step, first, end, round int) []*step {
	from, to := p.start, p.finishes
	if first > 0 {
		from = plan[first-1].after
	}
	if end < len(plan) {
		to = []model.Set{plan[end-1].after}
	}
	p.searcher.begin(from, to, end-first)
	s, st := side(round%2), styles[round/2%len(styles)]
	if !p.searcher.sweep(s, stretchWidth, st) {
		p.searcher.sweep(1-s, stretchWidth, st)
	}
	if _, found := p.searcher.settle(stretchDrafts); !found {
		return nil
	}
	return p.choose(from, to[0].Len(), stretchDrafts, p.searcher.onward)
}
