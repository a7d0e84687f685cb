// Package teach explains peg solitaire to a person: plans that can be learned by
// heart, reasons why a game is lost that can be checked by eye, and both in
// words and on paper.
package teach

import (
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/teach/internal/purge"
	"pegsolitaire/solver/teach/internal/route"
)

// Shape is the kind of a step.
type Shape string

// The shapes. All but Move are purges, which clear a block with the help of
// one other peg, and leave every other hole as it was.
const (
	Move  Shape = ""      // a run of jumps by one peg
	Three Shape = "three" // three in a line
	Six   Shape = "six"   // two lines of three, side by side
	L     Shape = "L"     // a line of three, and another that leads away from its end
)

// Step is one part of a plan.
type Step struct {
	Shape Shape
	// Clears is a purge's block, and Helper the hole outside it whose peg goes out and comes back.
	Clears model.Set
	Helper model.Hole
	Jumps  []model.Jump
}

// Cut cuts a legal line into the fewest steps, and then with the most jumps in purges. It keeps their order.
func Cut(p model.Puzzle, jumps []model.Jump) []Step {
	// rests[i] is the best way to cut jumps[i:].
	type rest struct {
		first        Step
		steps, loose int
	}
	rests := make([]rest, len(jumps)+1)
	mayPurge := purgeTest(p, jumps)
	for i := range slices.Backward(jumps) {
		offer := func(s Step, loose int) {
			after := rests[i+len(s.Jumps)]
			r := rest{s, after.steps + 1, after.loose + loose}
			best := rests[i]
			noWorse := r.steps < best.steps || r.steps == best.steps && r.loose <= best.loose
			if best.steps == 0 || noWorse {
				rests[i] = r
			}
		}
		for end := i + 1; end == i+1 || end <= len(jumps) && jumps[end-1].From == jumps[end-2].To; end++ {
			offer(Step{Jumps: jumps[i:end:end]}, end-i)
		}
		for end := i + 3; end <= min(i+6, len(jumps)); end += 3 {
			if s, ok := asPurge(p.Board.Lattice(), jumps[i:end:end]); ok && mayPurge(i, end) {
				offer(s, 0)
			}
		}
	}
	var steps []Step
	for i := 0; i < len(jumps); i += len(rests[i].first.Jumps) {
		steps = append(steps, rests[i].first)
	}
	return steps
}

// ByMoves cuts a line into one step for each move, for a plan that is told without blocks.
func ByMoves(jumps []model.Jump) (steps []Step) {
	for _, move := range model.Moves(jumps) {
		steps = append(steps, Step{Jumps: move})
	}
	return steps
}

// purgeTest returns whether the jumps from one index up to another leave the marked pegs where they were, as a purge must.
func purgeTest(p model.Puzzle, jumps []model.Jump) func(from, to int) bool {
	if !p.Start.HasMarks() {
		return func(int, int) bool { return true }
	}
	positions := p.Positions(jumps)
	return func(from, to int) bool { return slices.Equal(positions[from].Marks(), positions[to].Marks()) }
}

func asPurge(lattice model.Lattice, jumps []model.Jump) (Step, bool) {
	if lattice == model.Drawn {
		return Step{}, false
	}
	var changed, touched, helpers model.Set
	for _, j := range jumps {
		// A hole held a peg if the first jump to touch it needs one there.
		helpers = union(helpers, model.SetOf(j.From, j.Midway()).Minus(touched))
		touched = union(touched, model.SetOf(j.From, j.Midway(), j.To))
		for _, h := range [...]model.Hole{j.From, j.Midway(), j.To} {
			if changed.Has(h) {
				changed = changed.Without(h)
			} else {
				changed = changed.With(h)
			}
		}
	}
	// Each jump takes a peg, so if no more holes change than that, all of them were emptied.
	if changed.Len() != len(jumps) || helpers.Minus(changed).Len() != 1 {
		return Step{}, false
	}
	block, _ := purge.For(lattice).Find(changed)
	if block == nil {
		return Step{}, false
	}
	return Step{Shape(block.Shape), changed, jumps[len(jumps)-1].To, jumps}, true
}

// Route returns some order of jumps that leads from one position to the other.
// It misses none of up to six jumps, and on a lattice no move of one peg however long. For
// positions further apart than a step it gives up after some milliseconds.
func Route(b model.Board, from, to model.Position) ([]model.Jump, bool) {
	return route.Find(b, from, to)
}
