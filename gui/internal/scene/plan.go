package scene

import (
	"math"
	"slices"
	"strconv"

	"pegsolitaire/gui/internal/art"
	"pegsolitaire/model"
	"pegsolitaire/solver/teach"
)

// Step outlines the block of a plan's step, of which so many jumps are made. For one
// peg's move it outlines the pegs that are taken.
func (s *Scene) Step(step teach.Step, made int) {
	if step.Shape == teach.Move {
		for _, j := range step.Jumps[made:] {
			s.block(model.SetOf(s.Over(j)), true)
		}
	} else {
		s.block(step.Clears, true)
	}
}

// Helper stars a block's helper peg, rings its hole and marks the starting corner, or stars the peg that moves.
func (s *Scene) Helper(b model.Board, step teach.Step, made int) {
	if step.Shape == teach.Move {
		s.star(step.Jumps[made].From)
		return
	}
	s.under(art.HelperHome, step.Helper)
	helper, left := step.HelperAfter(b, made)
	if left {
		s.star(helper)
	}
	if corner, found := step.Corner(); found && (!left || corner != helper) {
		s.sign(art.StartingCorner, corner)
	}
}

func (s *Scene) star(h model.Hole) {
	s.Stamps = append(s.Stamps, Stamp{Figure: art.Star, At: s.Centre(h), Still: true})
}

// Plan outlines and numbers the blocks after the step on show, whose own marks leave no room for a number.
// That step counts as number first.
// A block waits until the earlier steps are done with its holes, so that no outlines cross.
func (s *Scene) Plan(steps []teach.Step, first int) {
	var drawn []model.Set
	for i, step := range steps {
		crosses := slices.ContainsFunc(drawn, func(holes model.Set) bool { return holes.Minus(step.Clears) != holes })
		drawn = append(drawn, step.Clears)
		if i == 0 && step.Shape == teach.Move {
			for _, j := range step.Jumps {
				drawn = append(drawn, model.SetOf(s.Over(j)))
			}
		}
		if i == 0 || step.Shape == teach.Move || crosses {
			continue
		}
		s.block(step.Clears, false)
		label := art.Label{Text: strconv.Itoa(first + i), Style: art.Quiet}
		s.Stamps = append(s.Stamps, Stamp{Figure: label, At: s.heart(step.Clears)})
	}
}

func (s *Scene) block(holes model.Set, strong bool) {
	var places []art.Point
	for h := range holes.All() {
		places = append(places, s.Centre(h))
	}
	if places != nil {
		s.Stamps = append(s.Stamps, Stamp{Figure: art.BlockOf(s.Lattice, s.Display, holes, strong), At: art.Middle(places), Under: true})
	}
}

// heart returns the point between two neighbours in a block that is nearest its middle.
func (s *Scene) heart(block model.Set) (heart art.Point) {
	var middle art.Point
	for h := range block.All() {
		middle = middle.Plus(s.Centre(h).Times(1 / float64(block.Len())))
	}
	nearest := math.Inf(1)
	for h := range block.All() {
		for _, step := range s.Lattice.Steps() {
			between := s.Centre(h).Plus(s.Centre(h.Plus(step))).Times(0.5)
			if d := between.Minus(middle).Length(); block.Has(h.Plus(step)) && d < nearest-1e-6 {
				heart, nearest = between, d
			}
		}
	}
	return heart
}
