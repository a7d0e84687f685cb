package planner

import (
	"slices"

	"pegsolitaire/model"
	"pegsolitaire/solver/internal/board/topology"
	"pegsolitaire/solver/teach/internal/purge"
	"pegsolitaire/solver/teach/internal/route"
)

// What makes a plan harder to learn, on the scale of purge.Way's Fuss.
const (
	looseJumpFuss  = 3  // each jump outside a purge
	newShapeFuss   = 8  // a shape that has not come up lately
	newRoutineFuss = 10 // a way through a block that has not
	lopsidedFuss   = 4  // a step that is no turn or mirror image of a recent one
	changeFuss     = 3  // a step that is not like the one just before
	disorderFuss   = 2  // a step that is not one more turn of the board, the same way
	mostWanderFuss = 8  // a step far from the one before
	recentSteps    = 8
)

// step is a purge, or a move if it has no way.
type step struct {
	jumps []model.Jump
	after model.Set
	shape purge.Shape
	way   *purge.Way
}

// draft is a plan so far, as a chain from its last step.
type draft struct {
	*step
	before *draft
	fuss   int
	// turn is the symmetry that makes the step from the one before, or 0.
	turn int
}

// chooser picks the easiest to learn among equally short plans.
type chooser struct {
	board      *topology.Board
	symmetries []topology.Symmetry
}

// choose follows onward from a position to one with so many pegs, keeping width drafts at each step.
func (c *chooser) choose(from model.Set, pegs, width int, onward func(model.Set) []model.Set) []*step {
	drafts := []*draft{{step: &step{after: from}}}
	for len(drafts) > 0 {
		if i := slices.IndexFunc(drafts, func(d *draft) bool { return d.after.Len() == pegs }); i >= 0 {
			return drafts[i].steps()
		}
		var longer []*draft
		options := map[model.Set][]*step{}
		for _, d := range drafts {
			if _, known := options[d.after]; !known {
				options[d.after] = c.stepsTo(d.after, onward(d.after))
			}
			for _, s := range options[d.after] {
				longer = append(longer, c.extend(d, s))
			}
		}
		slices.SortStableFunc(longer, func(a, b *draft) int { return a.fuss - b.fuss })
		drafts = longer[:min(width, len(longer))]
	}
	return nil
}

func (d *draft) steps() (steps []*step) {
	for ; d.before != nil; d = d.before {
		steps = append(steps, d.step)
	}
	slices.Reverse(steps)
	return steps
}

// stepsTo returns every way to reach any of some positions in one step.
func (c *chooser) stepsTo(from model.Set, positions []model.Set) (steps []*step) {
	b := c.board.Model
	for n, to := range positions {
		if slices.Contains(positions[:n], to) {
			continue
		}
		before := len(steps)
		if block, at := purge.For(b.Lattice()).Find(from.Minus(to)); block != nil && to.Minus(from).Len() == 0 {
			for i := range block.Ways {
				if way := &block.Ways[i]; way.Fits(b, from, at) {
					steps = append(steps, &step{way.At(at), to, block.Shape, way})
				}
			}
		}
		if len(steps) == before {
			if jumps := route.Move(b, from, to); jumps != nil {
				steps = append(steps, &step{jumps: jumps, after: to})
			}
		}
	}
	return steps
}

// fuss returns how hard a whole plan is to learn.
func (c *chooser) fuss(steps []*step) int {
	d := &draft{step: &step{}}
	for _, s := range steps {
		d = c.extend(d, s)
	}
	return d.fuss
}

func (c *chooser) extend(d *draft, s *step) *draft {
	next := &draft{step: s, before: d, fuss: d.fuss}
	var shapeSeen, routineSeen, imageSeen bool
	earlier := d
	for n := 0; earlier.before != nil && n < recentSteps; n++ {
		shapeSeen = shapeSeen || earlier.shape == s.shape
		if s.like(earlier.step) {
			turn := c.turn(earlier.jumps, s.jumps)
			routineSeen = true
			imageSeen = imageSeen || turn > 0
			if n == 0 {
				next.turn = turn
			}
		}
		earlier = earlier.before
	}
	charge := func(fuss int, spared bool) {
		if !spared {
			next.fuss += fuss
		}
	}
	charge(lopsidedFuss, imageSeen)
	if s.way == nil {
		next.fuss += newRoutineFuss + looseJumpFuss*len(s.jumps)
	} else {
		next.fuss += s.way.Fuss
		charge(newShapeFuss, shapeSeen)
		charge(newRoutineFuss, routineSeen)
	}
	if d.before != nil {
		charge(changeFuss, s.like(d.step))
		charge(disorderFuss, next.turn > 0 && next.turn == d.turn)
		next.fuss += c.wander(d.jumps, s.jumps)
	}
	return next
}

func (s *step) like(other *step) bool {
	if s.way == nil || other.way == nil {
		return s.way == other.way && len(s.jumps) == len(other.jumps)
	}
	return s.way.Routine == other.way.Routine
}

// turn returns the symmetry of the board that takes some jumps to as many others, or 0.
func (c *chooser) turn(jumps, images []model.Jump) int {
	return max(0, slices.IndexFunc(c.symmetries, func(s topology.Symmetry) bool {
		image := func(h model.Hole) model.Hole { return c.board.Holes[s[c.board.Number(h)]] }
		return slices.EqualFunc(jumps, images, func(j, k model.Jump) bool { return image(j.From) == k.From && image(j.To) == k.To })
	}))
}

// wander is the fuss of looking from the middle of the pegs that one step takes to
// that of the next. It grows as the square, so going round the board beats going across.
func (c *chooser) wander(from, to []model.Jump) int {
	lattice := c.board.Model.Lattice()
	var across, down int
	for _, j := range from {
		across += len(to) * lattice.DrawnColumn(j.Midway())
		down += len(to) * j.Midway().Row
	}
	for _, j := range to {
		across -= len(from) * lattice.DrawnColumn(j.Midway())
		down -= len(from) * j.Midway().Row
	}
	pairs := int64(len(from) * len(to))
	return int(min(mostWanderFuss, squared(lattice, across, down)/(pairs*pairs*12)))
}
